"""What a heading says that its column holds. Each word of a result's heading must be understood."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ..storage.names import name_key
from .vocabulary import PLURALS, SENSES

Role = Literal[
    "name",
    "first name",
    "last name",
    "wins",  # A number of them.
    "result",  # Such as "Result" or "Won", which may stand over marks or numbers.
    "game",  # One game's result, such as "Game 3".
    "games",
    "losses",
    "lesson",  # A lesson or a date.
    "identity",  # A class, a team or an ID.
    "aside",  # Plainly beside the point, as a guess or a comment is.
]
NAMES: tuple[Role, ...] = ("first name", "name", "last name")
WINS: tuple[Role, ...] = ("wins", "result", "game")
COUNTS: tuple[Role, ...] = (*WINS, "games", "losses")

_LONGEST_HEADING = 300
_ORDINAL = r"\d+ (?:st|nd|rd|th)|first|second|third|\w+th"
_GAME = "game|deal|hand|go|try|trial|attempt|g"
_NUMBERED_GAME = rf"\b(?:{_GAME}) (?:no )?\d+\b|^(?:{_ORDINAL}) game\b|^\d+$"
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*"
_DATE = rf"\d+ / \d+|{_MONTH} / \d+"
_OUT_OF = (
    r"(?:\bout of(?: the| your| my)?|/|\bmax|\b0 to) (\d+)\b(?! [a-z]\b)"
    r"|\b(?:in|of|from|the|your|my|wins|won) (\d+) games"
)
"""The only forms in which a heading's number is a number of games. docs/sheets.md lists them."""
_ASKS_WHEN = r"\b(which|to|first win)\b"  # As in "Games to win", which is no count of wins.
_HOW_TO_SAY_NONE = r" ((type|write|put|enter) )?0 (if|for) (none|no wins)"
_GUESSES = r"\b(predict\w*|guess\w*|estimate\w*|forecast\w*|expected)\b"
_ROW_NUMBER_OR_POINTS = r"#|no\.?|nr\.?|number|\d+\.0|grade ?/.*"  # A quiz's points are under 1.0.

_ABOUT_RESULTS = {"wins", "losses", "play", "result"}
_BESIDE_RESULTS = {"not", "game", "number", "label", "lesson", "player", "filler"}
_ABOUT_NAMES = {"player", *NAMES}
_BESIDE_NAMES = {"label", "filler"}


class Meaning(NamedTuple):
    """What a heading says. `label` has the words that name its lesson or game, such as "monday"."""

    role: Role | None
    label: tuple[str, ...] = ()
    out_of: int | None = None
    names_losses_too: bool = False


def words(heading: str) -> str:
    """
    >>> words("2. GamesWon (0-10)"), words("Did it come out?"), words("301: Wins (0 if none)")
    ('games won 0 to 10', 'did it won', 'wins')
    """
    text = heading[:_LONGEST_HEADING]
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)  # GamesWon
    text = name_key(text)
    text = re.sub(r"^q?\d+[.):] (?=\D)", "", text)  # A question's number.
    text = re.sub(r"\b0-", "0 to ", text)
    text = " ".join(re.findall(r"\d+|[^\W\d_]+|%|/(?= ?\d)", text))
    text = re.sub(_HOW_TO_SAY_NONE, "", text)
    return re.sub(r"\b(c[oa]mes?|g[eo]t) out\b(?! of)", "won", text)


def heading_key(heading: str) -> str:
    """A key for matching a heading with the one that the caller gave in a keyword."""
    return name_key(heading).strip(' "?:*')


def is_about_guesses(title: str) -> bool:
    """
    >>> is_about_guesses("Predictions"), is_about_guesses("Guesses and results")
    (True, False)
    """
    text = words(title)
    names_results = re.search(r"\b(results?|actual|and)\b", text)
    return bool(re.search(_GUESSES, text)) and not names_results


@lru_cache(maxsize=10_000)
def meaning(heading: str) -> Meaning:
    """
    >>> meaning("Wins out of 10").out_of, meaning("Wins at home").role, meaning("Win %").role
    (10, None, 'aside')
    """
    if re.fullmatch(_ROW_NUMBER_OR_POINTS, heading.lower()):
        return Meaning("aside")
    text = re.sub(r"\bten\b", "10", words(heading))
    text = text.replace("win a game", "win any game")
    is_numbered_game = bool(re.search(_NUMBERED_GAME, text))
    out_of = None if is_numbered_game else _out_of(text)
    found = _other_words(text, out_of)
    senses = {_sense(word) for word in found}
    role: Role | None
    if "aside" in senses or ("unit" in senses and "games" not in found):
        role = "aside"
    elif is_numbered_game or senses & _ABOUT_RESULTS:
        role = _results_role(senses, found, is_numbered_game, says_games=out_of is not None)
    elif text == "first" or (senses & _ABOUT_NAMES and senses <= _ABOUT_NAMES | _BESIDE_NAMES):
        role = _name_role(senses, found)
    else:
        role = _other_role(senses)
    label = tuple(word for word in found if _sense(word) == "label")
    return Meaning(role, label, out_of, names_losses_too={"wins", "losses"} <= senses)


def _out_of(text: str) -> int | None:
    found = re.search(_OUT_OF, re.sub(_DATE, "", text))
    return int(found[1] or found[2]) if found else None


def _other_words(text: str, out_of: int | None) -> list[str]:
    """A heading's words, without its number of games or the endings of 1st and 2nd."""
    if out_of is not None:
        text = re.sub(rf"(max |\b0 to )?\b{out_of}\b", "", text, count=1)
    return re.sub(r"(?<=\d) (st|nd|rd|th)\b|/", "", text).split()


def _sense(word: str) -> str | None:
    return "label" if word.isdecimal() else SENSES.get(word)


def _results_role(
    senses: set[str | None], found: list[str], is_numbered_game: bool, says_games: bool
) -> Role | None:
    """Which kind of result a heading names, or None if it has a word that we don't know.

    Such a word may change what the count means, as in "Wins last year".
    """
    if not senses <= _ABOUT_RESULTS | _BESIDE_RESULTS or re.search(_ASKS_WHEN, " ".join(found)):
        return None
    says_both = {"wins", "losses"} <= senses
    says_lost = not says_both and ("losses" in senses or {"wins", "not"} <= senses)
    if is_numbered_game:
        return None if says_lost else "game"
    if says_lost:
        return "losses"
    if "not" in senses:
        return None
    if says_both:
        return "games" if "play" in senses else "result"
    if senses & {"wins", "result"}:
        if says_games or PLURALS.intersection(found):
            return "wins"
        return "game" if "game" in senses else "result"
    return None if says_games else "games"


def _name_role(senses: set[str | None], found: list[str]) -> Role | None:
    if "player" in senses and re.fullmatch(r"\d+|[a-z]", found[-1]):  # Player 1 is somebody.
        return None
    is_first = "first name" in senses or "first" in found
    is_last = "last name" in senses or "second" in found
    if is_first == is_last or "and" in found or "full" in found:
        return "name"
    return "first name" if is_first else "last name"


def _other_role(senses: set[str | None]) -> Role | None:
    if "label" in senses:  # Results may stand under Lesson 2, or Table 1.
        return None
    if "identity" in senses or {"player", "number"} <= senses:
        return "identity"
    if "time" in senses:
        return "aside"
    if None in senses:
        return None
    if "lesson" in senses:
        return "lesson"
    return "aside" if "game" in senses else None
