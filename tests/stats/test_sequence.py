"""A tally as a sequence of games, and the cards of each."""

import math
import pickle
import tracemalloc
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from clock_widget import Deal, Luck, Tally, play, plots, read_results, simulate
from clock_widget.engine.rules import CLOCK
from clock_widget.stats.blocks import cut_into_blocks
from clock_widget.stats.ledger import Ledger
from clock_widget.stats.tally import tally_of

WATCH = {"rules": "watch"}
TYPED = Deal.from_piles(Deal.numbered(3).piles)


def story(outcome):
    return outcome, outcome.deal.number, outcome.moves


def ranks_face_up(outcome):
    """The ranks of the moves, without the turn of a King that is then swapped."""
    ranks = [move.card.rank for move in outcome.moves]
    if len(ranks) > outcome.turned:
        kings = [at for at, rank in enumerate(ranks) if rank == 13]
        del ranks[kings[-2]]
    return ranks + [0] * (outcome.deal.ranks * outcome.deal.suits - len(ranks))


def without_suits(deal):
    return [[card.rank for card in pile] for pile in deal.piles]


@pytest.fixture(scope="module")
def mixed():
    """Games of Watch from every source, chosen in different ways, and the outcome of each."""
    packs = simulate(4, first=20).packs()
    by_hand = [play(3, choose=min, **WATCH), play(TYPED, choose=max, **WATCH), play(2, **WATCH)]
    tally = (
        simulate(9, first=1, choose="smallest", **WATCH)
        + Tally(by_hand)
        + simulate(deals=packs, choose="first", **WATCH)
    )
    outcomes = [
        *(play(n, choose="smallest", **WATCH) for n in range(1, 10)),
        *by_hand,
        *(play(Deal.from_pack(pack), choose="first", **WATCH) for pack in packs),
    ]
    return tally, outcomes


@pytest.fixture(scope="module")
def long():
    return simulate(140_000, first=1)


def test_a_tally_gives_back_each_outcome_with_its_own_choice(mixed):
    tally, outcomes = mixed
    assert len(tally) == 16
    assert list(map(story, tally)) == list(map(story, outcomes))
    assert [tally[-1], tally[np.int64(9)]] == [outcomes[-1], outcomes[9]]
    assert list(pickle.loads(pickle.dumps(tally))) == outcomes
    assert tally.rows().tolist() == list(map(ranks_face_up, outcomes))


def test_a_game_is_found_as_in_a_list_whatever_form_its_deal_is_kept_in(mixed):
    tally, outcomes = mixed
    tally, outcomes = tally + tally[::2], outcomes + outcomes[::2]
    others = [play(3), play(3, choose=max, **WATCH), replace(outcomes[0], score=0)]
    for wanted in outcomes + others:
        assert (wanted in tally, tally.count(wanted)) == (
            wanted in outcomes,
            outcomes.count(wanted),
        )
    for wanted in outcomes[::2]:
        assert tally.index(wanted) == outcomes.index(wanted)
        assert tally.index(wanted, -8, 99) == outcomes.index(wanted, -8, 99)


def test_a_game_is_found_anywhere_in_a_long_run(long):
    assert [long.index(play(number)) for number in (1, 65_537, 140_000)] == [0, 65_536, 139_999]


def test_outcomes_that_are_collected_again_keep_their_deals_and_choices(mixed):
    tally, outcomes = mixed
    assert list(map(story, Tally(list(tally)))) == list(map(story, outcomes))


@given(which=st.slices(16) | st.lists(st.integers(-16, 15), max_size=8))
def test_games_are_picked_as_from_an_array(mixed, which):
    tally, outcomes = mixed
    wanted = np.arange(16)[which]
    assume(isinstance(which, slice) or len(set(which)) > 2 or len(which) < 3)  # Not a mask.
    some = tally[which]
    assert list(map(story, some)) == [story(outcomes[i]) for i in wanted]
    assert np.array_equal(some.rows(), tally.rows()[wanted])
    assert np.array_equal(some.packs(), tally.packs()[wanted])
    assert (some.luck.rules, some.wins) == ("watch", tally.won[wanted].sum())


