import dataclasses
import datetime as dt
import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_widget import Card, Deal, Game, GameOverError, play, simulate

CASES = json.loads((Path(__file__).parent / "deals.json").read_text())
PACK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]

deals = st.builds(
    Deal.numbered, st.integers(1, 10**15 - 1), ranks=st.integers(2, 13), suits=st.integers(1, 4)
)


def moves(deal):
    game = Game(deal)
    while not game.over:
        yield game.step()


@pytest.mark.parametrize("case", CASES["deals"], ids=lambda case: str(case["number"]))
def test_a_number_deals_and_plays_as_in_a_separate_implementation(case):
    deal = Deal.numbered(case["number"], ranks=case["ranks"], suits=case["suits"])
    outcome = play(deal)
    assert [" ".join(map(str, pile)) for pile in deal.piles] == case["piles"]
    assert " ".join(str(move.card) for move in moves(deal)) == case["order"]
    assert (outcome.won, outcome.turned, outcome.score) == (
        case["won"],
        case["turned"],
        case["score"],
    )
    assert str(outcome.last_card) == case["order"][-2:]


@pytest.mark.parametrize(("seed", "first"), CASES["first_deal_of_seed"].items())
def test_a_seed_starts_at_its_published_deal(seed, first):
    assert simulate(1, seed=int(seed)).deal(0).number == first


@given(deals)
def test_no_card_is_lost_or_doubled(deal):
    dealt = [card for pile in deal.piles for card in pile]
    assert len(set(dealt)) == deal.ranks * deal.suits
    game = Game(deal)
    while not game.over:
        game.step()
        words = str(game).rpartition("\n")[0].split()
        face_up = [word for word in words if word in PACK]
        assert len(set(face_up)) == len(face_up) == game.turned
        assert set(face_up) <= set(map(str, dealt))
        assert words.count("##") == len(dealt) - game.turned


@given(deals)
def test_each_card_comes_from_the_top_of_the_pile_that_the_last_one_went_under(deal):
    piles = dict(zip([*range(1, deal.ranks), 13], map(list, deal.piles), strict=True))
    hour = 13
    for move in moves(deal):
        assert (move.source, move.card, move.target) == (hour, piles[hour].pop(0), move.card.rank)
        hour = move.target
    assert (hour, piles[13]) == (13, [])


@given(deals)
def test_a_deal_wins_exactly_when_it_has_no_loop(deal):
    assert play(deal).won == (deal.loops() == [])


def test_loops_follow_the_bottom_cards():
    assert Deal.numbered(13).loops() == [(3, 9, 5, 7, 10), (11,), (12,)]


@pytest.mark.parametrize("text", ["TH", "th", "10h", "10♥", " 10 ♥\ufe0f ", "t♡"])
def test_a_card_is_read_as_people_type_it(text):
    assert Card.parse(text) == Card(10, "H")


@pytest.mark.parametrize("separator", [" ", ",", ", ", "\r\n", "\t", ";", "-", " | ", "/"])
def test_a_pack_is_read_with_any_separator(separator):
    typed = separator.join(PACK).lower().replace("t", "10").replace("s", "♠")
    assert Deal.from_pack(typed) == Deal.from_pack(map(Card.parse, PACK))


def test_a_pack_is_dealt_as_by_hand():
    deal = Deal.from_pack(PACK)
    assert list(map(str, deal.piles[0])) == [PACK[39], PACK[26], PACK[13], PACK[0]]
    assert (str(deal.piles[-1][0]), deal.number) == (PACK[-1], None)


@given(deals)
def test_a_deal_can_be_typed_back_in(deal):
    size = {"ranks": deal.ranks, "suits": deal.suits}
    text = "\n".join(" ".join(map(str, pile)) for pile in deal.piles)
    typed = Deal.from_piles(text, **size)
    assert typed == Deal.from_piles(text.splitlines(), **size) == deal
    assert eval(repr(typed)) == eval(repr(deal)) == deal


def test_the_daily_is_the_date_in_utc(set_date):
    late_in_new_york = dt.datetime.fromisoformat("2026-12-12T23:30-05:00")
    assert Deal.daily().number == 20261225
    assert (
        Deal.daily(dt.date(2026, 12, 13)).number == Deal.daily(late_in_new_york).number == 20261213
    )


def test_a_fresh_deal_has_nine_digits_that_deal_it_again():
    deal = Deal.random(ranks=5)
    assert len(str(deal.number)) == 9
    assert Deal.numbered(np.int64(deal.number), ranks=5) == deal


def test_the_chance_is_kings_down_over_cards_down_until_the_end():
    game = Game(Deal.numbered(74461))
    chances = [game.chance]
    while game.outcome is None:
        game.step()
        chances.append(game.chance)
    assert chances == [Fraction(4, 52), Fraction(3, 51), Fraction(2, 50), Fraction(1, 49), 0]
    with pytest.raises(GameOverError):
        game.step()
    assert (game.turned, game.score) == (4, 40)


def test_a_won_game_says_so():
    game = Game(Deal.numbered(2))
    assert game.hint == "Turn the top card at the centre."
    for _ in range(52):
        game.step()
    assert game.chance == 1
    assert str(game).endswith("Deal 2: 52 cards turned, score 1,020. Won!")


def test_values_are_frozen():
    for value, field in [(Card(1, "C"), "rank"), (Deal.numbered(1), "number")]:
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, field, 2)


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: Card.parse("1H"), ValueError, "'1H' is not a card"),
        (lambda: Card(14, "H"), ValueError, "rank .* 1 to 13, not 14"),
        (lambda: Card(1, "CD"), ValueError, "suit"),
        (lambda: Deal.numbered(0), ValueError, "not 0"),
        (lambda: Deal.numbered(10**15), ValueError, "999,999,999,999,999"),
        (lambda: Deal.numbered("2"), TypeError, "not '2'"),
        (lambda: Deal.numbered(True), TypeError, "not True"),
        (lambda: Deal.numbered(1, ranks=1), ValueError, "ranks"),
        (lambda: Deal.numbered(1, suits=5), ValueError, "suits"),
        (lambda: Deal.daily("today"), TypeError, "datetime.date"),
        (
            lambda: Deal.from_pack(" ".join(PACK).replace("3C", "QH")),
            ValueError,
            "QH appears twice and 3C is missing",
        ),
        (
            lambda: Deal.from_pack("AC 5C", ranks=2, suits=1),
            ValueError,
            "no place for 5C and KC is missing",
        ),
        (lambda: Deal.from_pack(52), TypeError, "not 52"),
        (lambda: Deal.from_piles(["AC KC"], ranks=2, suits=1), ValueError, "2 piles, not 1"),
        (
            lambda: Deal.from_piles(["AC KC", ""], ranks=2, suits=1),
            ValueError,
            "1 o'clock has 2 cards",
        ),
        (lambda: play("2"), TypeError, "a Deal, a deal's number"),
        (lambda: play(True), TypeError, "not True"),
        (lambda: play(0), ValueError, "not 0"),
        (lambda: Deal.random(seed=-1), ValueError, "seed"),
    ],
)
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()
