"""The command line: `clock-widget lab` and `clock-widget serve`."""

import argparse
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from . import __version__
from .storage.folder import data_folder

_PACKAGE = Path(__file__).parent
_FIRST_NOTEBOOK = "1-play.ipynb"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("clock-widget", description="Clock solitaire, for notebooks.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    lab = commands.add_parser(
        "lab",
        help="copy the notebooks to a folder of yours, and open the first",
        epilog="Other options, written like --ip=127.0.0.1, go to JupyterLab.",
    )
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default="~/clock-notebooks",
        help="notebooks already there are left as they are (default: %(default)s)",
    )
    lab.add_argument("--port", type=int, help="JupyterLab's port")

    serve = commands.add_parser("serve", help="start a room for a class")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices join")
    serve.add_argument("--port", type=int, default=8013, help="default: %(default)s")
    serve.add_argument(
        "--db",
        type=Path,
        default=data_folder() / "leaderboard.sqlite",
        metavar="FILE",
        help="default: %(default)s",
    )
    serve.add_argument(
        "--new-secret",
        action="store_true",
        help="replace the teacher's link, so that the old one stops working, and keep all else",
    )

    options, others = parser.parse_known_args(arguments)
    if options.command == "serve" and others:
        serve.error(f"unknown arguments: {' '.join(others)}")
    if options.command == "serve" and not 0 <= options.port <= 65535:
        serve.error(f"the port must be from 0 to 65535, not {options.port}")
    try:
        if options.command == "lab":
            port = [] if options.port is None else [f"--port={options.port}"]
            _lab(options.folder.expanduser().absolute(), port + others)
        else:
            _serve(options.host, options.port, options.db.expanduser(), options.new_secret)
    except OSError as error:
        sys.exit(f"clock-widget: {error}")


def _lab(folder: Path, jupyter_arguments: list[str]) -> None:
    _require("lab", "jupyterlab")
    from jupyterlab.labapp import LabApp

    # A wheel carries the notebooks inside the package, and a checkout beside it.
    source = next(p for p in (_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks") if p.is_dir())
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in source.glob("*.ipynb"):
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)
    print(f"Your notebooks are in {folder}", flush=True)
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{_FIRST_NOTEBOOK}",
            *as_root,
            *jupyter_arguments,
        ]
    )


def _serve(host: str, port: int, database: Path, new_secret: bool) -> None:
    _require("server", "fastapi", "uvicorn", "httptools", "segno", "ifaddr")
    from .rooms.server.serve import serve

    serve(host, port, database, new_secret)


def _require(extra: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        sys.exit(
            f"clock-widget: this needs the [{extra}] extra. To add it, run:\n"
            f"    {sys.executable} -m pip install {' '.join(missing)}"
        )
