"""Writing the site. It needs a checkout with its Node packages, as `run.py site` arranges."""

import gzip
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from .lab import add_lab
from .openings import OPENINGS, write_openings
from .pages import front_page, one_file, plan
from .sources import PYODIDE, ROOT

_MARK = ".clock-site"


def build(folder: Path, *, with_lab: bool = True, openings: int = OPENINGS) -> None:
    """The folder is replaced only once the new site is whole."""
    if folder.exists() and any(folder.iterdir()) and not (folder / _MARK).exists():
        raise FileExistsError(f"{folder} holds other files: name a new or an empty folder")
    wheels = _fetch_wheels(Path(sys.prefix) / "site-wheels")
    with TemporaryDirectory() as temporary:
        work, site = Path(temporary), Path(temporary) / "site"
        _run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={work}")
        wheels["clock-widget"] = next(work.glob("*.whl"))
        app = _write_app(work, wheels)
        _add_front_page(site, app, openings)
        if with_lab:
            add_lab(site / "lab", work, wheels)
        for name in ("worksheet.html", "worksheet.pdf", "class-results.csv"):
            shutil.copy(ROOT / "docs" / name, site)
        (site / "licences.txt").write_text(_licences(wheels), "utf-8")
        (site / "plan.html").write_text(plan(on_site=True), "utf-8")
        (site / "clock.html").write_text(one_file(app, site), "utf-8")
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


def _write_app(work: Path, wheels: dict[str, Path]) -> Path:
    """The folder of all that the front page loads."""
    app, packages = work / "app", work / "packages"
    for name in ("numpy", "clock-widget"):
        shutil.unpack_archive(wheels[name], packages, "zip")
    _run("node", "js/site/build.mjs", app, packages, work)
    # Hosts differ in what they compress, and in the media types that they know. These need neither.
    large = {
        "pyodide.asm.bin": PYODIDE / "pyodide.asm.wasm",
        "runtime.bin": PYODIDE / "pyodide.asm.mjs",
        "stdlib.bin": work / "stdlib.zip",
        "packages.bin": work / "packages.zip",
    }
    for name, file in large.items():
        (app / name).write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    shutil.copy(PYODIDE / "pyodide.mjs", app / "pyodide.js")
    return app


def _add_front_page(site: Path, app: Path, openings: int) -> None:
    # A browser's cache must never mix the files of two builds.
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(app.iterdir())))
    folder = f"clock-{digest.hexdigest()[:10]}"
    shutil.copytree(app, site / folder)
    write_openings(site / folder / "openings", openings)
    for name in ("manifest.json", "icon.png"):
        shutil.copy(ROOT / "js/site" / name, site)
    (site / "index.html").write_text(front_page(app, folder, openings), "utf-8")


def _licences(wheels: dict[str, Path]) -> str:
    """Gather the licences. Pyodide ships neither its own nor Python's, so wheels supply those."""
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
            parts += [_heading(title), *(wheel.read(f).decode() for f in files)]
    qr_codes = (ROOT / "node_modules/uqr/LICENSE").read_text("utf-8")
    parts += [_heading("uqr, which makes the QR code"), qr_codes]
    return "\n\n".join(parts)


def _heading(title: str) -> str:
    return f"{'=' * 79}\n{title}\n{'=' * 79}"


def _run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True)
