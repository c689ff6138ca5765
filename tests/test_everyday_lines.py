"""Every public value, put through the everyday functions of Python, NumPy and pandas.

Each line must give the right answer, or raise an error that shows the way.
"""

import copy
import itertools
import pickle
import random
import statistics
from collections import Counter
from contextlib import nullcontext
from dataclasses import fields, is_dataclass

import numpy as np
import pandas as pd
import pytest
from ipywidgets import Dropdown

import clock_widget
from clock_widget import Card, ClockWidget, Deal, Game, Luck, Tally, odds, play, riffle, simulate
from clock_widget.engine.size import FULL
from clock_widget.session.examples import examples
from clock_widget.stats import tally as tally_module

GAMES = 60
PACK = sorted([*range(1, 14)] * 4)
CARDS = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
PLAYED = [play(number) for number in range(1, GAMES + 1)]
NAMES = {
    **{name: getattr(clock_widget, name) for name in clock_widget.__all__},
    **{"np": np, "pd": pd, "statistics": statistics, "Counter": Counter, "random": random},
    **{"t": simulate(GAMES, first=1), "played": PLAYED, "pack": PACK, "cards": CARDS},
}

VALUES = {
    "an outcome": PLAYED[0],
    "an outcome from a tally": NAMES["t"][0],
    "a card": Card(13, "S"),
    "a move": PLAYED[0].moves[0],
    "a deal": Deal.numbered(2),
    "a luck": Luck(1, 13),
    "a tally": NAMES["t"],
}
# What a beginner may take for a number, or for a win or a loss, and what its warning must name.
WARNS = {"an outcome": r"\.won", "an outcome from a tally": r"\.won", "a card": r"card\.rank"}
COMPARISONS = [
    "not x == 1",
    "not x == True",
    "x != 13",
    "not 'won' == x",
    "x in ['joker', x]",
    "[x].count(True) == 0",
    "not x == np.int64(1)",
    "not (pd.Series([x, x]) == 1).any()",
    "pd.DataFrame({'a': ['none', x]}).replace('none', 0).a.tolist()[0] == 0",
    "Dropdown(options=[('none', 'none'), ('it', x)], value=x).index == 1",
]
ARITHMETIC_AND_ORDER = ["x > 0", "x - 1", "100 * x", "x / 2", "int(x)", "sorted([x, x])"]


@pytest.mark.parametrize("line", COMPARISONS)
@pytest.mark.parametrize("kind", VALUES)
def test_a_comparison_never_raises_and_only_a_card_or_an_outcome_warns(kind, line):
    with pytest.warns(UserWarning, match=WARNS[kind]) if kind in WARNS else nullcontext():
        assert eval(line, NAMES | {"x": VALUES[kind], "Dropdown": Dropdown})


@pytest.mark.parametrize("line", ["cards[0] == 1", "played[0] != 1", "True in t", "t.count(52)"])
def test_the_warning_points_at_the_users_own_line(line):
    with pytest.warns(UserWarning, match="never equals") as caught:
        eval(compile(line, "a cell", "eval"), NAMES)
    assert [warning.filename for warning in caught] == ["a cell"]


@pytest.mark.parametrize("line", ARITHMETIC_AND_ORDER)
@pytest.mark.parametrize("kind", VALUES)
def test_python_itself_refuses_arithmetic(kind, line):
    with pytest.raises(TypeError, match=r"not supported|unsupported|argument must be"):
        eval(line, {"x": VALUES[kind]})


@pytest.mark.parametrize("kind", VALUES)
def test_no_field_is_private(kind):
    value = VALUES[kind]
    names = [field.name for field in fields(value)] if is_dataclass(value) else []
    assert [name for name in names if name.startswith("_")] == []


def test_python_itself_answers_a_misspelt_attribute():
    with pytest.raises(AttributeError, match=r"^'Tally' object has no attribute 'win'$"):
        eval("t.win", NAMES)


