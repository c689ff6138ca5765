"""Small pieces of English that the whole package shares."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "win"), counted(1300, "game")
    ('1 win', '1,300 games')
    """
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def wins_in_games(wins: int, games: int) -> str:
    """
    >>> wins_in_games(1, 13)
    '1 win in 13 games'
    """
    return f"{counted(wins, 'win')} in {counted(games, 'game')}"


def one_in(chance: float) -> str | None:
    """None unless the chance is exactly 1 in a whole number, of at most a million.

    >>> one_in(1 / 13), one_in(0.3)
    ('1 in 13', None)
    """
    times = round(1 / chance) if 1e-6 <= chance < 1 else 0
    return f"1 in {times:,}" if times and 1 / times == chance else None


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """
    >>> listed([3, 7, 11])
    '3, 7 and 11'
    """
    *others, last = map(str, things)
    return f"{', '.join(others)} {joiner} {last}" if others else last
