"""The limits on rooms and names, which the server and the widget both apply."""

import datetime as dt
import re
import unicodedata

from ..engine import numbering
from ..sheets.names import tidy

LONGEST_NAME = 24
MOST_ROOMS = 1_000
MOST_PLAYERS = 2_000
MOST_REQUEST_BYTES = 2_048
PLAYER_GAMES_A_MINUTE = 20_000
ROOM_GAMES_A_MINUTE = 120_000

# Some scripts and emoji need joiners, direction marks and tags. No name needs other invisibles.
_NEEDED = re.compile("[\u200c-\u200f\U000e0020-\U000e007f]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


def room_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,32}", text):
        raise ValueError("a room's name is 1 to 32 letters, digits, hyphens or underscores")
    return text.lower()


def player_name(text: str) -> str:
    name = tidy(text)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(f"a name is 1 to {LONGEST_NAME} characters, and this has {len(name)}")
    kinds = {unicodedata.category(letter) for letter in _NEEDED.sub("", name)}
    if kinds & {"Cc", "Cf", "Cs"} or kinds <= {"Mn", "Zs"} or _BLANK_LETTERS.search(name):
        raise ValueError("a name can't have invisible or control characters")
    return name


def open_dailies() -> list[int]:
    """Today's daily, and yesterday's, which someone may have started before midnight."""
    return [numbering.daily_number(numbering.today() - dt.timedelta(ago)) for ago in (0, 1)]
