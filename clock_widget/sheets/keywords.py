"""What the caller said about a sheet, and how to spell out a call that says more."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..engine.checks import game_count
from .names import name_key

Blank = Literal[0, "absent"] | None


@dataclass(frozen=True)
class Keywords:
    """`headings` has those given for name, wins, games and losses. `games_each` is `games=10`."""

    paths: Sequence[str]
    given: dict[str, Any]
    headings: dict[str, list[str]]
    games_each: int | None
    blank: Blank
    tab: str | None
    encoding: str | None

    @classmethod
    def checked(cls, paths: Sequence[object], **keywords: Any) -> "Keywords":
        given = {keyword: value for keyword, value in keywords.items() if value is not None}
        headings = {}
        games_each = None
        for keyword, value in given.items():
            if keyword in ("sheet", "encoding"):
                _check_text(keyword, value)
            elif keyword == "blank":
                _check_blank(value)
            elif keyword == "games" and not isinstance(value, Sequence):
                games_each = game_count(value, low=1)
            else:
                headings[keyword] = _headings(keyword, value)
        _check_none_twice(headings)
        return cls(
            paths=[str(path) for path in paths],
            given=given,
            headings=headings,
            games_each=games_each,
            blank=given.get("blank"),
            tab=given.get("sheet"),
            encoding=given.get("encoding"),
        )

    def call_with(self, **more: object) -> str:
        """The caller's own call, with more keywords."""
        return spelled_call(self.paths, self.given | more)


def spelled_call(paths: Sequence[str], keywords: dict[str, object]) -> str:
    """
    >>> spelled_call(["7b.csv"], {"sheet": None, "blank": 0})
    "read_results('7b.csv', blank=0)"
    """
    arguments = [repr(path) for path in paths]
    for keyword, value in keywords.items():
        if value is not None:
            arguments.append(f"{keyword}={value!r}")
    return f"read_results({', '.join(arguments)})"


def _check_text(keyword: str, value: object) -> None:
    if not isinstance(value, str):
        raise TypeError(f"{keyword} must be a name in quotes, not {value!r}")


def _check_blank(value: object) -> None:
    is_right_type = type(value) in (int, str)
    if not is_right_type or value not in (0, "absent"):
        error = ValueError if is_right_type else TypeError
        raise error(f"blank must be 0 or 'absent', not {value!r}")


def _headings(keyword: str, value: object) -> list[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, Sequence) and value and all(isinstance(one, str) for one in value):
        return list(value)
    raise TypeError(f"{keyword} must be a column's heading, or a list, not {value!r}")


def _check_none_twice(headings: dict[str, list[str]]) -> None:
    keys = [name_key(heading) for given in headings.values() for heading in given]
    for key in keys:
        if keys.count(key) > 1:
            raise ValueError(f"the heading {key!r} is given twice: a column holds only one thing")
