"""The Luck panel on a bare page."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.servers import eventually

# Timers fire in order, so an auto-play step that was due would come before these have all run.
STEPS_IN_A_WHILE = """async (root) => {
    const frame = () => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 50));
    await frame();
    let steps = 0;
    const status = root.querySelector("[role=status]");
    new MutationObserver(() => steps++).observe(status, {childList: true});
    for (let frames = 0; frames < 5; frames++) await frame();
    return steps;
}"""


def test_the_chance_changes_with_each_card(bare):
    clock = bare.show("ClockWidget(74461)")
    for words in ("7.7% to win 4 Kings in 52 left", "5.9% to win 3 Kings in 51 left"):
        clock.shows(words)
        clock.press("Space")


def test_the_buttons_play_more_games_and_reset(bare):
    clock = bare.show("ClockWidget(seed=1)")
    for games in ("10", "100", "1,000", "1,000,000"):
        clock.button(f"Play +{games} games").click()
    expect(clock.panel.get_by_role("img", name="after 1,001,110 games")).to_be_visible()
    wins, (fewest, most) = bare.python("clock.wins, clock.tally.luck.usual_wins()")
    clock.shows(re.compile(f"{wins:,} wins in .* {fewest:,} to {most:,} is usual"))
    assert clock.root.inner_text().count(f"{wins:,} wins") == 1
    with clock.menu():
        clock.button("Reset tally").click()
        clock.button("Empty it").click()
    expect(clock.panel).to_contain_text("Play a game")
    assert bare.python("clock.tally.games") == 0


def test_a_few_hundred_games_are_each_a_mark_on_a_plain_axis(bare):
    clock = bare.show("ClockWidget(seed=1, view='charts')")
    bare.run("clock.simulate(300)")
    chart = clock.panel.get_by_role("img", name="after 300 games")
    expect(chart.locator(".cw-win, .cw-loss")).to_have_count(300)
    marks = chart.locator(".cw-win, .cw-loss").evaluate_all(
        "all => all.map(m => m.matches('.cw-win'))"
    )
    assert marks == bare.python("clock.tally.won.tolist()")
    a, b, c = (chart.get_by_text(n, exact=True).bounding_box()["x"] for n in ("100", "200", "300"))
    assert b - a == pytest.approx(c - b, abs=1)
    clock.shows("95 times in 100")
    clock.root.get_by_label("Usual range").uncheck()
    expect(chart.locator(".cw-band")).to_have_count(0)
    expect(clock.panel).not_to_contain_text("is usual")


def test_each_view_can_be_chosen_on_screen_or_from_python(bare):
    clock = bare.show("ClockWidget(seed=1)")
    clock.finish()
    chart = clock.panel.get_by_role("img")
    beside = chart.bounding_box()
    clock.from_menu("Charts")
    expect(clock.board).to_be_hidden()
    expect(clock.status).to_be_empty()
    bare.agrees("clock.view", "charts")
    alone = chart.bounding_box()
    assert alone["width"] * alone["height"] > 2 * beside["width"] * beside["height"]
    bare.run("clock.view = 'clock'")
    expect(clock.panel).to_be_hidden()
    clock.says("You lost")


def test_a_million_games_show_that_they_are_running(bare):
    clock = bare.show()
    # Read in the same turn as the click, before any answer can have come.
    shown = clock.button("Play +1,000,000 games").evaluate(
        "button => (button.click(), button.closest('.clock-widget').innerText)"
    )
    assert "Playing 1,000,000 games…" in shown
    clock.says("Played 1,000,000 games")
    expect(clock.root).not_to_contain_text("Playing")


def test_keep_playing_goes_on_after_a_pause_until_it_is_stopped(bare):
    clock = bare.show("ClockWidget(pace=0.001, history=False)")
    clock.button("Keep playing").click()
    eventually(lambda: bare.python("clock.games") > 2)
    clock.button("Pause").click()
    bare.agrees("clock.autoplaying", False)
    games = bare.python("clock.games")
    clock.button("Auto-play").click()
    eventually(lambda: bare.python("clock.games") > games + 2)

    clock.button("Keep playing").click()
    bare.agrees("clock.autoplaying", False)
    assert clock.root.evaluate(STEPS_IN_A_WHILE) == 0


def test_a_bar_is_easy_to_hit_and_the_clock_says_which_game_it_opened(bare):
    clock = bare.show("ClockWidget(seed=1, view='charts')")
    bare.run("clock.simulate(1000)")
    clock.shows("in 1,000 games")
    bars = clock.panel.get_by_role("slider")
    assert min(bar.bounding_box()["width"] for bar in bars.locator("rect").all()[3:]) > 22
    bars.locator("rect").last.click()
    clock.says(re.compile(r"Opened game \d+ .* turns 52 of 52"))
    game = int(re.search(r"game (\d+)", clock.status.inner_text())[1])
    assert bare.python(f"clock.tally.deal({game - 1}).number") == clock.deal
    expect(clock.board).to_be_visible()
    bars.press("End")
    expect(bars).to_have_attribute("aria-valuetext", re.compile("52 cards: .* 76.9 expected"))
    bars.press("ArrowLeft")
    fewest = int(bars.get_attribute("aria-valuetext").split()[0])
    bars.press("Enter")
    bare.agrees(f"({fewest} <= play(clock.deal).turned <= 51, clock.games)", (True, 1000))


def test_a_small_clock_has_its_own_piles_and_odds(bare):
    clock = bare.show("ClockWidget(ranks=4, suits=2)")
    expect(clock.board.get_by_role("button")).to_have_count(4)
    clock.shows("25% to win 2 Kings in 8 left")
    clock.finish()
    clock.shows(re.compile("in 1 game .* 1 in 4 predicts"))


def test_all_time_follows_other_clocks_and_fits_a_low_window(bare, tmp_path):
    widget = f"ClockWidget(history=History({str(tmp_path / 'history.sqlite')!r}))"

    def win(deal):
        """Wins give the longest sentence, which leaves the charts the least room."""
        dealing = f"patch('clock_widget.engine.numbering.fresh_number', lambda: {deal})"
        bare.run(f"with {dealing}: assert {widget}.play_to_end().won")

    bare.run("from unittest.mock import patch\nfrom clock_widget import *")
    win(2)
    clock = bare.show(widget)
    clock.button("Daily").click()
    clock.says("Daily")
    clock.finish()
    clock.root.get_by_label("All time").click()
    expect(clock.panel).to_contain_text(re.compile("in 2 games.*Dailies in a row1"))
    win(8)
    clock.choose("All time")
    clock.shows("in 3 games")
    bare.page.set_viewport_size({"width": 1280, "height": 720})
    try:
        bars, button = clock.panel.get_by_role("slider"), clock.button("Play +10 games")
        eventually(lambda: clock.root.bounding_box()["height"] < 500)
        assert bars.bounding_box()["y"] + bars.bounding_box()["height"] < button.bounding_box()["y"]
    finally:
        bare.page.set_viewport_size({"width": 1500, "height": 1400})


def test_an_error_in_a_callback_shows_as_text_until_dismissed(bare):
    clock = bare.show()
    bare.run("clock.on_finish(lambda outcome: int('<b>x</b>'))")
    clock.finish()
    expect(clock.alert).to_contain_text(re.compile("ValueError.*<b>x</b>"))
    clock.shows("in 1 game (")
    clock.button("Dismiss").press("Enter")
    expect(clock.alert).to_be_empty()
    expect(clock.board).to_be_focused()


def test_an_empty_bar_opens_nothing_and_keep_playing_shows_its_game(bare):
    clock = bare.show("ClockWidget(seed=1, history=False, view='charts')")
    bare.run("while not clock.games: clock.play_to_end()\nclock.new_game(); deal = clock.deal")
    bars = clock.root.get_by_role("slider", name="Games by cards")
    box = bars.bounding_box()
    bars.click(position={"x": box["width"] - 10, "y": box["height"] / 2})
    clock.shows("52 cards: 0 games")
    bare.agrees("(clock.view, clock.deal == deal)", ("charts", True))
    clock.button("Keep playing").click()
    clock.says("under")


def test_all_time_leaves_the_histogram_room_and_no_line_crosses_a_label(bare):
    clock = bare.show("ClockWidget(guess=8, layout={'width': '980px', 'height': '475px'})")
    clock.finish()
    clock.choose("All time")
    clock.shows("Best score")
    assert clock.root.get_by_role("slider", name="Games by cards").bounding_box()["height"] > 70
    lines = [
        line.bounding_box() for line in clock.root.locator(":is(.cw-exact, .cw-guessed) path").all()
    ]
    labels = [
        text.bounding_box() for text in clock.root.locator(":is(.cw-exact, .cw-guessed) text").all()
    ]
    assert min(box["x"] for box in labels) > max(box["x"] + box["width"] for box in lines)
    tops = sorted(box["y"] for box in labels)
    assert min(b - a for a, b in itertools.pairwise(tops)) > 10
