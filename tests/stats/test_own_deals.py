"""Simulating deals of one's own, and riffling a pack."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from math import comb

import numpy as np
import pandas as pd
import pytest

from clock_widget import Card, Deal, odds, play, riffle, simulate

PACK = sorted([*range(1, 14)] * 4)
FIVE_ACES = [*PACK[:4], 1, *PACK[5:]]
SMALL = Deal.numbered(1, ranks=4, suits=2)


def test_each_kind_of_deal_is_played_and_given_back():
    typed = Deal.from_piles(Deal.numbered(25).piles)
    tally = simulate(deals=[Deal.numbered(2), np.int64(13), typed, PACK])
    deals = [Deal.numbered(2), Deal.numbered(13), typed, Deal.from_pack(PACK)]
    assert [tally.deal(i) for i in range(4)] == deals
    assert [tally.deal(i).number for i in range(4)] == [2, 13, None, None]
    assert tally.turned.tolist() == [play(deal).turned for deal in deals]


@pytest.mark.parametrize(
    "form", [np.array, np.ndarray.tolist, list, iter, pd.DataFrame, lambda a: a.astype(np.int64)]
)
def test_packs_play_as_their_deals_did(form):
    watch = {"ranks": 5, "suits": 3, "rules": "watch", "choose": "smallest"}
    tally = simulate(12_000, first=1, **watch)
    again = simulate(deals=form(tally.packs()), **watch)
    assert np.array_equal(again.turned, tally.turned)
    assert np.array_equal(again.rows(), tally.rows())


@pytest.mark.parametrize("form", [lambda numbers: numbers, list, np.array, pd.Series])
def test_numbers_stand_for_their_deals(form):
    assert list(simulate(deals=form(range(7, 12)))) == list(simulate(5, first=7))


def test_every_deal_of_a_small_clock_gives_the_exact_chance():
    tally = simulate(deals=odds.all_deals(3, 2), rules="watch")
    assert (tally.wins, tally.games, tally.luck.chance) == (77, 90, Fraction(77, 90))


def test_no_deals_make_no_games():
    assert simulate(deals=[]).games == simulate(deals=riffle(PACK, 1, games=0)).games == 0


def test_changing_the_array_afterwards_does_not_change_the_tally():
    packs = np.array([PACK], dtype=np.uint8)
    tally = simulate(deals=packs)
    packs[:] = 0
    assert tally.packs().tolist() == [PACK]


@pytest.mark.parametrize(
    ("deals", "error", "words"),
    [
        ([PACK, FIVE_ACES], ValueError, "row 1 of deals: .*5 of rank 1 and 3 of rank 2"),
        (np.array([PACK] * 20_001 + [FIVE_ACES]), ValueError, "row 20001 of deals"),
        ([2] * 10_001 + [0], ValueError, "row 10001 of deals"),
        ([PACK, PACK[1:]], ValueError, "row 1 of deals: .*3 of rank 1"),
        (np.array([PACK]) - 1, ValueError, "row 0 of deals: .*add 1 to each"),
        (np.array([PACK]) + 256, ValueError, "row 0 of deals: .*not 257"),
        (np.array([PACK]) + 0.5, TypeError, "row 0 of deals: .*not 1.5"),
        ([[True, *PACK[1:]]], TypeError, "row 0 of deals: .*not True"),
        ([[1, 1, 2, 2, 13, 13]], ValueError, "give ranks=3, suits=2"),
        ([Deal.numbered(1), SMALL], ValueError, "row 1 of deals: this deal is 4 ranks"),
        ([2, True], TypeError, "row 1 of deals: .*not True"),
        ([2, 10**30], ValueError, "row 1 of deals"),
        (PACK, ValueError, r"deals=\[pack\]"),
        (SMALL, TypeError, "a list of Deals"),
        (5, TypeError, "not 5"),
        ({1, 2}, TypeError, "a list of Deals"),
        (range(1, 10**20), ValueError, "10,000,000"),
    ],
)
def test_bad_deals_are_refused_with_their_row_and_fault(deals, error, words):
    with pytest.raises(error, match=words):
        simulate(deals=deals)


@pytest.mark.parametrize("other", ["games", "seed", "first"])
def test_deals_cannot_be_given_with_another_way_to_pick_them(other):
    with pytest.raises(ValueError, match="no games, seed or first"):
        simulate(deals=[2], **{other: 1})


def test_a_simulation_needs_games_or_deals():
    with pytest.raises(TypeError, match="a number of games"):
        simulate()


@pytest.mark.parametrize("times", [1, 2, 3])
@pytest.mark.parametrize("one_at_a_time", [False, True])
def test_each_order_is_as_likely_as_bayer_and_diaconis_say(times, one_at_a_time):
    pack, games = [1, 2, 3, 13], 60_000
    packs = riffle(pack, 1 if one_at_a_time else times, games=games, seed=1)
    for _ in range(times - 1 if one_at_a_time else 0):
        packs = riffle(packs, 1, seed=1)
    seen = Counter(map(tuple, packs.tolist()))
    assert len(seen) == {1: 12, 2: 24, 3: 24}[times]
    for order, count in seen.items():
        rising_runs = 1 + sum(order.index(a) > order.index(b) for a, b in pairwise(pack))
        chance = comb(2**times + 4 - rising_runs, 4) / 2 ** (4 * times)
        assert count == pytest.approx(games * chance, abs=4 * (games * chance) ** 0.5)


def test_a_poor_shuffle_remembers_where_it_began():
    rates = [simulate(deals=riffle(p, 3, games=20_000, seed=1)).rate for p in (PACK, PACK[::-1])]
    assert rates == pytest.approx([0.021, 0.13], abs=0.01)


def test_a_seed_repeats_its_riffles_and_no_seed_does_not():
    assert riffle(PACK, 0).tolist() == [PACK]
    assert np.array_equal(riffle(PACK, 7, games=3, seed=1), riffle(PACK, 7, games=3.0, seed=1))
    assert len({riffle(PACK, 7, seed=seed).tobytes() for seed in (1, 2, None, None)}) == 4
    assert len(np.unique(riffle(PACK, 7, games=20_000, seed=1), axis=0)) == 20_000


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"pack": FIVE_ACES}, ValueError, "5 of rank 1"),
        ({"pack": []}, ValueError, "are missing"),
        ({"pack": 52}, TypeError, "not 52"),
        ({"times": -1}, ValueError, "times"),
        ({"times": 1001}, ValueError, "1,000"),
        ({"games": 10**7 + 1}, ValueError, "10,000,000"),
        ({"seed": "a"}, TypeError, "seed"),
    ],
)
def test_a_bad_riffle_is_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        riffle(**{"pack": PACK, "times": 1} | arguments)


CODES = [str(card) for pile in Deal.numbered(7).piles for card in pile]
WAYS_TO_WRITE = {
    "codes": list,
    "an array": np.array,
    "lower case": lambda codes: [code.lower() for code in codes],
    "Cards": lambda codes: list(map(Card.parse, codes)),
    "Cards and codes": lambda codes: [Card.parse(codes[0]), *codes[1:]],
    "ranks as text": lambda codes: [code[0] for code in codes],
    "commas": ", ".join,
    "semicolons": ";".join,
    "spaced signs": lambda codes: " ".join(codes).replace("T", "10").replace("H", " ♥"),
}


@pytest.mark.parametrize("way", WAYS_TO_WRITE)
def test_many_packs_are_read_as_one_is_however_they_are_written(way):
    packs = [WAYS_TO_WRITE[way](CODES[cut:] + CODES[:cut]) for cut in range(5)]
    assert list(simulate(deals=packs)) == list(map(play, packs))
    packs[3] = WAYS_TO_WRITE[way]([CODES[1], *CODES[1:]])
    with pytest.raises(ValueError, match=r"row 3 of deals: .*(twice|5 of rank)"):
        simulate(deals=packs)


@pytest.mark.parametrize(("word", "cause"), [("ZZ", "not a card"), ("K", "every card a suit")])
def test_a_bad_word_among_codes_is_refused_with_its_row(word, cause):
    with pytest.raises(ValueError, match=f"row 1 of deals: .*{cause}"):
        simulate(deals=[CODES, [word, *CODES[1:]]])
