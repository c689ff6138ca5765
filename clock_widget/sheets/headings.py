"""What a heading suggests that its column holds."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from .names import name_key


class Fit(IntEnum):
    """How well a heading fits a role, best first."""

    EXACT = 0  # "Games played"
    CLOSE = 1  # "Rounds"
    VAGUE = 2  # "Total"
    DATED = 3  # "Games, week 2": exact or close, but for a number or a time
    MENTION = 4  # "How many games of Clock have you played?"
    GROUP = 5  # "Team", which names the players only if nothing else does


class Guess(NamedTuple):
    role: str
    fit: Fit


_GAME = "(game|round|deal|hand)s?"
_PLAYER = "(player|student|pupil|learner|participant|person|child|kid)s?"
_WIN = "wins?|won|victories|success(es|ful)?|solved|(c[oa]mes?|got|get) out"
_LOSS = "loss|losses|loses?|lost|defeats|fail(s|ed|ures)?|unsuccessful|stuck"
_PLAY = "play(s|ed)?|attempt(s|ed)?|try|tries|tried|trials|goes"
_GROUP = "team|group|table|pair"

_WHOLE_NAMES = {
    Guess("name", Fit.EXACT): f"(full |your |{_PLAYER}( s)? ?)?names?|name of {_PLAYER}",
    Guess("name", Fit.CLOSE): f"{_PLAYER}|who|(nick|user) ?name",
    Guess("name", Fit.GROUP): f"({_GROUP})( name)?|name of ({_GROUP}|class|school)",
    Guess("name", Fit.VAGUE): r"name of (?!teacher|tutor|partner)\w+",
    Guess("first name", Fit.EXACT): "(first|given) ?name|forename",
    Guess("first name", Fit.CLOSE): "first",
    Guess("last name", Fit.EXACT): "(last|family) ?name|surname",
    Guess("last name", Fit.CLOSE): "last",
}
_WHOLE_COUNTS = {
    Guess("wins", Fit.EXACT): f"({_GAME} ?)?(wins?|won)|won games|victories|successes|came out",
    Guess("wins", Fit.CLOSE): "w",
    Guess("games", Fit.EXACT): f"({_GAME} ?)?play(ed)?|games|plays|attempts|attempted|tries|trials",
    Guess("games", Fit.CLOSE): "rounds|deals|hands|out",
    Guess("games", Fit.VAGUE): "total|n|gp?|p",
    Guess("losses", Fit.EXACT): f"({_GAME} ?)?(loss(es)?|loses?|lost)|lost games|defeats"
    "|failures|fails",
    Guess("losses", Fit.CLOSE): "l",
}
# The first that is mentioned decides: "Of the games you played, how many did you win?"
_MENTIONS = (
    ("games", f"({_PLAY}|games).* ({_WIN}) (or |and )?({_LOSS})"),
    ("losses", rf"(not|t) (\w+ )?({_WIN})"),
    ("wins", f"{_WIN}|results?|outcome"),
    ("losses", _LOSS),
    ("first name", "(first|given) name(?! and)|forename"),
    ("name", "(first|full) .*name"),
    ("last name", "(last|family|second) name|surname|initials?"),
    ("name", "(nick|user)?name|who|called|(player|student|pupil)(?! (id|no|number))"),
    ("games", f"{_PLAY}|games|rounds|deals|hands|out of"),
)
# These make a heading about something else, whatever it mentions: "Expected wins".
_OTHER_THINGS = (
    "%|percent(age)?|rate|ratio|per|average|chance|odds|expect(ed)?|predict(ed|ion)?|guess|think"
    "|will|would|streak|row|until|points|teacher|tutor|partner|captain|leader"
)
_OTHER_UNITS = "cards?|kings?|minutes|long"
_FILLER = r"\b(total|number|num|no|nr|count|times|of|how many|did you|s)\b"
_WHEN = (
    r"\d+( (st|nd|rd|th)\b)?|\b(time(stamp)?|date|when|lesson|session|week|wk|term|today|am|pm"
    r"|(mon|tues?|wed(nes)?|thu(rs)?|fri|satur|sun)(day)?|day|morning|afternoon|first|second"
    r"|third|(round|part|try|attempt|game)(?= \d))\b"
)


def words(heading: str) -> str:
    return " ".join(re.findall(r"\d+|[^\W\d_]+|%", name_key(heading[:300])))


def mentions(heading: str, pattern: str) -> bool:
    return bool(re.search(rf"(^| )({pattern})( |$)", words(heading)))


@lru_cache(maxsize=1000)
def guess(heading: str) -> Guess | None:
    """
    >>> guess("No. of wins"), guess("Win %")
    (Guess(role='wins', fit=<Fit.EXACT: 0>), None)
    """
    text = words(heading)
    if found := _whole(text, _WHOLE_NAMES) or _whole_count(text):
        return found
    if (found := _whole_count(undated(heading))) and found.fit <= Fit.CLOSE:
        return Guess(found.role, Fit.DATED)
    if not undated(text) or is_a_measure(text):
        return None
    if mentions(text, f"({_GROUP}|class|school)( s)? name"):
        return Guess("name", Fit.GROUP)
    text = re.sub(r"(?<=\w) *\(.*?\)", "", heading[:300])  # "Games played (including wins)"
    return next((Guess(role, Fit.MENTION) for role, p in _MENTIONS if mentions(text, p)), None)


def is_a_measure(heading: str) -> bool:
    other_unit = mentions(heading, _OTHER_UNITS) and not mentions(heading, "games")
    return other_unit or mentions(heading, _OTHER_THINGS)


def undated(heading: str) -> str:
    """
    >>> undated("Wins (Lesson 2)"), undated("Monday")
    ('wins', '')
    """
    return " ".join(re.sub(_WHEN, "", words(heading)).split())


def _whole_count(text: str) -> Guess | None:
    return _whole(" ".join(re.sub(_FILLER, "", text).split()) or text, _WHOLE_COUNTS)


def _whole(text: str, patterns: dict[Guess, str]) -> Guess | None:
    return next((found for found, p in patterns.items() if re.fullmatch(p, text)), None)
