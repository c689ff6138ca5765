"""Shuffling as people do it."""

import hashlib
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..engine.cards import Card, read_cards
from ..engine.checks import game_count, whole_number
from ..engine.deal import Deal
from ..engine.game import Outcome
from ..engine.given import is_list, is_more_than_a_card, likely_size
from ..engine.numbering import first_of_seed
from ..engine.size import FULL
from .checks import checked_dtype
from .deal_list import MOST_PACKS, RANK, as_byte, from_byte
from .dealing import Bytes, Words, chunks, random_words
from .own_deals import read_deals
from .tally import Tally

_MOST_RIFFLES = 1000


def riffle(
    pack: Any,
    times: int,
    *,
    games: int | float = 1,
    seed: int | None = None,
    dtype: DTypeLike | None = None,
) -> NDArray[Any]:
    """An array of `games` packs, each `pack` after so many riffles, for `simulate(deals=...)`.

    A riffle is Gilbert, Shannon and Reeds's: a coin is tossed for each card to find the cut, and
    the cards then fall from each hand in proportion to the number that it still holds.

    >>> packs = riffle([1, 1, 2, 2, 13, 13], 1, games=2, seed=1)
    >>> packs.shape, riffle(packs, 1).shape
    ((2, 6), (2, 6))

    Given many packs, it riffles each. Cards with suits come back as `Card`s, unless `dtype` asks
    for their ranks.

    >>> riffle("AC KC", 0).tolist(), riffle("AC KC", 0, dtype=int).tolist()
    ([[Card(1, 'C'), Card(13, 'C')]], [[1, 13]])
    """
    riffles = whole_number(times, "times", 0, _MOST_RIFFLES)
    count = game_count(games, high=MOST_PACKS)
    first = np.uint64(first_of_seed(seed))
    kind = checked_dtype(dtype)
    packs = _read_packs(pack)
    # Or else a second call with the same seed would give each pack the same riffle again.
    first += np.uint64(_fingerprint(packs))
    if len(packs) == 1:
        packs = packs.repeat(count, axis=0)
    elif count not in (1, len(packs)):
        raise ValueError(f"each of these {len(packs):,} packs is riffled, so leave out games")

    for chunk in chunks(len(packs)):
        streams = first + np.arange(chunk.start, chunk.stop, dtype=np.uint64)
        for coins in islice(random_words(streams), riffles):
            packs[chunk] = _riffled(packs[chunk], coins)
    if dtype is None and packs.max(initial=0) > RANK:
        return _as_cards(packs)
    packs &= RANK
    return packs.astype(kind, copy=False)


def _read_packs(given: Any) -> Bytes:
    """A row for each pack. Each is a whole pack of one clock, which may be of any size."""
    if isinstance(given, Deal | Outcome):
        given = [given]
    if hasattr(given, "ndim"):
        given = np.asarray(given)
    elif is_list(given) and not isinstance(given, Tally):
        given = list(islice(given, MOST_PACKS + 1))
    is_tally = isinstance(given, Tally)
    if not (is_tally or (is_list(given) and len(given) and is_more_than_a_card(given[0]))):
        return _read_pack(given)
    if is_tally or isinstance(given[0], Deal | Outcome):
        deals, size = read_deals(given, None, None)
    else:
        size = likely_size(read_cards(given[0]))
        deals, size = read_deals(given, size.ranks, size.suits)
    return deals.cards(size)


def _read_pack(given: Any) -> Bytes:
    cards = read_cards(given)
    size = likely_size(cards)
    Deal.from_pack(cards, ranks=size.ranks, suits=size.suits)  # It refuses all but a whole pack.
    return np.array([[as_byte(c) if isinstance(c, Card) else c for c in cards]], dtype=np.uint8)


def _fingerprint(packs: Bytes) -> int:
    """0 for copies of one pack, and otherwise a number that follows from all their ranks."""
    ranks = packs & RANK
    if (ranks == ranks[:1]).all():
        return 0
    return int.from_bytes(hashlib.sha256(ranks.tobytes()).digest()[:7])


def _as_cards(packs: Bytes) -> NDArray[np.object_]:
    card_of = np.arange(256).astype(object)
    for byte in map(as_byte, FULL.pack):
        card_of[byte] = from_byte(byte)
    return card_of[packs]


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
