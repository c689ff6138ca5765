"""ClockWidget's two kinds of trait.

traitlets' classes are used with no type arguments, because the version in Colab takes none.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

import traitlets

from ..session import settings

_Value = TypeVar("_Value")
_Init = TypeVar("_Init", bound=Callable[..., None])


class SessionTrait(traitlets.TraitType, Generic[_Value]):  # type: ignore[type-arg]
    """A trait that reads the latest snapshot of its widget's session.

    A new snapshot replaces the old in one step, so these traits always agree with each other,
    whatever another thread or Ctrl+C does. Setting one calls `setter`, which changes the session.
    """

    def __init__(self, setter: Callable[[Any, Any], None] | None = None, *, help: str) -> None:
        super().__init__(read_only=setter is None, help=help)
        self.setter = setter

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._session.snapshot[self.name]

    def set(self, obj: Any, value: Any) -> None:
        if self.setter is None:
            raise traitlets.TraitError(f"{self.name} follows the game, and can't be set")
        self.setter(obj, value)

    if TYPE_CHECKING:

        def __get__(self, obj: Any, cls: Any = None) -> _Value: ...  # type: ignore[override]


class Setting(traitlets.TraitType, Generic[_Value]):  # type: ignore[type-arg]
    """An ordinary synced trait, whose default and allowed values are the session's."""

    metadata = {"sync": True}  # noqa: RUF012 (traitlets copies it for each trait)

    def make_dynamic_default(self) -> object:
        return settings.DEFAULTS.get(str(self.name))

    def validate(self, obj: Any, value: Any) -> Any:
        with as_trait_error():
            return settings.checked(str(self.name), value)

    if TYPE_CHECKING:

        def __get__(self, obj: Any, cls: Any = None) -> _Value: ...  # type: ignore[override]


def with_trait_defaults(init: _Init) -> _Init:
    """A setting that is left out takes its trait's default, which a subclass may have changed."""

    @wraps(init)
    def with_defaults(self: object, *arguments: object, **keywords: object) -> None:
        defaults = {name: getattr(self, name) for name in settings.DEFAULTS}
        init(self, *arguments, **defaults | keywords)

    return cast(_Init, with_defaults)


class SettingError(traitlets.TraitError, ValueError):
    """A setting is both a trait and a keyword, so either kind of error may be caught."""


@contextmanager
def as_trait_error() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        raise SettingError(error) from None
