"""Observing and linking a clock."""

import threading
from concurrent.futures import ThreadPoolExecutor

import ipywidgets
import pytest
import traitlets

from clock_widget import ClockWidget, Deal, Tally
from tests.wire import ask, finish_on_screen, listen, notices, receive, request

FOLLOWING = ["turned", "score", "chance", "status", "wins", "games", "tally", "played"]


def changes(clock, name):
    seen = []
    clock.observe(lambda change: seen.append(change.new), name)
    return seen


def test_traits_follow_taps_and_python_alike():
    clock = ClockWidget(2)
    scores, statuses, chances = (changes(clock, name) for name in ("score", "status", "chance"))
    ask(clock, position=1)
    ask(clock, position=2)
    clock.step()
    finish_on_screen(clock)
    clock.deal = 13
    clock.play_to_end()
    assert scores == [10, 20, 1020, 0, 230]
    assert statuses == ["started", "won", "dealt", "lost"]
    assert chances == [4 / 51, 4 / 50, 1, 1 / 13, 0]


def test_an_observer_sees_a_state_that_agrees_with_itself_and_spoils_nothing():
    clock, seen = ClockWidget(seed=1), []

    def look(change):
        game = clock.game
        assert change.new == getattr(clock, change.name)
        assert (clock.turned, clock.score, clock.deal) == (game.turned, game.score, game.deal)
        assert (clock.games, clock.wins) == (clock.tally.games, clock.tally.wins)
        seen.append((clock.status, clock.played.games))

    clock.observe(look, [*FOLLOWING, "deal"])
    clock.step()
    clock.simulate(50)
    clock.play_to_end()
    clock.new_game()
    assert set(seen) == {("started", 0), ("lost", 1), ("dealt", 1)}


def test_observers_run_outside_the_lock():
    clock, bulk = ClockWidget(2), []
    pool = ThreadPoolExecutor()
    clock.observe(lambda _: bulk.append(pool.submit(clock.simulate, 5).result(30)), "status")
    clock.step()
    assert [tally.games for tally in bulk] == [5]


def test_an_observer_may_deal_again_and_a_link_still_ends_on_the_latest():
    clock, label = ClockWidget(seed=1), ipywidgets.IntText()
    traitlets.dlink((clock, "turned"), (label, "value"))
    clock.observe(lambda change: change.new == "lost" and clock.new_game(), "status")
    clock.step()
    clock.play_to_end()
    assert (clock.status, clock.games, label.value) == ("dealt", 1, 0)


def test_an_observers_error_is_raised_in_a_cell_and_shown_after_a_click():
    clock, finished = ClockWidget(), []
    clock.on_finish(finished.append)
    clock.observe(lambda _: 1 / 0, "games")
    with pytest.raises(ZeroDivisionError):
        clock.play_to_end()
    clock.new_game()
    assert ask(clock, "new", position=clock._script["line"]["end"])["changed"]
    assert "observer: ZeroDivisionError" in notices(clock)
    assert (clock.status, clock.games, len(finished)) == ("dealt", 2, 2)


@pytest.mark.parametrize("name", FOLLOWING)
def test_what_follows_the_game_cannot_be_set(name):
    with pytest.raises(traitlets.TraitError, match=name):
        setattr(ClockWidget(), name, 1)


def test_those_that_json_can_hold_are_synced():
    synced = {name for name in ClockWidget().keys if not name.startswith("_")}
    settings = {"autoplaying", "controls", "pace", "show_odds", "guess", "view", "sound"}
    assert synced >= settings | set(FOLLOWING[:-2])


def test_deals_and_settings_can_be_linked():
    one, other = ClockWidget(1), ClockWidget(13)
    for name in ("deal", "pace"):
        traitlets.link((one, name), (other, name))
    other.deal = 2
    one.set_state({"pace": 2})
    assert (one.deal.number, other.pace) == (2, 2)
    one.deal = Deal.from_piles(one.deal.piles)
    assert other.deal.number is None


def test_autoplaying_links_both_ways_and_resumes_with_its_games_left():
    clock, toggle = ClockWidget(seed=1), ipywidgets.ToggleButton()
    traitlets.link((clock, "autoplaying"), (toggle, "value"))
    clock.autoplay(games=3)
    assert toggle.value
    finish_on_screen(clock)
    toggle.value = False
    ask(clock, "next")
    assert (clock.autoplaying, clock.status) == (False, "lost")
    ask(clock, "play")
    while toggle.value:
        ask(clock, "next")
        finish_on_screen(clock)
    assert clock.games == 3


def test_keep_playing_resumes_until_it_is_stopped():
    clock = ClockWidget(history=False)
    for kind in ("keep playing", "pause", "play"):
        ask(clock, kind)
    finish_on_screen(clock)
    assert clock.autoplaying
    for kind in ("stop", "play", "next"):
        ask(clock, kind)
    finish_on_screen(clock)
    assert (clock.autoplaying, clock.games) == (False, 2)


