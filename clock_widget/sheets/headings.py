"""What a heading says that its column holds. It is understood only if each of its words is."""

import re
from functools import lru_cache
from typing import NamedTuple

from .keywords import Keywords
from .names import name_key
from .vocabulary import SENSES

NAME_PARTS = ("first name", "name", "last name")
COUNTS = ("wins", "games", "losses")

_LONGEST_HEADING = 300
_ORDINAL = r"\d+ (?:st|nd|rd|th)|first|second|third|\w+th"
_GAME = "game|round|deal|hand|go|try|trial|attempt|g"
_NUMBERED_GAME = rf"\b(?:{_GAME}) (?:no )?\d+\b|^(?:{_ORDINAL}) game"
_NUMBERED_LESSON = r"\d+ / \d+|(lesson|session|week|wk|day|part|term) \d+"
_OUT_OF = r"(?:\bout of|\bof|/|\bmax|\b0 to) (?:the |your |my )?(\d+)\b|(?<!\d )\b(\d+) games"
_HOW_TO_SAY_NONE = r" ((type|write|put|enter) )?0 (if|for) (none|no wins)"
_GUESSES = r"\b(predict\w*|guess\w*|estimate\w*|forecast\w*|expected)\b"


class Meaning(NamedTuple):
    role: str | None
    label: tuple[str, ...]  # What tells one lesson or game from the next, such as "monday" or "2".
    out_of: int | None
    unknown: tuple[str, ...]  # The words that are left over.
    is_vague: bool  # Such as "Total", which gets its role only if no other column has it.
    is_one_game: bool  # Such as "Result" or "Game 3".
    is_total: bool

    @property
    def scope(self) -> tuple[object, ...]:
        """Columns of wins and of games go together if they have the same."""
        return self.label, self.unknown, self.is_total

    @property
    def doubt(self) -> tuple[bool, bool]:
        """A clearer heading has a smaller one."""
        return self.is_vague, bool(self.unknown)

    @property
    def is_clear(self) -> bool:
        return not any(self.doubt)


def words(heading: str) -> str:
    """
    >>> words("2. GamesWon (0-10)"), words("Did it come out?"), words("Wins (0 if none)")
    ('games won 0 to 10', 'did it won', 'wins')
    """
    text = heading[:_LONGEST_HEADING]
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)  # GamesWon
    text = name_key(text)
    text = re.sub(r"^q?\d+[.)] (?=\D)", "", text)  # A question's number.
    text = re.sub(r"\b0-", "0 to ", text)
    text = " ".join(re.findall(r"\d+|[^\W\d_]+|%|/(?= ?\d)", text))
    text = re.sub(_HOW_TO_SAY_NONE, "", text)
    return re.sub(r"\b(c[oa]mes?|g[eo]t) out\b(?! of)", "won", text)


def is_same(heading: str, other: str) -> bool:
    if name_key(heading) == name_key(other):
        return True
    return words(heading) != "" and words(heading) == words(other)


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
    >>> meaning("Wins out of 10").out_of, meaning("Wins at home").unknown, meaning("Win %").role
    (10, ('home',), 'aside')
    """
    text = re.sub(r"\bten\b", "10", words(heading))
    is_numbered_game = bool(re.search(_NUMBERED_GAME, text)) or text.isdecimal()
    out_of = None if is_numbered_game else _out_of(text)
    found = _other_words(text, out_of)
    senses = {_sense(word) for word in found}
    role = _role(senses, found, says_games=out_of is not None)
    unknown = tuple(word for word in found if _is_foreign(word, role))
    is_vague = role in COUNTS and not senses & {"wins", "losses", "play", "game"}
    says_many = bool({"wins", "games", "many", "number", "total"} & set(found))
    is_one_game = role == "wins" and not says_many
    if is_numbered_game and role in (None, "when"):
        role = "wins"
        is_one_game = True
    return Meaning(
        role=role,
        label=tuple(word for word in found if _sense(word) == "when"),
        out_of=out_of,
        unknown=unknown,
        is_vague=is_vague,
        is_one_game=is_one_game,
        is_total="total" in senses and not is_vague,
    )


def roles_among(cells: list[str], keywords: Keywords) -> int:
    """How many of a name, wins, and games or losses have a heading here that is understood."""
    roles = {says.role for says in map(meaning, cells) if not says.unknown}
    for role, headings in keywords.headings.items():
        if any(is_same(heading, cell) for heading in headings for cell in cells):
            roles.add(role)
    has_name = not roles.isdisjoint(NAME_PARTS)
    has_wins = "wins" in roles
    has_games = "games" in roles or "losses" in roles
    return [has_name, has_wins, has_games].count(True)


def _out_of(text: str) -> int | None:
    found = re.search(_OUT_OF, re.sub(_NUMBERED_LESSON, "", text))
    return int(found[1] or found[2]) if found else None


def _other_words(text: str, out_of: int | None) -> list[str]:
    """A heading's words, without its number of games or the endings of 1st and 2nd."""
    if out_of is not None:
        text = re.sub(rf"(max |\b0 to )?\b{out_of}\b", "", text, count=1)
    return re.sub(r"(?<=\d) (st|nd|rd|th)\b|/", "", text).split()


def _sense(word: str) -> str | None:
    return "when" if word.isdecimal() else SENSES.get(word)


def _is_foreign(word: str, role: str | None) -> bool:
    """Some words are known, but change what a count means, as in "Wins last year"."""
    if role in COUNTS:
        return _sense(word) in (None, "identity", "group", "last name")
    return _sense(word) is None


def _role(senses: set[str | None], found: list[str], says_games: bool) -> str | None:
    if "aside" in senses or ("unit" in senses and "games" not in found):
        return "aside"
    if "staff" in senses or ("player" in senses and senses & {"number", "identity"}):
        return "identity"
    says_outcome = bool(senses & {"wins", "losses"})
    says_playing = "play" in senses and "name" not in senses
    if senses & {"player", *NAME_PARTS} and not says_outcome and not says_playing:
        return _name_role(senses, found)
    if role := _count_role(senses, found, says_games):
        return role
    if "identity" in senses:
        return "identity"
    if "group" in senses:
        return "group"
    if found in (["first"], ["last"]):
        return f"{found[0]} name"
    return "when" if senses & {"when", "time", "game"} else None


def _count_role(senses: set[str | None], found: list[str], says_games: bool) -> str | None:
    says_both = {"wins", "losses"} <= senses or "including" in found
    if "play" in senses and says_both:
        return "games"
    if "wins" in senses:
        return "losses" if "not" in senses else "wins"
    if "losses" in senses:
        return "losses"
    if "result" in senses and "play" not in senses:
        return "wins"
    if senses & {"play", "maybe games", "total"}:
        return "wins" if says_games else "games"
    return None


def _name_role(senses: set[str | None], found: list[str]) -> str:
    if senses & {"group", "identity"}:
        return "group"
    is_first = "first name" in senses or "first" in found
    is_last = "last name" in senses or "second" in found
    if is_first == is_last or "and" in found or "full" in found:
        return "name"
    return "first name" if is_first else "last name"
