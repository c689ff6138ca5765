"""What is shared by every game: its moves, its deal's number, and its name."""

import pytest

from clock_widget import Deal, Game, odds, play, simulate
from clock_widget.engine import rules


def test_a_number_stands_for_its_deal():
    assert Game(2).deal.number == 2
    assert play(3, rules="watch") == play(Deal.numbered(3), rules="watch")


def test_a_seed_gives_its_first_deal():
    assert Deal.random(seed=0, ranks=4) == simulate(1, seed=0, ranks=4).deal(0)


@pytest.mark.parametrize("hour", [3, 8])
def test_an_outcome_has_the_moves_that_were_made(hour):
    game, moves = Game(3, rules="watch"), []
    while not game.over:
        moves.append(game.swap(hour) if game.choices else game.step())
    assert game.outcome.moves == tuple(moves)


@pytest.mark.parametrize(
    "call",
    [
        lambda: play(2, rules="sundial"),
        lambda: Game(2, rules="sundial").chance,
        lambda: simulate(1, rules="sundial"),
        lambda: odds.win_chance(rules="sundial"),
    ],
)
def test_a_third_game_that_is_only_named_is_never_played_as_clock(call, monkeypatch):
    monkeypatch.setattr(rules, "NAMES", (*rules.NAMES, "sundial"))
    monkeypatch.setattr(rules.Rules, "has_choice", False)
    with pytest.raises(AssertionError, match="sundial"):
        call()
