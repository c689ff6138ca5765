"""The game's screen on a bare page: what it shows first, how it fits, and how a game ends."""

import io
import re

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from clock_widget import odds
from tests.browser.screen import visible_controls

PHONE = {"width": 360, "height": 640}
DEALING = """root => root.getAnimations({subtree: true})
    .filter((it) => it.constructor === Animation && it.effect.target.matches(".cw-card"))"""


def copied(bare):
    return bare.page.evaluate("navigator.clipboard.readText()")


def test_before_any_game_there_are_few_controls_and_no_chart(bare):
    clock = bare.show()
    game = ["Auto-play", "New game", "Daily", "Hint", "How to play", "Menu"]
    many = ["+10", "+100", "+1,000", "+1,000,000", "Keep playing"]
    assert visible_controls(clock) == game + many
    expect(clock.panel.locator("svg:visible")).to_have_count(0)
    clock.finish()
    expect(clock.panel.get_by_role("img", name="Win rate after 1 game")).to_be_visible()


def test_on_a_phone_the_cards_are_large_and_whole(bare):
    bare.page.set_viewport_size(PHONE)
    clock = bare.show("ClockWidget(2, view='clock')", host="page")
    clock.press("Space", 30)
    cards = clock.root.locator(".cw-card")
    boxes = cards.evaluate_all("all => all.map((it) => it.getBoundingClientRect().toJSON())")
    felt = clock.root.locator(".cw-felt").bounding_box()
    assert min(box["left"] for box in boxes) > felt["x"]
    assert max(box["right"] for box in boxes) < felt["x"] + felt["width"]
    assert min(box["top"] for box in boxes) > felt["y"]
    assert sorted(box["width"] for box in boxes)[4] > 50  # The centre's are smaller.
    assert clock.root.locator("[data-state=waiting]").bounding_box()["height"] > 90
    assert bare.page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]


def test_on_a_phone_what_a_control_does_happens_in_view(bare):
    bare.page.set_viewport_size(PHONE)
    clock = bare.show("ClockWidget(seed=1)")
    bare.run("clock.simulate(1_050_000)")
    clock.press("Space")
    clock.panel.get_by_role("slider").locator("rect").last.click()
    clock.says("The game you left counts")
    expect(clock.board).to_be_in_viewport(ratio=0.9)
    clock.button("Menu").click()
    clock.button("Download").click()
    clock.says("A spreadsheet holds")
    expect(clock.status).to_be_in_viewport(ratio=0.9)


def greys_of(part):
    return imread(io.BytesIO(part.screenshot()))[..., :3].mean(axis=2)


@pytest.mark.parametrize("setting", ["high contrast", "forced dark"])
def test_a_black_card_reads_where_the_browser_recolours_the_page(bare, setting):
    devtools = bare.page.context.new_cdp_session(bare.page)
    if setting == "high contrast":
        bare.page.emulate_media(forced_colors="active", color_scheme="dark")
    else:
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    bare.page.evaluate("document.body.className = 'light'")
    clock = bare.show("ClockWidget(2)")
    clock.press("Space", 2)  # The 10 of clubs.
    rank_and_suit = greys_of(clock.root.locator("[data-state=waiting]"))[8:28, 8:-8]
    back = greys_of(clock.root.locator("[data-state=down]").nth(1))[8:-8, 8:-8]
    devtools.send("Emulation.setAutoDarkModeOverride")
    assert rank_and_suit.min() < 0.2 < back.mean() < 0.5 < rank_and_suit.mean()


