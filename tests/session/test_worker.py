"""The site's carrier, in native Python."""

import json
from pathlib import Path

import pytest

from clock_widget import play, simulate
from clock_widget.engine.numbering import todays_daily
from clock_widget.site.openings import write_openings
from clock_widget.site.visit import NOTHING_STORED
from clock_widget.site.worker import Worker
from clock_widget.stats.tally import ledger_of

FORMATS = Path(__file__).parents[1] / "formats"


class Tab:
    """It does for a worker what the page does."""

    def __init__(self, record=(), saved=None, alive=(), liked=None, waiting=None, **address):
        self.state, self.saved, self.record = {}, None, {game["deal"]: game for game in record}
        self.in_play = self.set_aside = None
        self._worker = Worker(self._hear)
        self.post(record=list(record))
        stored = {"liked": liked or {}, "visit": saved, "locked": alive, "waiting": waiting or {}}
        self.post(address=address, stored=NOTHING_STORED | stored)

    def _hear(self, text):
        message = json.loads(text)
        self.state |= message.get("state", {})
        self.saved = message.get("saved", self.saved)
        self.in_play = message.get("in_play", self.in_play)
        self.set_aside = message.get("set_aside", self.set_aside)
        self.record |= {game["deal"]: game for game in message.get("record", ())}

    def post(self, **message):
        self._worker.receive(json.dumps(message))

    def ask(self, kind, **fields):
        self.post(request={"type": kind, "ticket": "", **self.state["_place"], **fields})

    def finish(self):
        self.ask("move", position=self.state["_script"]["line"]["end"])

    def reloaded(self, **address):
        return Tab(self.record.values(), self.saved, [self.state["_label"]["number"]], **address)


def unfinished(deal):
    return {"deal": deal, "turned": play(deal).turned, "resumable": True}


def test_a_daily_that_has_ended_stays_ended_whatever_another_tab_says_later():
    daily = unfinished(todays_daily())
    assert (
        Tab([daily | {"resumable": False}, daily], deal="daily").state["_label"]["counts"]
        == "played"
    )


def test_a_game_that_was_walked_away_from_counts_and_one_in_another_tab_waits():
    tab = Tab([unfinished(2), unfinished(13), unfinished(todays_daily())], alive=[13])
    assert (tab.state["_record"]["games"], tab.record[2]["resumable"]) == (1, False)
    tab.post(record=[unfinished(13) | {"resumable": False}])
    assert tab.state["_record"] == {
        "games": 2,
        "wins": 1,
        "best_score": 1020,
        "dailies_in_a_row": 0,
        "is_kept": True,
    }


def test_a_reload_comes_back_with_every_game_and_goes_on_with_the_seed():
    tab = Tab(seed="1", lesson="play")
    for _ in range(5):
        tab.finish()
        tab.ask("new")
    tab.ask("bulk", games=1000)
    tab.ask("set", settings={"class_spread": [3, 2]})
    tab.ask("move", position=7)
    again = tab.reloaded(seed="1", lesson="play")
    assert (again.state["_chart"], again.state["class_total"]) == (tab.state["_chart"], [2, 50])
    assert (again.state["turned"], again.state["show_odds"]) == (4, False)
    again.ask("new")
    again.finish()
    assert again.state["_chart"]["turned"] == ledger_of(simulate(1007, seed=1)).counts.tolist()


def test_a_game_that_ended_while_python_was_busy_counts_once_after_a_reload():
    tab = Tab()
    tab.saved["game"]["seen"] = [tab.state["_script"]["line"]["end"], None]
    for _ in range(2):
        tab = tab.reloaded()
        assert (tab.state["games"], tab.state["_record"]["games"]) == (1, 1)


def test_watchs_games_come_back_with_the_choices_that_were_made():
    tab = Tab(rules="watch", deal="3")
    tab.ask("move", position=tab.state["_script"]["swaps"][0]["line"]["end"], swap=3)
    assert tab.reloaded(rules="watch", deal="3").state["turned"] == 50


def test_a_saved_visit_of_version_1_opens_whole():
    tab = Tab(saved=json.loads((FORMATS / "site-visit-1.json").read_text()), lesson="show")
    shown = [tab.state[name] for name in ("lesson", "guess", "games", "wins", "turned")]
    assert shown == ["play", 30, 102, 1 + simulate(100, first=1).wins, 2]


@pytest.mark.parametrize("saved", [{"version": 2, "settings": {}}, {"what": "else"}, '{"vers'])
def test_a_visit_that_cannot_be_opened_is_set_aside_and_the_player_is_told(saved):
    tab = Tab(saved=saved, liked={"pace": "quick", "sound": True})
    [notice] = tab.state["_notices"]
    assert (tab.state["pace"], tab.state["sound"], tab.set_aside) == (0.8, True, saved)
    assert "fresh start" in notice["cause"]


@pytest.mark.parametrize(
    ("part", "damage", "lost", "games", "turned"),
    [
        ("settings", lambda it: it | {"colour": "red"}, "the setting 'colour'", 102, 2),
        ("settings", lambda it: it | {"pace": "slow"}, "the setting 'pace'", 102, 2),
        ("runs", lambda it: [{"first": "x"}, 7, *it], "2 of its results", 102, 2),
        ("game", lambda it: it | {"label": {}}, "the game in play", 102, 0),
    ],
)
def test_a_damaged_visit_keeps_all_that_can_be_read(part, damage, lost, games, turned):
    saved = json.loads((FORMATS / "site-visit-1.json").read_text())
    tab = Tab(saved=saved | {part: damage(saved[part])}, lesson="show")
    [notice] = tab.state["_notices"]
    assert [tab.state[name] for name in ("guess", "games", "turned")] == [30, games, turned]
    assert lost in notice["cause"]


