"""ClockWidget's two kinds of trait.

traitlets' classes are used with no type arguments, because the version in Colab takes none.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import traitlets

from ..session import settings

_Value = TypeVar("_Value")
_Class = TypeVar("_Class", bound=type[Any])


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


class SettingTrait(traitlets.TraitType):  # type: ignore[type-arg]
    """An ordinary synced trait, whose default and allowed values are the session's."""

    metadata = {"sync": True}  # noqa: RUF012 (traitlets copies it for each trait)

    def make_dynamic_default(self) -> object:
        return settings.DEFAULTS.get(str(self.name))

    def validate(self, obj: Any, value: Any) -> Any:
        with as_trait_error():
            return settings.checked(str(self.name), value)


class HasSettings(traitlets.HasTraits):
    """A trait for each of a session's settings."""

    locals().update({name: SettingTrait(help=it.help) for name, it in settings.DECLARED.items()})

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


def listing_settings(cls: _Class) -> _Class:
    """Name each setting in a class's signature and docstring, where `help` and Tab look."""
    signature = inspect.signature(cls.__init__)
    *named, others = signature.parameters.values()
    keywords = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=setting.default)
        for name, setting in settings.PUBLIC.items()
    ]
    cls.__init__.__signature__ = signature.replace(parameters=[*named, *keywords, others])
    lines = (f"{name:13} {setting.help}" for name, setting in settings.PUBLIC.items())
    cls.__doc__ = "\n".join([inspect.getdoc(cls) or "", "", "The settings:", "", *lines])
    return cls


class SettingError(traitlets.TraitError, ValueError):
    """A setting is both a trait and a keyword, so either kind of error may be caught."""


@contextmanager
def as_trait_error() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        raise SettingError(error) from None
