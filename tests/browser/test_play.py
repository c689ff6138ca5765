"""Whole games on a bare page."""

import re

import pytest
from playwright.sync_api import expect

from tests.servers import eventually


def test_a_loss_by_tapping_anywhere_twice(bare):
    clock = bare.show("ClockWidget(13)")
    clock.from_menu("Anywhere")
    bare.agrees("clock.controls", "anywhere")
    clock.board.click(position={"x": 20, "y": 200})
    clock.says("Queen of spades: it goes under 12 o'clock")
    clock.pile(3).click()
    clock.says("The Queen of spades is under 12 o'clock")
    for _ in range(2 * 22 - 1):
        clock.board.dispatch_event("click")
    clock.says(re.compile("lost.*230"))


def test_four_kings_end_the_game_and_later_taps_do_nothing(bare):
    clock = bare.show("ClockWidget(74461)")
    clock.pile(13).click(click_count=7)
    clock.press("Enter")
    clock.says(re.compile("lost.*Score 40"))
    expect(clock.root.get_by_role("img", name="4 of 4 Kings up")).to_be_attached()
    bare.agrees("(clock.deal.number, clock.game.turned)", (74461, 4))


def test_a_wrong_pile_plays_nothing_and_a_hint_names_the_right_one(bare):
    clock = bare.show("ClockWidget(2)")
    clock.pile(4).click()
    clock.button("Hint").click()
    clock.says("Turn the top card at the centre.")
    clock.has_turned(0)


def test_a_burst_of_taps_during_animation_loses_none(bare):
    clock = bare.show("ClockWidget(2, controls='anywhere')")
    clock.board.evaluate("board => { for (let i = 0; i < 61; i++) board.click() }")
    clock.has_turned(31)
    bare.agrees("clock.game.turned", 31)


def test_the_whole_felt_takes_a_tap(bare):
    clock = bare.show("ClockWidget(2, controls='anywhere', view='clock')")
    felt = clock.root.locator(".cw-felt")
    box = felt.bounding_box()
    for x, y in [(20, 4), (box["width"] - 20, box["height"] - 4), (4, 99)]:
        felt.click(position={"x": x, "y": y})
    clock.has_turned(2)
    expect(clock.board).to_be_focused()


def test_after_a_game_new_game_is_the_main_button_and_n_deals(bare):
    clock = bare.show("ClockWidget(13, seed=1)")
    main = clock.root.locator(".cw-primary:visible")
    expect(main).to_have_count(0)
    clock.finish()
    expect(main).to_have_text("New game")
    clock.press("n")
    clock.has_deal(237282200822465)


def test_a_deal_opens_by_its_number_and_autoplay_replays_it(bare):
    clock = bare.show("ClockWidget(pace=60, history=False)")
    clock.button("Menu").click()
    clock.fill("Deal number", "an hour")
    clock.says("A deal number is a whole number")
    clock.root.get_by_label("Deal number").fill("13")
    clock.button("Open").click()  # A number pad has no Enter.
    clock.says("Deal 13. Start")
    expect(clock.board).to_be_focused()
    clock.finish()
    clock.button("Auto-play").click()
    clock.has_turned(1)
    bare.agrees("(clock.deal.number, clock.games, clock.autoplaying)", (13, 0, True))


def test_sounds_are_off_until_switched_on(bare):
    bare.page.evaluate(
        """() => {
            const make = AudioContext.prototype.createOscillator;
            window.notes = 0;
            AudioContext.prototype.createOscillator = function () {
                window.notes += 1;
                return make.call(this);
            };
        }"""
    )
    clock = bare.show("ClockWidget(2)")
    clock.press("Space", 5)
    assert bare.page.evaluate("notes") == 0
    clock.from_menu("Turn sound on")
    bare.agrees("clock.sound", True)
    clock.finish()
    assert bare.page.evaluate("notes") > 0


