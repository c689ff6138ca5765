"""Many games in play at once, in NumPy: each array operation turns one card in every game."""

from collections.abc import Callable, Iterator
from typing import assert_never

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import KING
from ..engine.rules import Rules
from ..engine.size import CENTRE, Size
from .dealing import Bytes

_CARD_BITS = 4
_TOP_CARD = 2**_CARD_BITS - 1
_HOURS = CENTRE + 1


class Clocks:
    """A clock for each column of a layout.

    A pile is one integer, four bits a card, top card lowest. Hour 0 is always empty: a game that
    has stopped draws 0 from the empty centre, and rests there.
    """

    def __init__(self, layout: Bytes, size: Size) -> None:
        games = layout.shape[1]
        dealt = np.zeros((size.ranks, games), dtype=np.uint16)
        for depth in reversed(range(size.suits)):
            dealt <<= _CARD_BITS
            dealt |= layout[depth :: size.suits]
        self._size = size
        self._piles = np.zeros((games, _HOURS), dtype=np.uint16)
        self._piles[:, size.hours] = dealt.T
        self._flat = self._piles.reshape(-1)
        self._starts = np.arange(0, games * _HOURS, _HOURS, dtype=np.intp)

    def turn_from(self, hours: Bytes | int) -> Iterator[NDArray[np.uint16]]:
        """Play until every game stops. Yields each turn's ranks, with 0 for a game that has."""
        places: NDArray[np.intp] = np.add(self._starts, hours)
        for _ in range(self._size.cards):
            pile = self._flat.take(places, mode="wrap")
            card = pile & _TOP_CARD
            pile >>= _CARD_BITS
            self._flat[places] = pile
            places[:] = card
            places += self._starts
            yield card

    def play_from(self, hours: Bytes | int) -> Bytes:
        """Play until every game stops, and count the cards that each turns."""
        turned = np.zeros(len(self._starts), dtype=np.uint8)
        for card in self.turn_from(hours):
            turned += (card != 0).view(np.uint8)
        return turned

    def favourite_hours(self, likes: Bytes) -> Bytes:
        """The lowest hour whose number of cards `likes` ranks highest, or 0 if all are empty."""
        hours: Bytes = likes.take(self._held(self._piles)).argmax(axis=1).astype(np.uint8)
        return hours

    def swap_king(self, hours: Bytes) -> Bytes:
        """Put the King in place of each hour's bottom card, and return that card. 0 gives 0."""
        places = self._starts + hours
        pile = self._flat[places]
        shift = _CARD_BITS * (self._held(pile).clip(1) - 1)
        bottom: NDArray[np.uint16] = pile >> shift
        self._flat[places] = pile ^ (np.where(bottom, bottom ^ KING, 0) << shift)
        return bottom.astype(np.uint8)

    def face_down(self) -> Bytes:
        """A layout of the cards that are left, with 0s under them where a pile has got shorter."""
        shifts = _CARD_BITS * np.arange(self._size.suits, dtype=np.uint16)
        cards = self._piles[:, self._size.hours, np.newaxis] >> shifts & _TOP_CARD
        layout: Bytes = cards.reshape(-1, self._size.cards).T.astype(np.uint8)
        return layout

    def _held(self, piles: NDArray[np.uint16]) -> Bytes:
        held = np.zeros(piles.shape, dtype=np.uint8)
        for depth in range(self._size.suits):
            held += piles >= 1 << (_CARD_BITS * depth)
        return held


def row_reader(rules: Rules, complete: bool) -> Callable[[Bytes, Bytes], Bytes]:
    """The function that makes a row of ranks for each game, from a layout and the swaps."""
    size = rules.size
    match rules.name:
        case "clock" if complete:
            return lambda layout, _: _complete_rows(Clocks(layout, size))
        case "clock":
            return lambda layout, _: _turn_all(Clocks(layout, size)).T
        case "watch" if complete:
            raise ValueError(
                "complete rows are the proof's, which is about Clock, and these games are Watch. "
                "For the same deals, use simulate(deals=tally).rows(complete=True)"
            )
        case "watch":
            return lambda layout, swaps: _rows_of_watch(Clocks(layout, size), swaps)
        case _:
            assert_never(rules.name)


def _turn_all(clocks: Clocks) -> Bytes:
    """A column for each game: its ranks as they come up, and then 0s."""
    return np.array([card.astype(np.uint8) for card in clocks.turn_from(CENTRE)])


def _complete_rows(clocks: Clocks) -> Bytes:
    turned = _turn_all(clocks)
    with_gaps = np.concatenate([turned, clocks.face_down()]).T
    rows: Bytes = with_gaps[with_gaps != 0].reshape(turned.T.shape)
    return rows


def _rows_of_watch(clocks: Clocks, swaps: Bytes) -> Bytes:
    """The ranks in the order in which they came face up to stay, and then 0s."""
    turned = _turn_all(clocks)
    cards, games = turned.shape
    # There is room for the 0s that a game goes on drawing after its swap and its end.
    drawn = np.concatenate([turned, np.zeros_like(turned)])
    flat = drawn.reshape(-1)
    last_turns = np.count_nonzero(turned, axis=0) - 1
    places = last_turns * games + np.arange(games)
    bottom = clocks.swap_king(swaps)
    flat[places] = np.where(bottom, bottom, KING)
    for card in clocks.turn_from(bottom):
        places += games
        flat[places] = card
    return drawn[:cards].T
