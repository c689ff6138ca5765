"""The kinds of trait that ClockWidget needs beyond traitlets' own.

traitlets' classes are used with no type arguments, because the version in Colab takes none.
"""

import math
from collections.abc import Callable
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import traitlets

_Value = TypeVar("_Value")


class SessionTrait(traitlets.TraitType, Generic[_Value]):  # type: ignore[type-arg]
    """A trait that reads its widget's latest snapshot of the session.

    A new snapshot replaces the old in one step, so these traits always agree with each other,
    whatever another thread or Ctrl+C does. Setting one calls `setter`, which changes the session.
    """

    def __init__(self, setter: Callable[[Any, Any], None] | None = None) -> None:
        super().__init__(read_only=setter is None)
        self.setter = setter

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._shared.snapshot[self.name]

    def set(self, obj: Any, value: Any) -> None:
        if self.setter is None:
            raise traitlets.TraitError(f"{self.name} follows the game, and can't be set")
        self.setter(obj, value)

    if TYPE_CHECKING:

        def __get__(self, obj: Any, cls: Any = None) -> _Value: ...  # type: ignore[override]


class Seconds(traitlets.Float):  # type: ignore[type-arg]
    """A bounded float that takes NumPy's numbers too, but not True or NaN."""

    info_text = "a number of seconds"

    def validate(self, obj: Any, value: Any) -> Any:
        if isinstance(value, bool) or not isinstance(value, Real) or math.isnan(value):
            self.error(obj, value)
        return super().validate(obj, float(value))


class WholeNumber(traitlets.Int):  # type: ignore[type-arg]
    """A bounded int that takes NumPy's too, but not True."""

    info_text = "a whole number"

    def validate(self, obj: Any, value: Any) -> Any:
        if isinstance(value, bool) or not isinstance(value, Integral):
            self.error(obj, value)
        return super().validate(obj, int(value))
