"""Reading and running the notebooks."""

import re

import nbclient

from run import ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
# Where a student writes a function, or a number.
BLANK = re.compile(
    r"^def (\w+)\(.*\):\n    # Your code goes here\.\n    \.\.\.|^(\w+) = \.\.\.$", re.M
)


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


def answer_cells(notebook):
    return [cell for cell in notebook.cells if "answer" in cell.metadata.get("tags", ())]


def solutions(notebook):
    """The code in each answer, by the name of the function or the number that it gives."""
    text = "".join(cell.source for cell in answer_cells(notebook))
    blocks = re.findall(r"```python\n((?:def )?(\w+).*?)\n```", text, re.S)
    return {name: code for code, name in blocks}
