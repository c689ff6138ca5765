"""A deal's whole script, sent ahead so that the browser never waits for a move."""

from ..engine import arrows
from ..engine.deal import Deal
from ..engine.game import Game
from ..engine.rules import CARD_POINTS, WIN_POINTS, Rules
from ..engine.size import CENTRE
from .progress import Progress
from .state import Arrow, Counts, Label, Line, Script, Step, Swap


def label(deal: Deal, counts: Counts = "yes") -> Label:
    return Label(number=deal.number, daily=None, counts=counts, ranked=False, opened=None)


def script(game_id: int, deal: Deal, rules: Rules, *, with_odds: bool) -> Script:
    start = Progress(game_id, Game(deal, rules=rules.name), label(deal))
    line, stop = _line(start, None, with_odds)
    choices = stop.game.choices
    best = choices[stop.step()[1].source] if choices else None
    targets = arrows.arrows(deal.piles)
    return Script(
        game=game_id,
        rules=rules.name,
        hours=list(rules.size.hours),
        piles=[[str(card) for card in pile] for pile in deal.piles],
        points=(CARD_POINTS, WIN_POINTS, rules.score(rules.turned_to_win)),
        line=line,
        swaps=[
            Swap(hour=hour, best=cards == best, line=_line(stop, hour, with_odds)[0])
            for hour, cards in choices.items()
        ],
        arrows=[_arrow(arrows.chain(targets, hour)) for hour in targets],
        loops=[list(loop) for loop in arrows.loops(targets)],
    )


def _line(progress: Progress, swap: int | None, with_odds: bool) -> tuple[Line, Progress]:
    """Play on to the end or to the choice, and return where that is."""
    games = [progress.game]
    steps: list[Step] = []
    while not steps or not (progress.game.over or progress.game.choices):
        progress, move = progress.step(swap)
        games.append(game := progress.game)
        steps.append((str(move.card), move.source, move.target, game.turned, game.score))
    chances = [round(float(game.chance), 4) for game in games] if with_odds else None
    won = progress.status == "won"
    return Line(steps=steps, chances=chances, end=progress.position, won=won), progress


def _arrow(chain: list[int]) -> Arrow:
    return Arrow(
        source=chain[0],
        target=chain[1],
        fate="home" if chain[-1] == CENTRE else "loop" if chain[-1] == chain[0] else "stuck",
    )
