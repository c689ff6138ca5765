"""Packing, as bytecode, just the modules that a clock uses. This runs in Pyodide itself."""

import json
import sys
import traceback
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from marshal import dumps
from pathlib import Path
from typing import Any, get_args
from zipfile import ZipFile, ZipInfo

from ..session.state import ScreenRequest
from .visit import NOTHING_STORED
from .worker import Worker


def pack(packages: Path, out: Path) -> None:
    """Write stdlib.zip, and packages.zip with what came from the folder `packages`."""
    _rehearse()
    with ZipFile(out / "stdlib.zip", "w") as stdlib, ZipFile(out / "packages.zip", "w") as others:
        for path, code in sorted(set(_loaded())):
            if path.is_relative_to(packages):
                others.writestr(ZipInfo(str(path.relative_to(packages))), code)
            else:
                stdlib.writestr(ZipInfo(str(path).partition(".zip/")[2]), code)


def _rehearse() -> None:
    """Make every kind of request, since some modules are imported only when they are needed."""
    fields = {"number": "2", "turned": [0, 52], "games": 1000, "scope": "all", "part": 0}
    for address in ({"deal": "daily", "lesson": "why"}, {"rules": "watch", "seed": "1"}, {}):
        sent: list[str] = []
        worker = Worker(sent.append)
        worker.receive(json.dumps({"address": address, "stored": NOTHING_STORED}))
        for kind in get_args(ScreenRequest.__annotations__["type"]):
            states: Any = (json.loads(text).get("state", {}) for text in reversed(sent))
            place = next(state["_place"] for state in states if "_place" in state)
            request = {"type": kind, "ticket": "", **fields, **place, "position": 3}
            worker.receive(json.dumps({"request": request}))
        saves = (message["saved"] for message in map(json.loads, sent) if "saved" in message)
        fullest = max(saves, key=lambda saved: len(saved["runs"]))
        stored = NOTHING_STORED | {"visit": fullest}
        Worker(sent.append).receive(json.dumps({"address": address, "stored": stored}))
    try:
        Worker(print).receive("not JSON")
    except ValueError as error:
        traceback.format_exception(error)


def _loaded() -> Iterator[tuple[Path, bytes]]:
    for module in list(sys.modules.values()):
        spec: Any = vars(module).get("__spec__") if isinstance(module, type(sys)) else None
        if spec and spec.has_location:
            path, code = Path(spec.origin), spec.loader.get_data(spec.origin)
            if path.suffix == ".py":
                # The header says that there is no source to check it against.
                header = MAGIC_NUMBER + b"\1" + bytes(11)
                compiled = compile(code, spec.origin, "exec", optimize=2)
                path, code = path.with_suffix(".pyc"), header + dumps(compiled)
            yield path, code
