"""Writing the site. It needs a checkout with its Node packages, as `run.py site` arranges."""

import gzip
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from .lab import add_lab
from .sources import PYODIDE, ROOT, copy_pyodides_scripts

_MARK = ".clock-site"


def build(folder: Path, *, with_lab: bool = True) -> None:
    """The folder is replaced only once the new site is whole."""
    if folder.exists() and any(folder.iterdir()) and not (folder / _MARK).exists():
        raise FileExistsError(f"{folder} holds other files: name a new or an empty folder")
    wheels = _fetch_wheels(Path(sys.prefix) / "site-wheels")
    with TemporaryDirectory() as temporary:
        work, site = Path(temporary), Path(temporary) / "site"
        _run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={work}")
        wheels["clock-widget"] = next(work.glob("*.whl"))
        _add_clock(site, work, wheels)
        if with_lab:
            add_lab(site / "lab", work, wheels)
        for name in ("worksheet.html", "worksheet.pdf", "class-results.csv"):
            shutil.copy(ROOT / "docs" / name, site)
        (site / "licences.txt").write_text(_licences(wheels), "utf-8")
        (site / _MARK).touch()
        folder.mkdir(parents=True, exist_ok=True)
        for old in folder.iterdir():
            if not old.name.startswith((".", "CNAME")):  # Those are the host's.
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        shutil.copytree(site, folder, dirs_exist_ok=True)


def _fetch_wheels(cache: Path) -> dict[str, Path]:
    """Each wheel by its name. pip checks the hashes, of those that it has kept too."""
    pinned = ROOT / "site-wheels.txt"
    folder = cache / hashlib.sha256(pinned.read_bytes()).hexdigest()[:12]
    pyodide = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
    exactly = ["--only-binary=:all:", "--no-deps", "--require-hashes", "-r", str(pinned)]
    _run(sys.executable, "-m", "pip", "download", f"--dest={folder}", *pyodide, *exactly)
    return {path.name.split("-")[0].replace("_", "-"): path for path in folder.glob("*.whl")}


def _add_clock(site: Path, work: Path, wheels: dict[str, Path]) -> None:
    app, packages = work / "app", work / "packages"
    for name in ("numpy", "clock-widget"):
        shutil.unpack_archive(wheels[name], packages, "zip")
    _run("node", "js/site/build.mjs", app, packages, work)
    # Hosts differ in what they compress, and in the media types that they know. These need neither.
    for file in (PYODIDE / "pyodide.asm.wasm", work / "stdlib.zip", work / "packages.zip"):
        (app / f"{file.stem}.bin").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    copy_pyodides_scripts(app)
    # A browser's cache must never mix the files of two builds.
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(app.iterdir())))
    size = sum(file.stat().st_size for file in app.glob("*.bin"))
    app = Path(shutil.copytree(app, site / f"clock-{digest.hexdigest()[:10]}"))
    page = Template((ROOT / "js/site/index.html").read_text("utf-8"))
    (site / "index.html").write_text(page.substitute(app=app.name, bytes=size), "utf-8")


def _licences(wheels: dict[str, Path]) -> str:
    """Pyodide's package lacks the text of its licence and of Python's, which two wheels share."""
    sources = {
        "Clock": "clock-widget",
        "Pyodide, whose source is at https://github.com/pyodide/pyodide": "micropip",
        "Python": "typing-extensions",
        "NumPy": "numpy",
    }
    parts = ["The wheels and extensions in lab/ each hold their own licences."]
    for title, name in sources.items():
        with ZipFile(wheels[name]) as wheel:
            files = (file for file in wheel.namelist() if ".dist-info/licenses/" in file)
            parts += [f"{'=' * 79}\n{title}\n{'=' * 79}", *(wheel.read(f).decode() for f in files)]
    return "\n\n".join(parts)


def _run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True)
