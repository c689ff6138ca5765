"""Shuffling as people do it."""

from itertools import islice

import numpy as np

from ..engine.cards import Cards, read_cards
from ..engine.checks import game_count, whole_number
from ..engine.deal import Deal
from ..engine.numbering import first_of_seed
from .dealing import Bytes, Words, chunks, random_words
from .own_deals import MOST_PACKS, likely_size, ranks_of

_MOST_RIFFLES = 1000


def riffle(pack: Cards, times: int, *, games: int | float = 1, seed: int | None = None) -> Bytes:
    """An array of `games` packs, each `pack` after so many riffles, for `simulate(deals=...)`.

    A riffle is Gilbert, Shannon and Reeds's: a coin is tossed for each card to find the cut, and
    the cards then fall from each hand in proportion to the number that it still holds.

    >>> riffle([1, 1, 2, 2, 13, 13], 1, games=2, seed=1).shape
    (2, 6)
    """
    cards = read_cards(pack)
    ranks = ranks_of(cards)
    size = likely_size(ranks)
    Deal.from_pack(cards, ranks=size.ranks, suits=size.suits)  # It refuses all but a whole pack.
    riffles = whole_number(times, "times", 0, _MOST_RIFFLES)
    count = game_count(games, high=MOST_PACKS)
    first = np.uint64(first_of_seed(seed))

    packs = np.empty((count, size.cards), dtype=np.uint8)
    packs[:] = ranks
    for chunk in chunks(count):
        streams = first + np.arange(chunk.start, chunk.stop, dtype=np.uint64)
        for coins in islice(random_words(streams), riffles):
            packs[chunk] = _riffled(packs[chunk], coins)
    return packs


def _riffled(packs: Bytes, coins: Words) -> Bytes:
    """A bit of `coins` says which hand fills each place. That is the same model, in one step."""
    games, cards = packs.shape
    coin_bytes = coins.astype("<u8").view(np.uint8).reshape(games, -1)
    from_bottom = np.unpackbits(coin_bytes, axis=1, count=cards)
    fallen_from_bottom = from_bottom.cumsum(axis=1, dtype=np.uint8)
    cut = cards - fallen_from_bottom[:, -1:]
    next_of_top = np.arange(cards, dtype=np.uint8) - fallen_from_bottom
    next_of_bottom = cut + fallen_from_bottom - 1
    sources = np.where(from_bottom, next_of_bottom, next_of_top)
    return np.take_along_axis(packs, sources, axis=1)
