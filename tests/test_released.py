"""What earlier releases promised. Add to this file, but never loosen it."""

import datetime as dt
import hmac
import inspect
import subprocess
import sys
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

import pytest
import traitlets

import clock_widget
from clock_widget import (
    Card,
    ClockWidget,
    Deal,
    Game,
    GameOverError,
    History,
    Luck,
    Move,
    Outcome,
    Tally,
    odds,
    play,
    plots,
    read_results,
    simulate,
)
from tests.rooms.players import Pupil

FORMATS = Path(__file__).parent / "formats"
SIZE = "ranks=13, suits=4"
CALLS = {
    "Card": "rank, suit",
    "Card.parse": "text",
    "Deal.numbered": f"n, *, {SIZE}",
    "Deal.daily": f"date=None, *, {SIZE}",
    "Deal.random": f"*, {SIZE}",
    "Deal.from_piles": f"piles, *, {SIZE}",
    "Deal.from_pack": f"cards, *, {SIZE}",
    "Game": "deal",
    "Move": "card, source, target",
    "Outcome": "deal, won, turned, score, last_card",
    "play": "deal",
    "simulate": f"games, *, seed=None, first=None, {SIZE}",
    "Tally": "outcomes=()",
    "Tally.deal": "self, i",
    "Tally.to_csv": "self, path",
    "Luck": f"wins, games, *, {SIZE}",
    "History": "path=None",
    "read_results": "*paths",
    "odds.win_chance": f"*, {SIZE}",
    "odds.turned_chances": f"*, {SIZE}",
    "odds.all_deals": SIZE,
    "plots.win_rate": "*tallies, ax=None",
    "plots.cards_turned": "tally, ax=None",
    "plots.wins_per_player": "tally, games_each, ax=None",
    "plots.class_results": "results, ax=None",
    "ClockWidget.__init__": "self, deal=None, *, controls='pile', pace=0.8, seed=None, "
    "history=True, room=None, name=None, ranks=None, suits=None",
    "ClockWidget.autoplay": "self, games=1",
    "ClockWidget.simulate": "self, games",
    "ClockWidget.on_finish": "self, callback",
}


@pytest.mark.parametrize("name", CALLS)
def test_every_released_argument_keeps_its_name_place_and_default(name):
    released = inspect.signature(eval(f"lambda {CALLS[name]}: None")).parameters
    now = inspect.signature(attrgetter(name)(clock_widget)).parameters
    for place, (argument, was) in enumerate(released.items()):
        assert now[argument].kind == was.kind
        assert was.default is was.empty or now[argument].default == was.default
        assert was.kind is was.KEYWORD_ONLY or list(now)[place] == argument
    assert all(
        added.default is not added.empty or added.kind is added.VAR_KEYWORD
        for argument, added in now.items()
        if argument not in released
    )


def test_the_engine():
    deal = Deal.numbered(25)
    assert (deal.number, deal.ranks, deal.suits, deal.loops()) == (25, 13, 4, [(12,)])
    assert Deal.from_piles(deal.piles) == deal
    assert Deal.daily(dt.date(2026, 12, 25)).number == 20261225
    game = Game(Deal.numbered(2))
    assert game.step() == Move(Card.parse("5♥"), 13, 5)
    assert (game.turned, game.score, game.chance) == (1, 10, Fraction(4, 51))
    assert (game.over, game.outcome, game.hint) == (False, None, "Turn the top card at 5 o'clock.")
    for _ in range(51):
        game.step()
    with pytest.raises(GameOverError):
        game.step()
    assert game.outcome == play(game.deal)
    assert play(Deal.numbered(13)) == Outcome(Deal.numbered(13), False, 23, 230, Card(13, "C"))


