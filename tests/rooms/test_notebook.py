"""A notebook's clock in a room."""

import socket
import sqlite3
import threading
from contextlib import closing
from unittest.mock import Mock

import pytest

from clock_widget import ClockWidget, History
from clock_widget.engine import numbering
from clock_widget.rooms.connection import Connection, RoomError
from tests.rooms.players import WIN, Teacher


def join(server, name="Table 4", **options):
    return ClockWidget(room=f"{server.url}/rooms/7B/", name=name, **options)


def trouble(clock):
    return " ".join(notice["cause"] for notice in clock._notices)


def refresh(clock):
    """Do what the browser asks for every so often, but wait until the room has answered."""
    clock._session.room._room.tell()
    clock._session.refresh_room()
    return clock._room


def test_a_widget_plays_the_rooms_deals_and_cannot_skip_one(server, home):
    clock = join(server)
    first = clock.deal
    clock.new_game()
    assert clock.deal == first == join(server).deal != join(server, "Table 5").deal
    clock.step()
    clock.new_game()
    for _ in range(30):
        clock.play_to_end()
        clock.new_game()
    room = server.standings("7b")
    assert (room["games"], room["wins"]) == (31, clock.tally.wins)
    assert clock.tally.games == History().tally.games == 31
    assert clock._room["boards"] == room["boards"]
    state = str(clock.get_state())
    assert clock._session.room._room._connection._headers["Authorization"][7:] not in state
    assert (home / "player.key").read_text() not in state


def test_practice_bulk_and_daily_games_stay_out_of_the_pool(server):
    clock = join(server)
    clock.simulate(10)
    clock.deal = WIN
    clock.play_to_end()
    clock.daily()
    clock.play_to_end()
    assert server.standings("7b")["games"] == 0
    with closing(sqlite3.connect(server.database)) as db:
        assert db.execute("SELECT daily FROM players").fetchall() == [(clock.deal.number,)]


def test_without_the_server_play_goes_on_unranked_and_a_later_game_tries_again(server):
    clock = join(server)
    server.kill()
    for _ in range(2):
        clock.play_to_end()
        clock.new_game()
    assert "unranked" in trouble(clock)
    assert not clock._label["ranked"]
    server.start()
    clock.new_game()
    clock.play_to_end()
    assert (clock.tally.games, server.standings("7b")["games"], trouble(clock)) == (3, 2, "")


def test_without_a_room_nothing_is_sent(monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "connect", lambda *arguments: opened.append(arguments))
    clock = ClockWidget(name="Ada")
    clock.play_to_end()
    clock.deal = numbering.daily_number(numbering.today())
    clock.play_to_end()
    assert opened == []


def test_two_clocks_with_one_name_both_say_so_but_a_cell_run_again_does_not(server):
    one, other = join(server), join(server)
    assert not refresh(other)["two_clocks"]
    for clock in (one, other, one):
        clock.new_game()
        clock.play_to_end()
    assert server.standings("7b")["games"] == 3
    assert all("Another clock is playing" in trouble(clock) for clock in (one, other))


def test_a_round_withholds_the_odds_whatever_show_odds_says_until_the_teacher_reveals(server):
    Teacher(server).start_round(2)
    clocks = [join(server, show_odds=True), join(server, "Table 5", deal=WIN)]
    for clock in clocks:
        clock.play_to_end()
        assert (clock._odds, clock._band, clock._script["line"]["chances"]) == (None, None, None)
    Teacher(server).reveal()
    refresh(clocks[0])
    assert clocks[0]._odds["one_in"] == 13


def test_a_clock_sends_its_guess_until_its_first_card(server):
    early = join(server, "Early", guess=40)
    late = join(server, "Late")
    Teacher(server).start_round(2)
    early.play_to_end()
    late.guess = 10
    late.guess = 20
    late.step()
    late.guess = 8
    late.play_to_end()
    assert server.standings("7b")["round"]["guesses"] == [20, 40]
    assert (late._room["guess"], late._room["takes_guess"], late._room["games"]) == (20, False, 1)


