"""What the teacher can do about a pupil who tries to spoil a room."""

import pytest

from clock_widget.rooms.server import limits
from tests.rooms.players import LOSS, WIN, Pupil, Teacher
from tests.servers import ServerInProcess


def test_a_locked_room_keeps_its_players_and_refuses_newcomers(server):
    ada = Pupil(server, "Ada")
    Teacher(server).set(locked=True)
    ada.finish()
    newcomer = Pupil(server, "Bo")
    assert (newcomer.status, "locked" in newcomer.reply["detail"]) == (403, True)
    Teacher(server).set(locked=False)
    assert (Pupil(server, "Bo").status, server.standings("7b")["games"]) == (200, 1)


def test_removed_players_games_leave_every_total(server):
    teacher = Teacher(server)
    teacher.start_round(2)
    ada, one, two = (Pupil(server, name, guess=len(name)) for name in ("Ada", "Bot 1", "Bot 2"))
    other = Pupil(server, "Elsewhere", room="8a")
    for pupil, deal in [(one, WIN), (ada, LOSS), (two, WIN), (ada, WIN), (one, WIN)]:
        pupil.finish_these(deal)
    leaving = teacher.ids("Bot 1", "Bot 2") + Teacher(server, "8a").ids("Elsewhere")
    teacher.do("DELETE", "/players", leaving)
    ada.finish_these(LOSS)
    shown = server.standings("7b")
    assert [shown[key] for key in ("players", "games", "wins")] == [1, 3, 1]
    assert [shown["round"][key] for key in ("games", "wins", "guesses")] == [2, 1, [3]]
    assert "Bot" not in str(shown)
    assert (one.ask(), one.status, other.ask()["player"]) == (None, 404, "Elsewhere")


def test_removed_players_games_leave_the_chart(server):
    ada, bot = Pupil(server, "Ada"), Pupil(server, "Bot")
    for pupil, deal in [(bot, WIN), (ada, LOSS), (bot, WIN), (ada, WIN)]:
        pupil.finish_these(deal)
    Teacher(server).remove("Bot")
    ada.finish_these(LOSS)
    assert server.call("/api/rooms/7b/projector")[1]["boards"]["run"]["wins"] == [0, 1, 1]


def test_a_deleted_room_starts_from_nothing(server):
    empty = server.standings("7b")
    Teacher(server).start_round()
    Pupil(server, "Ada", guess=9).finish()
    Teacher(server).do("DELETE")
    assert server.standings("7b") == empty
    Teacher(server).start_round()
    state = Pupil(server, "Bo").ask()
    assert [state[key] for key in ("guess", "games", "latest")] == [None, 0, []]
    assert state["round"]["number"] == 1


def test_the_teacher_can_make_a_room_on_a_full_server_and_delete_many(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROOMS", 2)
    with ServerInProcess(tmp_path / "db.sqlite") as server:
        assert [Pupil(server, "Bot", room=room).status for room in "abc"] == [200, 200, 403]
        Teacher(server).start_round()
        assert Pupil(server, "Ada").status == 200
        assert server.call("/api/teacher/rooms", ["a", "b"], server.secret, "DELETE")[0] == 200
        assert Pupil(server, "Bo", room="c").status == 200


def test_a_hidden_name_stays_hidden_when_it_joins_again(server):
    for name in ("Rude", "Table 4"):
        Pupil(server, name)
        Teacher(server).hide(name)
    again = ["Rude", "RUDE", "\uff32ude", "Rude\ufe0f", "table  4"]
    for number, name in enumerate([*again, "Table 5", "Gertrude"]):
        Pupil(server, name, token=f"{number:032}").finish()
    best_scores = server.standings("7b")["boards"][0]["rows"]
    assert sorted(name for name, _ in best_scores) == ["Gertrude", "Table 5"]


@pytest.mark.parametrize(
    ("name", "other"),
    [("Dung", "Dũng"), ("राम", "रोमा"), ("Table", "Table 4"), ("Jo Anne", "Joanne"), ("Bo", "BO")],
)
def test_hiding_reaches_exactly_the_names_that_would_get_a_number(server, name, other):
    for room in ("before", "after"):
        Pupil(server, name, room=room)
    Teacher(server, "after").hide(name)
    for room in ("before", "after"):
        Pupil(server, other, room=room)
    Teacher(server, "before").hide(name)
    for room in ("before", "after"):
        _, second = Teacher(server, room).do("GET")
        assert second["hidden"] == (second["name"] != other) == (other == "BO")


@pytest.mark.parametrize("hidden", ["Rude", "Rude 2"])
def test_hiding_a_name_hides_all_who_joined_under_it(server, hidden):
    for number, name in enumerate(["Rude", "Rude", "RUDE", "Gertrude"]):
        Pupil(server, name, token=f"{number:032}")
    Teacher(server).hide(hidden)
    assert [player["hidden"] for player in Teacher(server).do("GET")] == [True, True, True, False]


def test_a_name_with_an_invisible_character_is_the_same_name(server):
    for number, mark in enumerate("\u200d\u034f\ufe0f\u17b4\u180b\u2065\U000e0100", 2):
        Pupil(server, "Ada")
        assert Pupil(server, f"Ada{mark}").reply["state"]["player"] == f"Ada{mark} {number}"