@pytest.mark.parametrize("kind", VALUES)
def test_each_value_equals_its_copy_and_can_be_a_key(kind):
    value = VALUES[kind]
    twins = [value, copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))]
    assert len(set(twins)) == 1
    assert value not in (None, object())


ARRAYS = {
    "t.rows()": lambda t: t.rows(),
    "t.rows(complete=True)": lambda t: t.rows(complete=True),
    "t.packs()": lambda t: t.packs(),
    "riffle": lambda t: riffle(PACK, 3, games=GAMES, seed=1),
    "t.turned": lambda t: t.turned,
    "t.scores": lambda t: t.scores,
    "t.to_frame()": lambda t: t.to_frame()[["ranks", "turned", "score"]].to_numpy(),
}
ARITHMETIC = [
    "a[1] - a[0] - 14",
    "-a",
    "a * a * 100",
    "a ** 2",
    "sum(a[1:].ravel())",
    "np.diff(a.ravel())",
    "np.cumsum(a)",
    "np.dot(a.ravel(), a.ravel())",
    "pd.Series(a.ravel()).sub(14)",
]


@pytest.mark.parametrize("name", ARRAYS)
def test_arithmetic_on_an_array_is_that_of_pythons_own_integers(name):
    array = ARRAYS[name](NAMES["t"])
    for line in ARITHMETIC:
        ours, right = (eval(line, NAMES | {"a": a}) for a in (array, array.astype(object)))
        assert np.array_equal(ours, right), line


RIGHT = [
    ("sum(t.packs()[0])", "364"),
    ("len(t), np.size(t), np.shape(t)", "60, 60, (60,)"),
    ("t == simulate(60, first=1) == Tally(played) == t[:9] + t[9:]", "True"),
    ("t == t[::-1], t == t[1:], t != simulate(60, first=2)", "False, False, True"),
    ("t == simulate(60, first=1, rules='watch')", "False"),
    ("t[:3] == Tally(play(Deal.from_piles(o.deal.piles)) for o in played[:3])", "True"),
    ("t[:3] == simulate(deals=t[:3].packs())", "False"),  # Those have lost their suits.
    ("simulate(deals=[pack]) == Tally([play(pack)])", "True"),
    ("riffle(t[:0], 1).shape", "(0, 52)"),
    ("t[:0] == Tally()", "True"),
    ("list(t), list(reversed(t))", "played, played[::-1]"),
    ("t.count(played[5]), t.index(played[5]), played[5] in t", "1, 5, True"),
    ("list(t[np.where(t.won)])", "[o for o in played if o.won]"),
    ("list(t[np.nonzero(t.turned > 50)])", "[o for o in played if o.turned > 50]"),
    ("list(t[pd.Series(t.won)])", "[o for o in played if o.won]"),
    ("list(t[[1, 0]])", "[played[1], played[0]]"),
    ("np.random.default_rng(1).choice(t)", "played[np.random.default_rng(1).choice(60)]"),
    ("Tally(np.random.default_rng(1).permutation(t)).wins", "t.wins"),
    ("random.Random(1).sample(t, 3)", "random.Random(1).sample(played, 3)"),
    ("pd.Series(t).tolist(), np.array(t).tolist()", "played, played"),
    ("pd.DataFrame({'game': t}).game.tolist()", "played"),
    (
        "None in t, t.count(None), play(61) in t, play(2, rules='watch') in t",
        "False, 0, False, False",
    ),
    ("pd.Series([t, t]).sum().games, sum([t, t]).games", "120, 120"),
    ("Counter(o.last_card for o in t)", "Counter(o.last_card for o in played)"),
    ("max(t, key=lambda o: o.score)", "play(2)"),
    ("statistics.mean(t.turned.tolist())", "t.turned.mean()"),
    ("float(odds.win_chance()), sum(odds.turned_chances().values())", "1 / 13, 1"),
    ("t.rows(dtype='uint8').dtype, t.packs(dtype=float).dtype", "np.uint8, float"),
    ("t.rows().dtype, t.packs().dtype, riffle(pack, 1).dtype", "(np.int32,) * 3"),
    ("riffle(cards, 2, seed=1, dtype=int).tolist()", "riffle(pack, 2, seed=1).tolist()"),
]


