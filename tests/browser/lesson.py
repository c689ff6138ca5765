"""Going through the lesson as a teacher would, wherever it is shown."""

import re

from playwright.sync_api import expect

SPOILER = re.compile(r"in 13\b|1/13|\b7\.[67]|in 52\b|predict|usual|expected|chance", re.I)
ANSWER = re.compile(r"in 13\b|about 8|predict|Usual range")


def at_step(page, name):
    expect(page.locator("[aria-current=step]")).to_have_text(name)


def click_on(clock, key="PageDown"):
    """A clicker's press, once the last one has had time to be a gesture of its own."""
    expect(clock.root.locator(".cw-turning [aria-disabled]")).to_have_count(0)
    clock.page.keyboard.press(key)


def largest_text(page):
    return page.evaluate(
        """() => [...document.querySelectorAll(".clock-widget :not(.cw-theatre *)")]
            .filter((it) => it.offsetWidth && it.firstChild?.nodeType === Node.TEXT_NODE)
            .map((it) => [parseFloat(getComputedStyle(it).fontSize), it.textContent])
            .sort((a, b) => b[0] - a[0])[0][1]"""
    )


def fits_the_screen(page):
    outside = page.evaluate(
        """() => [...document.querySelectorAll(
                ".cw-slide :is(h2, p, button, input, img, .cw-stage > *)")]
            .filter((it) => {
                const box = it.getBoundingClientRect();
                return box.width && (box.bottom > innerHeight + 1 || box.right > innerWidth + 1);
            })
            .map((it) => it.outerHTML.slice(0, 80))"""
    )
    assert outside == []


def teach(clock, check=lambda: None):
    """All six steps, with packs. `check` is called at each."""
    page = clock.page

    def reach(step):
        at_step(page, step)
        expect(clock.root.get_by_role("heading")).to_have_count(1)
        expect(clock.root.get_by_role("button", name=re.compile("^Next"))).to_have_count(1)
        if step not in ("Reveal", "Why?"):
            assert not ANSWER.search(clock.root.inner_text())
        check()

    reach("Show")
    clock.finish()
    clock.button("Next").click()
    reach("Guess")
    clock.root.get_by_label("Your guess").fill("30")
    click_on(clock)  # With no Enter.
    reach("Play")
    clock.fill("Class wins", "300")
    clock.fill("Class games", "280")
    clock.says("no more wins than games")
    for wins, pupils in enumerate([13, 10, 4, 1]):
        clock.root.get_by_label(f"Pupils with {wins} win").fill(str(pupils))
    expect(clock.root.get_by_label("Class wins")).to_have_value("21")
    check()
    clock.finish()
    clock.shows(re.compile("On this clock: . wins? in 1 game"))
    clock.button("Next").click()
    clock.shows(re.compile("Our class: 21 wins in 280 games.*Guess: 30%"))
    reach("More games")
    clock.button("Play +10 games").click()
    clock.says("Played 10 games")
    for games in ("100", "1,000", "1,000,000"):
        click_on(clock)
        expect(clock.status).to_contain_text(f"Played {games} games", timeout=120_000)
        reach("More games")
    clock.shows("in 1,001,111 games")
    click_on(clock)
    clock.shows(re.compile("You guessed 30: 22 too many.*13 pupils,.12.6 predicted", re.S))
    reach("Reveal")
    assert largest_text(page) == "1 in 13"
    expect(clock.root.locator(".cw-total")).to_contain_text(["Our class: 21", "This computer: "])
    for words in ("Where is the fourth King", "exactly one deal", "4 in 52", "no loop"):
        clock.button("Next").click()
        clock.shows(words)
        reach("Why?")
    clock.shows(re.compile("4 of 4.*So the shuffle decides every game", re.S))
    expect(clock.button("Next")).to_be_disabled()
    click_on(clock, "PageUp")
    clock.shows("4 in 52")
