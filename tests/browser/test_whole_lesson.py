"""The lesson in a room: a projector, three phones and the teacher's remote."""

import re

from playwright.sync_api import expect

from tests.browser.lesson import ANSWER, at_step, fits_the_screen, largest_text
from tests.browser.rooms import PHONE, PROJECTOR, button, clock_on, give_name


def test_the_whole_lesson_with_a_projector_and_three_phones(real_server, new_page):
    remote, follower = new_page(**PHONE), new_page(**PROJECTOR)
    remote.goto(real_server.teacher_link)
    remote.get_by_label("Room", exact=True).fill("7b")
    remote.get_by_label("Games each").fill("1")
    button(remote, "Start round").click()
    at_step(remote, "Show")
    wall = remote.context.new_page()
    wall.set_viewport_size(PROJECTOR["viewport"])
    phones = {name: new_page(**PHONE) for name in ("Ada", "Bo", "Cy")}
    for page in (wall, follower):
        page.goto(f"{real_server.url}/rooms/7b/projector")
    for name, phone in phones.items():
        phone.goto(f"{real_server.url}/rooms/7b")
        give_name(phone, name)
        expect(phone.locator("main")).to_contain_text("Watch the big screen")
    ada, bo, cy = phones.values()

    def reach(step, *words):
        for page in (wall, follower):
            at_step(page, step)
            for text in words:
                expect(page.locator("main")).to_contain_text(text)
            fits_the_screen(page)
        if step not in ("Reveal", "Why?"):
            for page in (wall, follower, ada):
                assert not ANSWER.search(page.inner_text("main"))
            assert "Ada" not in wall.inner_text("main")

    reach("Show", "3 joined")
    expect(wall.get_by_role("img", name="QR code")).to_be_visible()
    expect(follower.get_by_role("button")).to_have_count(0)
    clock_on(wall).finish()

    wall.keyboard.press("PageDown")
    for phone, guess in [(ada, "20"), (bo, "40")]:
        phone.get_by_label("Your guess").fill(guess)
        button(phone, "Send guess").tap()
        expect(phone.locator("main")).to_contain_text("The teacher has it")
    reach("Guess", "2 of 3 have guessed")
    expect(wall.get_by_role("img", name="Guesses")).to_have_count(0)
    expect(remote.locator(".remote")).to_contain_text("Waiting for:Cy")
    assert remote.evaluate("document.documentElement.scrollWidth") == 360

    button(remote, "Next").tap()
    for phone in (ada, bo):
        clock_on(phone).finish()
    expect(button(ada, "Daily")).to_be_hidden()
    expect(ada.get_by_text("Boards")).to_be_hidden()
    clock_on(cy).press("Space", 3)
    reach("Play", "2 of 3 have finished", " in 2 games")
    expect(wall.get_by_role("img", name="Guesses: from 20 to 40")).to_be_visible()

    button(wall, "Next").click()
    expect(cy.locator("main")).to_contain_text("Your game will wait")
    cy.keyboard.press("Space")
    button(wall, "Play +10 games").click()
    expect(wall.locator("main")).to_contain_text(re.compile("in 10 games.*Our class.* in 2 games"))
    wall.reload()
    real_server.kill()
    real_server.start()
    reach("More games")
    expect(wall.locator("main")).to_contain_text("in 10 games")

    for games in ("20", "120", "1,120", "1,001,120"):  # The first ten might be a pupil's own.
        button(wall, "Next").click()
        expect(wall.locator("main")).to_contain_text(f"in {games} games", timeout=120_000)
    button(wall, "Next").click()
    reach("Reveal", "1 in 13")
    expect(wall.locator("main")).to_contain_text("Our middle guess was 30")
    assert largest_text(wall) == largest_text(follower) == "1 in 13"
    expect(ada.locator("main")).to_contain_text(re.compile("1 in 13.*You guessed 20.* in 1 game"))
    button(remote, "Show names on the wall").tap()
    expect(wall.locator("main")).to_contain_text("Closest, with 20: Ada")

    button(wall, "Next").click()
    reach("Why?")
    expect(wall.get_by_role("heading", name="Where is the fourth King")).to_be_visible()
    at_step(remote, "Why?")
    button(remote, "Next").tap()
    expect(wall.get_by_role("heading", name="Is every row as likely")).to_be_visible()
    real_server.kill()
    real_server.start()
    expect(remote.locator(".remote")).to_contain_text("Picture 2 of 4")
    for page in (wall, follower):
        expect(page.get_by_role("heading", name="Is every row as likely")).to_be_visible()
    clock_on(cy).has_turned(3)
    clock_on(cy).finish()
    expect(remote.locator(".remote")).to_contain_text("3 of 3 have finished")
    assert real_server.standings("7b")["games"] == 3

    button(remote, "Sign out").tap()
    expect(wall.get_by_role("button")).to_have_count(0)
    at_step(wall, "Why?")