def test_autoplay_replays_a_finished_practice_deal_but_not_a_counted_one():
    practice, counted = ClockWidget(2), ClockWidget()
    for clock in (practice, counted):
        clock.play_to_end()
        clock.autoplaying = True
    assert (practice.deal.number, practice.status, counted.game.over) == (2, "dealt", True)


class WatchedLock:
    """Sets `waiting` when a thread finds the lock taken."""

    def __init__(self, lock, waiting):
        self.lock, self.waiting = lock, waiting

    def __enter__(self):
        if not self.lock.acquire(blocking=False):
            self.waiting.set()
            self.lock.acquire()

    def __exit__(self, *_):
        self.lock.release()


@pytest.mark.parametrize(
    ("click", "games"), [({"kind": "bulk", "games": 10}, 11), ({"kind": "new", "position": 1}, 1)]
)
def test_a_click_in_the_middle_of_a_cells_change_loses_and_doubles_nothing(
    monkeypatch, click, games
):
    clock, finished = ClockWidget(history=False), []
    clock.on_finish(finished.append)
    message, add = request(clock, **click), Tally.__add__
    got_as_far_as_it_can = threading.Event()
    clock._session._lock = WatchedLock(clock._session._lock, got_as_far_as_it_can)

    with ThreadPoolExecutor() as browser:

        def add_after_a_click(tally, game):
            monkeypatch.undo()
            clicked = browser.submit(receive, clock, message)
            clicked.add_done_callback(lambda _: got_as_far_as_it_can.set())
            assert got_as_far_as_it_can.wait(60)
            return add(tally, game)

        monkeypatch.setattr(Tally, "__add__", add_after_a_click)
        clock.play_to_end()
    assert (clock.games, clock.played.games, len(finished)) == (games, 1, 1)


def test_a_game_finished_by_hand_is_one_of_those_that_auto_play_was_asked_for():
    clock = ClockWidget()
    clock.autoplay(3)
    clock.pause()
    clock.play_to_end()
    assert clock._games_left == 2


def test_a_subclass_can_observe_a_setting_and_give_it_a_default():
    class Slow(ClockWidget):
        seen = ()

        @traitlets.default("pace")
        def _slowly(self):
            return 2.0

        @traitlets.observe("pace")
        def _note(self, change):
            self.seen += (change.new,)

    clock = Slow()
    assert (clock.pace, Slow(pace=1).pace) == (2, 1)
    clock.pace = 3
    assert (clock.seen[-1], clock._session.settings["pace"]) == (3, 3)


def test_the_deals_number_can_be_linked_to_a_box():
    clock, box = ClockWidget(), ipywidgets.IntText()
    ipywidgets.link((clock, "deal_number"), (box, "value"))
    clock.new_game()
    clock.play_to_end()
    assert (box.value, clock.games) == (clock.deal.number, 1)
    box.value = 2
    clock.step()
    clock.deal_number = 2
    assert (clock.deal, clock.turned, clock._label["counts"]) == (Deal.numbered(2), 1, "practice")
    clock.deal = Deal.from_piles(clock.deal.piles)
    clock.deal_number = 0
    assert box.value == clock.deal_number == 0


@pytest.mark.parametrize("number", [0, -1, 10**15, "2", True, None])
def test_a_bad_deal_number_is_refused(number):
    clock = ClockWidget(1)
    with pytest.raises(traitlets.TraitError, match="deal_number must be a whole number from 1"):
        clock.deal_number = number
    assert clock.deal_number == 1


def test_hold_sync_holds_the_games_traits_and_sends_them_as_one():
    clock = ClockWidget(2)
    sent = listen(clock)
    with clock.hold_sync():
        clock.step()
        clock.play_to_end()
        clock.simulate(10)
        assert sent == []
    [update] = sent
    assert (update["state"]["score"], update["state"]["games"]) == (1020, 10)


def test_hold_trait_notifications_tells_only_where_each_trait_got_to():
    clock, seen = ClockWidget(2), []
    clock.observe(lambda change: seen.append((change.old, change.new)), ["turned", "pace"])
    with clock.hold_trait_notifications():
        clock.step()
        clock.pace = 2
        clock.step()
        assert (seen, clock.turned) == ([], 2)
    assert sorted(seen) == [(0, 2), (0.8, 2)]


def test_our_own_error_in_a_request_is_not_blamed_on_an_observer():
    def run_out_of_memory(*_, **__):
        raise MemoryError

    clock = ClockWidget()
    clock._session.play_many = run_out_of_memory
    reply = ask(clock, "bulk", games=10)
    assert (reply["refused"], "played" in reply) == ("That didn't work.", False)
    assert notices(clock) == "clock: MemoryError"
