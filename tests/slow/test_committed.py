"""This is a check and not a test, because playing in a notebook saves its outputs."""

import nbformat

from run import ROOT


def test_notebooks_are_committed_without_outputs():
    paths = sorted((ROOT / "notebooks").glob("*.ipynb"))
    assert paths
    for notebook in (nbformat.read(path, 4) for path in paths):
        assert "widgets" not in notebook.metadata
        assert not any(
            cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells
        )
