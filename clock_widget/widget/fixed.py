"""The keywords that are fixed when a clock is made."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import TYPE_CHECKING, Any, overload

from ..engine.deal import Deal
from ..engine.given import size_for
from ..engine.rules import Rules, RulesName
from ..engine.seeds import whole_seed
from ..engine.size import Size
from ..engine.words import counted
from ..stats.deal_list import DealList, deal_at
from ..stats.own_deals import read_deals
from ..storage.history import History
from .hosts import is_published
from .traits import SettingError


@dataclass(frozen=True, eq=False, repr=False)
class DealSequence(Sequence[Deal]):
    """The deals that a clock was given. Each `Deal` is made only when it is asked for."""

    stored: DealList
    size: Size

    def __len__(self) -> int:
        return len(self.stored)

    @overload
    def __getitem__(self, which: int) -> Deal: ...
    @overload
    def __getitem__(self, which: slice) -> "DealSequence": ...
    def __getitem__(self, which: int | slice) -> "Deal | DealSequence":
        if isinstance(which, slice):
            return DealSequence(self.stored[which], self.size)
        return deal_at(self.stored, range(len(self))[which], self.size)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'deal')}>"


@dataclass(frozen=True)
class FixedKeywords:
    """Each fixed keyword, checked. `seed` is a whole number, drawn from `given_seed` if need be."""

    rules: Rules
    seed: int | None
    given_seed: object
    deals: DealList | None
    history: History | None
    room: str | None
    name: str | None

    @classmethod
    def read(
        cls,
        deal: object,
        rules: RulesName,
        ranks: int | None,
        suits: int | None,
        seed: object,
        deals: Iterable[Any] | None,
        history: bool | History,
        room: str | None,
        name: str | None,
    ) -> "FixedKeywords":
        if not isinstance(name, str | None):
            raise TypeError(f"name must be text, such as 'Table 4', not {name!r}")
        own, size = None, size_for(deal, ranks, suits)
        if deals is not None:
            if room is not None:
                raise ValueError("a room picks its own deals, so it can't be used with deals")
            own, size = read_deals(deals, ranks, suits)
        played_by, kept_in = Rules(rules, size), _read_history(history)
        whole = None if seed is None else whole_seed(seed)
        return cls(played_by, whole, seed, own, kept_in, room, name)

    def already_has(self, keyword: str, value: Any) -> bool:
        """Whether the clock would be the same if it had been made with this value."""
        size = self.rules.size
        if keyword == "deals" and self.deals is not None and value is not None:
            deals, _ = read_deals(value, size.ranks, size.suits)
            return len(deals) == len(self.deals) and deals.has_same_deals(self.deals, size)
        if keyword == "history":
            return _read_history(value) == self.history
        if keyword == "seed" and value is self.given_seed:
            return True
        plain = vars(self) | {"rules": self.rules.name, "ranks": size.ranks, "suits": size.suits}
        return isinstance(value, str | Integral | None) and bool(value == plain[keyword])


if TYPE_CHECKING:
    from builtins import property as fixed_property
else:

    class fixed_property(property):
        """A property that may be set only to the value that it has.

        Some frameworks set every keyword again each time that they draw a widget.
        """

        def __set__(self, clock: Any, value: object) -> None:
            name = self.fget.__name__
            if "_fixed" not in vars(clock) or not clock._fixed.already_has(name, value):
                raise SettingError(
                    f"{name} is fixed when a clock is made: make a new clock, with "
                    f"ClockWidget({name}=...)"
                )


__all__ = ["DealSequence", "FixedKeywords", "fixed_property"]


def _read_history(history: object) -> History | None:
    if isinstance(history, bool):
        # On a published page, every visitor would share the owner's record.
        return History() if history and not is_published() else None
    if not isinstance(history, History):
        raise TypeError(f"history must be True, False or History(path), not {history!r}")
    return history
