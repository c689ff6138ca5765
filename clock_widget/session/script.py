"""A deal's whole script, sent ahead so that the browser never waits for a move."""

import copy
from dataclasses import replace
from functools import cache

from ..engine import arrows
from ..engine.deal import Deal
from ..engine.exact import expectation
from ..engine.game import Game
from ..engine.rules import CARD_POINTS, WIN_POINTS, Rules
from ..engine.size import CENTRE
from .game_state import GameState
from .state import Arrow, Counts, Label, Line, Script, ScriptMove, Swap


def label(deal: Deal, counts: Counts = "yes") -> Label:
    return Label(number=deal.number, daily=None, counts=counts, ranked=False, opened=None)


def script(game_id: int, deal: Deal, rules: Rules, *, with_odds: bool) -> Script:
    start = GameState(game_id, Game(deal, rules=rules.name), label(deal))
    line, stop = _line(start, rules, None, with_odds)
    choices = stop.game.choices
    best = choices[stop.step()[1].source] if choices else None
    return Script(
        game=game_id,
        rules=rules.name,
        hours=list(rules.size.hours),
        piles=[[str(card) for card in pile] for pile in deal.piles],
        points=(CARD_POINTS, WIN_POINTS, rules.score(rules.turned_to_win)),
        line=line,
        swaps=[
            Swap(hour=hour, best=cards == best, line=_line(stop, rules, hour, with_odds)[0])
            for hour, cards in choices.items()
        ],
        arrows=arrows_of(deal),
        loops=list(map(list, deal.loops())),
    )


def _line(
    game_state: GameState, rules: Rules, swap: int | None, with_odds: bool
) -> tuple[Line, GameState]:
    """Play on to the end or to the choice, and return where that is."""
    # One copy for the whole line, since a room's server writes hundreds of scripts a second.
    game = copy.copy(game_state.game)
    chances = [game.chance] if with_odds else []
    moves: list[ScriptMove] = []
    while not moves or not (game.over or game.choices):
        move = game.swap(swap) if swap and not moves else game.step()
        moves.append((str(move.card), move.source, move.target, game.turned, game.score))
        if with_odds:
            chances.append(game.chance)
    end = game_state.position_after(len(moves), game)
    stop = replace(game_state, game=game, position=end, swap=swap)
    rounded = [round(it.numerator / it.denominator, 4) for it in chances] or None
    beats = _share_shorter(rules, game.turned) if with_odds else None
    return Line(moves=moves, chances=rounded, end=end, won=stop.status == "won", beats=beats), stop


@cache
def _share_shorter(rules: Rules, turned: int) -> float:
    chances = expectation(rules).turned
    return round(float(sum(chance for cards, chance in chances.items() if cards < turned)), 4)


def arrows_of(deal: Deal) -> list[Arrow]:
    targets = arrows.arrows(deal.piles)
    return [
        Arrow(
            source=chain[0],
            target=chain[1],
            fate="home" if chain[-1] == CENTRE else "loop" if chain[-1] == chain[0] else "stuck",
        )
        for chain in (arrows.chain(targets, hour) for hour in targets)
    ]
