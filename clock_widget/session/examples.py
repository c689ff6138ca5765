"""The ten games with which the proof begins."""

from functools import cache
from itertools import count

from ..engine.deal import Deal
from ..engine.game import Game
from ..engine.size import Size
from .script import arrows_of
from .state import Example

_GAMES = 10


@cache
def examples(size: Size) -> list[Example]:
    """The proof's games: deals 1 to 10, or else the first ten with both a win and a loss."""
    tens = ([_example(first + i, size) for i in range(_GAMES)] for first in count(1, _GAMES))
    return next(ten for ten in tens if len({game["turned"] == size.cards for game in ten}) == 2)


def _example(number: int, size: Size) -> Example:
    deal = Deal.numbered(number, ranks=size.ranks, suits=size.suits)
    game, turned = Game(deal), []
    while not game.over:
        turned.append(game.step().card)
    dealt = {card: hour for hour, pile in zip(size.hours, deal.piles, strict=True) for card in pile}
    row = list(dict.fromkeys([*turned, *dealt]))
    return Example(
        number=number,
        row=" ".join(map(str, row)),
        sources=[dealt[card] for card in row],
        turned=len(turned),
        arrows=arrows_of(deal),
        loops=list(map(list, deal.loops())),
    )