@pytest.mark.parametrize(
    "which",
    [
        slice(65_530, 131_080),
        slice(None, None, -7),
        slice(135_000, 65_535, -1),
        slice(5, None, 10**30),
        np.arange(140_000) % 3 > 0,
        np.arange(140_000) * 7919 % 140_000,
    ],
)
def test_games_are_picked_across_a_long_run(long, which):
    some = long[which]
    assert np.array_equal(some.turned, long.turned[which])
    assert np.array_equal(some.to_frame()["deal"], np.arange(1, 140_001)[which])


@pytest.mark.parametrize("rules", ["clock", "watch"])
def test_packs_and_rows_agree_with_the_engine_on_every_size_of_clock(rules):
    for ranks, suits in product([2, 3, 7, 13], range(1, 5)):
        size = {"ranks": ranks, "suits": suits}
        tally = simulate(12, first=1, rules=rules, **size)
        deals = [Deal.numbered(n, **size) for n in range(1, 13)]
        dealt = [Deal.from_pack(pack, **size) for pack in tally.packs()]
        assert list(map(without_suits, dealt)) == list(map(without_suits, deals))
        assert tally.rows().tolist() == [ranks_face_up(play(deal, rules=rules)) for deal in deals]


def test_a_question_about_the_first_king_takes_one_line(long):
    rows = long.rows()
    assert (rows.dtype, long.packs().dtype) == (np.int32, np.int32)
    assert np.array_equal((rows > 0).sum(axis=1), long.turned)
    assert long[rows[:, 0] == 13].rate == pytest.approx(3 / 51, abs=0.005)
    assert (rows == 13).argmax(axis=1).mean() == pytest.approx(48 / 5, abs=0.1)


def test_a_slice_copies_no_deals(long):
    own = simulate(deals=long.packs())
    tracemalloc.start()
    slices = [long[1:-1], own[1:-1], own[::-2]]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert list(map(len, slices)) == [139_998, 139_998, 70_000]
    assert peak < 20_000


def test_some_games_add_plot_and_export_like_any_others(long, tmp_path):
    own = simulate(deals=long[:3].packs())
    tally = long[[1, 24]] + own + Tally([play(20261225)])[:1]
    tally.to_csv(tmp_path / "Ada.csv")
    rows = [line.split(",") for line in (tmp_path / "Ada.csv").read_text().splitlines()[1:]]
    assert [row[0] for row in rows] == ["#2", "#25", "", "", "", "#20261225"]
    assert [row[1] for row in rows] == ["simulated"] * 5 + ["daily"]
    assert tally.to_frame()["deal"].isna().sum() == 3
    tally[:5].to_csv(tmp_path / "Ada.csv")
    assert read_results(tmp_path / "Ada.csv") == {"Ada": Luck(2, 5)}
    by_tally, by_list = (plots.win_rate(run).get_lines() for run in (tally, tally.won.tolist()))
    assert [list(line.get_ydata()) for line in by_tally] == [list(x.get_ydata()) for x in by_list]


def test_a_tally_with_no_games_is_an_empty_sequence():
    none = simulate(5, ranks=4, suits=2)[[]]
    assert (list(none), none.rows().shape, none.packs().shape) == ([], (0, 8), (0, 8))
    assert math.isnan(none.rate)


@pytest.mark.parametrize(
    ("which", "error", "words"),
    [
        (5, IndexError, "5 games, so none has index 5"),
        ([0, -6], IndexError, "index -6"),
        ([True, False], ValueError, "not for 2"),
        (True, TypeError, "not True"),
        (1.0, TypeError, "not 1.0"),
        ("won", TypeError, "tally.won"),
        ((0, 1), TypeError, r"not \(0, 1\)"),
        ((slice(None), 0), TypeError, "a list of indexes"),
        (np.ones((5, 52), dtype=bool), TypeError, "for each game"),
    ],
)
def test_a_bad_index_is_refused(which, error, words):
    with pytest.raises(error, match=words):
        simulate(5, first=1)[which]


@pytest.mark.parametrize("name", ["packs", "rows"])
def test_too_many_games_to_list_are_refused_with_the_slice_to_take(name):
    games = 10**7 + 1
    turned, swaps = np.zeros(games, dtype=np.uint8), np.zeros(0, dtype=np.uint8)
    tally = tally_of(Ledger(CLOCK, tuple(cut_into_blocks(range(1, games + 1), turned, swaps))))
    with pytest.raises(ValueError, match=rf"tally\[:10_000_000\]\.{name}\(\)"):
        getattr(tally, name)()
