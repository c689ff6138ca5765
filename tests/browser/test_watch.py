"""Watch on a bare page."""

import re

from playwright.sync_api import expect


def test_it_stops_at_the_choice_shows_the_swap_and_compares_with_the_best(bare):
    clock = bare.show("ClockWidget(3, rules='watch', controls='anywhere')")
    clock.press("Space", 99)
    clock.says("Choose a pile to hide it under: 3 or 8 o'clock")
    bare.agrees("clock.status", "choosing")
    expect(clock.lit).to_have_count(2)
    clock.pile(5).click()
    expect(clock.lit).to_have_count(2)
    clock.pile(3).click()
    clock.says(re.compile("The King swaps.*chance was 1 in 3, and the best had 2 in 3"))
    expect(clock.pile(13)).to_have_attribute("aria-label", "Centre: 0 face down, 3 face up")
    clock.finish()
    clock.says(re.compile("lost.*Score 500"))
    bare.agrees("(clock.status, clock.turned)", ("lost", 50))
    clock.button("Why?").click()
    expect(clock.root.locator(".cw-rows i")).to_have_count(52)
    clock.button("Next").click()
    clock.shows("1 of the 3 left belong")
    expect(clock.root).not_to_contain_text("1 in 13")


def test_the_choice_can_be_made_by_keyboard_and_keeps_the_odds_withheld(bare):
    clock = bare.show("ClockWidget(3, rules='watch', show_odds=False)")
    clock.press("Space")
    for _ in range(60):  # Tapping along never makes the choice.
        bare.page.keyboard.press("Space")
    clock.says("Choose a pile")
    for key, hour in [("ArrowRight", 3), ("ArrowRight", 8)]:
        bare.page.keyboard.press(key)
        expect(clock.pile(hour)).to_be_focused()
    expect(clock.pile(8)).to_have_attribute("aria-label", "8 o'clock: 2 face down, 2 face up")
    bare.page.keyboard.press("Enter")
    clock.says("The King swaps")
    expect(clock.board).to_be_focused()
    clock.finish()
    clock.says("Score 510")
    expect(clock.root).not_to_contain_text(re.compile("chance|best play", re.I))


def test_autoplay_makes_the_best_choice_and_the_charts_compare_with_it(bare):
    clock = bare.show("ClockWidget(rules='watch', seed=1, pace=0.001)")
    bare.run("clock.autoplay(4)")
    clock.shows(re.compile("in 4 games .* Best play predicts 1.5"))
    best = "simulate(4, seed=1, rules='watch').turned.tolist()"
    assert bare.python("clock.tally.turned.tolist()") == bare.python(best)
    clock.button("How to play").click()
    expect(clock.root.get_by_role("dialog")).to_contain_text(re.compile("swaps.*37.4%", re.S))


def test_tapping_along_anywhere_does_not_choose_the_pile_under_the_finger(bare):
    clock = bare.show("ClockWidget(3, rules='watch', controls='anywhere')")
    clock.pile(3).evaluate("pile => { for (let taps = 0; taps < 120; taps++) pile.click() }")
    clock.says("Choose a pile")
    clock.pile(8).click()
    clock.says("The King swaps")
