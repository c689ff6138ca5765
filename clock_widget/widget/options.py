"""Checking what a ClockWidget is given, before anything is changed or sent."""

from numbers import Real
from typing import Any

import traitlets

from ..engine.deal import Deal
from ..engine.size import FULL, Size
from ..rooms.client import Room
from ..storage.history import History

_FASTEST, _SLOWEST = 0.001, 60


class Pace(traitlets.TraitType[float, float]):
    default_value = 0.8
    info_text = f"a number of seconds from {_FASTEST} to {_SLOWEST}"

    def validate(self, obj: Any, value: Any) -> float:
        is_number = isinstance(value, Real) and not isinstance(value, bool)
        if not (is_number and _FASTEST <= value <= _SLOWEST):
            self.error(obj, value)
        return float(value)


def chosen_size(deal: object, ranks: int | None, suits: int | None) -> Size:
    """The size asked for, or else the deal's own."""
    default = Size.of(deal) if isinstance(deal, Deal) else FULL
    return Size(
        default.ranks if ranks is None else ranks, default.suits if suits is None else suits
    )


def chosen_history(history: object) -> History | None:
    if isinstance(history, bool):
        return History() if history else None
    if not isinstance(history, History):
        raise TypeError(f"history must be True, False or History(path), not {history!r}")
    return history


def chosen_room(room: str | None, name: str | None, seed: int | None, size: Size) -> Room | None:
    if not isinstance(name, str | None):
        raise TypeError(f"name must be text, such as 'Table 4', not {name!r}")
    if room is None:
        return None
    if name is None:
        raise ValueError("a room needs a name to play under, such as name='Table 4'")
    if seed is not None:
        raise ValueError("a room picks its own deals, so it can't be used with a seed")
    if size != FULL:
        raise ValueError(f"a room plays the full clock, not one of {size}")
    return Room(room, name)
