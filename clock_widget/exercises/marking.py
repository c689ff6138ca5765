"""Running a student's function, so that whatever it does ends in a kind message."""

import copy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from numbers import Real
from types import FrameType
from typing import Any

import numpy as np

_MOST_STEPS = 300_000
"""The most steps that a student's function may run: hundreds of times what any needs."""

_AS_TUPLE = str.maketrans("[]", "()")

_HELP = """Check your answer to the exercise `{name}`, and print how it did.

Parameters
----------
answer : {kind}
    Your answer. The notebook says what it should be.

Returns
-------
bool
    Whether it is right. A wrong answer never raises an error.

Examples
--------
>>> from clock_widget.exercises import check
>>> check.{name}("no idea")  # doctest: +ELLIPSIS
Not yet. ...
False
"""


class NotYetError(Exception):
    """A wrong answer. Its message says what the student should look at next."""


class _EndlessLoop(BaseException):
    """Stops a student's loop. It is no Exception, so their `except Exception` lets it through."""


class Answer:
    """A student's function. `asked` is the latest call to it, in words."""

    def __init__(self, function: Any) -> None:
        self._function = function
        self._name = getattr(function, "__name__", "your answer")
        self.asked = ""
        self.given: Any = None

    def ask(self, *arguments: object, shown: str = "") -> Any:
        self.asked = f"{self._name}({shown or ', '.join(map(repr, arguments))})"
        try:
            with _step_limit(self._function):
                self.given = self._function(*copy.deepcopy(arguments))
        except _EndlessLoop:
            raise NotYetError(
                f"{self.asked} seems to go on for ever.\nDoes each pass of your loop change "
                "something that brings its end closer?"
            ) from None
        except (Exception, SystemExit) as error:
            raise NotYetError(f"{self.asked} stopped with {self._explain(error)}") from None
        if self.given is None or self.given is ...:
            raise NotYetError(
                f"{self._name} doesn't return an answer.\nWrite your code in place of the three "
                "dots, finish with `return`, and run this cell again."
            )
        return self.given

    def wrong(self, wanted: object, hint: str) -> NotYetError:
        return NotYetError(f"{self.asked} gave {self.given!r}, but it should be {wanted}.\n{hint}")

    def expect(self, wanted: float | tuple[float, ...], hint: str) -> None:
        if not is_near(self.given, wanted):
            rounded = is_near(self.given, np.round(wanted, 2), within=1e-9)
            hint = "That is right to two places. Return it without rounding." if rounded else hint
            raise self.wrong(str(np.round(wanted, 4).tolist()).translate(_AS_TUPLE), hint)

    def _explain(self, error: BaseException) -> str:
        file = getattr(getattr(self._function, "__code__", None), "co_filename", None)
        steps = [
            step for step in traceback.extract_tb(error.__traceback__) if step.filename == file
        ]
        where = f"\nIt happened in this line: {steps[-1].line}" if steps else ""
        return f"{type(error).__name__}: {error}{where}"


def is_near(given: object, wanted: Any, within: float = 0.0006) -> bool:
    """Whether an answer is close to the right one. By default, rounding to three places passes."""
    if np.ndim(wanted):
        ends: Any = given
        fits = isinstance(ends, tuple | list | np.ndarray) and np.iterable(ends) and len(ends) == 2
        return fits and all(is_near(a, b, within) for a, b in zip(ends, wanted, strict=True))
    return isinstance(given, Real) and bool(abs(given - wanted) <= within)


def exercise(check: Callable[[Answer], str]) -> Callable[[object], bool]:
    """Decorate the judge of a student's function, to make its check."""
    return marked(check.__name__, "function", lambda function: check(Answer(function)))


def marked(name: str, kind: str, judge: Callable[[object], str]) -> Callable[[object], bool]:
    """Make a check that prints a judge's message, and returns whether the answer passed.

    `judge` returns praise, or raises NotYetError. `kind` says what the answer should be.
    """

    def mark(answer: object) -> bool:
        try:
            print("Right!", judge(answer))
        except NotYetError as advice:
            print("Not yet.", advice)
            return False
        return True

    mark.__name__ = mark.__qualname__ = name
    mark.__doc__ = _HELP.format(name=name, kind=kind)
    return mark


@contextmanager
def _step_limit(function: object) -> Iterator[None]:
    """Count the steps run in the student's notebook, and stop them at the limit."""
    notebook, steps = getattr(function, "__globals__", None), 0

    def count(frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal steps
        if frame.f_globals is not notebook:
            return None
        frame.f_trace_opcodes = True  # A loop that is all on one line never starts a new line.
        steps += 1
        if steps > _MOST_STEPS:
            raise _EndlessLoop
        return count

    debugger = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(debugger)