@pytest.mark.parametrize(("line", "right"), RIGHT)
def test_a_line_gives_the_right_answer(line, right):
    assert eval(line, NAMES) == eval(right, NAMES)


SHOWS_THE_WAY = [
    ("sum(1 for n in range(1, 9) if play(n))", r"\.won"),
    ("not play(1)", "is not None"),
    ("any(t)", r"\.won"),
    ("list(filter(None, played))", r"\.won"),
    ("np.count_nonzero(t)", r"\.won"),
    ("np.where(t)", r"\.won"),
    ("pd.DataFrame(t)", r"tally\.to_frame\(\)"),
    ("t.index(play(61))", "not in this tally"),
    ("t[np.where(t.won, 1, 0)]", "mask"),
    ("t[[int(o.won) for o in t]]", "mask"),
    ("t[~np.where(t.won, 1, 0)]", "mask"),
    ("t[t.to_frame().sort_values('turned').won]", "sort_index"),
    ("plots.win_rate_by(t, t.to_frame().sort_values('turned').won)", "sort_index"),
    ("t.rows(dtype=bool)", "a kind of number"),
    ("t.packs(dtype='cards')", "a kind of number"),
    ("t.rows(complete='no')", "True or False"),
    ("simulate(3, rules='watch').rows(complete=True)", r"simulate\(deals=tally\)"),
    ("simulate(t)", r"simulate\(deals="),
    ("play(t)", r"simulate\(deals="),
    ("play(t.packs())", r"deals\[0\]"),
    ("play(pack[:48])", "no place|4 cards of each rank|ranks=12"),
    ("play([1, 1, 13, 13])", "ranks=2, suits=2"),
    ("play(set(cards))", "a list of a pack's cards"),
    ("riffle(t.packs(), 1, games=7)", "leave out games"),
    ("simulate(deals=t, ranks=4)", "13 ranks"),
    ("setattr(ClockWidget(), 'autoplay', True)", "autoplaying = True"),
    ("setattr(ClockWidget(), 'daily', True)", r"clock\.daily\(\)"),
    ("setattr(t, 'wins', 3)", "wins"),
]


@pytest.mark.parametrize(("line", "way"), SHOWS_THE_WAY)
def test_a_line_with_no_right_answer_shows_the_way(line, way):
    with pytest.raises((TypeError, ValueError, AttributeError), match=way):
        eval(line, NAMES)


def test_a_tally_that_is_too_long_for_numpy_to_list_is_refused_at_once():
    with pytest.raises(ValueError, match=r"tally\.won"):
        np.array(sum([simulate(1000, seed=1)] * 1001))


def test_a_tally_refuses_an_iterator_that_never_ends(monkeypatch):
    monkeypatch.setattr(tally_module, "MOST_OUTCOMES", GAMES - 1)
    with pytest.raises(ValueError, match="up to 59 outcomes from an iterator"):
        Tally(itertools.cycle(PLAYED))
    assert (len(Tally(iter(PLAYED[1:]))), len(Tally(PLAYED))) == (59, 60)


SEEDED = {
    "simulate": lambda seed: simulate(5, seed=seed),
    "Deal.random": Deal.random,
    "riffle": lambda seed: riffle(PACK, 3, seed=seed).tolist(),
    "ClockWidget": lambda seed: ClockWidget(seed=seed).run(5),
}


