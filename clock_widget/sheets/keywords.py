"""What the caller said about a sheet, and how to spell out a call that says more."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from ..engine.checks import game_count
from ..storage.names import name_key
from .headings import heading_key

Blank = Literal[0, "absent"] | None
Repeats = Literal["add", "last"] | None

_HEADINGS = ("name", "wins", "games", "losses")


@dataclass(frozen=True)
class Keywords:
    """The checked keywords of `read_results`.

    `headings` has those given for name, wins, games and losses. `games_each` is `games=10`.
    """

    paths: Sequence[str]
    given: dict[str, Any]
    headings: dict[str, list[str]]
    games_each: int | None
    blank: Blank
    skip: list[str] | None
    repeats: Repeats
    tabs: list[str]
    encoding: str | None
    offered: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each call that has been spelled out, with its keywords."""

    @classmethod
    def checked(cls, paths: Sequence[object], **keywords: Any) -> "Keywords":
        given = {keyword: value for keyword, value in keywords.items() if value is not None}
        headings = {}
        games_each = None
        for keyword in _HEADINGS:
            if keyword not in given:
                continue
            value = given[keyword]
            if keyword == "games" and not isinstance(value, Sequence):
                games_each = game_count(value, low=1)
            else:
                headings[keyword] = _texts(keyword, value, "a column's heading")
        _check_none_twice(headings)
        _check_among("blank", given.get("blank"), 0, "absent")
        _check_among("repeats", given.get("repeats"), "add", "last")
        if not isinstance(given.get("encoding", ""), str):
            raise TypeError(f"encoding must be a name in quotes, not {given['encoding']!r}")
        return cls(
            paths=[str(path) for path in paths],
            given=given,
            headings=headings,
            games_each=games_each,
            blank=given.get("blank"),
            skip=_texts("skip", given["skip"], "a name", least=0) if "skip" in given else None,
            repeats=given.get("repeats"),
            tabs=_texts("sheet", given["sheet"], "a name") if "sheet" in given else [],
            encoding=given.get("encoding"),
        )

    @cached_property
    def roles(self) -> dict[str, str]:
        """The keyword that each heading was given for, by the heading's key."""
        return {heading_key(one): role for role, given in self.headings.items() for one in given}

    def skips(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.skip or [])

    def call(self, **more: object) -> str:
        """The caller's own call with more keywords, on a line of its own."""
        arguments = [repr(path) for path in self.paths]
        for keyword, value in (self.given | more).items():
            plain = value[0] if isinstance(value, list) and len(value) == 1 else value
            arguments.append(f"{keyword}={plain!r}")
        line = f"  read_results({', '.join(arguments)})"
        self.offered[line] = self.given | more
        return f"\n{line}"


def _check_among(keyword: str, value: object, first: object, second: object) -> None:
    if value is None:
        return
    is_right_type = type(value) in (type(first), type(second))
    if not is_right_type or value not in (first, second):
        error = ValueError if is_right_type else TypeError
        raise error(f"{keyword} must be {first!r} or {second!r}, not {value!r}")


def _texts(keyword: str, value: object, what: str, least: int = 1) -> list[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, Sequence) and len(value) >= least:
        texts = [one for one in value if isinstance(one, str)]
        if len(texts) == len(value):
            return texts
    raise TypeError(f"{keyword} must be {what} in quotes, or a list of them, not {value!r}")


def _check_none_twice(headings: dict[str, list[str]]) -> None:
    keys = Counter(heading_key(heading) for given in headings.values() for heading in given)
    for key, times in keys.items():
        if times > 1:
            raise ValueError(f"the heading {key!r} is given twice: a column holds only one thing")
