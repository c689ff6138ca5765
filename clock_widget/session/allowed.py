"""The kinds of value that a setting may take."""

from collections.abc import Callable
from numbers import Integral, Real
from typing import Any, NamedTuple

from ..engine.words import listed
from .lesson import GAMES_EACH, MOST_CLASS_GAMES, MOST_PUPILS

_MOST_TYPED = 1000


class Allowed(NamedTuple):
    wanted: str
    """The allowed values in words, for an error message."""
    allows: Callable[[Any], bool]
    tidy: Callable[[Any], object]
    """Turns an allowed value, which may be one of NumPy's, into a plain Python one."""


def one_of(*options: str) -> Allowed:
    wanted = listed(map(repr, options), "or")
    return Allowed(wanted, lambda value: isinstance(value, str) and value in options, str)


def seconds(low: float, high: float) -> Allowed:
    wanted = f"a number of seconds from {low} to {high}"
    return Allowed(wanted, lambda value: _within(value, Real, low, high), float)


def up_to(most: int) -> Allowed:
    wanted = f"a whole number from 0 to {most}"
    return Allowed(wanted, lambda value: _within(value, Integral, 0, most), int)


def _within(value: Any, kind: type[Any], low: float, high: float) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool) and bool(low <= value <= high)


def _is_total(value: Any) -> bool:
    match value:
        case [wins, games] if _within(games, Integral, 1, MOST_CLASS_GAMES):
            return _within(wins, Integral, 0, games)
    return False


def _is_spread(value: Any) -> bool:
    is_a_row = isinstance(value, list | tuple) or getattr(value, "ndim", 0) == 1
    if not is_a_row or len(value) > GAMES_EACH + 1:
        return False
    are_counts = all(_within(pupils, Integral, 0, MOST_PUPILS) for pupils in value)
    return are_counts and bool(1 <= sum(map(int, value)) <= MOST_PUPILS)


def _is_typing(value: Any) -> bool:
    is_text = isinstance(value, dict) and all(isinstance(text, str) for text in value.values())
    return is_text and len(repr(value)) <= _MOST_TYPED


def _whole_numbers(values: Any) -> tuple[int, ...]:
    return tuple(map(int, values))


SWITCH = Allowed("True or False", lambda value: isinstance(value, int) and value in (0, 1), bool)
TOTAL = Allowed(
    f"(wins, games): whole numbers, with 1 to {MOST_CLASS_GAMES:,} games and no more wins",
    _is_total,
    _whole_numbers,
)
SPREAD = Allowed(
    f"how many pupils had 0, 1, 2 ... {GAMES_EACH} wins, such as (13, 11, 4, 1), "
    f"with 1 to {MOST_PUPILS:,} pupils in all",
    _is_spread,
    _whole_numbers,
)
TYPING = Allowed("a few boxes' text", _is_typing, dict)