@pytest.mark.parametrize("name", SEEDED)
def test_a_seed_may_be_a_generator_or_a_seed_sequence(name):
    call = SEEDED[name]
    generator, sequence = np.random.default_rng(1), np.random.SeedSequence(1)
    assert call(np.random.default_rng(1)) == call(generator) != call(generator)
    assert call(sequence) == call(sequence) != call(sequence.spawn(1)[0])
    with pytest.raises(TypeError, match="Generator or SeedSequence"):
        call(random.Random(1))


def test_a_clock_gives_the_whole_number_that_it_drew_as_its_seed():
    generator = np.random.default_rng(1)
    clock = ClockWidget(seed=generator)
    clock.seed = generator
    assert clock.run(5) == simulate(5, seed=clock.seed)


TYPED = Deal.from_pack(random.Random(1).sample(CARDS, 52))
ITS_PACK = [pile[depth] for depth in (3, 2, 1, 0) for pile in TYPED.piles]
ONE_DEAL = {
    "a Deal": (TYPED, TYPED),
    "a number": (np.int64(25), Deal.numbered(25)),
    "an outcome": (NAMES["t"][24], Deal.numbered(25)),
    "Cards": (ITS_PACK, TYPED),
    "codes": (" ".join(map(str, ITS_PACK)), TYPED),
    "ranks": (PACK, Deal.from_pack(PACK)),
    "a row of packs": (simulate(deals=[PACK]).packs()[0], Deal.from_pack(PACK)),
    "a riffled pack": (riffle(ITS_PACK, 0), TYPED),
}


@pytest.mark.parametrize("kind", ONE_DEAL)
def test_whatever_stands_for_a_deal_is_taken_everywhere(kind):
    given, deal = ONE_DEAL[kind]
    clock = ClockWidget()
    clock.deal = given
    taken = [
        play(given).deal,
        Game(given).deal,
        ClockWidget(given).deal,
        clock.deal,
        simulate(deals=[given]).deal(0),
        ClockWidget(deals=[given]).deal,
    ]
    assert [(it, it.number) for it in taken] == [(deal, deal.number)] * 6


@pytest.mark.parametrize("size", [{}, {"ranks": 4, "suits": 2}])
def test_a_tallys_deals_keep_their_numbers_suits_and_size(size):
    typed = Deal.from_piles(Deal.numbered(9, **size).piles, **size)
    tally = simulate(5, first=1, **size) + Tally([play(typed)])
    deals = [(outcome.deal, outcome.deal.number) for outcome in tally]
    for many in (tally, list(tally), np.array(tally), pd.Series(tally)):
        watch = simulate(deals=many, rules="watch")
        assert [(outcome.deal, outcome.deal.number) for outcome in watch] == deals
        assert list(watch) == [play(deal, rules="watch") for deal, _ in deals]
        assert ClockWidget(deals=many).simulate(5) == tally[1:]
        assert simulate(deals=riffle(many, 0), **size) == tally
    assert ClockWidget(tally[2]).deal == tally.deal(2)


def test_real_cards_keep_their_suits_through_riffles():
    packs = riffle(riffle(CARDS, 4, games=200, seed=1), 4, seed=1)
    first_cards = [outcome.moves[0].card for outcome in simulate(deals=packs)]
    assert first_cards == packs[:, -1].tolist()
    assert {card.suit for card in first_cards} == set("CDHS")
    packs[7, 0] = packs[7, 1]
    with pytest.raises(ValueError, match=r"row 7 of deals: .* appears twice"):
        simulate(deals=packs)


def test_a_complete_row_is_the_proofs_and_every_order_comes_once():
    tally = simulate(deals=odds.all_deals(3, 2))
    rows, complete = tally.rows(), tally.rows(complete=True)
    assert np.array_equal(complete[rows > 0], rows[rows > 0])
    assert np.array_equal(complete[:, -1] == 13, tally.won)
    assert len(np.unique(complete, axis=0)) == 90
    shown = [[Card.parse(code).rank for code in it["row"].split()] for it in examples(FULL)]
    assert simulate(10, first=1).rows(complete=True).tolist() == shown
