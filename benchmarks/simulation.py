"""Speed and memory of `simulate`, beside a plain Python loop: python -m benchmarks.simulation"""

import random
import signal
import statistics
import sys
import threading
import time
import tracemalloc
from contextlib import redirect_stderr, suppress
from io import StringIO
from unittest.mock import patch

import matplotlib.pyplot as plt
import numba

from clock_widget import plots, simulate
from clock_widget.stats import simulation

ROUNDS = 9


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


def with_numpy(games: int) -> int:
    with patch.object(simulation, "_fastest_kernel", lambda: simulation.numpy_kernel.play_into):
        return simulate(games).wins


def with_numba(games: int, cores: int) -> int:
    with patch.object(numba.config, "NUMBA_NUM_THREADS", cores):
        return simulate(games).wins


def speed() -> None:
    runners = {
        "plain Python": (plain_python, 40_000),
        "NumPy": (with_numpy, 1_000_000),
        "Numba, one core": (lambda games: with_numba(games, 1), 5_000_000),
        "Numba, two cores": (lambda games: with_numba(games, 2), 10_000_000),
    }
    with_numba(2_000_000, 1)  # Compile first.
    rates: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(ROUNDS):  # In turns, so that a slow moment is shared out.
        for name, (run, games) in runners.items():
            start = time.perf_counter()
            run(games)
            rates[name].append(games / (time.perf_counter() - start))
    median = {name: statistics.median(values) for name, values in rates.items()}
    for name, rate in median.items():
        print(f"{name:18}{rate:12,.0f} games a second {rate / median['plain Python']:6.1f} x plain")
    print(f"two cores: {median['Numba, two cores'] / median['Numba, one core']:.2f} x one")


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
        speed()
        memory()
        interrupts()