def test_many_games():
    tally = simulate(130_000, seed=1)
    assert (tally.games, tally.wins, tally.turned.sum()) == (130_000, 9966, 5_513_675)
    assert (tally.won.sum(), tally.scores.max(), tally.luck) == (9966, 1020, Luck(9966, 130_000))
    assert tally.deal(0).number == 237282200822465
    assert sum([tally, Tally([play(Deal.numbered(2))])]).wins == 9967
    luck = sum([Luck(0, 30), Luck(0, 6)])
    assert (luck.rate, luck.expected_wins, luck.usual_wins()) == (0, 36 / 13, (0, 6))
    assert (luck.ranks, luck.suits, luck.p_value) == (13, 4, pytest.approx(0.1121, abs=1e-4))
    assert luck.interval() == pytest.approx((0, 0.0974), abs=1e-4)
    assert odds.win_chance() == odds.turned_chances()[52] == Fraction(1, 13)
    assert len(list(odds.all_deals(3, 2))) == 90
    for ax in (
        plots.win_rate(tally, [simulate(10), simulate(20)]),
        plots.cards_turned(tally),
        plots.wins_per_player(tally, 10),
        plots.class_results({"Ada": luck}),
    ):
        assert ax.get_title()


def test_the_widget():
    clock, finished = ClockWidget(controls="anywhere", pace=1, name="Ada"), []
    clock.on_finish(finished.append)
    assert clock.step().source == 13
    assert clock.game.turned == 1
    assert [clock.play_to_end()] == finished == [play(clock.deal)]
    clock.new_game()
    clock.autoplay(games=2.0)
    clock.pause()
    assert (clock.simulate(1e2).games, clock.tally.games, clock.played.games) == (100, 101, 1)
    clock.daily()
    assert clock.deal == Deal.daily()
    for _ in range(2):
        clock.deal = 2
        assert (clock.deal, clock.game.turned) == (Deal.numbered(2), 0)
        clock.step()
    for name, value, error in [
        ("deal", 0, ValueError),
        ("deal", "2", TypeError),
        ("pace", 61, traitlets.TraitError),
        ("pace", True, traitlets.TraitError),
        ("controls", "tap", traitlets.TraitError),
    ]:
        with pytest.raises(error):
            setattr(clock, name, value)
    assert (clock.game.turned, clock.pace, clock.controls) == (1, 1, "anywhere")
    assert History().tally.games == 1


def test_an_export_is_written_and_read_as_before(tmp_path):
    played = Tally(play(Deal.numbered(n)) for n in (2, 13))
    (played + simulate(2, seed=1)).to_csv(tmp_path / "Ada.csv")
    assert (tmp_path / "Ada.csv").read_text() == (FORMATS / "export-1.csv").read_text()
    with pytest.warns(UserWarning, match="2 games left out .* were simulated"):
        assert read_results(FORMATS / "export-1.csv") == {"export-1": Luck(1, 2)}


@pytest.mark.parametrize(
    ("command", "flags"), [("lab", ["folder", "--port"]), ("serve", ["--host", "--port", "--db"])]
)
def test_the_commands_and_their_flags(command, flags):
    call = [sys.executable, "-m", "clock_widget", command, "--help"]
    usage = subprocess.check_output(call, text=True)
    assert [flag for flag in flags if flag not in usage] == []


def test_the_documented_routes(server):
    wins = Pupil(server, "Ada").finish()["wins"]
    room = server.standings("7b")
    assert [room[key] for key in ("games", "wins", "players", "closed")] == [1, wins, 1, False]
    assert all({"title", "rows", "more"} <= board.keys() for board in room["boards"])
    assert room["boards"][0]["rows"][0][0] == "Ada"
    sheet = server.call("/rooms/7b/results.csv")[1].decode("utf-8-sig")
    assert sheet.splitlines() == ["name,wins,games", f"Ada,{wins},1"]
    for page in ("/", "/rooms/7b", "/rooms/7b/projector"):
        assert server.call(page)[1].startswith(b"<!doctype html>")


def test_a_released_player_key_keeps_its_seat(server, home):
    key = (FORMATS / "player-1.key").read_bytes()
    home.mkdir(exist_ok=True)
    (home / "player.key").write_bytes(key)
    token = hmac.new(key, f"{server.url}/api/rooms/7b/play ada".encode(), "sha256").hexdigest()
    seated = Pupil(server, "Ada", token)
    assert ClockWidget(room=f"{server.url}/rooms/7B/", name="ADA").deal.number == seated.deal
    assert server.standings("7b")["players"] == 1
