"""What the browser asks of Python, and what it is sent."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_widget import ClockWidget, Deal, History, play
from tests.wire import ask, finish_on_screen, listen, receive, request

junk = st.recursive(
    st.none() | st.floats() | st.text("xyz", max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
)
REQUESTS = [
    ("move", "position", 3),
    ("bulk", "games", 10),
    ("open", "turned", [4, 52]),
    ("scope", "scope", "all"),
    ("deal", "number", "13"),
]


def clock_with_games():
    clock = ClockWidget(2, seed=1)
    clock.simulate(5)
    return clock


@pytest.mark.parametrize(("kind", "field", "good"), REQUESTS)
@given(junk)
def test_a_request_changes_something_only_if_it_is_well_formed(kind, field, good, bad):
    clock = clock_with_games()
    before = clock.get_state()
    receive(clock, {"method": "custom", "content": bad})
    ask(clock, kind, **{field: bad})
    ask(clock, bad, **{field: good})
    assert clock.get_state() == before
    ask(clock, kind, **{field: good})
    assert clock.get_state() != before


def test_the_browser_can_write_only_settings_and_only_good_values():
    clock = clock_with_games()
    before = clock.get_state()
    forged = {"_script": {}, "wins": 9, "deal": 13, "controls": "x", "autoplaying": 1, "pace": 2}
    receive(clock, {"method": "update", "state": forged})
    assert clock.get_state() == before | {"pace": 2}
    assert clock.deal.number == 2


def test_only_the_buttons_numbers_of_games_are_played():
    clock = ClockWidget()
    for games in (11, 10, 0, -10, 2_000_000):
        ask(clock, "bulk", games=games)
    assert clock.games == 10


def test_work_that_may_be_slow_is_acknowledged_before_it_is_done():
    clock = ClockWidget()
    sent = listen(clock)
    receive(clock, request(clock, "bulk", games=10))
    assert sent[0]["content"] == {"ticket": "1", "working": True}
    assert sent[-1]["content"] == {"ticket": "1", "changed": True, "played": 10}


@pytest.mark.parametrize("typed", ["74461", " #74461 ", "Deal 74,461", "74 461"])
def test_a_deal_number_may_be_typed_as_it_is_shown(typed):
    clock = ClockWidget(2)
    ask(clock, "deal", number=typed)
    assert (clock.deal.number, clock._label["counts"]) == (74461, "practice")


@pytest.mark.parametrize("typed", ["", "0", "-3", "1.5", "two", "1" * 16])
def test_a_bad_deal_number_is_refused_and_the_game_goes_on(typed):
    clock = ClockWidget(2)
    assert (
        "from 1 to 999,999,999,999,999" in ask(clock, "deal", number=typed, position=1)["refused"]
    )
    assert (clock.deal.number, clock.turned) == (2, 1)


def test_a_bar_opens_one_of_its_games_as_practice_and_says_which():
    clock = ClockWidget(seed=1)
    clock.simulate(200_000)
    ask(clock, "open", turned=[20, 23])
    assert clock.deal.number == clock.tally.deal(clock._label["opened"] - 1).number
    assert 20 <= clock.play_to_end().turned <= 23
    assert clock.games == 200_000


def test_a_download_comes_in_small_parts_of_the_games_as_they_were(tmp_path):
    clock, parts = ClockWidget(seed=1), []
    clock.simulate(150_000).to_csv(tmp_path / "whole.csv")
    for part in range(3):
        name, count, text = ask(clock, "download", part=part)["file"]
        parts.append(text)
        clock.simulate(10)
    assert (name, count) == ("clock-games.csv", 3)
    assert "".join(parts).encode() == (tmp_path / "whole.csv").read_bytes()
    assert max(map(len, parts)) < 4_000_000


def test_a_download_too_long_for_a_spreadsheet_says_how_to_save_it():
    clock = ClockWidget()
    clock.simulate(2**20)
    reply = ask(clock, "download", part=0)
    assert "your clock's name in a cell, and .tally.to_csv(" in reply["refused"]
    assert "file" not in reply


def size(state):
    return len(json.dumps({k: v for k, v in state.items() if k not in ("_esm", "_css")}))


@pytest.mark.parametrize("games", [0, 300, 1000, 1_000_000])
def test_a_winning_deals_state_is_under_10_kb(games):
    clock = ClockWidget(2, seed=1)
    sent = listen(clock)
    clock.simulate(games)
    assert len(sent) <= 1
    assert size(clock.get_state()) < 10_000


def test_only_what_has_changed_is_sent():
    clock = ClockWidget(seed=1)
    clock.simulate(3000)
    sent = listen(clock)
    clock.step()
    clock.play_to_end()
    step, ending = (set(message["state"]) for message in sent)
    assert step == {"turned", "score", "chance", "status", "_place"}
    assert ending == step | {"games", "_chart", "_record"}


def test_with_the_odds_withheld_the_screen_is_not_sent_them():
    clock = ClockWidget(13, show_odds=False, rules="watch")
    clock.simulate(100)

    def odds():
        lines = [clock._script["line"], *(swap["line"] for swap in clock._script["swaps"])]
        return [clock._odds, clock._band, clock._chart["usual"], *(x["chances"] for x in lines)]

    assert set(odds()) == {None}
    assert "predict" not in str(clock)
    receive(clock, {"method": "update", "state": {"show_odds": True}})
    assert None not in odds()


@pytest.mark.parametrize(("hour", "turned"), [(3, 50), (8, 51)])
def test_watch_stops_at_the_choice_and_takes_the_browsers(hour, turned):
    clock = ClockWidget(3, rules="watch")
    finish_on_screen(clock)
    assert (clock.status, clock.chance, clock.game.choices) == ("choosing", 2 / 3, {3: 1, 8: 2})
    swaps = {swap["hour"]: swap for swap in clock._script["swaps"]}
    assert (swaps[3]["best"], swaps[8]["best"]) == (False, True)
    ask(clock, position=99, swap=5)
    assert clock.status == "choosing"
    ask(clock, position=swaps[hour]["line"]["end"], swap=hour)
    assert (clock.status, clock.turned) == ("lost", turned)


def test_watchs_games_count_on_their_clock_with_best_play_and_only_the_daily_is_kept(set_date):
    clock = ClockWidget(rules="watch")
    dropped = clock.deal
    clock.step()
    clock.daily()
    clock.play_to_end()
    best = [play(deal, rules="watch").turned for deal in (dropped, Deal.daily())]
    assert clock.tally.turned.tolist() == best
    assert clock.simulate(100).luck.expected_wins == pytest.approx(37.38189)
    assert (History().tally.games, clock._chart["scope"]) == (1, None)
    assert ask(clock, "download", part=0)["file"][2].split()[0].endswith(",rules")


def test_watchs_daily_is_shown_again_with_the_choice_that_was_made(set_date):
    clock = ClockWidget(rules="watch")
    clock.daily()
    while not clock.game.choices:
        clock.step()
    clock.swap(min(clock.game.choices, key=clock.game.choices.get))
    own = clock.play_to_end()
    clock.new_game()
    ask(clock, "daily")
    assert (clock.outcome.moves, clock.games) == (own.moves, 1)
