"""Where the site's parts come from: a checkout, with its Node packages."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules/pyodide"
