"""Shuffling as people do it."""

import hashlib
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..engine.cards import read_cards
from ..engine.checks import game_count, whole_number
from ..engine.deal import Deal
from ..engine.given import is_list, is_more_than_a_card, likely_size
from ..engine.numbering import first_of_seed
from ..engine.outcome import Outcome
from .checks import checked_dtype
from .deal_list import CARD_OF_BYTE, MOST_PACKS, RANK, as_bytes
from .dealing import Bytes, Words, chunks, random_words
from .own_deals import read_deals
from .tally import Tally

_MOST_RIFFLES = 1000


def riffle(
    pack: Deal | Outcome | Iterable[Any],
    times: int,
    *,
    games: int | float = 1,
    seed: "int | np.random.Generator | np.random.SeedSequence | None" = None,
    dtype: "DTypeLike | None" = None,
) -> "NDArray[Any]":
    """Shuffle a pack as people do, to make packs for ``simulate(deals=...)``.

    A riffle follows the Gilbert-Shannon-Reeds model: a coin is tossed for each card to find the
    cut, and the cards then fall from each hand in proportion to the number that it still holds.

    Parameters
    ----------
    pack : pack of cards, list of packs, Deal or Tally
        A whole pack of any clock, in any form that `Deal.from_pack` takes. Given many packs,
        deals or a tally, each is riffled.
    times : int
        How many riffles each pack gets, from 0 to 1,000.
    games : int, default 1
        How many packs to make from a single pack, up to 10,000,000.
    seed : int, numpy.random.Generator or numpy.random.SeedSequence, optional
        The same seed gives the same riffles.
    dtype : NumPy data type, optional
        The type of the ranks, by default int32. Cards with suits come back as `Card` objects,
        unless this is given.

    Returns
    -------
    numpy.ndarray
        A row for each pack, top card first.

    Examples
    --------
    >>> packs = riffle([1, 1, 2, 2, 13, 13], 1, games=2, seed=1)
    >>> packs.shape, riffle(packs, 1).shape
    ((2, 6), (2, 6))
    >>> riffle("AC KC", 0).tolist(), riffle("AC KC", 0, dtype=int).tolist()
    ([[Card(1, 'C'), Card(13, 'C')]], [[1, 13]])
    """
    riffles = whole_number(times, "times", 0, _MOST_RIFFLES)
    count = game_count(games, high=MOST_PACKS)
    kind = checked_dtype(dtype)
    packs = _read_packs(pack)
    # Without this, a second call with the same seed would give each pack the same riffle again.
    offset = _fingerprint(packs)
    if len(packs) == 1:
        packs = packs.repeat(count, axis=0)
    elif count not in (1, len(packs)):
        raise ValueError(f"each of these {len(packs):,} packs is riffled, so leave out games")

    first = np.uint64(first_of_seed(seed) + offset)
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
    return np.array([list(as_bytes(cards))], dtype=np.uint8)


def _fingerprint(packs: Bytes) -> int:
    """A hash of the packs' ranks, or 0 if the packs are all the same."""
    ranks = packs & RANK
    if (ranks == ranks[:1]).all():
        return 0
    return int.from_bytes(hashlib.sha256(ranks.tobytes()).digest()[:7])


def _as_cards(packs: Bytes) -> NDArray[np.object_]:
    card_of = np.arange(256).astype(object)
    for byte, card in CARD_OF_BYTE.items():
        card_of[byte] = card
    return card_of[packs]


def _riffled(packs: Bytes, coins: Words) -> Bytes:
    """Riffle each pack once. A bit of `coins` says which half of the pack fills each place."""
    games, cards = packs.shape
    coin_bytes = coins.astype("<u8").view(np.uint8).reshape(games, -1)
    from_bottom = np.unpackbits(coin_bytes, axis=1, count=cards)
    fallen_from_bottom = from_bottom.cumsum(axis=1, dtype=np.uint8)
    cut = cards - fallen_from_bottom[:, -1:]
    next_of_top = np.arange(cards, dtype=np.uint8) - fallen_from_bottom
    next_of_bottom = cut + fallen_from_bottom - 1
    sources = np.where(from_bottom, next_of_bottom, next_of_top)
    return np.take_along_axis(packs, sources, axis=1)
