from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_widget import Deal, Tally, play, simulate
from clock_widget.engine.rules import CLOCK
from clock_widget.stats.ledger import Ledger
from clock_widget.stats.tally import ledger_of, tally_of


def test_a_tally_keeps_its_games_in_order_and_can_open_each():
    typed = Deal.from_piles(Deal.numbered(2).piles)
    tally = sum(
        [Tally([play(typed)]), Tally([play(Deal.numbered(25))]), Tally(), simulate(3, first=1)]
    )
    assert tally.turned.tolist()[:4] == [52, 51, 41, 52]
    assert [tally.deal(i).number for i in (0, 1, 2, -1)] == [None, 25, 1, 3]
    outcomes = [play(tally.deal(i)) for i in np.arange(tally.games)]
    assert tally.scores.tolist() == [outcome.score for outcome in outcomes]
    assert tally.won.tolist() == [outcome.won for outcome in outcomes]
    assert (tally.won.dtype, tally.turned.dtype, tally.scores.dtype) == (bool, np.int64, np.int64)
    with pytest.raises(ValueError, match="-5 to 4, not 5"):
        tally.deal(5)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9)), min_size=1, max_size=12))
def test_a_tally_is_the_same_however_it_was_added_up(pieces):
    tally, whole = Tally(), simulate(sum(games for _, games in pieces), first=1)
    for simulated, games in pieces:
        first = tally.games + 1
        played = (play(Deal.numbered(first + i)) for i in range(games))
        tally += simulate(games, first=first) if simulated else Tally(played)
    numbers = range(1, whole.games + 1)
    assert np.array_equal(tally.turned, whole.turned)
    assert tally == whole
    assert [tally.deal(n - 1).number for n in numbers] == list(numbers)
    assert ledger_of(tally).wins_after([0, *numbers]).tolist() == [0, *whole.won.cumsum()]


def test_a_growing_tally_keeps_few_blocks():
    tally, few = Tally(), simulate(3, first=1)
    for _ in range(3000):
        tally += few
    assert (tally.games, tally.wins) == (9000, 3000 * few.wins)
    assert len(ledger_of(tally).blocks) < 14


def test_nothing_that_a_tally_is_given_or_hands_out_can_change_it():
    turned = np.array([41, 52], dtype=np.uint8)
    tally = tally_of(Ledger.of(CLOCK, [1, 2], turned))
    [block] = ledger_of(tally).blocks
    for array in (turned, block.turned, block.counts, tally.turned, tally.won):
        with suppress(ValueError):
            array[:] = 0
    for name in ("games", "won", "wins", "plot"):
        with pytest.raises(AttributeError):
            setattr(tally, name, None)
    assert (tally.games, tally.wins, tally.turned.tolist()) == (2, 1, [41, 52])


def test_clocks_of_different_sizes_never_add_up():
    small = simulate(5, ranks=4, suits=2)
    assert (Tally() + small).luck.ranks == 4
    with pytest.raises(ValueError, match="different sizes"):
        small + simulate(5)
    with pytest.raises(ValueError, match="different sizes"):
        Tally([play(small.deal(0)), play(Deal.numbered(1))])


def test_clock_and_watch_never_add_up():
    with pytest.raises(ValueError, match="different rules"):
        simulate(5, rules="watch") + simulate(5)
    with pytest.raises(ValueError, match="different rules"):
        Tally(play(Deal.numbered(1), rules=rules) for rules in ("clock", "watch"))


def test_plain_results_are_pointed_to_luck_and_the_plots():
    with pytest.raises(TypeError, match=r"not True.*Luck\(.*plots\.win_rate"):
        Tally([True, False])
