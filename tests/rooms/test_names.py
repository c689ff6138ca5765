"""What a pupil's name can give away, and what it can do in a spreadsheet."""

import csv
import itertools
import re
import time
from types import SimpleNamespace

import pytest

from clock_widget.rooms.server import model
from clock_widget.rooms.server import teacher as teaching
from clock_widget.rooms.server.downloads import results_csv
from clock_widget.rooms.server.model import Result
from tests.rooms.players import LOSS, WIN, Pupil, Teacher


def told(pupil):
    """All that a pupil's reply says, but for the deal, which is random."""
    return pupil.ask() | {"deal": None}


@pytest.mark.parametrize("is_hidden", [False, True])
@pytest.mark.parametrize("name", ["Ada", "ADA", "Augusta Ada King-Noel Jr"])
def test_while_names_are_off_the_wall_joining_says_nothing_of_who_is_there(server, name, is_hidden):
    teacher = Teacher(server)
    teacher.start_round(paced=True)
    first = Pupil(server, name.title())
    alone = told(first)
    if is_hidden:
        teacher.hide(name.title())
    second = Pupil(server, name, token="b" * 32)
    assert told(second) == alone | {"player": name}

    teacher.do("PUT", "/names", {"shown": True})
    assert (second.ask()["player"], second.ask()["hidden"]) == (f"{name[:22].strip()} 2", is_hidden)


def is_public(server, name, onlooker):
    """Whether anything gives this name without the secret. The join form must say the same."""
    paths = ["/api/rooms/7b", "/api/rooms/7b/projector", "/rooms/7b/results.csv"]
    replies = [server.call(path)[1] for path in paths]
    gives_name = name in str([*replies, onlooker.ask()])
    assert server.call("/api/find?typed=7b")[1]["shows_names"] == gives_name
    return gives_name


@pytest.mark.parametrize("has_round", [False, True])
def test_closing_a_room_takes_its_names_off_every_public_route(server, has_round):
    teacher = Teacher(server)
    if has_round:
        teacher.start_round()
    quentin, bo = Pupil(server, "Quentin", guess=8), Pupil(server, "Bo")
    quentin.finish_these(WIN, *[LOSS] * 13)
    quentin.report(finished=quentin.reply["daily"])
    if has_round:
        teacher.reveal()
    for closed in (False, True, False):
        teacher.set(closed=closed)
        assert is_public(server, "Quentin", bo) != closed
        assert b"Quentin" in server.call("/rooms/7b/results.csv", token=server.secret)[1]


def test_a_rounds_names_come_off_12_hours_after_they_went_up(server, monkeypatch):
    start, hours = time.time(), 0
    for module in (model, teaching):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: start + 3600 * hours))
    teacher = Teacher(server)
    teacher.start_round()
    Pupil(server, "Quentin", guess=8).finish_these(WIN)
    bo = Pupil(server, "Bo")
    for _ in range(2):
        hours += 11.9
        teacher.reveal()
        server.stop()
        server.start()
        assert is_public(server, "Quentin", bo)
        hours += 0.2
        assert not is_public(server, "Quentin", bo)
        teacher.do("PUT", "/names", {"shown": True})


def test_public_replies_are_the_same_whichever_pupil_made_a_guess(server):
    replies = []
    for guesser in ("Ada", "Bo"):
        Teacher(server).start_round()
        pupils = {name: Pupil(server, name) for name in ("Ada", "Bo")}
        pupils[guesser].report(guess=42, started=pupils[guesser].deal)
        replies.append([server.call(f"/api/rooms/7b{path}")[1] for path in ("", "/projector")])
        Teacher(server).do("DELETE")
    assert replies[0] == replies[1]
    assert replies[0][1]["round"]["guesses"] == [42]


@pytest.mark.parametrize(("corrected", "seated"), [("Ada", "Ada"), ("ADS", "ADS"), ("Bo", "Bo 2")])
def test_a_name_is_corrected_by_joining_again(server, corrected, seated):
    Pupil(server, "Bo")
    first = Pupil(server, "Ads")
    again = Pupil(server, corrected, first.token)
    assert [player["name"] for player in Teacher(server).do("GET")] == ["Bo", seated]
    assert again.deal == first.deal


@pytest.mark.parametrize("after", ["a game", "hiding", "locked", "closed"])
def test_a_name_cannot_be_changed_to_get_round_the_teacher(server, after):
    teacher, ada = Teacher(server), Pupil(server, "Ada")
    if after == "a game":
        ada.finish()
    elif after == "hiding":
        teacher.hide("Ada")
    else:
        teacher.set(**{after: True})
    assert Pupil(server, "Rude", ada.token).reply["state"]["player"] == "Ada"


@pytest.mark.parametrize("separator", ",;")
def test_no_name_makes_a_formula_whichever_separator_a_spreadsheet_uses(separator):
    names = ["".join(letters) for letters in itertools.product('a;," =+-@', repeat=4)]
    results = [Result(nth, name, False, 1, 0) for nth, name in enumerate(names)]
    lines = results_csv(results, ["wins", "games"], with_names=True).splitlines()
    cells = [cell for line in lines for cell in next(csv.reader([line], delimiter=separator))]
    if separator == ";":  # Quotes that were put there for commas may not be honoured.
        cells += [cell for line in lines for cell in line.split(";")]
    assert [cell for cell in cells if re.match(r'[ "]*[=+@-]', cell)] == []
