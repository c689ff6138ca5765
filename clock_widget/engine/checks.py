"""Checks on the numbers that callers pass in."""

import operator
from typing import SupportsIndex


def whole_number(value: object, name: str, low: int, high: int | None = None) -> int:
    """Return `value` as an int, or raise an error that names it and says what would do."""
    wanted = f"from {low:,} to {high:,}" if high is not None else f"of {low:,} or more"
    complaint = f"{name} must be a whole number {wanted}, not {value!r}"
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(complaint)
    try:
        number = operator.index(value)
    except TypeError:  # A NumPy array has __index__, but only a scalar can answer it.
        raise TypeError(complaint) from None
    if number < low or (high is not None and number > high):
        raise ValueError(complaint)
    return number


def game_count(value: object, name: str = "games", low: int = 0, high: int | None = None) -> int:
    """Like `whole_number`, but a count of games may also be written `1e6`."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return whole_number(value, name, low, high)
