"""What a pupil's name can give away, and what it can do in a spreadsheet."""

import csv
import itertools
import re

import pytest

from clock_widget.rooms.server.downloads import results_csv
from clock_widget.rooms.server.model import Result
from tests.rooms.players import Pupil, Teacher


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


@pytest.mark.parametrize("separator", ",;")
def test_no_name_makes_a_formula_whichever_separator_a_spreadsheet_uses(separator):
    names = ["".join(letters) for letters in itertools.product('a;," =+-@', repeat=4)]
    results = [Result(nth, name, False, 1, 0) for nth, name in enumerate(names)]
    lines = results_csv(results, ["wins", "games"], with_names=True).splitlines()
    cells = [cell for line in lines for cell in next(csv.reader([line], delimiter=separator))]
    if separator == ";":  # Quotes that were put there for commas may not be honoured.
        cells += [cell for line in lines for cell in line.split(";")]
    assert [cell for cell in cells if re.match(r'[ "]*[=+@-]', cell)] == []
