"""The notebooks under Run All, and the examples in the README and the docs."""

import re
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# What each notebook's prose leans on.
RESULTS = {
    "1-play": ["in 26 games", "in 1,000 games", "9,966 wins in 130,000 games (7.67%)"],
    "2-how-lucky": ["[3, 5,", "13, 14]", "76,401 to 77,446", "last game: 4%", "point:       31%"],
    "3-why-exactly": [
        "False: 1890, True: 630",
        "suits=1: 1/6",
        "('loops', 'lost'): 9263, ('no loops', 'won'): 737}",
    ],
    "4-class": ["30 players in all", "20 wins in 150 games", "of 500 fair classes"],
}


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda p: p.stem)
def test_a_notebook_is_right_under_run_all(path, tmp_path):
    notebook = nbformat.read(path, 4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    text = "".join(output.get("text") or output.data["text/plain"] for output in outputs)
    assert [result for result in RESULTS[path.stem] if result not in text] == []
    assert "Warning" not in text
    assert any("image/png" in output.get("data", {}) for output in outputs)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    for example in re.findall(r"^```python\n(.*?)^```", text, re.S | re.M):
        exec(example, names)
        for code, value in re.findall(r"^(.+?) +# → (.+)$", example, re.M):
            assert str(eval(code, names)) == value
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link
