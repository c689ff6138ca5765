"""Write JavaScript's copies of what Python declares: the types that cross, and the lesson's steps.

With --check, fail if one is stale.
"""

import json
import sys
import types
import typing
from pathlib import Path

from clock_widget.session import lesson, room_state, saving, state

FOLDER = Path(__file__).parent / "state"
HEADING = "// Written by js/write_types.py. clock_widget/session/ explains each field.\n"
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "null"}


def typescript(kind: typing.Any) -> str:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Annotated:
        return str(parts[1])
    if origin is typing.NotRequired:
        return typescript(parts[0])
    if origin is typing.Literal:
        return any_of(parts)
    if origin in (typing.Union, types.UnionType):
        return " | ".join(map(typescript, parts))
    if origin is list or ... in parts:
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin is dict:
        return f"Record<string, {typescript(parts[1])}>"
    return "unknown" if kind is object else PLAIN.get(kind, kind.__name__)


def any_of(texts: typing.Iterable[str]) -> str:
    return " | ".join(map(json.dumps, texts))


def declaration(shape: typing.Any) -> str:
    fields = (
        f"{key}{'?' * (key in shape.__optional_keys__)}: {typescript(kind)}"
        for key, kind in typing.get_type_hints(shape, include_extras=True).items()
    )
    return f"{{ {'; '.join(fields)} }}"


def types_file() -> list[str]:
    declared = vars(room_state) | vars(state) | vars(saving)
    shapes = {name: shape for name, shape in declared.items() if typing.is_typeddict(shape)}
    return [
        f"type LessonStep = {any_of(lesson.STEPS)};",
        *(f"type {name} = {declaration(shape)};" for name, shape in shapes.items()),
    ]


def steps_file() -> list[str]:
    limits = ("GAMES_EACH", "MOST_CLASS_GAMES", "MOST_PUPILS")
    return [
        *(f"export const {name} = {getattr(lesson, name)};" for name in limits),
        "export const STEPS = {",
        *(f"  {name}: {json.dumps(row._asdict())}," for name, row in lesson.STEPS.items()),
        "};",
    ]


if __name__ == "__main__":
    for name, lines in {"types.d.ts": types_file(), "steps.js": steps_file()}.items():
        file, text = FOLDER / name, HEADING + "".join(f"{line}\n" for line in lines)
        if "--check" not in sys.argv:
            file.write_text(text, "utf-8")
        elif file.read_text("utf-8") != text:
            sys.exit(f"{file} is stale: run this file")
