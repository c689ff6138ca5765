"""Noticing deals that come twice. They are kept as runs of numbers, so millions take no room."""

from bisect import bisect
from collections.abc import Iterable
from operator import attrgetter

_START = attrgetter("start")


class DealRuns:
    """A set of deal numbers, stored as ranges of consecutive numbers."""

    def __init__(self, runs: Iterable[range] = ()) -> None:
        self.runs = sorted(runs, key=_START)

    def add(self, number: int) -> None:
        if self.runs and self.runs[-1].stop == number:
            self.runs[-1] = range(self.runs[-1].start, number + 1)
        else:
            self.runs.append(range(number, number + 1))

    def had(self, number: int) -> bool:
        """Whether a deal number is in the ranges that this set started with."""
        after = bisect(self.runs, number, key=_START)
        return after > 0 and number in self.runs[after - 1]


def shared_deals(files: Iterable[tuple[str, DealRuns]]) -> tuple[int, set[str]]:
    """How many deals come more than once, and the files that hold them."""
    runs = sorted((run.start, run.stop, file) for file, deals in files for run in deals.runs)
    shared = 0
    sharers = set()
    counted_to = 0
    furthest = 0
    furthest_file = ""
    for start, stop, file in runs:
        if start < furthest:
            overlap = range(max(start, counted_to), min(stop, furthest))
            shared += len(overlap)
            counted_to = max(counted_to, overlap.stop)
            sharers |= {file, furthest_file}
        if stop > furthest:
            furthest = stop
            furthest_file = file
    return shared, sharers