def test_a_game_is_dealt_in_under_a_second_and_a_tap_skips_the_deal_and_plays(bare):
    bare.page.emulate_media(reduced_motion="no-preference")
    clock = bare.show()
    devtools = bare.page.context.new_cdp_session(bare.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    first = clock.deal
    clock.button("New game").click()
    expect(clock.root.locator(".cw-deal")).not_to_have_text(f"Deal {first}")
    ends = clock.root.evaluate(f"{DEALING}.map((it) => it.effect.getComputedTiming().endTime)")
    clock.pile(4).dispatch_event("click")
    left = clock.root.evaluate(f"{DEALING}.length")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    assert (len(set(ends)), max(ends) < 1000, left, clock.turned) == (52, True, 0, 1)


@pytest.mark.parametrize(("motion", "pace"), [("reduce", 0.8), ("no-preference", 0.001)])
def test_reduced_motion_and_fast_autoplay_leave_the_deal_out(bare, motion, pace):
    bare.page.emulate_media(reduced_motion=motion)
    bare.page.evaluate("() => { window.flights = 0; Element.prototype.animate = () => flights++ }")
    bare.run(f"playing = ClockWidget(seed=1, pace={pace}); playing.autoplay(2)")
    clock = bare.show("playing")
    if pace < 0.5:
        clock.shows("in 2 games")
    assert bare.page.evaluate("flights") == 0


def test_the_third_king_is_felt_and_the_chance_says_which_way_it_went(bare):
    clock = bare.show("ClockWidget(74461)")
    felt, chance = clock.root.locator(".cw-felt"), clock.root.locator(".cw-chance-now")
    clock.press("Space", 2)
    expect(felt).to_have_attribute("data-state", "playing")
    expect(chance).to_have_attribute("data-trend", "-1")
    clock.press("Space")
    expect(felt).to_have_attribute("data-state", "last-king")
    clock.says("Only one King is left")
    bare.run("clock.deal = 2; clock.step()")
    expect(chance).to_have_attribute("data-trend", "1")


def test_a_loss_leaves_the_rest_face_down_and_says_how_close_it_came(bare):
    clock = bare.show("ClockWidget(seed=1)")
    clock.finish()
    turned = clock.turned
    shorter = sum(chance for cards, chance in odds.turned_chances().items() if cards < turned)
    expect(clock.result).to_contain_text(f"{turned} of 52: further than {int(100 * shorter)}%")
    expect(clock.result).to_contain_text(f"Played1Won0Best{10 * turned}")
    expect(clock.root.locator("[data-state=down]")).to_have_count(52 - turned)
    expect(clock.result.get_by_role("button")).to_have_text(["Why?", "Share", "New game"])
    expect(clock.result).to_contain_text("only for this clock")
    clock.button("New game").click()
    expect(clock.result).to_be_hidden()


def test_a_win_gives_nothing_away_while_the_odds_are_withheld(bare):
    clock = bare.show("ClockWidget(2, show_odds=False)")
    clock.finish()
    expect(clock.result).to_contain_text("You won!52 of 52 cards turned.")
    assert not re.search(r"13|%", clock.result.text_content())


def test_share_gives_the_result_but_not_the_dailys(bare, set_date):
    clock = bare.show("ClockWidget(25, history=False)")
    clock.finish()
    clock.button("Share").click()
    clock.says("Copied")
    assert copied(bare) == "Clock, deal 25: lost, 51 of 52 cards, score 510."
    clock.button("Daily").click()
    clock.says("Daily")
    clock.finish()
    clock.button("Share").click()
    clock.says("Copied")
    assert copied(bare) == "I've played the Clock daily for 25 December 2026. Will it come out?"


def test_a_chart_reads_under_a_forced_dark_theme(bare):
    devtools = bare.page.context.new_cdp_session(bare.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    bare.page.evaluate("document.body.className = 'light'")
    clock = bare.show("ClockWidget(class_total=(21, 280))")
    greys = greys_of(clock.root.locator(".cw-exact text"))
    devtools.send("Emulation.setAutoDarkModeOverride")
    assert greys.max() - greys.min() > 0.6


def test_a_practice_win_says_so_on_its_card_and_shows_no_record(bare):
    clock = bare.show("ClockWidget()")
    clock.finish()
    assert "only for this" not in clock.result.inner_text()
    bare.run("clock.deal = 2; clock.play_to_end()")
    expect(clock.result).to_contain_text("That was practice")
    assert "Played" not in clock.result.inner_text()


def test_a_message_gives_the_games_that_were_played_and_not_those_asked_for(bare):
    clock = bare.show("ClockWidget(deals=[1, 2, 13, 25])")
    clock.button("Play +1,000,000 games").click()
    clock.says("Played 4 games, and won 1.")
    clock.shows("For games like these")
    clock.button("Play +10 games").click()
    clock.says("no deals left")


def test_no_button_moves_when_a_game_ends(bare):
    bare.page.set_viewport_size({"width": 1366, "height": 768})
    clock = bare.show("ClockWidget(view='clock')", host="page")
    buttons = clock.root.locator(".cw-game > * > button:visible")
    places = "all => all.map((it) => [it.textContent, it.offsetLeft, it.offsetTop])"
    expect(clock.root).to_have_attribute("data-layout", "wide")
    before = buttons.evaluate_all(places)
    clock.finish()
    assert buttons.evaluate_all(places) == before


def test_tapping_along_never_presses_the_results_button_until_the_rhythm_breaks(bare):
    clock = bare.show("ClockWidget(74461, controls='anywhere')")
    tap = """(target, at) => {
        const click = new MouseEvent("click", {bubbles: true, detail: 1, clientX: 9, clientY: 9});
        target.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: at}));
    }"""
    for nth in range(7):
        clock.board.evaluate(tap, 900 * nth)
    for nth in range(7, 12):
        clock.button("New game").evaluate(tap, 900 * nth)
    assert bare.python("clock.status") == "lost"
    clock.button("New game").evaluate(tap, 900 * 14)
    clock.says("Start at the centre")


def test_a_tap_beside_the_menu_closes_it_and_turns_no_card(bare):
    clock = bare.show()
    clock.button("Menu").click()
    clock.lit.click()
    expect(clock.root.get_by_role("group", name="Menu")).to_be_hidden()
    assert clock.turned == 0


def test_full_screen_says_how_to_leave_it(bare):
    clock = bare.show()
    clock.from_menu("Full screen")
    clock.from_menu("Leave full screen")
    expect(clock.root.locator(".cw-menu-buttons")).not_to_contain_text("Leave")


def test_it_follows_a_theme_that_is_set_on_the_whole_page(bare):
    clock = bare.show()
    bare.page.evaluate("document.documentElement.dataset.theme = 'dark'")
    expect(clock.root).to_have_attribute("data-theme", "dark")
