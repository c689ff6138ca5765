"""Opening the site."""

import re

from playwright.sync_api import expect

from tests.browser.lab import Clock

SCHOOL = "http://school.test/maths/clock/"


def at_school(page, site):
    """Answer for `SCHOOL`, an address that pupils could open, with our own server's files."""

    def from_our_server(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(SCHOOL, site)))

    page.context.route(f"{SCHOOL}**", from_our_server)
    return page


def clock_in(page):
    root = page.locator(".clock-widget[data-host]")
    expect(root).to_be_visible(timeout=120_000)
    return Clock(root)


def visit(page, url):
    page.goto(url)
    return clock_in(page)


def reload(clock):
    clock.page.reload()
    return clock_in(clock.page)


def has_record(clock, games):
    expect(clock.root.locator(".cw-note")).to_have_text(re.compile(f"wins? in {games} games?$"))
