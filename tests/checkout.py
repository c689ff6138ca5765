"""This checkout, for the tests that install it somewhere else."""

import shutil

from run import ROOT

NOTEBOOK_NAMES = {path.name for path in (ROOT / "notebooks").glob("*.ipynb")}


def copy_checkout(folder):
    left_out = shutil.ignore_patterns(".*", "node_modules")
    return shutil.copytree(ROOT, folder, ignore=left_out)
