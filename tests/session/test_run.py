"""A run: counted at once, and shown from a script."""

import base64
import json

import numpy as np
import pytest

from clock_widget import ClockWidget, Game, riffle, simulate
from tests.wire import ask, listen, notices

KINDS = [{}, {"rules": "watch"}, {"ranks": 4, "suits": 2}, {"ranks": 2, "suits": 1}]


def show(clock, games):
    return ask(clock, "shown", run=clock._run["id"], games=games, position=0)


@pytest.mark.parametrize("games", [0, 1, 2, 1000])
@pytest.mark.parametrize("kind", KINDS)
def test_a_seeded_run_is_the_seeds_first_games_and_play_goes_on_from_there(kind, games):
    clock, expected = ClockWidget(seed=1, **kind), simulate(games + 1, seed=1, **kind)
    assert clock.run(games) == clock.tally == expected[:games]
    assert clock.played.games == 0
    clock.play_to_end()
    assert clock.tally == expected


def test_a_run_takes_the_deal_on_the_clock_even_after_other_bulk_games():
    clock, seeds = ClockWidget(seed=1), simulate(20, seed=1)
    clock.simulate(5)
    assert list(clock.run(3)) == [seeds[0], seeds[6], seeds[7]]
    assert clock.deal == seeds.deal(8)


@pytest.mark.parametrize("keywords", [{}, {"seed": 1}, {"deal": 2, "seed": 1}])
def test_a_game_in_play_is_never_disturbed(keywords):
    clock = ClockWidget(**keywords)
    clock.step()
    before = (clock.deal, clock._place, clock._label)
    assert clock.deal not in [outcome.deal for outcome in clock.run(10)]
    assert (clock.deal, clock._place, clock._label) == before


def test_a_practice_deal_and_a_random_one_stay_on_the_clock():
    for clock in (ClockWidget(2, seed=1), ClockWidget(), ClockWidget(seed=1, lesson="show")):
        deal = clock.deal
        clock.run(10)
        assert (clock.deal, clock.games) == (deal, 10)


def test_ones_own_deals_each_count_once_and_a_short_run_warns():
    packs = riffle(sorted(list(range(1, 14)) * 4), 7, games=5, seed=1)
    clock = ClockWidget(deals=packs)
    first = clock._place
    with pytest.warns(UserWarning, match="ran out after 5 of these 8"):
        assert clock.run(8) == simulate(deals=packs)
    ask(clock, **first | {"position": 200})
    clock.play_to_end()
    assert clock.games == 5
    assert "run out" in notices(clock)


def test_a_late_first_card_does_not_count_the_runs_first_deal_again():
    clock = ClockWidget(seed=1)
    first = clock._place["game"]
    clock.run(10)
    ask(clock, game=first, position=3)
    assert clock.games == 10


@pytest.mark.parametrize("kind", KINDS)
def test_the_script_is_true_to_the_games(kind):
    clock = ClockWidget(seed=3, **kind)
    games, script = clock.run(25_000), clock._run
    bits = np.frombuffer(base64.b64decode(script["won"]), np.uint8)
    assert (np.unpackbits(bits, bitorder="little") == games.won[:10_000]).all()
    assert script["totals"] == [(count, games[:count].wins) for count, _ in script["totals"]]
    assert [script["totals"][at][0] for at in (0, -1)] == [10_000, 25_000]

    lines = [script["first"]["line"], *(swap["line"] for swap in script["first"]["swaps"])]
    cards = [move[0] for line in lines for move in line["moves"]]
    assert cards == [str(move.card) for move in games[0].moves]
    for outcome, (turned, finished) in zip(games[:100], script["clocks"], strict=True):
        game = Game(outcome.deal, rules=outcome.rules)
        while not game.over:
            game.step()
        empty = [hour for hour, pile in game._table.face_down.items() if not pile and hour != 13]
        assert (turned, finished) == (outcome.turned, sum(1 << hour - 1 for hour in empty))


@pytest.mark.parametrize("rules", ["clock", "watch"])
def test_a_long_run_sends_little(rules):
    clock = ClockWidget(seed=1, rules=rules)
    sent = listen(clock)
    clock.run(1_000_000)
    assert len(json.dumps(sent)) < 40_000
    assert {100_000, 1_000_000} < dict(clock._run["totals"]).keys()


def test_shown_follows_the_screen_back_as_well_as_forward():
    clock, heard = ClockWidget(seed=1), []
    clock.simulate(5)
    clock.observe(lambda change: heard.append(change.new.games), "shown")
    clock.run(100)
    assert (clock.games, clock.shown.games) == (105, 5)
    for games in (40, 100, 0, 500):
        show(clock, games)
        assert clock.shown == clock.tally[: 5 + games]
    assert heard == [45, 105, 5, 105]


def test_a_report_of_an_earlier_run_moves_nothing():
    clock = ClockWidget(seed=1)
    clock.run(10)
    earlier = clock._run["id"]
    clock.run(100)
    ask(clock, "shown", run=earlier, games=50)
    assert clock.shown.games == 10


@pytest.mark.parametrize(
    "change",
    [
        "clock.step()",
        "clock.new_game()",
        "clock.deal = 2",
        "clock.simulate(1)",
        "clock.reset()",
        "clock.lesson = 'reveal'",
        "ask(clock, position=1)",
    ],
)
def test_any_other_change_to_the_game_or_the_tally_ends_the_showing(change):
    clock = ClockWidget(seed=1)
    clock.run(100)
    clock.pace, clock.view, clock.show_odds = 2, "clock", False
    assert clock.shown.games == 0
    exec(change)
    assert clock._run is None
    assert clock.shown == clock.tally


def test_a_run_of_no_seconds_is_shown_at_once_and_a_run_pauses_autoplay():
    clock = ClockWidget()
    clock.autoplay(3)
    clock.run(50, seconds=0)
    assert (clock.shown.games, clock.autoplaying, clock._games_left) == (50, False, 3)


@pytest.mark.parametrize("seconds", [-1, 601, float("nan"), "5", None, True])
def test_bad_seconds_are_refused_and_nothing_is_played(seconds):
    clock = ClockWidget(seed=1)
    with pytest.raises((TypeError, ValueError), match="seconds must be a number from 0 to 600"):
        clock.run(10, seconds=seconds)
    assert (clock.games, clock.deal) == (0, simulate(1, seed=1).deal(0))


def test_a_saved_session_keeps_a_seeded_run_as_one_simulation():
    clock = ClockWidget(seed=1)
    clock.run(100)
    first = clock.tally.deal(0).number
    assert clock._session.saved()["runs"] == [{"first": first, "simulated": 100}]


def test_an_empty_tally_says_how_to_get_games():
    clock = ClockWidget()
    clock.autoplay(20)
    for text in (repr(clock.tally), clock.tally._repr_html_()):
        assert "clock.run(1_000) plays games now" in text
        assert "only on screen" in text
    assert "clock.run" not in repr(clock.run(1))
