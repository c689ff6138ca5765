"""Opening the site."""

import re

from playwright.sync_api import expect

from tests.browser.lab import Clock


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
