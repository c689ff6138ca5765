"""axe-core, on every page of a room."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.rooms import PHONE, PROJECTOR, button, join
from tests.rooms.players import LOSS, WIN, Pupil, Teacher


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_the_pages(server, new_page, scheme):
    def check(page, words):
        expect(page.locator("main")).to_contain_text(words)
        assert faults(page, "html") == []

    teacher = Teacher(server)
    teacher.start_round(2)
    Pupil(server, "Bo", guess=9).finish_these(WIN, LOSS)
    phone = new_page(color_scheme=scheme, **PHONE)
    for path, words in [("/nothing/here", "no such page"), ("/rooms/7-b", "Did you mean")]:
        phone.goto(server.url + path)
        check(phone, words)
    clock = join(phone, server, "Ada")
    clock.finish()
    check(phone, "in 1 game")

    page = new_page(color_scheme=scheme, **PROJECTOR)
    page.goto(server.teacher_link)
    page.get_by_text("Players").click()
    check(page, "Hide name")
    page.get_by_role("link", name="Projector").click()
    check(page, "2 have finished")
    button(page, "Reveal").click()
    check(page, "Closest")
    Pupil(server, "Cy", room="8a").finish_these(WIN)
    page.goto(f"{server.url}/rooms/8a/projector")
    check(page, "Most wins")
    teacher.set(closed=True)
    check(phone, "closed this room")
