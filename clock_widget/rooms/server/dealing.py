"""A room's deals. Each is played once, both for the script that is sent and for the count."""

from ...engine.deal import Deal
from ...engine.game import play
from ...engine.rules import CLOCK
from ...session.script import script
from ..protocol import Dealt
from . import limits
from .model import Room

_turned_by_deal: dict[int, int] = {}
"""The cards turned in each of the latest deals whose scripts have been sent."""


def dealt(room: Room, number: int) -> Dealt:
    """What a room's page needs to play this deal."""
    written = script(0, Deal.numbered(number), CLOCK, with_odds=not room.withholds_odds)
    if len(_turned_by_deal) > 2 * limits.MOST_PLAYERS:
        _turned_by_deal.clear()
    _turned_by_deal[number] = len(written["line"]["moves"])
    return Dealt(deal=number, script=written)


def cards_turned(number: int) -> int:
    return _turned_by_deal.pop(number, None) or play(number).turned
