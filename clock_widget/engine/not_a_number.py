"""Beginners take a card for its rank, and an outcome for True or False.

Python would answer `card == 13` with False, and so give a wrong count in silence.
"""

from collections.abc import Callable
from numbers import Number
from typing import NoReturn, TypeVar

_Class = TypeVar("_Class", bound=type)

_ARITHMETIC = ("add", "sub", "mul", "truediv")
_AS_A_NUMBER = ("lt", "le", "gt", "ge", "int", "float")
_OPERATIONS = (*_ARITHMETIC, *(f"r{name}" for name in _ARITHMETIC), *_AS_A_NUMBER)


def not_a_number(advice: str) -> Callable[[_Class], _Class]:
    """Make a class raise `advice` in arithmetic, and when it is compared with a number or text."""

    def refuse(*_: object) -> NoReturn:
        raise TypeError(advice)

    def guard(cls: _Class) -> _Class:
        is_same = vars(cls)["__eq__"]

        def equals(self: object, other: object) -> object:
            answer = is_same(self, other)
            if answer is NotImplemented and isinstance(other, Number | str):
                raise ValueError(advice)  # pandas would take a TypeError for False.
            return answer

        missing = {f"__{name}__" for name in _OPERATIONS} - vars(cls).keys()
        for name, method in (dict.fromkeys(missing, refuse) | {"__eq__": equals}).items():
            setattr(cls, name, method)
        return cls

    return guard
