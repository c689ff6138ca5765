import gc
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import traitlets
from hypothesis import given
from hypothesis import strategies as st

import clock_widget
from clock_widget import ClockWidget, Deal, GameOverError, play, simulate
from tests.wire import ask, notices


def numbers(tally):
    return [tally.deal(i).number for i in range(tally.games)]


def test_python_plays_a_game_with_no_browser():
    clock = ClockWidget(seed=1)
    move = clock.step()
    assert (move.source, move.card, clock.game.turned) == (13, clock.deal.piles[-1][0], 1)
    assert clock.tally.games == 0
    assert clock.play_to_end() == clock.play_to_end() == play(clock.deal)
    assert clock.tally.games == clock.played.games == 1
    with pytest.raises(GameOverError):
        clock.step()


def test_a_dropped_game_counts_with_its_real_outcome_and_an_untouched_one_does_not():
    clock, finished = ClockWidget(), []
    clock.on_finish(finished.append)
    clock.new_game()
    dropped = clock.deal
    clock.step()
    clock.new_game()
    assert finished == [play(dropped)]
    assert clock.tally.turned.tolist() == [play(dropped).turned]


def test_a_deal_handed_over_is_practice():
    clock, finished = ClockWidget(np.int64(2)), []
    clock.on_finish(finished.append)
    assert clock.play_to_end().won
    clock.deal = Deal.from_piles(Deal.numbered(2).piles)
    clock.play_to_end()
    assert (clock.tally.games, len(finished)) == (0, 2)
    assert "Practice" in clock._script["note"]


def test_todays_daily_counts_once_however_it_is_reached(set_date):
    clock = ClockWidget(Deal.daily(), history=False)
    clock.step()
    clock.daily()
    assert clock.game.turned == 1
    clock.play_to_end()
    ask(clock, "reset")
    clock.daily()
    clock.play_to_end()
    assert clock.tally.games == 0
    set_date(2026, 12, 26)
    clock.daily()
    clock.play_to_end()
    assert numbers(clock.tally) == [20261226]


def test_a_seed_gives_consecutive_deals_to_played_and_bulk_games_alike():
    clock, finished = ClockWidget(seed=7), []
    clock.on_finish(finished.append)
    clock.play_to_end()
    assert clock.simulate(3.0).games == 3
    clock.new_game()
    clock.play_to_end()
    assert numbers(clock.tally) == numbers(simulate(5, seed=7))
    assert clock.played.games == len(finished) == 2


def test_snapshots_stay_as_they_were_and_move_nothing():
    clock = ClockWidget()
    game, tally = clock.game, clock.tally
    game.step()
    clock.simulate(10)
    assert (clock.game.turned, tally.games) == (0, 0)


def test_a_small_clock_has_its_own_odds():
    clock = ClockWidget(Deal.numbered(1, ranks=4, suits=2))
    assert clock.simulate(100).luck.expected_wins == 25
    assert "1 in 4" in clock._luck["comparison"]
    with pytest.raises(ValueError, match="4 ranks by 2 suits"):
        clock.deal = Deal.numbered(1)


def test_an_error_in_a_callback_is_shown_and_the_game_still_counts():
    clock, finished = ClockWidget(), []
    clock.on_finish(lambda outcome: 1 / 0)
    clock.on_finish(finished.append)
    clock.play_to_end()
    assert "on_finish raised ZeroDivisionError" in notices(clock)
    assert clock.tally.games == len(finished) == 1


def test_settings_are_traits():
    one, other = ClockWidget(), ClockWidget()
    traitlets.link((one, "pace"), (other, "pace"))
    one.set_state({"pace": 2})
    assert other.pace == 2


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"controls": "tap"}, traitlets.TraitError, "anywhere"),
        ({"pace": 0}, traitlets.TraitError, "seconds"),
        ({"pace": float("nan")}, traitlets.TraitError, "seconds"),
        ({"speed": 1}, TypeError, "speed"),
        ({"deal": "two"}, TypeError, "'two'"),
        ({"seed": -1}, ValueError, "seed"),
        ({"history": "file"}, TypeError, r"History\(path\)"),
        ({"room": "7b", "name": "Ada"}, ValueError, "link"),
        ({"room": "http://127.0.0.1:1/rooms/7b"}, ValueError, "name"),
        ({"room": "http://127.0.0.1:1/rooms/7b", "name": "x" * 25}, ValueError, "24"),
        ({"room": "http://127.0.0.1:1/rooms/7b", "name": "Ada", "seed": 1}, ValueError, "seed"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, words):
    with pytest.raises(error, match=words):
        ClockWidget(**arguments)


