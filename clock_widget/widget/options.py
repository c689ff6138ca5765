"""Checking what a ClockWidget is given, before anything is changed or sent."""

from collections.abc import Iterable

import traitlets

from ..engine.deal import Deal
from ..engine.rules import CLOCK, Rules, RulesName
from ..engine.size import FULL, Size
from ..storage.history import History
from ..storage.logbook import Logbook
from .traits import SessionTrait


def chosen_rules(name: RulesName, deal: object, ranks: int | None, suits: int | None) -> Rules:
    """The size is the one asked for, or else the deal's own."""
    own = Size.of(deal) if isinstance(deal, Deal) else FULL
    return Rules(
        name, Size(own.ranks if ranks is None else ranks, own.suits if suits is None else suits)
    )


def chosen_logbook(history: object, rules: Rules) -> Logbook | None:
    """The history holds only games of Clock on the full clock."""
    if not isinstance(history, bool | History):
        raise TypeError(f"history must be True, False or History(path), not {history!r}")
    if history is False or rules != CLOCK:
        return None
    return Logbook(History() if history is True else history)


def check_keywords(widget: traitlets.HasTraits, keywords: Iterable[str]) -> None:
    """traitlets itself would only warn of a keyword that it doesn't know."""
    traits = widget.traits().items()
    known = {"model_id", *(name for name, kind in traits if not isinstance(kind, SessionTrait))}
    for keyword in keywords:
        if keyword not in known:
            raise TypeError(
                f"{type(widget).__name__} has no keyword {keyword!r}: "
                "help(ClockWidget) lists those that it takes"
            )
