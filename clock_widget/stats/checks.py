"""Checks on the chances, levels and kinds of array that callers pass in."""

from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

import numpy as np


def checked_chance(value: object) -> Fraction | float:
    """Check a chance. A Fraction stays exact, and any other number becomes a float."""
    complaint = f"chance must be from 0 to 1, such as 0.25 or Fraction(1, 4), not {value!r}"
    chance = value if isinstance(value, Fraction) else _as_float(value, complaint)
    if not 0 <= chance <= 1:
        raise ValueError(complaint)
    return chance


def checked_level(value: object) -> float:
    complaint = f"level must be above 0 and below 1, such as 0.95 for 95%, not {value!r}"
    level = _as_float(value, complaint)
    if not 0 < level < 1:
        raise ValueError(complaint)
    return level


def checked_dtype(value: Any) -> np.dtype[Any]:
    """Check that a NumPy data type can hold every rank, and return it. None is int32."""
    complaint = f"dtype must be a kind of number, such as int or 'uint8', not {value!r}"
    try:
        dtype: np.dtype[Any] = np.dtype(np.int32 if value is None else value)
    except TypeError:
        raise TypeError(complaint) from None
    if dtype.kind not in "iuf":
        raise TypeError(complaint)
    return dtype


def _as_float(value: object, complaint: str) -> float:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise TypeError(complaint)
    return float(value)
