"""The notebooks under Run All, and the examples in the README and the docs."""

import re
from pathlib import Path

import nbclient
import nbformat
import pytest

from tests.rooms.players import Pupil

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLANK = re.compile(r"^def (\w+)\(.*\):\n    # Your code goes here\.\n    \.\.\.", re.M)

# What each notebook's prose leans on.
RESULTS = {
    "0-guess-first": [],
    "1-play": ["in 26 games", "in 1,000 games", "9,966 wins in 130,000 games (7.67%)"],
    "2-how-lucky": [
        "[3, 5,",
        "13, 14]",
        "76,401 to 77,446",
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
        "Unusually lucky",
        "Unusually unlucky",
    ],
    "5-your-choice": ["{3: 1, 8: 2}", "biggest: 37.38%", "smallest: 28.65%"],
    "6-how-sure": ["15 wins in 50 games"],
    "7-what-if": [
        "1 in 17 predicts 908.5, and 852 to 966 is usual. That is ordinary luck.",
        "card 30: 13.4% of  1,147 won. We predict 13.6%.",
        "15,523 wins in 200,000 games",
        "31% win from 1 o'clock",
    ],
}


def run_all(notebook, folder):
    """Run a notebook, and return its outputs and all that they say."""
    nbclient.NotebookClient(
        notebook, timeout=600, resources={"metadata": {"path": folder}}
    ).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    text = "".join(output.get("text") or output.data["text/plain"] for output in outputs)
    assert "Warning" not in text
    return outputs, text


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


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
