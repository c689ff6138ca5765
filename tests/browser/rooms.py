"""A room's pages in a browser."""

from tests.browser.lab import Clock

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def clock_on(page):
    return Clock(page.locator(".clock-widget:not(.page)"))


def give_name(page, name):
    page.get_by_label("Name").fill(name)
    page.keyboard.press("Enter")


def join(page, server, name):
    """Join room 7b, and return the clock."""
    page.goto(f"{server.url}/rooms/7b")
    give_name(page, name)
    return clock_on(page)


def open_projector(page, server):
    """Room 7b's, as its teacher."""
    page.goto(server.teacher_link)
    page.get_by_role("link", name="Projector").first.click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)