def test_where_widgets_cannot_show_there_is_a_text_clock():
    clock = ClockWidget(2)
    clock.step()
    text = clock._repr_mimebundle_()[0]["text/plain"]
    assert all(part in text for part in ("(12)", "5H ## ## ## ##", "Deal 2: 1 card turned"))


def test_a_position_may_jump_but_never_goes_back():
    clock = ClockWidget(2)
    for position in (21, 5, 105, -1):
        ask(clock, position=position)
    assert clock.game.turned == 11


def test_a_game_started_while_python_was_dealing_the_next_counts_once():
    clock = ClockWidget()
    late, deal = clock._cursor["game"], clock.deal
    clock.new_game()
    for position in (1, 3):
        ask(clock, "new", game=late, position=position)
    assert (numbers(clock.tally), clock.game.turned) == ([deal.number], 0)
    assert clock._cursor["game"] == late + 1


anything = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
)


@given(anything)
def test_a_malformed_message_changes_nothing(junk):
    clock = ClockWidget(2, history=False)
    before = clock.get_state()
    clock._on_request(clock, junk, [])
    clock.set_state({"_script": junk, "_cursor": junk, "controls": junk, "pace": [junk]})
    ask(clock, junk, position=[junk])
    ask(clock, "bulk", games=str(junk))
    for kind, field in [("open", "turned"), ("scope", "scope"), ("obeyed", "order")]:
        ask(clock, kind, **{field: junk})
    assert clock.get_state() == before


def test_calls_from_two_threads_never_lose_or_double_a_game():
    clock, finished = ClockWidget(history=False), []
    clock.on_finish(lambda outcome: finished.append(outcome.deal.number))

    def from_python():
        numbers = [(clock.play_to_end().deal.number, clock.new_game()) for _ in range(60)]
        return {number for number, _ in numbers}

    def from_browser():
        for _ in range(60):
            ask(clock, "new", position=1)
            ask(clock, "bulk", games=10)

    with ThreadPoolExecutor() as pool:
        played, clicked = pool.submit(from_python), pool.submit(from_browser)
    clicked.result()
    assert sorted(finished) == sorted(set(finished)) == sorted(numbers(clock.played))
    assert played.result() <= set(finished)
    assert clock.tally.games == clock.played.games + 600


def test_a_million_games_are_one_update_no_larger_than_a_thousand_make():
    sizes = []
    for games in (1000, 1_000_000):
        clock, sent = ClockWidget(seed=1), []
        clock._send = lambda message, buffers=None, sent=sent: sent.append(message)
        clock.simulate(games)
        assert len(sent) == 1
        sizes.append(len(json.dumps(sent)))
    assert sizes[1] < 1.5 * sizes[0] < 15_000


def test_a_bar_opens_one_of_its_games_as_practice():
    clock = ClockWidget(seed=1)
    clock.simulate(200_000)
    ask(clock, "open", turned=20)
    assert clock.play_to_end().turned == 20
    assert clock.tally.games == 200_000


def test_a_download_too_long_for_a_spreadsheet_is_refused_with_a_way_out():
    clock = ClockWidget()
    clock.simulate(2**20)
    reply, buffers = ask(clock, "download")
    assert "to_csv" in reply["error"]
    assert not buffers


def test_a_game_leaves_little_behind_in_the_kernel():
    clock = ClockWidget(history=False, ranks=4, suits=2)

    def objects_after(games):
        for _ in range(games):
            ask(clock, position=1)
            ask(clock, "new")
        gc.collect()
        return len(gc.get_objects())

    before = objects_after(100)
    assert objects_after(300) - before < 100


def test_the_bundle_is_under_80_kb():
    static = Path(clock_widget.__file__).parent / "widget" / "static"
    assert 0 < sum(file.stat().st_size for file in static.iterdir()) < 80_000
