"""A round's steps, the names that it keeps back, and the projector's clock."""

import uuid

import pytest

from clock_widget import read_results
from tests.rooms.players import LOSS, WIN, Pupil, Teacher


@pytest.fixture
def teacher(server):
    teacher = Teacher(server)
    teacher.start_round(2, paced=True)
    return teacher


def round_of(server):
    return server.standings("7b")["round"]


def on_clock(teacher, kind=None, **fields):
    """Ask the projector's clock for something, and return its state."""
    state = teacher.do("POST", "/projector", {})["clock"]["state"]
    if not kind:
        return state
    place = {key: state["_place"][key] for key in ("game", "position", "swap")}
    request = {"type": kind, "ticket": uuid.uuid4().hex, **place, **fields}
    return teacher.do("POST", "/projector", {"request": request})["clock"]["state"]


def test_a_paced_round_starts_at_show_and_moves_to_any_step(server, teacher):
    assert [round_of(server)[key] for key in ("step", "revealed")] == ["show", False]
    for step, revealed in [("more", False), ("guess", False), ("why", True), ("show", True)]:
        teacher.move_to(step)
        assert [round_of(server)[key] for key in ("step", "revealed")] == [step, revealed]
    teacher.reveal()
    assert round_of(server)["step"] == "reveal"


def test_what_makes_no_sense_is_refused(server, teacher):
    assert teacher.call("POST", "/rounds", {"paced": True, "guess_first": False})[0] == 400
    assert teacher.call("POST", "/step", {"step": "dance"})[0] == 400
    assert teacher.call("POST", "/step", {"step": "why", "page": 4})[0] == 400
    assert round_of(server)["step"] == "show"


def test_guesses_are_counted_but_not_shown_until_the_class_moves_on(server, teacher):
    Pupil(server, "Ada", guess=20), Pupil(server, "Bo")
    teacher.move_to("guess")
    wall = server.call("/api/rooms/7b/projector")[1]["round"]
    assert (round_of(server)["guesses"], wall["guesses"], on_clock(teacher)["guess"]) == (
        [],
        [],
        None,
    )
    taught = teacher.do("POST", "/projector", {})["round"]
    assert (wall["guessed"], [pupil["guessed"] for pupil in taught["pupils"]]) == (1, [True, False])
    teacher.move_to("play")
    assert round_of(server)["guesses"] == [20]


def test_guesses_close_for_good_when_play_ends(server, teacher):
    ada = Pupil(server, "Ada")
    for step in ("more", "guess"):
        teacher.move_to(step)
        assert not ada.ask()["takes_guess"]
        assert (ada.report(guess=8)["guess"], ada.reply["too_late"]) == (None, True)


def test_while_names_are_off_the_wall_no_route_gives_them_without_the_secret(server, teacher):
    teacher.move_to("play")
    rude, bo = Pupil(server, "Rude", guess=8), Pupil(server, "Bo")
    rude.finish_these(WIN, *[LOSS] * 13)
    rude.report(finished=rude.reply["daily"])
    teacher.reveal()
    public = ["/api/rooms/7b", "/api/rooms/7b/projector", "/rooms/7b/results.csv"]

    def naming(paths, token=None):
        return [path for path in paths if "Rude" in str(server.call(path, token=token)[1])]

    assert naming(public) == naming(public, bo.token) == []
    assert (bo.ask()["player"], "Rude" in str(bo.reply)) == ("Bo", False)
    assert list(read_results(f"{server.url}/rooms/7b")) == ["player 1", "player 2"]
    assert server.standings("7b")["boards"][1]["rows"] == [["player 1", "1 win in 14 games"]]

    teachers = ["/api/teacher/rooms", "/api/teacher/rooms/7b", "/rooms/7b/results.csv"]
    teachers.append("/api/teacher/rooms/7b/rounds/1.csv")
    assert naming(teachers, server.secret) == teachers
    teacher.do("PUT", "/names", {"shown": True})
    assert naming(public) == public


