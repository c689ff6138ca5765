"""Wherever a notebook invites a change, that change is made, and the notebook is run with it."""

import re
from typing import NamedTuple

import nbformat
import pytest

from run import ROOT
from tests.notebooks import BLANK, NOTEBOOKS, code_cells, run_all, solutions

INVITATION = re.compile(r"\b(?:[Cc]hang(?:e|ing)|[Tt]ry)(?: it to| the)?\s+`([^`]+)`")
LOOP = """hour, turned = start, 0
    while piles[hour]:
        hour = piles[hour].pop(0)
        turned += 1
    return turned"""
CONDITION = "rows[:, 0] == rows[:, 1]"


class Change(NamedTuple):
    """`invited` is the code that the prose quotes. With no `old`, `new` goes in a new cell."""

    notebook: str
    invited: str
    old: str | None
    new: str
    result: str


def new_cell(notebook, code, result):
    return Change(notebook, code, None, code, result)


def new_condition(code, result):
    return Change("7-what-if", code, CONDITION, code, result)


CHANGES = [
    Change("1-play", "10_000", "10_000", "26", "in 26 games"),
    Change("1-play", "1_000_000", "10_000", "1_000_000", "in 1,000,000 games"),
    Change("1-play", "plots.win_rate", "plots.cards_turned", "plots.win_rate", "HBox"),
    new_cell(
        "3-why-exactly",
        "Luck(sum(my_game(deal_piles(suits=8)) == 104 for _ in range(20_000)), 20_000)",
        r"in 20,000 games \(7\.\d+%\).*ordinary luck",
    ),
    new_cell("6-how-sure", "Luck(3070, 9000).interval()", r"\(0\.331\d*, 0\.35"),
    Change("7-what-if", "pop()", "return None", LOOP, r"your rule: .*\(7\.\d+%\).*ordinary luck"),
    Change("7-what-if", "seed", "seed=7", "seed=8", r"1 in 17 predicts(?! 908\.5)"),
    new_condition(CONDITION, r"games \(7\.\d+%\)\. 1 in 13 predicts 9\d\d"),
    new_condition("first_king > 26", r"games \(15\.\d+%\)"),
    new_condition("tally.packs()[:, 0] == 1", r"0 wins in [\d,]+ games \(0\.00%\)"),
]


def test_every_invitation_is_tried_here():
    prose = {
        path.stem: " ".join(cell.source for cell in nbformat.read(path, 4).cells)
        for path in NOTEBOOKS
    }
    invited = {(name, code) for name, text in prose.items() for code in INVITATION.findall(text)}
    assert invited == {(change.notebook, change.invited) for change in CHANGES}


@pytest.mark.parametrize("change", CHANGES, ids=lambda it: f"{it.notebook} {it.invited[:20]}")
def test_a_change_gives_a_true_result_and_no_complaint(change, tmp_path):
    notebook = nbformat.read(ROOT / "notebooks" / f"{change.notebook}.ipynb", 4)
    solved = solutions(notebook)
    for cell in code_cells(notebook):
        cell.source = BLANK.sub(lambda blank: solved[blank[1] or blank[2]], cell.source)
    if change.old is None:
        notebook.cells.append(nbformat.v4.new_code_cell(change.new))
    else:
        [cell] = [cell for cell in code_cells(notebook) if change.old in cell.source]
        cell.source = cell.source.replace(change.old, change.new)
    _, text = run_all(notebook, tmp_path)
    assert re.search(change.result, text)
    assert "Not yet" not in text
    assert "could not be drawn" not in text
