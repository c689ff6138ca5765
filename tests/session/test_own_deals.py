"""A clock that plays deals of one's own, and one that only seems to."""

import pytest

from clock_widget import ClockWidget, Deal, History, simulate
from tests.wire import ask, finish_on_screen, notices

PACKS = simulate(6, first=1).packs()


def test_own_deals_are_played_in_order_and_count_on_their_clock_alone():
    clock = ClockWidget(deals=PACKS)
    assert "plays the 6 deals that you gave it" in notices(clock)
    clock.play_to_end()
    clock.simulate(3)
    clock.new_game()
    clock.step()
    clock.new_game()
    assert "run out" not in notices(clock)
    clock.play_to_end()
    assert clock.tally.packs().tolist() == PACKS.tolist()
    assert (clock.played.games, History().tally.games) == (3, 0)
    assert "run out" in notices(clock)
    assert "run out" in str(clock)


def test_a_number_counts_as_often_as_it_is_listed_and_stays_out_of_the_history(set_date):
    clock = ClockWidget(deals=[2, 2, 20261225])
    for _ in range(3):
        clock.play_to_end()
        clock.new_game()
    assert (clock.wins, clock.games, History().tally.games) == (2, 3, 0)


def test_auto_play_stops_when_the_deals_run_out():
    clock = ClockWidget(deals=[2, 25])
    clock.autoplay(5)
    for _ in range(2):
        assert clock.autoplaying
        finish_on_screen(clock)
        ask(clock, "next")
    assert (clock.autoplaying, clock.deal_number, clock.games) == (False, 25, 2)


def test_no_random_deal_ever_takes_the_place_of_a_missing_one():
    clock = ClockWidget(deals=[2, 25, 13])
    with pytest.warns(UserWarning, match="after 2 of these 10 games"):
        assert clock.simulate(10).turned.tolist() == [51, 23]
    clock.step()
    ask(clock, "new")
    ask(clock, "bulk", games=10)
    assert (clock.deal_number, clock.turned, clock.games) == (2, 1, 2)
    assert "run out" in notices(clock)


def test_own_deals_work_on_a_small_clock_of_watch():
    deals = [Deal.numbered(n, ranks=4, suits=2) for n in range(1, 9)]
    tally = simulate(deals=deals, rules="watch")
    for clock in (
        ClockWidget(deals=deals, rules="watch"),
        ClockWidget(deals=tally.packs(), rules="watch", ranks=4, suits=2),
    ):
        clock.play_to_end()
        clock.simulate(7)
        assert clock.tally.rows().tolist() == tally.rows().tolist()


def test_a_pack_in_play_goes_on_counting_when_a_lesson_steps_back():
    clock = ClockWidget(deals=PACKS, lesson="play")
    clock.step()
    clock.lesson = "guess"
    assert (clock.turned, clock.games) == (1, 0)


@pytest.mark.parametrize("go_on", [ClockWidget.autoplay, ClockWidget.simulate])
def test_a_clock_says_when_it_goes_on_from_a_given_deal_to_random_ones(go_on):
    clock, ordinary = ClockWidget(Deal.from_pack(PACKS[0])), ClockWidget()
    clock.autoplay(1)
    assert notices(clock) == ""
    go_on(clock, 3)
    go_on(ordinary, 3)
    finish_on_screen(clock)
    ask(clock, "next")
    assert "random deals" in notices(clock)
    assert "deals=" in notices(clock)
    clock.deal = 2
    assert notices(clock) == notices(ordinary) == ""


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"seed": 1}, "seed or deals"),
        ({"room": "http://127.0.0.1:1/rooms/7b", "name": "Ada"}, "a room picks its own deals"),
        ({"deals": []}, "at least one"),
        ({"deals": [[1, 2]]}, "row 0 of deals"),
        ({"deal": Deal.numbered(1, ranks=4)}, "this deal is 4 ranks"),
    ],
)
def test_deals_that_cannot_be_played_are_refused(keywords, words):
    with pytest.raises(ValueError, match=words):
        ClockWidget(**{"deals": [2]} | keywords)