def test_python_says_which_game_is_in_play_and_where_it_waits():
    tab = Tab(rules="Watch")
    assert tab.in_play == {"deal": tab.state["_label"]["number"], "kind": "watch 13 4"}
    assert Tab(lesson="play").in_play["kind"] is None
    assert [Tab(**it).in_play for it in ({"deal": "2"}, {"seed": "1"}, {"pupil": ""})] == [None] * 3
    tab = Tab()
    tab.finish()
    assert tab.in_play is None


def test_a_waiting_game_is_taken_up_only_where_it_is_free_and_wanted():
    left = Tab()
    left.saved["game"]["seen"] = [7, None]
    deal, waiting = left.in_play["deal"], {left.in_play["kind"]: left.saved}
    for how in ({}, {"deal": str(deal)}):
        assert Tab(waiting=waiting, **how).state["turned"] == 4
    for how in ({"alive": [deal]}, {"deal": "2"}, {"rules": "watch"}, {"lesson": "play"}):
        assert Tab(waiting=waiting, **how).state["turned"] == 0


def test_the_address_outranks_the_players_own_settings_in_either_case():
    state = Tab(liked={"pace": 0.3, "controls": "anywhere"}, pace="2", lesson="Guess").state
    assert [state[name] for name in ("pace", "controls", "lesson")] == [2, "anywhere", "guess"]


@pytest.mark.parametrize("then", [Tab.finish, lambda tab: tab.ask("odds")])
def test_the_front_page_gives_no_odds_until_a_game_ends_or_they_are_asked_for(then):
    tab = Tab([unfinished(2)])
    state = tab.state
    assert (state["_odds"], state["_band"], state["_script"]["line"]["chances"]) == (None,) * 3
    assert (state["_chart"]["games"], state["_chart"]["verdict"]) == (1, None)
    then(tab)
    assert tab.state["_odds"]["one_in"] == 13


def test_another_games_daily_is_waited_for_only_until_its_day_ends(set_date):
    games = {"clock 4 2": 5, "watch 13 4": 20261224}
    waiting = {kind: {"game": {"label": {"number": deal}}} for kind, deal in games.items()}
    tab = Tab([unfinished(deal) for deal in games.values()], waiting=waiting)
    assert [game["resumable"] for game in tab.record.values()] == [True, False]


def test_an_opening_is_taken_up_as_it_was_sent_and_hears_the_moves_made_meanwhile(tmp_path):
    write_openings(tmp_path / "openings", 5)
    openings = [json.loads(file.read_text()) for file in (tmp_path / "openings").iterdir()]
    assert len({opening["in_play"]["deal"] for opening in openings}) == 5
    opening = openings[0]
    tab = Tab(saved=opening["saved"])
    assert tab.state == opening["state"]
    end = opening["state"]["_script"]["line"]["end"]
    tab.ask("move", **opening["state"]["_place"] | {"position": end})
    assert list(tab.record.values()) == [opening["at_first_card"] | {"resumable": False}]
    assert tab.state["_record"]["games"] == 1


@pytest.mark.parametrize(("heard", "seen"), [(0, 0), (0, 7), (7, 7)])
def test_a_game_that_has_ended_elsewhere_is_practice_however_much_python_had_heard(heard, seen):
    tab = Tab(deal="daily")
    tab.ask("move", position=heard)
    tab.saved["game"]["seen"] = [seen, None]
    ended = unfinished(todays_daily()) | {"resumable": False}
    assert Tab([ended], tab.saved, deal="daily").state["_label"]["counts"] == "played"


def waiting_after(tab, position):
    """What the page stores for a later visit, once the tab's game has got this far."""
    tab.ask("move", position=position)
    tab.ask("set", settings={"pace": position})  # Python says what to keep at more than a card.
    return {tab.in_play["kind"]: tab.saved}


def test_a_link_to_the_daily_leaves_the_players_own_game_waiting():
    own = Tab(deal="daily")
    own.ask("new")
    waiting = waiting_after(own, 4)
    daily = Tab(own.record.values(), waiting=waiting, deal="daily")
    waiting |= waiting_after(daily, 2)
    assert len(waiting) == 2
    later = Tab(daily.record.values(), waiting=waiting)
    assert later.state["_label"]["daily"]
    assert all(game["resumable"] for game in later.record.values())


def test_an_earlier_visit_never_rewinds_the_game(set_date):
    first = Tab(deal="daily")
    waiting = waiting_after(first, 6)
    later = Tab(first.record.values(), waiting=waiting)
    waiting = waiting_after(later, 22)
    back = Tab(later.record.values(), saved=first.saved, waiting=waiting)
    assert back.state["turned"] == 11


@pytest.mark.parametrize(("rules", "status"), [("clock", "lost"), ("watch", "dealt")])
def test_a_daily_that_was_played_opens_at_its_end_if_that_is_known(set_date, rules, status):
    tab = Tab([unfinished(todays_daily()) | {"resumable": False}], deal="daily", rules=rules)
    assert (tab.state["status"], tab.state["games"]) == (status, 0)
