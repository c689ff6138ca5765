"""The site's carrier, in native Python."""

import json
from pathlib import Path

import pytest

from clock_widget import play, simulate
from clock_widget.engine.numbering import todays_daily
from clock_widget.site.worker import Worker

FORMATS = Path(__file__).parents[1] / "formats"


class Tab:
    """It does for a worker what the page does."""

    def __init__(self, record=(), saved=None, alive=(), liked=None, **address):
        self.state, self.saved, self.record = {}, None, {game["deal"]: game for game in record}
        self._worker = Worker(self._hear)
        self.post(record=list(record))
        self.post(address=address, liked=liked or {}, saved=saved, alive=alive)

    def _hear(self, text):
        message = json.loads(text)
        self.state |= message.get("state", {})
        self.saved = message.get("saved", self.saved)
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
    assert again.state["_chart"]["turned"] == simulate(1007, seed=1).counts.tolist()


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


@pytest.mark.parametrize("saved", [{"version": 2, "settings": {}}, {"what": "else"}])
def test_what_was_stored_badly_never_stops_a_visit(saved):
    assert Tab(saved=saved, liked={"pace": "quick"}).state["pace"] == 0.8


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
