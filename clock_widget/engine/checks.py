"""Checks on the numbers that callers pass in."""

import operator
from numbers import Real
from typing import Any


def whole_number(value: Any, name: str, low: int, high: int | None = None) -> int:
    """Return `value` as an int, or raise an error that names it and says what would do."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is not None and low <= number and (high is None or number <= high):
        return number
    wanted = f"of {low:,} or more" if high is None else f"from {low:,} to {high:,}"
    error = TypeError if number is None else ValueError
    raise error(f"{name} must be a whole number {wanted}, not {value!r}")


def duration(value: object, name: str, most: float) -> float:
    """Return `value` as a number of seconds, or raise an error that says what would do."""
    complaint = f"{name} must be a number from 0 to {most}, not {value!r}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(complaint)
    if not 0 <= float(value) <= most:
        raise ValueError(complaint)
    return float(value)


def game_count(value: object, name: str = "games", low: int = 0, high: int | None = None) -> int:
    """Like `whole_number`, but a count of games may also be written `1e6`."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return whole_number(value, name, low, high)
