"""What a heading says that its column holds. It is understood only if each of its words is."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from .names import name_key

Said = dict[str, list[str]]
"""The headings that the caller gave for name, wins, games and losses."""

NAME_PARTS = ("first name", "name", "last name")
COUNTS = ("wins", "games", "losses")

_VOCABULARY = {
    "wins": "w win wins won victory victories success successes successful solved",
    "losses": "l loss losses lose loses lost defeats fail fails failed failures unsuccessful stuck",
    "play": "play plays played attempted attempts tried tries trials goes games gp",
    "game": "game round deal hand go try trial attempt g",
    "result": "result results outcome outcomes actual actually score scores tally record",
    "maybe games": "rounds deals hands n p out",
    "total": "total totals overall altogether sum",
    "not": "not t didn",
    "name": "name names nickname username called who",
    "player": "player players student students pupil pupils learner participant person child kid",
    "first name": "forename firstname given",
    "last name": "surname lastname family last initial initials",
    "identity": "class form year grade homeroom section house school email mail id",
    "group": "team group table pair set period room",
    "when": "lesson session week wk term day part am pm morning afternoon monday mon tuesday tue"
    " tues wednesday wed thursday thu thur thurs friday fri saturday sat sunday sun first second"
    " third fourth fifth sixth seventh eighth ninth tenth jan feb mar march apr april may jun june"
    " jul july aug sep sept oct nov dec",
    "time": "time timestamp date when",
    "unit": "card cards king kings minute minutes mins seconds long turned",
    "staff": "teacher tutor",
    "aside": "% percent percentage pct rate ratio per average mean chance odds probability fraction"
    " proportion expect expected predict predicted prediction guess guessed guesses estimate"
    " estimated think thought hope target will would streak row until points partner captain leader"
    " any ever near nearly almost left enjoy enjoyed enjoyment fun like rating rank position why"
    " comment comments note notes remarks feedback difference age present attendance",
    "number": "number num no nr count many times amount",
    "filler": "a b c an the of in on at for to by with and or if is are was were be s it that this"
    " these those i we me my our you your did do does have has had how what which there up all"
    " get got manage managed finish finished complete completed please enter type write put here"
    " required only just whole none full preferred legal today clock solitaire patience including",
}
_SENSES = {word: sense for sense, known in _VOCABULARY.items() for word in known.split()}

_ORDINAL = r"\d+ (?:st|nd|rd|th)|first|second|third|\w+th"
_ONE_GAME = rf"\b(?:game|round|deal|hand|go|try|trial|attempt|g) (?:no )?\d+\b|^(?:{_ORDINAL}) game"
_A_LESSON = r"\d+ / \d+|(lesson|session|week|wk|day|part|term) \d+"
_OUT_OF = r"(?:\bout of|\bof|/|\bmax|\b0 to) (?:the |your |my )?(\d+)\b|(?<!\d )\b(\d+) games"


class Meaning(NamedTuple):
    """`label` tells one lesson or game from the next, and `unknown` has the words left over."""

    role: str | None
    label: tuple[str, ...]
    out_of: int | None
    unknown: tuple[str, ...]
    is_vague: bool  # Such as "Total", which gets its role only if no other column has it.
    is_one_game: bool
    is_total: bool

    @property
    def scope(self) -> tuple[object, ...]:
        """Columns of wins and of games go together if they have the same."""
        return self.label, self.unknown, self.is_total

    @property
    def doubt(self) -> int:
        return 2 * self.is_vague + bool(self.unknown)


def words(heading: str) -> str:
    """
    >>> words("2. GamesWon (0-10)"), words("Did it come out?")
    ('games won 0 to 10', 'did it won')
    """
    text = name_key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:300]))
    text = re.sub(r"^q?\d+[.)] (?=\D)", "", text).replace("0-", "0 to ")
    text = " ".join(re.findall(r"\d+|[^\W\d_]+|%|/(?= ?\d)", text))
    return re.sub(r"\b(c[oa]mes?|g[eo]t) out\b(?! of)", "won", text)


def is_same(heading: str, *others: str) -> bool:
    return any(name_key(heading) == name_key(o) or words(heading) == words(o) != "" for o in others)


@lru_cache(maxsize=10_000)
def meaning(heading: str) -> Meaning:
    """
    >>> meaning("Wins out of 10").out_of, meaning("Wins at home").unknown, meaning("Win %").role
    (10, ('home',), 'aside')
    """
    text = re.sub(r"\bten\b", "10", words(heading))
    numbered = re.search(_ONE_GAME, text)
    out_of = None if numbered else re.search(_OUT_OF, re.sub(_A_LESSON, "", text))
    games = int(out_of[1] or out_of[2]) if out_of else None
    rest = re.sub(rf"(max )?\b{games}\b", "", text, count=1)
    found = re.sub(r"(?<=\d) (st|nd|rd|th)\b|/", "", rest).split()
    senses = {"when" if word.isdecimal() else _SENSES.get(word) for word in found}
    label = tuple(w for w in found if w.isdecimal() or _SENSES.get(w) == "when")
    role = _role(senses, found, out_of is not None)
    foreign = (None, "identity", "group", "last name") if role in COUNTS else (None,)
    unknown = tuple(w for w in found if not w.isdecimal() and _SENSES.get(w) in foreign)
    is_vague = role in COUNTS and not senses & {"wins", "losses", "play", "game"}
    is_total = "total" in senses and not is_vague
    if (numbered or text.isdecimal()) and role in (None, "when"):
        role, found = "wins", []
    is_one_game = role == "wins" and not {"wins", "games", "many", "number", "total"} & set(found)
    return Meaning(role, label, games, unknown, is_vague, is_one_game, is_total)


def _role(senses: set[str | None], found: list[str], says_games: bool) -> str | None:
    if "aside" in senses or ("unit" in senses and "games" not in found):
        return "aside"
    if "staff" in senses or ("player" in senses and senses & {"number", "identity"}):
        return "identity"
    is_count = senses & {"wins", "losses"} or ("play" in senses and "name" not in senses)
    if senses & {"player", *NAME_PARTS} and not is_count:
        return _name_part(senses, found)
    if "play" in senses and ({"wins", "losses"} <= senses or "including" in found):
        return "games"
    if senses & {"wins", "losses"} or ("result" in senses and "play" not in senses):
        is_loss = "not" in senses if "wins" in senses else "losses" in senses
        return "losses" if is_loss else "wins"
    if senses & {"play", "maybe games", "total"}:
        return "wins" if says_games else "games"
    if senses & {"identity", "group"}:
        return "identity" if "identity" in senses else "group"
    if found in (["first"], ["last"]):
        return f"{found[0]} name"
    return "when" if senses & {"when", "time", "game"} else None


def _name_part(senses: set[str | None], found: list[str]) -> str:
    is_first = "first name" in senses or "first" in found
    is_last = "last name" in senses or "second" in found
    if senses & {"group", "identity"}:
        return "group"
    if is_first == is_last or "and" in found or "full" in found:
        return "name"
    return "first name" if is_first else "last name"


def roles_among(cells: list[str], said: Said) -> int:
    """How many of a name, wins, and games or losses have a heading here that is understood."""
    found = {m.role for cell in cells if not (m := meaning(cell)).unknown}
    found |= {role for role in said if any(is_same(heading, *cells) for heading in said[role])}
    return sum(not found.isdisjoint(roles) for roles in (NAME_PARTS, COUNTS[:1], COUNTS[1:]))


def checked_headings(keywords: dict[str, Any]) -> Said:
    said = {role: [h] if isinstance(h, str) else h for role, h in keywords.items() if h is not None}
    for role, given in said.items():
        if not (isinstance(given, Sequence) and given and all(isinstance(h, str) for h in given)):
            raise TypeError(f"{role} must be a column's heading, or a list, not {given!r}")
    headings = [name_key(heading) for given in said.values() for heading in given]
    if twice := [heading for heading in headings if headings.count(heading) > 1]:
        raise ValueError(f"the heading {twice[0]!r} is given twice: a column holds only one thing")
    return said
