"""Where a clock's fresh deals come from, when they are not drawn at random."""

from dataclasses import dataclass, replace

from ..engine import numbering
from ..stats.deal_list import DealList, Deals


@dataclass(frozen=True)
class Supply:
    """The deals to come: a seed's, numbered from `first`, or else the caller's `own`."""

    first: int | None
    own: DealList | None
    taken: int = 0

    @classmethod
    def of(cls, seed: int | None, own: DealList | None) -> "Supply":
        if seed is not None and own is not None:
            raise ValueError("give seed or deals, not both: each says which deals to play")
        if own is not None and not len(own):
            raise ValueError("deals is empty, and a clock needs at least one deal")
        return cls(None if seed is None else numbering.first_of_seed(seed), own)

    @property
    def is_random(self) -> bool:
        return self.own is None and self.first is None

    @property
    def is_used_up(self) -> bool:
        return self.own is not None and self.taken >= len(self.own)

    @property
    def fell_short(self) -> bool:
        """Whether more of the caller's deals have been asked for than there were."""
        return self.own is not None and self.taken > len(self.own)

    def next(self, games: int) -> Deals | None:
        """The next deals, or as many as are left. None if deals are drawn at random."""
        if self.own is not None:
            return self.own[self.taken : self.taken + games]
        if self.first is not None:
            return range(self.first + self.taken, self.first + self.taken + games)
        return None

    def after(self, games: int) -> "Supply":
        return self if self.is_random else replace(self, taken=self.taken + games)
