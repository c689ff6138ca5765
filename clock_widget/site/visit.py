"""Which of the games that a browser has stored is carried on with, and which still wait."""

from collections.abc import Mapping
from typing import Any, TypedDict

from ..engine import numbering
from ..session.saving import Saved

Address = Mapping[str, Any]


class Stored(TypedDict):
    """What the page has found in the browser."""

    liked: dict[str, object]  # The player's own settings.
    visit: Saved | str | None  # This visit, if the page has been reloaded. Text is damage.
    waiting: dict[str, Saved]  # The game that was left in play, for each kind of game.
    locked: list[int]  # The deals that other tabs are known to be playing.
    perhaps_locked: list[int]  # Where there are no locks to ask, those begun within a day.


NOTHING_STORED = Stored(liked={}, visit=None, waiting={}, locked=[], perhaps_locked=[])


class InPlay(TypedDict):
    """A game that counts and is unfinished, which the page stores once a card has been turned."""

    deal: int
    kind: str | None  # The key that a later visit finds it under. A lesson's game has none.


def kind_of(address: Address, is_daily: bool) -> str:
    """A daily waits apart, so that opening a link to it doesn't push the player's own game out."""
    rules, ranks = address.get("rules", "clock"), address.get("ranks", 13)
    kind = f"{rules} {ranks} {address.get('suits', 4)}"
    return f"{kind} daily" if is_daily else kind


def to_carry_on(address: Address, stored: Stored) -> Saved | str | None:
    kinds = [kind_of(address, is_daily) for is_daily in (True, False)]
    waiting = [stored["waiting"][kind] for kind in kinds if stored["waiting"].get(kind)]
    if visit := stored["visit"]:
        return _caught_up(visit, waiting)
    if address.keys() & {"lesson", "pupil", "seed"}:
        return None
    for saved in waiting:
        deal = _deal_of(saved)
        if address.get("deal", deal) == deal and deal not in stored["locked"]:
            return saved
    return None


def _caught_up(visit: Saved | str, waiting: list[Saved]) -> Saved | str:
    """Back leads to an earlier visit, whose game a later one may have taken further."""
    for saved in waiting:
        is_further = _deal_of(saved) == _deal_of(visit) and _position(saved) > _position(visit)
        if is_further and isinstance(visit, dict):
            return visit | {"game": saved["game"]}
    return visit


def still_alive(stored: Stored, carried_on: object) -> set[int | None]:
    """The deals that someone may yet finish. A daily waits only until its day ends."""
    waiting = map(_deal_of, stored["waiting"].values())
    can_wait = (deal for deal in waiting if not numbering.daily_date(deal))
    elsewhere = {*stored["locked"], *stored["perhaps_locked"]}
    return {*elsewhere, *can_wait, _deal_of(carried_on), numbering.todays_daily()}


def _deal_of(saved: object) -> int | None:
    match saved:
        case {"game": {"label": {"number": int(number)}}}:
            return number
    return None


def _position(saved: object) -> int:
    match saved:
        case {"game": {"seen": [int(seen), _], "position": int(position)}}:
            return max(seen, position)
        case {"game": {"position": int(position)}}:
            return position
    return 0
