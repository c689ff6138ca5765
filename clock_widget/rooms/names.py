"""Names of rooms and players, which the server and a notebook both check."""

import re
import unicodedata

from ..storage.names import name_key, tidy

LONGEST_NAME = 24
LONGEST_ROOM = 32

# Some scripts and emoji need joiners, direction marks and tags. No name needs other controls.
_NEEDED = re.compile("[\u200c-\u200f\U000e0020-\U000e007f]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# Characters that draw nothing, though Unicode doesn't class them as format controls.
_INVISIBLE = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\ufffc"
    "\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)


def player_name(text: str) -> str:
    name = tidy(text)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(f"a name is 1 to {LONGEST_NAME} characters, and this has {len(name)}")
    kinds = {unicodedata.category(letter) for letter in _INVISIBLE.sub("", _NEEDED.sub("", name))}
    if kinds & {"Cc", "Cf", "Cs"} or kinds <= {"Mn", "Zs"} or _BLANK_LETTERS.search(name):
        raise ValueError("a name can't have invisible or control characters")
    return name


def room_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text).lower()
    if not 1 <= len(name) <= LONGEST_ROOM or not all(map(_allowed_in_room, name)):
        raise ValueError(
            f"a room's name is 1 to {LONGEST_ROOM} letters, digits, hyphens or underscores"
        )
    return name


def typed_room_name(text: str) -> str:
    """The room's name for whatever someone typed.

    >>> typed_room_name(" Année 7."), typed_room_name("7/B")
    ('année-7', '7-b')
    """
    spaced = "".join(letter if _allowed_in_room(letter) else " " for letter in tidy(text))
    return room_name("-".join(spaced.split()))


def visible_key(name: str) -> str:
    """A key for comparing names, which is the same for names that look the same."""
    return name_key(_INVISIBLE.sub("", name))


def loose_key(name: str) -> str:
    """A key for finding a mistyped room, which ignores spaces, punctuation and accents.

    >>> loose_key("Année-7") == loose_key("annee 7!")
    True
    """
    key = visible_key(name)
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", key))) or key


def _allowed_in_room(letter: str) -> bool:
    is_word = unicodedata.category(letter)[0] in "LMN" or letter in "-_"
    return is_word and not (_INVISIBLE.match(letter) or _BLANK_LETTERS.match(letter))
