"""What a clock costs in Python, with no browser: python -m benchmarks.session"""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from clock_widget import ClockWidget, History, simulate
from clock_widget.storage.history import Entry, file_of
from tests.wire import ask, listen


def filled_history(path: Path, games: int) -> History:
    history, turned = History(path), simulate(games, first=1).turned.tolist()
    file_of(history).add(Entry(deal, cards, False) for deal, cards in enumerate(turned, start=1))
    return history


def milliseconds(work: Callable[[], object], times: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - start)

    return statistics.median(once() for _ in range(times))


def all_time(folder: Path, games: int) -> float:
    history = filled_history(folder / f"{games}.sqlite", games)
    clock = ClockWidget(history=history)
    ask(clock, "scope", scope="all")
    game = milliseconds(lambda: (clock.play_to_end(), clock.new_game()), 50)
    whole = milliseconds(lambda: history.tally, 5)
    print(f"All time, {games:,} stored: a game takes {game:.1f} ms; reading all, {whole:.1f} ms")
    return game


def sizes() -> None:
    clock = ClockWidget(2, history=False)
    state = clock.get_state()
    bundle = len(state.pop("_esm").encode()) + len(state.pop("_css").encode())
    clock.step()
    sent = listen(clock)
    clock.step()
    print(
        f"a winning deal's state is {len(json.dumps(state)):,} bytes, a card's update "
        f"{len(json.dumps(sent)):,}, and the bundle {bundle:,}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        few, many = (all_time(Path(name), games) for games in (1000, 100_000))
    print(f"a hundred times the history costs {many / few:.1f} times as much")
    sizes()
