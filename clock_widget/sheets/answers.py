"""What each answer to a question would give, so that a wrong one shows before it is chosen."""

from collections.abc import Callable

from ..engine.words import counted, wins_in_games
from ..stats.luck import Luck
from .columns import GAP
from .keywords import Keywords


def with_results(
    question: str, keywords: Keywords, read: Callable[[Keywords], dict[str, Luck]]
) -> str:
    """The question, with a comment after each call in it that can be made as it stands."""
    lines = []
    for line in question.splitlines():
        answer = keywords.offered.get(line)
        if answer is None or GAP in answer.values():
            lines.append(line)
            continue
        try:
            result = _in_brief(read(Keywords.checked(keywords.paths, **answer)))
        except ValueError:
            result = "this leads to another question"
        lines.append(f"{line}  # {result}")
    return "\n".join(lines)


def _in_brief(results: dict[str, Luck]) -> str:
    wins = sum(luck.wins for luck in results.values())
    games = sum(luck.games for luck in results.values())
    return f"{counted(len(results), 'player')}, {wins_in_games(wins, games)}"
