"""Write JavaScript's copies of what crosses to it, of the settings, and of the lesson's steps.

With --check, fail if one is stale.
"""

import json
import sys
import types
import typing
from pathlib import Path

from typing_extensions import is_typeddict

from clock_widget.rooms import outbox, protocol
from clock_widget.session import lesson, room_state, saving, settings, state
from clock_widget.site import visit

FOLDER = Path(__file__).parent
HEADING = "// Written by js/write_types.py. The Python that it reads explains each field.\n"
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "null"}


def typescript(kind: typing.Any) -> str:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Annotated:
        return parts[1] if isinstance(parts[1], str) else typescript(parts[0])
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


def shapes_in(*modules: types.ModuleType) -> list[str]:
    return [
        f"type {name} = {declaration(shape)};"
        for module in modules
        for name, shape in vars(module).items()
        if is_typeddict(shape) and shape.__module__ == module.__name__
    ]


def types_file() -> list[str]:
    shapes = shapes_in(room_state, settings, state, saving, visit)
    return [f"type LessonStep = {any_of(lesson.STEPS)};", *shapes]


def settings_file() -> list[str]:
    liked = [name for name, setting in settings.DECLARED.items() if setting.liked]
    in_address = [name for name, setting in settings.DECLARED.items() if setting.in_address]
    return [
        "/** @type {Settings} */",
        f"export const DEFAULTS = {json.dumps(settings.DEFAULTS)};",
        "/** @type {(keyof Settings)[]} */",
        f"export const LIKED = {json.dumps(liked)};",
        f"export const IN_ADDRESS = {json.dumps(in_address)};",
    ]


def constants_file() -> list[str]:
    return [
        f"export const PROTOCOL = {protocol.PROTOCOL};",
        f"export const MOST_GAMES_EACH = {protocol.MOST_GAMES_EACH};",
        f"export const REMEMBERED_GAMES = {outbox.REMEMBERED_GAMES};",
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
    files = {
        "state/types.d.ts": types_file(),
        "state/steps.js": steps_file(),
        "state/settings.js": settings_file(),
        "room/protocol.d.ts": shapes_in(protocol),
        "room/constants.js": constants_file(),
    }
    for name, lines in files.items():
        file, text = FOLDER / name, HEADING + "".join(f"{line}\n" for line in lines)
        if "--check" not in sys.argv:
            file.write_text(text, "utf-8")
        elif file.read_text("utf-8") != text:
            sys.exit(f"{file} is stale: run this file")
