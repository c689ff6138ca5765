"""Where a clock's fresh deals come from, when they are not drawn at random."""

from ..engine import numbering
from ..stats.deal_list import DealList, Deals


class Supply:
    """A seed's consecutive deals, or the caller's own. Each is handed out once, in order."""

    def __init__(self, seed: int | None, own: DealList | None) -> None:
        if seed is not None and own is not None:
            raise ValueError("give seed or deals, not both: each says which deals to play")
        if own is not None and not len(own):
            raise ValueError("deals is empty, and a clock needs at least one deal")
        self.own = own
        self.fell_short = False
        """Whether more of the caller's deals have been asked for than there were."""
        self._first = None if seed is None else numbering.first_of_seed(seed)
        self.taken = 0

    @property
    def is_random(self) -> bool:
        return self.own is None and self._first is None

    @property
    def is_used_up(self) -> bool:
        return self.own is not None and self.taken >= len(self.own)

    def take(self, games: int) -> Deals | None:
        """The next deals, or as many as are left. None if deals are drawn at random."""
        start = self.taken
        self.taken += games
        if self.own is not None:
            self.fell_short = self.taken > len(self.own)
            return self.own[start : self.taken]
        if self._first is not None:
            return range(self._first + start, self._first + self.taken)
        return None
