"""The Luck panel in real JupyterLab."""

import re

from playwright.sync_api import expect

from clock_widget import read_results, simulate


def test_the_chance_changes_with_each_card_and_the_panel_folds_away(notebook):
    clock = notebook.show("ClockWidget(74461)")
    for words in ("4 Kings in 52 face down7.7%", "3 Kings in 51 face down5.9%"):
        expect(clock.panel).to_contain_text(words)
        clock.press("Space")
    clock.button("Luck").click()
    expect(clock.panel).to_be_hidden()
    clock.press("Space")
    clock.button("Luck").click()
    expect(clock.panel).to_contain_text("1 King in 49 face down")


def test_the_buttons_play_more_games_and_reset(notebook):
    clock = notebook.show("ClockWidget(seed=1)")
    for games in ("10", "100", "1,000", "1,000,000"):
        clock.button(f"Play +{games} games").click()
    expect(clock.panel.get_by_role("img", name="after 1,001,110 games")).to_be_visible()
    expect(clock.panel).to_contain_text(notebook.python("str(clock.tally)"))
    clock.shows("Your own wins will show here")
    clock.button("Reset tally").click()
    expect(clock.panel).to_contain_text("No games yet")
    assert notebook.python("clock.tally.games") == 0


def test_a_million_games_show_that_they_are_running(notebook):
    clock = notebook.show()
    # Read in the same turn as the click, before any answer can have come.
    shown = clock.button("Play +1,000,000 games").evaluate(
        "button => (button.click(), button.closest('.clock-widget').innerText)"
    )
    assert "Playing 1,000,000 games…" in shown
    clock.says("Played 1,000,000 more")
    expect(clock.root).not_to_contain_text("Playing")


def test_keep_playing_goes_on_until_it_is_stopped(notebook):
    clock = notebook.show("ClockWidget(pace=0.001, history=False)")
    clock.button("Keep playing").click()
    clock.shows(re.compile(r"You have \d+ wins? in \d\d+ games"))
    clock.button("Keep playing").click()
    expect(clock.button("Auto-play")).to_be_visible()


def test_a_bar_opens_one_of_its_games_by_pointer_or_keyboard(notebook):
    clock = notebook.show("ClockWidget(seed=1)")
    notebook.run("clock.simulate(1000)")
    bars = clock.panel.get_by_role("slider")
    bars.locator("rect").last.click()
    clock.shows("Practice")
    assert notebook.python("play(clock.deal).won")
    bars.press("ArrowLeft")
    expect(bars).to_have_attribute("aria-valuetext", re.compile("51 cards: .* 72.4 expected"))
    bars.press("Enter")
    notebook.agrees("(play(clock.deal).turned, clock.tally.games)", (51, 1000))


def test_why_shows_the_loop_or_the_chains(notebook):
    clock = notebook.show("ClockWidget(25)")
    expect(clock.button("Why?")).to_be_disabled()
    clock.finish()
    clock.button("Why?").click()
    clock.says("12 → 12 is a loop")
    expect(clock.pile(12)).to_have_attribute(
        "aria-label", re.compile("bottom card was the Queen of hearts")
    )
    expect(clock.root.locator(".cw-shaft")).to_have_count(12)
    expect(clock.root.locator("[data-fate=loop] .cw-shaft")).to_have_count(1)
    notebook.run("clock.deal = 2; clock.play_to_end()")
    clock.says("You won")
    expect(clock.root.locator(".cw-shaft")).to_have_count(0)
    clock.button("Why?").click()
    clock.says("Every chain reaches the centre")


def test_a_small_clock_has_its_own_piles_and_odds(notebook):
    clock = notebook.show("ClockWidget(ranks=4, suits=2)")
    expect(clock.board.get_by_role("button")).to_have_count(4)
    expect(clock.panel).to_contain_text("2 Kings in 8 face down25%")
    clock.finish()
    clock.shows("in 1 game. 1 in 4 predicts")


def test_all_time_and_the_dailys_line_to_share(notebook, tmp_path):
    widget = f"ClockWidget(history=History({str(tmp_path / 'history.sqlite')!r}))"
    notebook.run(f"from clock_widget import *\n{widget}.play_to_end()")
    clock = notebook.show(widget)
    clock.button("Daily").click()
    clock.says("Daily")
    clock.finish()
    clock.root.get_by_label("All time").click()
    expect(clock.panel).to_contain_text(re.compile("in 2 games.*Daily streak1 day"))
    clock.button("Copy").click()
    clock.says("Copied")
    copied = notebook.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(rf"Clock daily [\d-]+: (won|lost), {clock.turned} of 52 cards, .*", copied)


def test_download_saves_what_read_results_reads(notebook, tmp_path):
    clock = notebook.show("ClockWidget(seed=1, name='Ada')")
    notebook.run("clock.play_to_end(); clock.simulate(99)")
    with notebook.page.expect_download() as saving:
        clock.button("Download").click()
    saving.value.save_as(tmp_path / saving.value.suggested_filename)
    assert read_results(tmp_path / "Ada.csv") == {"Ada": simulate(100, seed=1).luck}


def test_an_error_in_a_callback_shows_as_text_until_dismissed(notebook):
    clock = notebook.show()
    notebook.run("clock.on_finish(lambda outcome: int('<b>x</b>'))")
    clock.finish()
    expect(clock.alert).to_contain_text(re.compile("ValueError.*<b>x</b>"))
    clock.shows("in 1 game.")
    clock.button("Dismiss").click()
    expect(clock.alert).to_be_empty()
