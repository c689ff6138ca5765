"""Checking an answer that is one number, and naming the slip that leads to each usual wrong one."""

import math
from collections.abc import Callable, Mapping
from numbers import Integral, Real
from reprlib import repr as briefly

from .marking import NotYetError, marked


def figure(
    name: str, right: float, praise: str, hint: str, slips: Mapping[float, str], within: float = 0.0
) -> Callable[[object], bool]:
    """Make the check of an answer that is one number.

    `slips` has the advice for each usual wrong answer. `within` is the relative error allowed.
    """

    def judge(given: object) -> str:
        number = _as_number(given)
        if math.isclose(number, right, rel_tol=within):
            return praise
        if right < 1 and math.isclose(number, 100 * right, rel_tol=within):
            raise NotYetError("That is the percentage. Give it from 0 to 1, as 0.25 is for 25%.")
        for slip, advice in slips.items():
            if math.isclose(number, slip, rel_tol=within):
                raise NotYetError(advice)
        raise NotYetError(f"{number:,g} is too {'high' if number > right else 'low'}. {hint}")

    return marked(name, "number", judge)


def _as_number(given: object) -> float:
    if given is ...:
        raise NotYetError("Put your answer in place of the three dots, and run this cell again.")
    if isinstance(given, tuple) and all(isinstance(part, Integral) for part in given):
        raise NotYetError(
            f"Python reads a comma as a gap between two numbers, so this is {briefly(given)}. "
            "Write a thousand as 1000, and a half as 0.5."
        )
    if isinstance(given, bool) or not isinstance(given, Real) or math.isnan(given):
        raise NotYetError(f"The answer is one number, with no quotes. This is {briefly(given)}.")
    return float(given)
