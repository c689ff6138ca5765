"""ClockWidget's traits, which all read and change the clock's session.

traitlets' classes are used with no type arguments, because the version in Colab takes none.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Never, TypeVar, cast

import traitlets

from ..session import settings

_Read = TypeVar("_Read")
_Written = TypeVar("_Written")


class SessionTrait(traitlets.TraitType, Generic[_Read, _Written]):  # type: ignore[type-arg]
    """A trait that reads the latest snapshot of its widget's session.

    A new snapshot replaces the old in one step, so these traits always agree with each other,
    whatever another thread or Ctrl+C does. Setting one changes the session at once.
    """

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._session.snapshot[self.name]

    def set(self, obj: Any, value: Any) -> None:
        value = self._validate(obj, value)
        if obj._notification_holds:  # traitlets would put off `@validate` until it was too late.
            value = self._cross_validate(obj, value)
        self.change_session(obj, value)

    def change_session(self, obj: Any, value: Any) -> None:
        raise traitlets.TraitError(f"{self.name} follows the game, and can't be set")

    if TYPE_CHECKING:

        def __get__(self, obj: Any, cls: Any = None) -> _Read: ...  # type: ignore[override]

        def __set__(self, obj: Any, value: _Written) -> None: ...


class ReadOnlyTrait(SessionTrait[_Read, Never]):
    """A trait that follows the game."""

    read_only = True


class GameTrait(SessionTrait[_Read, _Written]):
    """A trait that follows the game, and that a program may set too.

    `check` returns a value in the form in which it is read, or raises an error. `change` then
    changes the game. Each is a method of the widget.
    """

    def __init__(
        self, check: Callable[[Any, Any], _Read], change: Callable[[Any, _Read], None], *, help: str
    ) -> None:
        super().__init__(help=help)
        self._check = check
        self._change = change

    def validate(self, obj: Any, value: Any) -> Any:
        return self._check(obj, value)

    def change_session(self, obj: Any, value: Any) -> None:
        self._change(obj, self._check(obj, value))  # A subclass's validator may have replaced it.


class SettingTrait(SessionTrait[_Read, _Written]):
    """A setting, which the browser writes too. Its default, help and checks are the session's."""

    metadata = {"sync": True}  # noqa: RUF012 (traitlets copies it for each trait)

    def class_init(self, cls: Any, name: str | None) -> None:
        super().class_init(cls, name)
        setting = settings.DECLARED[str(name)]
        self.default_value = setting.default
        self.help = self.__doc__ = setting.help

    def get(self, obj: Any, cls: Any = None) -> Any:
        """Until the session is made, a setting has its default, which a subclass may change."""
        if "_session" not in vars(obj):
            return obj.trait_defaults(self.name)
        return super().get(obj, cls)

    def validate(self, obj: Any, value: Any) -> Any:
        with as_trait_error():
            return settings.checked(str(self.name), value)

    def change_session(self, obj: Any, value: Any) -> None:
        value = self.validate(obj, value)  # A subclass's validator may have replaced it.
        if value == self.get(obj):
            if self.name == "guess":
                obj._session.repeat_guess()
            return
        if self.name == "lesson":
            with as_trait_error():
                obj._session.check_lesson(value)
        with obj._session.attributing_errors("clock"):
            obj._session.change({self.name: value})


@dataclass(frozen=True, eq=False, repr=False)
class LeftOut:
    """Stands for a keyword that was left out, and shows in a signature as its usual value."""

    usual: object

    def __eq__(self, other: object) -> bool:
        return self.usual == other

    def __repr__(self) -> str:
        return repr(self.usual)


def default(usual: _Read) -> _Read:
    """A keyword's default, which gives way to one that a subclass sets with `traitlets.default`."""
    return cast(_Read, LeftOut(usual))


class SettingError(traitlets.TraitError, ValueError):
    """A setting is both a trait and a keyword, so either kind of error may be caught."""


@contextmanager
def as_trait_error() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        raise SettingError(error) from None
