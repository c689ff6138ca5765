"""A round that the teacher paces, and the projector's clock."""

import json

import pytest

from tests.rooms.players import LOSS, WIN, Player, Pupil, Teacher


@pytest.fixture
def teacher(server):
    teacher = Teacher(server)
    teacher.start_round(2, paced=True)
    return teacher


def round_of(server):
    return server.standings("7b")["round"]


def on_clock(teacher, kind=None, **fields):
    """Ask the projector's clock for something, and return its state."""
    state = teacher.do("POST", "/clock")["state"]
    request = {"type": kind, "ticket": "1", **state["_place"], **fields}
    return teacher.do("POST", "/clock", request)["state"] if kind else state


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
    for path, body in [("step", {"step": "why"}), ("clock", {}), ("press", {"by": 1})]:
        assert server.call(f"/api/teacher/rooms/7b/{path}", body, "x" * 32)[0] == 403
    assert server.call("/api/teacher/links")[0] == 403
    teacher.start_round()
    assert (teacher.call("POST", "/step", {"step": "play"})[0], round_of(server)["step"]) == (
        404,
        None,
    )


def test_guesses_are_counted_but_not_shown_until_the_class_moves_on(server, teacher):
    Pupil(server, "Ada", guess=20), Pupil(server, "Bo")
    teacher.move_to("guess")
    wall = server.call("/api/rooms/7b/projector")[1]["round"]
    assert (round_of(server)["guesses"], wall["guesses"], on_clock(teacher)["guess"]) == (
        [],
        [],
        None,
    )
    assert [guessed for *_, guessed in wall["pupils"]] == [True, False]
    teacher.move_to("play")
    assert round_of(server)["guesses"] == [20]


def test_names_stay_off_the_wall_until_the_teacher_turns_them_on(server, teacher):
    teacher.move_to("play")
    Pupil(server, "Rude", guess=8).finish_these(WIN)
    teacher.reveal()
    assert "Rude" not in json.dumps(server.call("/api/rooms/7b/projector")[1])
    assert "Rude" not in json.dumps(Pupil(server, "Bo").reply)
    assert "Rude" in json.dumps(server.call("/api/teacher/rooms", token=server.secret)[1])
    teacher.do("PUT", "/names", {"shown": True})
    assert "Rude" in json.dumps(server.call("/api/rooms/7b/projector")[1]["round"])


@pytest.mark.parametrize(
    ("start", "finish", "counts"),
    [("play", "why", 1), ("guess", "play", 0), (None, "play", 1), (None, "more", 0)],
)
def test_a_released_notebooks_game_counts_by_when_it_arrives(
    server, teacher, start, finish, counts
):
    pupil = Pupil(server, "Ada")
    if start:
        teacher.move_to(start)
        assert pupil.report(started=True)["takes_guess"] == (start != "play")
    teacher.move_to(finish)
    pupil.finish()
    Player(server, "First release").finish()
    assert (pupil.reply["state"]["games"], server.standings("7b")["games"]) == (counts, 2)
    assert round_of(server)["games"] == counts + (finish == "play")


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
    server.kill()
    server.start()
    assert [on_clock(teacher)[key] for key in ("lesson", "show_odds")] == ["reveal", True]
    state = on_clock(teacher, "start again")
    assert [state[key] for key in ("lesson", "guess", "class_total", "_odds")] == [
        "show",
        None,
        None,
        None,
    ]
    assert [round_of(server)[key] for key in ("number", "games_each")] == [2, 2]


def test_a_deleted_rooms_clock_is_forgotten(teacher):
    on_clock(teacher, "bulk", games=10)
    teacher.do("DELETE")
    teacher.start_round(paced=True)
    assert on_clock(teacher)["games"] == 0


def test_a_room_says_whether_it_exists_and_an_unknown_ones_projector_says_no_more(server, teacher):
    assert [server.standings(room)["exists"] for room in ("7b", "7c")] == [True, False]
    assert server.call("/api/rooms/7c/projector") == (200, {"exists": False})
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