@pytest.mark.parametrize(("motion", "confetti"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_and_keeps_still_if_asked_to(bare, motion, confetti):
    bare.page.emulate_media(reduced_motion=motion)
    clock = bare.show("ClockWidget(2, controls='anywhere')")
    # Looked at in the same turn as the last tap, before any animation can have ended.
    moving = clock.root.evaluate(
        """root => {
            for (let i = 0; i < 103; i++) root.querySelector(".cw-board").click();
            return root.getAnimations({subtree: true}).map(({animationName}) => animationName);
        }"""
    )
    assert ("cw-fall" in moving, bool(moving)) == (confetti, confetti)
    expect(clock.result).to_contain_text("You won!Only 1 game in 13")


def test_space_after_a_click_plays_but_a_button_reached_by_tab_is_pressed(bare):
    clock = bare.show("ClockWidget(2, history=False)")
    clock.button("New game").click()
    expect(clock.root).not_to_contain_text("Practice")
    deal = clock.deal
    bare.page.keyboard.press("Space")
    clock.has_turned(1)
    assert clock.deal == deal
    for key in ("Tab", "Tab", "Enter"):
        bare.page.keyboard.press(key)
    clock.shows("in 1 game (")
    expect(clock.button("New game")).to_be_focused()


def test_pause_and_take_over(bare):
    clock = bare.show("ClockWidget(2, pace=60)")
    clock.button("Auto-play").click()
    clock.has_turned(1)
    clock.button("Pause").click()
    clock.button("Auto-play").click()
    clock.says("is under 5 o'clock")
    clock.lit.click()
    expect(clock.button("Auto-play")).to_be_visible()
    clock.has_turned(2)
    clock.fastest_pace()
    bare.agrees("clock.pace", 0.01)
    clock.button("Auto-play").click()
    clock.says("won")
    expect(clock.button("Auto-play")).to_be_visible()


def test_the_screen_follows_python(bare):
    clock = bare.show("ClockWidget(2, pace=60, history=False)")
    bare.run("clock.step(); clock.step()")
    clock.says("The 10 of clubs is under 10 o'clock")
    bare.run("clock.autoplay()")
    expect(clock.button("Pause")).to_be_visible()
    bare.run("clock.pause(); clock.play_to_end(); clock.controls = 'anywhere'")
    clock.says("won")
    expect(clock.button("Auto-play")).to_be_visible()
    expect(clock.root.get_by_label("Anywhere")).to_be_checked()


def test_autoplay_waits_for_a_view_and_plays_that_many_games(bare):
    bare.run(
        "from clock_widget import *\nwaiting = ClockWidget(seed=1, pace=0.001); seen = []\n"
        "waiting.on_finish(seen.append); waiting.autoplay(games=3)"
    )
    assert bare.python("waiting.game.turned") == 0
    clock = bare.show("waiting")
    clock.shows(re.compile("in 3 games .* 1 in 13 predicts 0.2,"))
    expect(clock.button("Auto-play")).to_be_visible()
    bare.agrees("[o.turned for o in seen] == simulate(3, seed=1).turned.tolist()", True)


def test_two_widgets_on_a_page_keep_to_themselves(bare):
    one, other = bare.show("ClockWidget(2)"), bare.show("ClockWidget(13)")
    other.from_menu("Anywhere")
    one.press("Space", 3)
    other.press("Space")
    one.has_turned(3)
    other.has_turned(1)
    expect(one.root.get_by_label("Lit pile")).to_be_checked()
    expect(bare.page.locator(".clock-widget [id]")).to_have_count(0)


def test_the_daily_changes_at_midnight_utc(bare):
    bare.run(
        "import datetime as dt, types\nfrom clock_widget.engine import numbering\n"
        "now = dt.datetime.fromisoformat('2026-12-13T18:59:59-05:00')\n"
        "stopped = types.SimpleNamespace(now=lambda zone: now.astimezone(zone))\n"
        "numbering.dt = types.SimpleNamespace(**vars(dt) | {'datetime': stopped})"
    )
    try:
        clock = bare.show()
        clock.button("Daily").click()
        clock.says("Daily, 13 December 2026")
        clock.press("Space")
        bare.run("now += dt.timedelta(seconds=1)")
        clock.finish()
        clock.shows("1 win in 1 game")
        clock.button("Daily").click()
        clock.says("Daily, 14 December 2026")
        bare.agrees("clock.deal.number", 20261214)
    finally:
        bare.run("numbering.dt = dt")


def test_how_to_play_opens_and_closes(bare):
    clock = bare.show()
    clock.button("How to play").click()
    expect(clock.root.get_by_role("dialog")).to_contain_text(
        re.compile("1,020.*No undo.*Sundial", re.S)
    )
    bare.page.keyboard.press("Escape")
    expect(clock.board).to_be_focused()


def test_it_is_600_px_high_on_a_laptop_until_it_fills_the_screen(bare):
    bare.page.set_viewport_size({"width": 1366, "height": 768})
    clock = bare.show()
    assert clock.root.bounding_box()["height"] <= 600
    width = clock.board.bounding_box()["width"]
    clock.from_menu("Full screen")
    eventually(lambda: clock.board.bounding_box()["width"] > 1.3 * width)
    clock.from_menu("Full screen")
    eventually(lambda: clock.root.bounding_box()["height"] <= 600)


@pytest.mark.parametrize("controls", ["pile", "anywhere"])
def test_a_whole_game_can_be_followed_from_the_status_line_alone(bare, controls):
    clock = bare.show(f"ClockWidget(13, controls={controls!r})")
    heard = []
    while not re.search("won|lost", said := clock.status.inner_text()):
        assert said not in heard
        heard.append(said)
        hour = re.search(r"(\d+) o'clock|centre", said)[1]
        clock.pile(int(hour or 13)).dispatch_event("click")
    assert len(heard) == {"pile": 23, "anywhere": 45}[controls]
    assert said == "You lost: the last King came up with 29 cards left. Score 230."


def test_a_dropped_game_is_said_to_count_and_the_daily_is_left_only_by_its_button(bare):
    clock = bare.show("ClockWidget(seed=12, history=False)")
    clock.press("Space")
    clock.press("n")
    clock.says("The game you left counts as a win.")
    clock.button("Daily").click()
    clock.says(re.compile("^Daily"))
    clock.press("Space")
    question = clock.root.get_by_role("alertdialog")
    clock.button("New game").dblclick()
    expect(question).to_contain_text("only one daily a day")
    clock.button("Leave it").dispatch_event("click", {"detail": 2})  # Wherever the question lies.
    clock.button("Cancel").click()
    expect(question).to_be_hidden()
    clock.press("n")
    expect(question).to_be_visible()
    bare.agrees("(clock.status, clock.games)", ("started", 1))
    clock.button("Leave it").click()
    bare.agrees("clock.games", 2)


def test_a_daily_that_was_played_shows_how_it_ended_and_can_be_replayed(bare, set_date):
    clock = bare.show("ClockWidget()")
    bare.run("clock.daily(); clock.play_to_end(); clock.new_game()")
    clock.button("Daily").click()
    expect(clock.result).to_contain_text(re.compile("42 of 52.*You have played this daily.*Share"))
    clock.button("Replay").click()
    clock.says("Daily, 25 December 2026. Start")
    clock.finish()
    assert bare.python("clock.games") == 1
    set_date(2026, 12, 26)
    bare.run("clock.deal = 20261225")
    clock.says("Daily, 25 December 2026. Start")
    clock.shows("Practice")


def test_watchs_daily_says_before_its_first_card_that_it_uses_up_clocks(bare):
    clock = bare.show("ClockWidget(rules='watch')")
    clock.button("Daily").click()
    clock.says("uses up Clock's daily. Start")


def test_how_to_play_shows_the_move_in_pictures(bare):
    clock = bare.show()
    clock.button("How to play").click()
    moves = clock.root.get_by_role("dialog").get_by_role("listitem")
    expect(moves.locator(".cw-table")).to_have_count(4)
    expect(moves.nth(1)).to_contain_text("The 3 of hearts goes to 3 o'clock")


def test_two_views_move_together_and_autoplay_steps_once(bare):
    one, other = bare.show("ClockWidget(2, pace=60)"), bare.show("clock")
    one.press("Space", 2)
    other.has_turned(2)
    other.button("Auto-play").click()
    one.says("The 10 of clubs is under")
    one.button("Pause").click()
    expect(other.button("Auto-play")).to_be_visible()
    bare.agrees("clock._place['position']", 4)
