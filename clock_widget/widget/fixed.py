"""The keywords that are settled when a clock is made."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any, ClassVar

from ..engine.given import size_for
from ..engine.rules import Rules, RulesName
from ..stats.deal_list import DealList
from ..stats.own_deals import ManyDeals, read_deals
from ..storage.history import History
from .hosts import is_published


@dataclass(frozen=True)
class Fixed:
    KEYWORDS: ClassVar = ("rules", "ranks", "suits", "seed", "deals", "history", "room", "name")

    rules: Rules
    seed: int | None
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
        seed: int | None,
        deals: ManyDeals | None,
        history: bool | History,
        room: str | None,
        name: str | None,
    ) -> "Fixed":
        if not isinstance(name, str | None):
            raise TypeError(f"name must be text, such as 'Table 4', not {name!r}")
        own, size = None, size_for(deal, ranks, suits)
        if deals is not None:
            if room is not None:
                raise ValueError("a room picks its own deals, so it can't be used with deals")
            own, size = read_deals(deals, ranks, suits)
        return cls(Rules(rules, size), seed, own, _read_history(history), room, name)

    def already_has(self, keyword: str, value: Any) -> bool:
        """Some frameworks set every keyword again each time that they draw a widget."""
        size = self.rules.size
        if keyword == "deals" and self.deals is not None and value is not None:
            deals, _ = read_deals(value, size.ranks, size.suits)
            return len(deals) == len(self.deals) and deals.has_same_deals(self.deals, size)
        if keyword == "history":
            return repr(_read_history(value)) == repr(self.history)
        plain = vars(self) | {"rules": self.rules.name, "ranks": size.ranks, "suits": size.suits}
        return isinstance(value, str | Integral | None) and bool(value == plain[keyword])


def _read_history(history: object) -> History | None:
    if isinstance(history, bool):
        # On a published page, every visitor would share the owner's record.
        return History() if history and not is_published() else None
    if not isinstance(history, History):
        raise TypeError(f"history must be True, False or History(path), not {history!r}")
    return history