@pytest.mark.parametrize("leave", [ClockWidget.play_to_end, ClockWidget.new_game])
def test_a_game_left_over_from_before_the_round_does_not_cost_the_guess(server, leave):
    clock = join(server)
    clock.step()
    Teacher(server).start_round()
    leave(clock)
    clock.guess = 30
    clock.new_game()
    clock.step()
    assert [clock._room[key] for key in ("games", "guess", "takes_guess")] == [0, 30, False]


def test_a_card_turned_while_the_room_was_closed_does_not_cost_the_next_rounds_guess(server):
    clock = join(server)
    Teacher(server).set(closed=True)
    clock.play_to_end()
    Teacher(server).start_round()
    Teacher(server).set(closed=False)
    assert refresh(clock)["takes_guess"]


def test_the_same_guess_counts_in_a_new_round_that_the_clock_has_not_heard_of(server):
    Teacher(server).start_round()
    clock = join(server, guess=20)
    clock.play_to_end()
    Teacher(server).start_round()
    clock.guess = 20
    clock.new_game()
    clock.step()
    assert (clock.guess, server.standings("7b")["round"]["guesses"]) == (20, [20])


def test_bulk_games_fix_the_guess_too(server):
    Teacher(server).start_round()
    clock = join(server, guess=30)
    clock.simulate(1000)
    clock.guess = 8
    assert server.standings("7b")["round"]["guesses"] == [30]


def test_a_guess_changed_after_a_card_that_the_room_missed_is_not_taken(server):
    Teacher(server).start_round()
    clock = join(server, guess=30)
    server.kill()
    clock.step()
    clock.guess = 8
    server.start()
    assert refresh(clock)["guess"] == 30


def test_a_long_time_without_the_room_leaves_little_to_send(server, monkeypatch):
    clock = join(server, history=False)
    with monkeypatch.context() as offline:  # A refused connection takes 2 s on Windows.
        offline.setattr(Connection, "post", Mock(side_effect=RoomError("no network")))
        for _ in range(250):
            clock.play_to_end()
            clock.new_game()
    assert len(clock._session.room._room._outbox._unsent) < 4
    clock.new_game()
    assert (trouble(clock), server.standings("7b")["games"]) == ("", 1)


def test_a_closed_room_says_so_and_takes_the_game_when_it_reopens(server):
    clock = join(server)
    Teacher(server).set(closed=True)
    clock.play_to_end()
    assert "closed this room" in trouble(clock)
    Teacher(server).set(closed=False)
    assert (refresh(clock)["games"], trouble(clock)) == (1, "")


def test_a_cell_run_again_in_a_closed_room_has_its_totals_and_no_odds(server):
    Teacher(server).start_round()
    join(server).play_to_end()
    Teacher(server).set(closed=True)
    again, newcomer = join(server), join(server, "Table 5")
    assert (again._room["games"], again._odds, newcomer._room) == (1, None, None)
    assert all("closed this room" in trouble(clock) for clock in (again, newcomer))


def test_a_link_to_a_new_room_like_another_or_to_one_like_the_rounds_says_so(server):
    first = join(server)
    mistyped = ClockWidget(room=f"{server.url}/rooms/7-b", name="Table 5")
    mistyped.play_to_end()
    assert trouble(mistyped) == "This link leads to room 7-b. Did you mean room 7b?"
    assert trouble(first) == trouble(join(server, "Table 6")) == ""
    Teacher(server).start_round()
    assert trouble(ClockWidget(room=f"{server.url}/rooms/7-b", name="Table 7")) == trouble(mistyped)
    assert trouble(join(server, "Table 8")) == ""


def test_a_removed_clock_does_not_come_back_by_itself(server):
    clock = join(server)
    Teacher(server).remove("Table 4")
    clock.play_to_end()
    assert "no longer in this room" in trouble(clock)
    assert server.standings("7b")["players"] == 0


def test_the_clock_is_never_locked_while_it_waits_for_the_room(server, monkeypatch):
    clock, free, post = join(server), [], Connection.post

    def checking(*arguments):
        assert threading.current_thread() is not threading.main_thread()
        free.append(acquired := clock._session._lock.acquire(blocking=False))
        if acquired:
            clock._session._lock.release()
        return post(*arguments)

    monkeypatch.setattr(Connection, "post", checking)
    clock.play_to_end()
    clock.new_game()
    clock.step()
    clock.new_game()
    assert set(free) == {True}
