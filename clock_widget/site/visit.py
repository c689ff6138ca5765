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
    """From its first card until the page hears otherwise, this game counts and is unfinished."""

    deal: int
    kind: str | None  # Where it waits for a later visit. A lesson's game doesn't.


def kind_of(address: Address) -> str:
    rules, ranks = address.get("rules", "clock"), address.get("ranks", 13)
    return f"{rules} {ranks} {address.get('suits', 4)}"


def to_carry_on(address: Address, stored: Stored) -> Saved | str | None:
    if stored["visit"]:
        return stored["visit"]
    waiting = stored["waiting"].get(kind_of(address))
    deal = _deal_of(waiting)
    picks_its_deals = address.keys() & {"lesson", "pupil", "seed"}
    asks_for_another = address.get("deal", deal) != deal
    return None if picks_its_deals or asks_for_another or deal in stored["locked"] else waiting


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
