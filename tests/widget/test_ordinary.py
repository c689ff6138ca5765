"""A clock behaves as any ipywidget does: with subclasses, mocks and held notifications."""

import ast
import inspect
from itertools import permutations
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import anywidget
import pytest
import traitlets

from clock_widget import ClockWidget, Deal, History
from clock_widget.session.lesson import STEPS
from clock_widget.session.session import FOLLOWING
from clock_widget.session.settings import DEFAULTS
from clock_widget.session.state import Published
from clock_widget.widget import base
from clock_widget.widget.clock import StepName
from clock_widget.widget.traits import SessionTrait, SettingTrait
from tests.wire import listen, receive

SETTINGS = {name: value for name, value in DEFAULTS.items() if not name.startswith("_")}


def test_the_traits_and_keywords_that_are_written_out_are_the_sessions():
    def traits_of(kind):
        return {name for name, trait in vars(ClockWidget).items() if isinstance(trait, kind)}

    assert traits_of(SettingTrait) == DEFAULTS.keys()
    assert traits_of(SessionTrait) == {*DEFAULTS, *FOLLOWING, *Published.__annotations__}
    keywords = inspect.signature(ClockWidget.__init__).parameters
    assert {name: keywords[name].default for name in SETTINGS} == SETTINGS
    assert get_args(StepName) == tuple(STEPS)


@pytest.mark.parametrize("name", SETTINGS)
def test_each_settings_keyword_reaches_its_trait(name):
    with pytest.raises(traitlets.TraitError, match=f"{name} must be"):
        ClockWidget(**{name: "nonsense"})


def test_the_outline_for_mypy_has_what_a_widget_has():
    source = Path(base.__file__).with_name("outline.pyi").read_text("utf-8")
    *_, outline = ast.parse(source).body
    outlined = {getattr(line, "name", None) or line.target.id for line in outline.body}
    added = set(dir(anywidget.AnyWidget)) - set(dir(traitlets.HasTraits))
    assert outlined <= added
    assert outlined >= {"layout", "send", "on_msg", "close", "hold_sync", "add_class"}


class Capped(ClockWidget):
    @traitlets.validate("deal_number", "pace")
    def _cap(self, proposal):
        return min(proposal.value, 5)

    @traitlets.validate("deal")
    def _only_winners(self, proposal):
        if proposal.value.loops():
            raise traitlets.TraitError("that one is lost")
        return proposal.value

    @traitlets.validate("autoplaying")
    def _never(self, _proposal):
        return False


def test_a_subclasss_validators_run_for_every_trait_that_can_be_set():
    clock = Capped(pace=9)
    assert clock.pace == 5
    clock.deal_number = 99
    clock.autoplaying = True
    with pytest.raises(traitlets.TraitError, match="that one is lost"):
        clock.deal = 25
    assert (clock.deal, clock.autoplaying) == (Deal.numbered(5), False)


def test_the_browser_hears_when_a_validator_changes_what_it_wrote_and_only_then():
    clock = Capped()
    sent = listen(clock)
    for pace in (2, 9):
        receive(clock, {"method": "update", "state": {"pace": pace}})
    assert [message["state"] for message in sent if message["method"] == "update"] == [{"pace": 5}]


def test_a_keyword_wins_over_a_subclasss_default_even_if_it_is_the_usual_value():
    class Loud(ClockWidget):
        @traitlets.default("sound")
        def _loud(self):
            return True

    assert (Loud().sound, Loud(sound=False).sound) == (True, False)


def test_a_method_can_be_mocked_but_not_replaced_by_a_value():
    clock = ClockWidget(2)
    with patch.object(clock, "step", return_value="mocked"):
        assert clock.step() == "mocked"
    with pytest.raises(traitlets.TraitError, match=r"clock\.step\(\)"):
        clock.step = True
    assert clock.step().target == 5


def test_each_fixed_keyword_reads_back_and_can_be_set_to_that(tmp_path):
    history = History(tmp_path / "games.sqlite")
    clock = ClockWidget(deals=[2, 25], history=history, name="Ada")
    assert list(clock.deals) == [Deal.numbered(2), Deal.numbered(25)]
    assert (clock.history, clock.name, clock.room) == (history, "Ada", None)
    for name in ("rules", "ranks", "suits", "seed", "deals", "history", "room", "name"):
        assert isinstance(getattr(ClockWidget, name), property)
        setattr(clock, name, getattr(clock, name))
    clock.history = History(tmp_path / "games.sqlite")
    with pytest.raises(ValueError, match="deals is fixed"):
        clock.deals = clock.deals[::-1]


LINES = [
    "clock.lesson = 'show'",
    "clock.show_odds = True",
    "clock.class_spread = (3, 1)",
    "clock.class_total = (21, 280)",
    "clock.deal_number = 99",
    "clock.play_to_end()",
    "clock.pace = -1",
]


@pytest.mark.parametrize("lines", list(permutations(LINES, 2)), ids="; ".join)
def test_holding_notifications_changes_only_when_observers_hear(lines):
    def result(hold):
        clock, heard = Capped(seed=1), {}
        clock.observe(lambda change: heard.update({change.name: change.new}), list(SETTINGS))
        try:
            with hold(clock):
                exec("\n".join(lines), {"clock": clock})
        except traitlets.TraitError:
            heard["an error"] = True
        values = {name: getattr(clock, name) for name in (*SETTINGS, *FOLLOWING)}
        news = {name: new for name, new in heard.items() if new != SETTINGS.get(name)}
        return values, news

    assert result(ClockWidget.hold_trait_notifications) == result(ClockWidget.hold_sync)


def test_one_observers_error_keeps_no_news_from_the_browser_or_from_other_observers():
    clock, heard = ClockWidget(), []
    clock.observe(lambda _: 1 / 0, "show_odds")
    clock.observe(lambda change: heard.append(change.new), "lesson")
    sent = listen(clock)
    with pytest.raises(ZeroDivisionError):
        clock.lesson = "show"
    assert heard == ["show"]
    assert {"lesson": "show"} in [message["state"] for message in sent]
