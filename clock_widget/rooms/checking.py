"""Checking decoded JSON against its type in protocol.py, on the server and in a notebook."""

import typing
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, TypeVar, cast

from ..session.lesson import STEPS, LessonStep

_Shape = TypeVar("_Shape")
_Check = Callable[[Any, str], None]
"""It takes a value and the name of its field, and raises ValueError if the value won't do."""

_PLAIN: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    type(None): "null",
}


class Within(NamedTuple):
    low: int
    high: int


def checked_json(value: object, shape: type[_Shape], name: str = "body") -> _Shape:
    """Return the value if it has the type `shape`, or else raise ValueError naming the field.

    >>> checked_json([1, "2"], list[int], "ids")
    Traceback (most recent call last):
    ValueError: ids: must be a whole number
    """
    _check_for(cast(Any, shape))(value, name)
    return cast(_Shape, value)


@cache
def _check_for(kind: Any) -> _Check:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if kind == LessonStep:
        return _one_of(tuple(STEPS))
    if typing.is_typeddict(kind):
        return _fields(kind)
    if origin is typing.NotRequired:
        return _check_for(parts[0])
    if origin is typing.Annotated:
        return _in_range(_check_for(parts[0]), parts[1])
    if origin is typing.Literal:
        return _one_of(parts)
    if origin in (typing.Union, UnionType):
        return _or_null(_check_for(parts[0]))
    if origin is list:
        return _list_of(_check_for(parts[0]))
    if origin is tuple:
        return _row_of([_check_for(part) for part in parts])
    if origin is dict:
        return _test(lambda value: isinstance(value, dict), "an object")
    kinds = (int, float) if kind is float else (kind,)
    return _test(lambda value: type(value) in kinds, _PLAIN[kind])


def _test(passes: Callable[[Any], bool], wanted: str) -> _Check:
    def check(value: Any, name: str) -> None:
        if not passes(value):
            raise ValueError(f"{name}: must be {wanted}")

    return check


def _one_of(options: tuple[object, ...]) -> _Check:
    return _test(lambda value: value in options, f"one of {', '.join(map(str, options))}")


def _in_range(check_kind: _Check, limits: Within) -> _Check:
    low, high = limits
    check_range = _test(lambda value: low <= value <= high, f"from {low:,} to {high:,}")

    def check(value: Any, name: str) -> None:
        check_kind(value, name)
        check_range(value, name)

    return check


def _or_null(check_other: _Check) -> _Check:
    """A check that also accepts None. The protocol has no other kind of union."""

    def check(value: Any, name: str) -> None:
        if value is not None:
            check_other(value, name)

    return check


def _list_of(check_item: _Check) -> _Check:
    check_kind = _test(lambda value: isinstance(value, list), "a list")

    def check(value: Any, name: str) -> None:
        check_kind(value, name)
        for item in value:
            check_item(item, name)

    return check


def _row_of(checks: list[_Check]) -> _Check:
    length = len(checks)
    check_kind = _test(lambda row: isinstance(row, list) and len(row) == length, f"{length} values")

    def check(value: Any, name: str) -> None:
        check_kind(value, name)
        for check_item, item in zip(checks, value, strict=True):
            check_item(item, name)

    return check


def _fields(shape: Any) -> _Check:
    hints = typing.get_type_hints(shape, include_extras=True)
    checks = {key: _check_for(kind) for key, kind in hints.items()}
    check_kind = _check_for(dict[str, object])

    def check(value: Any, name: str) -> None:
        check_kind(value, name)
        if missing := shape.__required_keys__ - value.keys():
            raise ValueError(f"{min(missing)}: is missing")
        for key, item in value.items():
            if key not in checks:
                raise ValueError(f"{key}: there is no such field")
            checks[key](item, key)

    return check
