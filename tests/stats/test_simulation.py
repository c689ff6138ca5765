import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_widget import Deal, play, simulate
from clock_widget.engine.rules import Rules
from clock_widget.engine.size import Size
from clock_widget.stats import dealing, simulation
from clock_widget.stats.simulation import numba_kernel, numpy_kernel

kernels = pytest.mark.parametrize("kernel", [numpy_kernel, numba_kernel], ids=["numpy", "numba"])


def turned_by(kernel, first, games, ranks=13, suits=4, rules="clock", choose="biggest"):
    turned, size = np.zeros(games, dtype=np.uint8), Size(ranks, suits)
    likes = simulation._likes(Rules(rules, size), choose)
    swaps, deals = np.zeros_like(turned), range(first, first + games)
    assert sum(kernel.play_into(turned, swaps, deals, size, likes)) == games
    return turned


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


@kernels
@given(st.integers(1, 10**15 - 70), st.integers(1, 70), st.integers(2, 13), st.integers(1, 4))
def test_a_kernel_agrees_with_the_engine(kernel, first, games, ranks, suits):
    deals = (Deal.numbered(first + i, ranks=ranks, suits=suits) for i in range(games))
    assert turned_by(kernel, first, games, ranks, suits).tolist() == [play(d).turned for d in deals]


@pytest.mark.parametrize("bits", [8, 12])
def test_a_deal_that_the_leading_bits_leave_in_doubt_is_still_dealt_exactly(bits, monkeypatch):
    monkeypatch.setattr(dealing, "_LEADING_BITS", bits)
    layout = dealing.numbered_layout(np.arange(1, 301), Size())
    deals = (Deal.numbered(n) for n in range(1, 301))
    assert layout.T.tolist() == [[card.rank for pile in d.piles for card in pile] for d in deals]


@kernels
@pytest.mark.parametrize("choose", ["biggest", "smallest"])
def test_a_kernel_records_the_hour_that_it_chose(kernel, choose):
    turned, swaps = np.zeros((2, 100), dtype=np.uint8)
    likes = simulation._likes(Rules("watch"), choose)
    list(kernel.play_into(turned, swaps, range(1, 101), Size(), likes))
    chosen = [play(n, rules="watch", choose=choose).swap or 0 for n in range(1, 101)]
    assert swaps.tolist() == chosen


@kernels
def test_the_first_million_deals_give_the_published_totals(kernel):
    turned = turned_by(kernel, 1, 10**6)
    assert ((turned == 52).sum(), turned.sum()) == (76_953, 42_388_166)


@kernels
@pytest.mark.parametrize("choose", ["biggest", "first", "smallest"])
def test_a_kernel_plays_watch_as_the_engine_does_on_every_size_of_clock(kernel, choose):
    watch = {"rules": "watch", "choose": choose}
    for ranks, suits in product(range(2, 14), range(1, 5)):
        deals = (Deal.numbered(n, ranks=ranks, suits=suits) for n in range(1, 41))
        turned = [play(deal, **watch).turned for deal in deals]
        assert turned_by(kernel, 1, 40, ranks, suits, **watch).tolist() == turned


@pytest.mark.parametrize(
    ("choose", "wins", "face_up"),
    [("biggest", 37_467, 4_989_204), ("first", 31_564, 4_870_410), ("smallest", 28_653, 4_772_793)],
)
def test_watch_gives_the_published_totals(choose, wins, face_up):
    tally = simulate(10**5, first=1, rules="watch", choose=choose)
    assert (tally.wins, tally.turned.sum(), tally.luck.rules) == (wins, face_up, "watch")
    compiled = turned_by(numba_kernel, 1, 10**5, rules="watch", choose=choose)
    assert np.array_equal(compiled, tally.turned)


def test_a_seed_gives_the_published_totals():
    tally = simulate(130_000, seed=1)
    assert (tally.wins, sum(tally.turned)) == (9_966, 5_513_675)


def test_a_long_run_shows_progress_and_is_the_same_without_numba(capsys):
    fast = simulate(2e6, first=1)
    assert "Playing" in capsys.readouterr().err
    assert simulation._fastest_kernel() is numba_kernel.play_into
    plain = python(
        "import sys; sys.modules['numba'] = None; from clock_widget import simulate;"
        "print(simulate(2e6, first=1).turned.sum())"
    )
    assert int(plain.stdout) == fast.turned.sum()


def test_an_interrupt_stops_a_long_run_part_way(monkeypatch):
    chunks, compiled = [], numba_kernel._deal_and_play

    def counting(turned, *arguments):
        chunks.append(len(turned))
        compiled(turned, *arguments)

    def interrupt(bar, games):
        raise KeyboardInterrupt

    monkeypatch.setattr(numba_kernel, "_deal_and_play", counting)
    monkeypatch.setattr("tqdm.auto.tqdm.update", interrupt)
    with pytest.raises(KeyboardInterrupt):
        simulate(10**8)
    assert sum(chunks) < 10**8


def test_heavy_libraries_wait_until_they_are_needed():
    loaded = python(
        "import sys, clock_widget as c; c.ClockWidget(); c.simulate(100_000); print(*sys.modules)"
    )
    assert not {"matplotlib", "scipy", "numba", "openpyxl", "fastapi", "pandas"} & {
        *loaded.stdout.split()
    }


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"games": 10**8 + 1}, ValueError, "100,000,000"),
        ({"games": -1}, ValueError, "games"),
        ({"games": 2.5}, TypeError, "2.5"),
        ({"games": 1, "seed": -1}, ValueError, "seed"),
        ({"games": 1, "seed": 1, "first": 1}, ValueError, "not both"),
        ({"games": 2, "first": 10**15 - 1}, ValueError, "first"),
        ({"games": 1, "rules": "poker"}, ValueError, "'clock' or 'watch'"),
        ({"games": 1, "choose": "first"}, ValueError, "needs rules='watch'"),
        ({"games": 1, "rules": "watch", "choose": "best"}, ValueError, "'biggest'"),
        ({"games": 1, "rules": "watch", "choose": min}, TypeError, "Only Game and play"),
    ],
)
def test_a_bad_run_is_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        simulate(**arguments)
