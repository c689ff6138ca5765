"""Speed and memory of simulations and tallies, each beside a baseline in the same run.

python -m benchmarks.simulation [LIBRARY]

LIBRARY is a shared library to race against. Its `play(uint8_t *turned, uint64_t games)` must fill
`turned` with the cards turned in deals 1 to `games`.
"""

import csv
import ctypes
import random
import signal
import statistics
import sys
import threading
import time
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import matplotlib.pyplot as plt
import numba
import numpy as np
from scipy import stats

from clock_widget import Deal, Tally, play, plots, simulate
from clock_widget.stats import binomial, curves, simulation

ROUNDS = 9


def seconds(jobs: dict[str, Callable[[], object]]) -> dict[str, float]:
    """Each job's median time. They take turns, so that a slow moment is shared out."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(ROUNDS):
        for name, job in jobs.items():
            wall, cpu = time.perf_counter(), time.process_time()
            job()
            # CPU time leaves out other programs, but for a job on two cores it counts both.
            times[name].append(min(time.perf_counter() - wall, time.process_time() - cpu))
    return {name: statistics.median(values) for name, values in times.items()}


def plain_python(games: int) -> int:
    pack, wins = [rank for rank in range(13) for _ in range(4)], 0
    for _ in range(games):
        random.shuffle(pack)
        piles = [pack[top : top + 4] for top in range(0, 52, 4)]
        hour, turned = 12, 0
        while piles[hour]:
            hour = piles[hour].pop()
            turned += 1
        wins += turned == 52
    return wins


def plain_rows(games: int) -> list[list[int]]:
    pack, rows = [rank for rank in range(1, 14) for _ in range(4)], []
    for _ in range(games):
        random.shuffle(pack)
        piles = [pack[top : top + 4] for top in range(0, 52, 4)]
        hour, row = 13, []
        while piles[hour - 1]:
            hour = piles[hour - 1].pop()
            row.append(hour)
        rows.append(row)
    return rows


def plain_own_deals(packs: list[list[int]]) -> int:
    """The packs are shuffled already, and are lists already."""
    wins = 0
    for pack in packs:
        piles = [pack[pile::13] for pile in range(13)]
        hour, turned = 13, 0
        while piles[hour - 1]:
            hour = piles[hour - 1].pop()
            turned += 1
        wins += turned == 52
    return wins


def with_numpy(games: int, rules: str = "clock") -> Tally:
    with patch.object(simulation, "_fastest_kernel", lambda: simulation.numpy_kernel.play_into):
        return simulate(games, first=1, rules=rules)


def with_numba(games: int, rules: str = "clock", cores: int = 1) -> Tally:
    with patch.object(numba.config, "NUMBA_NUM_THREADS", cores):
        return simulate(games, first=1, rules=rules)


def with_library(games: int, library: Path) -> np.ndarray:
    turned = np.empty(games, dtype=np.uint8)
    ctypes.CDLL(library.resolve()).play(turned.ctypes, ctypes.c_uint64(games))
    return turned


def speed(library: Path | None) -> None:
    runners = {
        "plain Python": (plain_python, 40_000),
        "NumPy": (with_numpy, 1_000_000),
        "NumPy, Watch": (partial(with_numpy, rules="watch"), 500_000),
        "Numba, Watch": (partial(with_numba, rules="watch"), 2_000_000),
        "Numba, two cores": (partial(with_numba, cores=2), 8_000_000),
        "Numba": (with_numba, 4_000_000),
    }
    with_numba(2_000_000, "watch")  # Compile first.
    turned = with_numba(2_000_000).turned
    if library:
        if not np.array_equal(with_library(len(turned), library), turned):
            sys.exit("the library gives different results")
        runners["the library"] = (partial(with_library, library=library), 4_000_000)
    taken = seconds({name: partial(*runner) for name, runner in runners.items()})
    rates = {name: games / taken[name] for name, (_, games) in runners.items()}
    for name, rate in rates.items():
        print(f"{name:18}{rate:12,.0f} games a second {rate / rates['plain Python']:6.1f} x plain")
    print(f"Numba on two cores: {rates['Numba, two cores'] / rates['Numba']:.2f} x one")
    if library:
        print(f"Numba on one core: {rates['Numba'] / rates['the library']:.2f} x the library")


def own_questions() -> None:
    games, few = 1_000_000, 40_000
    tally = simulate(games, first=1)
    packs = tally.packs()
    listed = packs[:few].tolist()
    if plain_own_deals(listed) != simulate(deals=listed).wins:
        sys.exit("the loop gives different results")
    for name, ours, plain in [
        ("rows()", tally.rows, partial(plain_rows, few)),
        ("simulate(deals=)", partial(simulate, deals=packs), partial(plain_own_deals, listed)),
    ]:
        taken = seconds({"ours": ours, "plain": plain})
        times = (taken["plain"] / few) / (taken["ours"] / games)
        print(f"{name} of {games:,} games: {taken['ours']:.2f} s, {times:.1f} x the loop's speed")
        print(f"  {peak_bytes(ours) / 1e6:.1f} MB at peak")
    own = simulate(deals=packs)
    for name, whole in {"numbered deals": tally, "own packs": own}.items():
        sliced = peak_bytes(partial(whole.__getitem__, slice(1, -1)))
        print(f"a slice of {games - 2:,} {name}: {sliced / 1e3:.1f} KB at peak")


def peak_bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth() -> None:
    def add_up(few: Tally, rounds: int) -> int:
        tally = Tally()
        for _ in range(rounds):
            tally += few
            wins = tally.wins
        return wins

    for name, few in {
        "1 played game": Tally([play(Deal.numbered(2))]),
        "10 simulated games": simulate(10),
        "1,000 simulated games": simulate(1000),
    }.items():
        taken = seconds({f"{n}": partial(add_up, few, n) for n in (300, 3000)})
        print(f"adding {name} 3,000 times: {taken['3000'] / taken['300']:.1f} x 300 times")


def slicing() -> None:
    def cut_up(make: Callable[[], Tally]) -> float:
        tally, start = make(), time.process_time()
        wins = [tally[first : first + 10].wins for first in range(0, len(tally), 10)]
        taken = time.process_time() - start
        if sum(wins) != tally.wins:
            sys.exit("the slices have different wins")
        return taken

    for count in (1000, 10_000):
        parts = [simulate(10) for _ in range(count)]
        makers = partial(sum, parts), partial(simulate, 10 * count)
        rounds = [[cut_up(make) for make in makers] for _ in range(ROUNDS)]
        summed, plain = map(statistics.median, zip(*rounds, strict=True))
        print(f"slicing a sum of {count:,} tallies: {summed / plain:.1f} x a plain tally")


def usual_range() -> None:
    for name, games in {
        "a million games": 10**6,
        "120 numbers of games up to 10^8": curves.checkpoints(1, 10**8, 120),
    }.items():
        ours, scipys = seconds(
            {
                "ours": partial(binomial.usual_wins, games, 1 / 13),
                "SciPy": partial(stats.binom.interval, 0.95, games, 1 / 13),
            }
        ).values()
        print(f"usual wins in {name}: {1000 * ours:.2f} ms, {ours / scipys:.1f} x SciPy's time")


def exports() -> None:
    tally = simulate(300_000)
    rows = tally.to_frame().to_numpy().tolist()

    def with_csv_module(path: Path) -> None:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)

    with TemporaryDirectory() as folder:
        path = Path(folder, "games.csv")
        ours, plain = seconds(
            {"ours": partial(tally.to_csv, path), "csv": partial(with_csv_module, path)}
        ).values()
    print(f"to_csv: {tally.games / ours:,.0f} games a second, {plain / ours:.1f} x csv.writer")
    tracemalloc.start()
    frame = tally.to_frame()
    kept, peak = (size / len(frame) for size in tracemalloc.get_traced_memory())
    tracemalloc.stop()
    print(f"to_frame: {peak:.0f} bytes a game at peak, {peak / kept:.2f} x the table itself")


def memory() -> None:
    plt.switch_backend("Agg")
    plots.win_rate(simulate(10)).figure.canvas.draw()  # Load the libraries first.
    tracemalloc.start()
    for name, games, kernel in [
        ("NumPy", 10**7, simulation.numpy_kernel.play_into),
        ("Numba", 10**8, simulation._fastest_kernel()),
    ]:
        tally = None
        tracemalloc.reset_peak()
        with patch.object(simulation, "_fastest_kernel", return_value=kernel):
            tally = simulate(games)
        kept, peak = tracemalloc.get_traced_memory()
        print(
            f"{name}, {games:,} games: {kept / games:.2f} bytes kept a game, "
            f"{(peak - kept) / 1e6:.1f} MB more at peak"
        )
    for plot, *arguments in [(plots.win_rate,), (plots.cards_turned,), (plots.wins_per_player, 10)]:
        before, _ = tracemalloc.get_traced_memory()
        tracemalloc.reset_peak()
        plot(tally, *arguments).figure.canvas.draw()
        print(
            f"{plot.__name__}: {(tracemalloc.get_traced_memory()[1] - before) / 1e6:.1f} MB at peak"
        )
    tracemalloc.stop()


def interrupts() -> None:
    for name, run in [("NumPy", with_numpy), ("Numba", simulate)]:
        start = time.perf_counter()
        threading.Timer(1, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
        with suppress(KeyboardInterrupt):
            run(10**8)
            sys.exit("the run was not interrupted")
        print(f"{name} stops {1000 * (time.perf_counter() - start - 1):.0f} ms after an interrupt")


if __name__ == "__main__":
    with redirect_stderr(StringIO()):  # The progress bars.
        speed(Path(sys.argv[1]) if sys.argv[1:] else None)
        own_questions()
        growth()
        slicing()
        usual_range()
        exports()
        memory()
        interrupts()
