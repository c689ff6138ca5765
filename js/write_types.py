"""Write js/state/types.d.ts from the Python types of all that crosses to the browser.

With --check, fail if it is stale.
"""

import sys
import types
import typing
from pathlib import Path

from clock_widget.session import room_state, state

FILE = Path(__file__).parent / "state" / "types.d.ts"
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "null"}


def typescript(kind: typing.Any) -> str:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return " | ".join(f'"{value}"' for value in parts)
    if origin in (typing.Union, types.UnionType):
        return " | ".join(map(typescript, parts))
    if origin is list:
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin is dict:
        return f"Record<string, {typescript(parts[1])}>"
    return "unknown" if kind is object else PLAIN.get(kind, kind.__name__)


def declaration(shape: typing.Any) -> str:
    if not typing.is_typeddict(shape):
        return typescript(shape)
    fields = (
        f"{key}{'?' * (key in shape.__optional_keys__)}: {typescript(kind)}"
        for key, kind in typing.get_type_hints(shape).items()
    )
    return f"{{ {'; '.join(fields)} }}"


if __name__ == "__main__":
    text = (
        "// Written by js/write_types.py. clock_widget/session/ explains each field.\n"
        + "".join(
            f"type {name} = {declaration(shape)};\n"
            for name, shape in (vars(room_state) | vars(state)).items()
            if typing.is_typeddict(shape) or shape is room_state.LessonStep
        )
    )
    if "--check" not in sys.argv:
        FILE.write_text(text, "utf-8")
    elif FILE.read_text("utf-8") != text:
        sys.exit(f"{FILE} is stale: run this file")
