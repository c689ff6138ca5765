"""The lesson with no server: from the link, from a pupil's link and from one file."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from clock_widget import simulate
from tests.browser.access import faults
from tests.browser.lesson import at_step, fits_the_screen, teach
from tests.browser.rooms import PHONE
from tests.browser.screen import visible_controls
from tests.servers import eventually
from tests.site.visiting import SCHOOL, at_school, clock_in, reload, visit


def test_the_lesson_from_the_link_on_a_chromebook(site, new_page):
    page = at_school(new_page(viewport={"width": 1366, "height": 650}), site)
    page.goto(SCHOOL)
    assert faults(clock_in(page).page, "body") == []
    page.get_by_role("link", name="Teach the lesson").click()
    expect(page.get_by_role("link", name="Lesson plan")).to_be_visible(timeout=120_000)
    clock = clock_in(page)
    assert clock.board.bounding_box()["height"] > 550

    def check():
        fits_the_screen(page)
        assert faults(page, "body") == []

    teach(clock, check)
    clock = reload(clock)
    clock.shows("4 in 52")
    clock.button("More games").click()
    clock.shows(re.compile("in 1,001,111 games.*Our class: 21 wins in 280 games.*Guess: 30%"))
    clock.button("Play").click()
    at_step(page, "Play")
    expect(page.get_by_role("button", name="QR code")).to_be_visible()
    expect(page.get_by_role("link", name="pupil")).to_have_attribute("href", f"{SCHOOL}?pupil")


def test_a_pupil_guesses_plays_ten_games_whatever_happens_and_holds_up_the_count(site, new_page):
    page, held = new_page(**PHONE), []
    context = page.context
    context.route("**/packages.bin", lambda route: held.append(route))
    page.goto(f"{site}?pupil")
    page.get_by_role("button", name="Start").tap()
    expect(page.get_by_role("status")).to_contain_text("Type your guess first")
    page.get_by_label("Your guess").press_sequentially("20")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert faults(page, "body") == []
    context.unroute("**/packages.bin")
    page.reload()
    page.get_by_role("button", name="Start").tap()
    clock = clock_in(page)
    clock.says("Start at the centre")
    for game in (1, 2):
        clock.shows(f"Game {game} of 10")
        clock.finish()
        clock.button("New game").tap()
        clock.says("Start at the centre")
    clock.press("Space", 2)
    clock.press("n")  # A game can't be skipped.
    assert visible_controls(clock) == ["New game", "Auto-play fast", "How to play", "New pupil"]
    assert faults(clock.page, "body") == []
    clock.page.close()

    clock = visit(context.new_page(), f"{site}?pupil")
    clock.shows("Game 3 of 10")
    clock.has_turned(2)
    clock.button("Auto-play fast").tap()
    clock.button("See my total").wait_for(timeout=120_000)
    expect(clock.result).to_be_visible()
    clock.button("See my total").tap()
    count = clock.root.get_by_role("heading", name=re.compile(r"^\d+ wins? in 10$"))
    clock.shows("You guessed 20")
    held_up = count.inner_text()
    clock.button("How to play").tap()
    assert not re.search(r"in 13|\d%|Next", clock.root.text_content())
    clock = reload(clock)
    expect(count).to_have_text(held_up)
    wins = int(held_up.split()[0])
    expect(clock.root.get_by_role("listitem", name="Lost")).to_have_count(10 - wins)
    assert faults(clock.page, "body") == []
    clock.button("New pupil").tap()
    clock.button("Clear them").tap()
    expect(clock.page.get_by_label("Your guess")).to_be_empty(timeout=120_000)


def test_the_one_file_teaches_from_a_disk_with_no_network(site_folder, new_page, tmp_path):
    page = new_page(offline=True)
    page.goto((site_folder / "index.html").as_uri())
    expect(page.get_by_role("link", name="clock.html")).to_have_attribute("href", "clock.html")
    file = Path(shutil.copy(site_folder / "clock.html", tmp_path))
    clock = visit(page, f"{file.as_uri()}?seed=1&lesson=More")
    clock.button("Play +10 games").click()
    clock.button("Play +100 games").click()
    clock.shows(f"{simulate(111, seed=1)[1:].wins} wins in 110 games")
    clock.button("Show").click()
    clock.finish()
    with page.expect_popup() as plan:
        page.get_by_role("link", name="Lesson plan").click()
    expect(plan.value.locator("main")).to_contain_text("Answers to the worksheet")


def test_a_bad_address_gets_pythons_message_as_text_and_a_way_on(site, new_page):
    page = new_page()
    page.goto(f"{site}?deal=<b>x")
    expect(page.get_by_role("alert")).to_contain_text("'daily', not '<b>x'", timeout=120_000)
    page.get_by_role("link", name="ordinary game").click()
    clock_in(page).says("Start at the centre")


def test_whoever_waits_reads_how_to_play_and_can_try_a_failed_download_again(site, new_page):
    page, held = new_page(), []
    page.context.route("**/packages.bin", lambda route: held.append(route), times=1)
    page.goto(f"{site}?deal=2")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    assert faults(page, "body") == []
    eventually(lambda: page.wait_for_timeout(20) or held)[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.get_by_role("button", name="Try again").click()
    clock_in(page)
    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("too old")


def test_only_a_reload_or_back_returns_to_a_step_and_it_keeps_each_key(site, new_page):
    link = f"{site}?lesson=show"
    clock = visit(new_page(), link)
    page, bookmark = clock.page, clock.page.url
    clock.button("Guess").click()
    page.get_by_label("Your guess").press_sequentially("30")
    clock.button("Play").dispatch_event("click")
    page.get_by_label("Class wins").press_sequentially("21")
    eventually(lambda: '"21\\t"' in page.evaluate("Object.values(sessionStorage).join()"))
    clock = reload(clock)
    expect(page.get_by_label("Class wins")).to_have_value("21")
    clock.fill("Class games", "280")
    clock.button("Reveal").click()
    clock.shows(re.compile("You guessed 30.*21 wins in 280"))
    page.goto(page.url)  # A bookmark of this very step.
    at_step(reload(clock).page, "Reveal")
    page.goto(link)
    page.get_by_role("button", name="Start afresh").click()
    at_step(clock_in(page).page, "Show")
    page.go_back()
    at_step(clock_in(page).page, "Reveal")
    page.goto(bookmark)
    page.get_by_role("button", name="Start afresh").click()
    expect(page.locator("[aria-current=step]")).to_have_text("Show", timeout=120_000)


def test_after_back_the_way_to_the_lesson_offers_the_classs_results_again(site, new_page):
    page = visit(new_page(), site).page
    page.get_by_role("link", name="Teach the lesson").click()
    page.get_by_role("button", name="Play", exact=True).click(timeout=120_000)
    page.get_by_label("Pupils with 0 wins").fill("13")
    expect(page.get_by_label("Class games")).to_have_value("130")
    page.get_by_label("Class games").fill("1x")
    eventually(lambda: "1x" in page.evaluate("Object.values(sessionStorage).join()"))
    page.go_back()
    page.get_by_role("link", name="Teach the lesson").click(timeout=120_000)
    carry_on = page.get_by_role("button", name="Carry on")
    expect(carry_on).to_be_visible()
    assert not re.search(r"\d", page.locator(".pupil-card").inner_text())
    assert faults(page, "body") == []
    for key in ("Enter", "Escape", "Space", "y", "n", "Backspace"):
        page.keyboard.press(key)
    carry_on.click()
    clock = reload(clock_in(page))
    expect(clock.root.get_by_label("Pupils with 0 wins")).to_have_value("13")
    expect(clock.root.get_by_label("Class games")).to_have_value("1x")
