"""Python and JavaScript describe what crosses between them alike."""

import re
import types
import typing
from pathlib import Path

from clock_widget import ClockWidget
from clock_widget.session import room_state, state

JS = Path(__file__).parents[2] / "js" / "state"
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "null"}


def as_jsdoc(kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return "|".join(f'"{value}"' for value in parts)
    if origin in (typing.Union, types.UnionType):
        return "|".join(map(as_jsdoc, parts))
    if origin is list:
        return f"{as_jsdoc(parts[0])}[]"
    if origin is tuple:
        return f"[{','.join(map(as_jsdoc, parts))}]"
    return PLAIN.get(kind) or kind.__name__


def python_types(module):
    return {
        name: {
            f"[{key}]" if key in shape.__optional_keys__ else key: as_jsdoc(kind)
            for key, kind in typing.get_type_hints(shape).items()
        }
        for name, shape in vars(module).items()
        if typing.is_typeddict(shape) and shape.__module__ == module.__name__
    }


def javascript_types(file):
    """Without the spaces and the names of a tuple's parts, which Python doesn't have."""
    blocks = re.findall(r"@typedef \{object\} (\w+)(.*?)\*/", file.read_text("utf-8"), re.S)
    return {
        name: {
            key: re.sub(r'("[^"]*")|\w+: |[\s*]', r"\1", kind)
            for kind, key in re.findall(r"@property \{([^}]*)\} (\S+)", block)
        }
        for name, block in blocks
    }


def test_the_two_sides_have_the_same_types():
    assert python_types(state) == javascript_types(JS / "model.js")
    assert python_types(room_state) == javascript_types(JS / "room.js")


def test_the_widget_syncs_exactly_those_traits():
    ours = set(ClockWidget().keys) - set(ClockWidget.__base__().keys) - {"_css"}
    assert ours == {*state.Published.__annotations__, *state.Settings.__annotations__}
