"""The notebooks under Run All, and the examples in the README and the docs."""

import re

import nbformat
import pytest

from clock_widget import odds, simulate
from docs.draw_tour import draw
from run import ROOT
from tests.notebooks import BLANK, NOTEBOOKS, answer_cells, code_cells, run_all, solutions
from tests.rooms.players import Pupil

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]

# What each notebook's prose leans on.
RESULTS = {
    "0-guess-first": [],
    "1-play": ["in 10,000 games", "1 in 13 predicts 769.2"],
    "2-how-lucky": [
        "[3, 5,",
        "13, 14]",
        "0 to 3 is usual",
        "76,401 to 77,446",
        "105 wins wide, or 1.050%",
        "1,045 wins wide, or 0.104%",
        "in 55,134 games (7.70%)",
        "By the formula: 0.84%",
        "Within two standard errors: 9",
        "Mean: 13.0. Median: 9.",
        "last game: 4%",
        "point:       31%",
        "Aces on top     0.0%   0.1%   2.3%   6.3%   7.5%   7.6%",
        "Kings on top   22.5%  20.9%  13.1%   8.8%   8.2%   7.6%",
        "Kings on top, 3 riffles:     11%     44%     97%",
        "Aces on top, 5 riffles:      1%      5%     17%     63%    100%",
    ],
    "3-why-exactly": [
        "False: 1890, True: 630",
        "suits=1: 1/6",
        "[(12,)]",
        "('loops', 'lost'): 9263, ('no loops', 'won'): 737}",
    ],
    "4-class": [
        "98 wins in 1,200 games",
        "2 of 30 players",
        "60 of 500 fair classes",
        "Unusually lucky",
        "Unusually unlucky",
    ],
    "5-your-choice": [
        "{3: 1, 8: 2}",
        "biggest: exactly 37.38%",
        "smallest: exactly 28.65%, measured 28.48% (28.34% to 28.62%)",
    ],
    "6-how-sure": ["15 wins in 50 games: the chance could well be from 18% to 45%"],
    "7-what-if": [
        "the chance is 5.71% to 6.47%",
        "1 in 17 predicts 908.5, and 852 to 966 is usual. That is ordinary luck.",
    ],
}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_right_under_run_all(path, tmp_path):
    notebook = nbformat.read(path, 4)
    outputs, text = run_all(notebook, tmp_path)
    assert [result for result in RESULTS[path.stem] if result not in text] == []
    blanks = sum(bool(BLANK.search(cell.source)) for cell in code_cells(notebook))
    assert text.count("in place of the three dots") == blanks
    shown = {kind for output in outputs for kind in output.get("data", {})}
    if path.stem == "0-guess-first":
        assert "application/vnd.jupyter.widget-view+json" in shown
    assert ("image/png" in shown) == (path.stem != "0-guess-first")


def test_the_ranges_that_the_prose_quotes_are_those_in_the_tables_above_it():
    prose = "".join(cell.source for cell in nbformat.read(NOTEBOOKS[2], 4).cells)
    for games, joiner in [(10, "to"), (1_000_000, "and")]:
        ends = re.search(r"([\d.]+%) to ([\d.]+%)", simulate(games, seed=1)._repr_html_())
        assert f"{ends[1]} {joiner} {ends[2]}" in prose


def test_the_sentences_that_rest_on_a_plot_or_on_games_that_no_cell_prints():
    tally = simulate(200_000, seed=7)
    first_king = (tally.rows() == 13).argmax(axis=1) + 1
    intervals = {n: tally[first_king == n].luck.interval() for n in range(1, 36)}
    assert sum(not low <= 3 / (52 - n) <= high for n, (low, high) in intervals.items()) <= 3
    worst = {"rules": "watch", "choose": "smallest"}
    low, high = simulate(1_000_000, seed=2, **worst).luck.interval()
    assert low < odds.win_chance(**worst) < high


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_answer_has_its_own_tagged_cell_and_each_solution_a_place_to_work(path):
    notebook = nbformat.read(path, 4)
    folded = [cell for cell in notebook.cells if "<details" in cell.source]
    assert folded == answer_cells(notebook)
    assert all(re.fullmatch("<details>.*</details>", cell.source, re.S) for cell in folded)
    code = "\n".join(cell.source for cell in code_cells(notebook))
    blanks = [function or number for function, number in BLANK.findall(code)]
    assert blanks == list(solutions(notebook)) == re.findall(r"check\.(\w+)\(", code)


def test_the_tour_has_a_small_picture_of_each_notebook_that_its_own_code_draws(tmp_path):
    draw(tmp_path / "tour")
    drawn = {picture.stem for picture in (tmp_path / "tour").iterdir()}
    kept = list((ROOT / "docs/tour").iterdir())
    assert drawn == {picture.stem for picture in kept} == {"strip", *(it.stem for it in NOTEBOOKS)}
    assert sum(picture.stat().st_size for picture in kept) < 1_000_000
    assert not any("![]" in page.read_text("utf-8") for page in PAGES)


def test_the_class_notebook_reads_a_live_room_when_its_one_line_is_changed(server, tmp_path):
    for name in ("Ada", "김민준"):
        Pupil(server, name).finish(3)
    notebook = nbformat.read(ROOT / "notebooks/4-class.ipynb", 4)
    for cell in code_cells(notebook):
        cell.source = cell.source.replace("(simulated_class)", f"('{server.url}/rooms/7b')")
    _, text = run_all(notebook, tmp_path)
    assert "in 6 games" in text
    assert "of 2 players" in text


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebooks_links_lead_somewhere(path):
    prose = "".join(cell.source for cell in nbformat.read(path, 4).cells)
    links = re.findall(r"\]\(([^):]+\.ipynb)\)", prose)
    assert [link for link in links if not (path.parent / link).exists()] == []


def test_nothing_draws_into_an_output_widget_which_can_hang_vs_code():
    assert not any("Output(" in path.read_text("utf-8") for path in NOTEBOOKS + PAGES)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    for example in re.findall(r"^```python\n(.*?)^```", text, re.S | re.M):
        program = compile(example, page.name, "exec")
        if "read_results(" in example or "://" in example:
            continue  # It needs the reader's own files, or would contact their room.
        exec(program, names)
        for code, value in re.findall(r"^(.+?) +# → (.+)$", example, re.M):
            assert str(eval(code, names)) == value
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link