def test_the_proofs_page_is_stored_with_the_step(server, teacher):
    def pages():
        return server.call("/api/rooms/7b/projector")[1]["round"]["page"], on_clock(teacher)[
            "_page"
        ]

    teacher.move_to("why", page=1)
    assert pages() == (1, 1)
    on_clock(teacher, "set", settings={"_page": 2})
    server.kill()
    server.start()
    assert pages() == (2, 2)
    teacher.move_to("reveal")
    assert pages() == (0, 0)


def test_the_projectors_clock_follows_the_room_and_never_counts_for_it(server, teacher):
    teacher.move_to("play")
    for name, guess in [("Ada", 10), ("Bo", 15), ("Cy", 90), ("Di", 2)]:
        Pupil(server, name, guess=guess).finish_these(WIN if name == "Ada" else LOSS)
    state = on_clock(teacher, "set", settings={"lesson": "more", "show_odds": True, "guess": 99})
    assert [state[key] for key in ("lesson", "guess", "class_total", "_odds")] == [
        "more",
        13,
        [1, 4],
        None,
    ]
    changes = server.call("/api/changes")[1]
    on_clock(teacher, "move", position=1)
    assert on_clock(teacher, "bulk", games=10**6)["games"] == 10**6
    assert (round_of(server)["games"], server.call("/api/changes")[1]) == (4, changes)
    assert on_clock(teacher, "set", settings={"lesson": "reveal"})["_odds"]["one_in"] == 13
    assert server.call("/api/changes")[1] > changes
    played = on_clock(teacher)
    server.kill()
    server.start()
    restored = on_clock(teacher)
    assert [restored[key] for key in ("lesson", "show_odds")] == ["reveal", True]
    assert [restored[key] for key in ("games", "wins")] == [played["games"], played["wins"]]
    state = on_clock(teacher, "start again")
    assert [state[key] for key in ("lesson", "guess", "class_total", "_odds")] == [
        "show",
        None,
        None,
        None,
    ]
    assert [round_of(server)[key] for key in ("number", "games_each")] == [2, 2]


def test_a_request_that_is_sent_again_is_carried_out_once(server, teacher):
    teacher.move_to("more")
    for _ in range(2):
        assert on_clock(teacher, "bulk", games=10, ticket="first")["games"] == 10
    for _ in range(2):
        on_clock(teacher, "start again", ticket="second")
        assert round_of(server)["number"] == 2


def test_a_deleted_rooms_clock_is_forgotten(teacher):
    on_clock(teacher, "bulk", games=10)
    teacher.do("DELETE")
    teacher.start_round(paced=True)
    assert on_clock(teacher)["games"] == 0


def test_a_room_says_whether_it_exists_and_an_unknown_ones_projector_says_no_more(server, teacher):
    assert [server.standings(room)["exists"] for room in ("7b", "7c")] == [True, False]
    shown = server.call("/api/rooms/7c/projector")[1]
    assert [shown[key] for key in ("odds", "round", "boards")] == [None, None, None]
    assert server.call("/rooms/7c/results.csv")[0] == 200


def test_a_rounds_file_lists_those_who_were_there(server, teacher):
    Pupil(server, "Ada")
    teacher.start_round()
    Pupil(server, "Bo")
    files = [teacher.do("GET", f"/rounds/{number}.csv") for number in (1, 2)]
    assert [(b"Ada" in file, b"Bo" in file) for file in files] == [(True, False), (True, True)]


def test_a_players_id_is_never_given_to_another(server, teacher):
    Pupil(server, "Ada")
    stale = teacher.ids("Ada")
    teacher.remove("Ada")
    server.kill()
    server.start()
    Pupil(server, "Bo")
    teacher.do("DELETE", "/players", stale)
    assert server.standings("7b")["players"] == 1


def test_a_new_round_reopens_a_closed_room_and_leaves_it_locked(server, teacher):
    teacher.set(closed=True, locked=True)
    teacher.start_round()
    assert [server.standings("7b")[key] for key in ("closed", "locked")] == [False, True]
