"""The notebooks in JupyterLite, where `import clock_widget` fetches all that it needs."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import Any
from zipfile import Path as InZip

from .sources import PYODIDE, ROOT

_KERNEL = "jupyterlite-pyodide-kernel"
_PUBLIC = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"


def add_lab(lab: Path, work: Path, wheels: dict[str, Path]) -> None:
    (work / "files").mkdir()
    for notebook in (ROOT / "notebooks").glob("*.ipynb"):
        shutil.copy(notebook, work / "files")
    kernel = {"pyodideUrl": "./pyodide/lab-loader.js"}
    settings = {"litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}}
    settings_file = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
    (work / "jupyter-lite.json").write_text(json.dumps(settings_file))
    extensions = (wheels[name] for name in (_KERNEL, "jupyterlab-widgets", "anywidget"))
    options = [
        *("--apps=lab", "--no-sourcemaps", "--ignore-sys-prefix", f"--output-dir={lab}"),
        *(f"--LiteBuildConfig.federated_extensions={wheel}" for wheel in extensions),
    ]
    command = [sys.executable, "-m", "jupyterlite_core", "build", *options]
    subprocess.run(command, cwd=work, check=True, capture_output=True, text=True)

    carried = {name: wheel for name, wheel in wheels.items() if name != _KERNEL}
    (lab / "pyodide").mkdir()
    loader = ROOT / "js/site/lab-loader.js"
    binaries = (PYODIDE / "pyodide.asm.wasm", PYODIDE / "python_stdlib.zip")
    for file in (*carried.values(), loader, *binaries):
        shutil.copy(file, lab / "pyodide")
    _copy_pyodides_scripts(lab / "pyodide")
    (lab / "pyodide/pyodide-lock.json").write_text(json.dumps(_lock(PYODIDE, carried)))


def _lock(pyodide: Path, carried: dict[str, Path]) -> Any:
    """Pyodide's list of packages: those that the site carries, and the rest at its own address."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    public = _PUBLIC.format_map(json.loads((pyodide / "package.json").read_bytes()))
    for package in lock["packages"].values():
        package["file_name"] = public + package["file_name"]
    for name, wheel in carried.items():
        folders = list(InZip(wheel).iterdir())
        about = PathDistribution(next(f for f in folders if f.name.endswith(".dist-info")))
        needs = (
            re.split(r"[^\w-]", need)[0] for need in about.requires or () if "extra" not in need
        )
        depends = {need.lower().replace("_", "-") for need in needs} & {*carried, "matplotlib"}
        lock["packages"][name] = {
            "name": name,
            "version": about.version,
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "imports": [f.stem for f in folders if "-" not in f.name],
            "depends": sorted(depends),
            "install_dir": "site",
            "package_type": "package",
        }
    return lock


def _copy_pyodides_scripts(folder: Path) -> None:
    """As .js files, since some hosts serve .mjs files as a type that browsers refuse to run."""
    for name in ("pyodide", "pyodide.asm"):
        shutil.copy(PYODIDE / f"{name}.mjs", folder / f"{name}.js")
