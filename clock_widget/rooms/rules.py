"""The limits on rooms and names, which the server and the widget both apply."""

import datetime as dt

from ..engine import numbering
from .names import LONGEST_NAME as LONGEST_NAME
from .names import player_name as player_name
from .names import room_name as room_name

MOST_ROOMS = 1_000
MOST_PLAYERS = 2_000
MOST_REQUEST_BYTES = 2_048
PLAYER_GAMES_A_MINUTE = 20_000
ROOM_GAMES_A_MINUTE = 120_000


def open_dailies() -> list[int]:
    """Today's daily, and yesterday's, which someone may have started before midnight."""
    return [numbering.daily_number(numbering.today() - dt.timedelta(ago)) for ago in (0, 1)]
