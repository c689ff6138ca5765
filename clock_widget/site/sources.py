"""Where the site's parts come from: a checkout, with its Node packages."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules/pyodide"


def copy_pyodides_scripts(folder: Path) -> None:
    """As .js files, since some hosts serve .mjs files as a type that browsers refuse to run."""
    for name in ("pyodide", "pyodide.asm"):
        shutil.copy(PYODIDE / f"{name}.mjs", folder / f"{name}.js")
