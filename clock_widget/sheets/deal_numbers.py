"""Sets of deal numbers, held as runs so that a simulation's millions take no room."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

_Numbers = NDArray[np.int64]


@dataclass(frozen=True)
class DealNumbers:
    """Runs from each of `starts` up to each of `stops`, in order, with gaps between them."""

    starts: _Numbers
    stops: _Numbers

    @classmethod
    def of_runs(cls, starts: "_Numbers | array[int]", stops: "_Numbers | array[int]") -> Self:
        first, last = np.sort(starts), np.sort(stops)
        joins = np.flatnonzero(first[1:] <= last[:-1])
        return cls(np.delete(first, joins + 1), np.delete(last, joins))

    @classmethod
    def in_any(cls, sets: Sequence[Self]) -> Self:
        return cls.of_runs(*_sorted_ends(sets))

    @classmethod
    def in_several(cls, sets: Sequence[Self]) -> Self:
        starts, stops = _sorted_ends(sets)
        early = starts[1:] < stops[:-1]  # A run starts while an earlier one is still going.
        return cls.of_runs(starts[1:][early], stops[:-1][early])

    def __len__(self) -> int:
        return int((self.stops - self.starts).sum())

    def __contains__(self, number: int) -> bool:
        return bool(
            self.starts.searchsorted(number, "right") > self.stops.searchsorted(number, "right")
        )

    def overlaps(self, other: Self) -> bool:
        return bool(self.in_several([self, other]))


def _sorted_ends(sets: Sequence[DealNumbers]) -> tuple[_Numbers, _Numbers]:
    starts, stops = np.concatenate([(one.starts, one.stops) for one in sets], axis=1)
    return np.sort(starts), np.sort(stops)
