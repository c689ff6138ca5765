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


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """
    >>> listed([3, 7, 11])
    '3, 7 and 11'
    """
    *others, last = map(str, things)
    return f"{', '.join(others)} {joiner} {last}" if others else last
