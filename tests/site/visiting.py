"""Opening the site."""

from playwright.sync_api import expect

from tests.browser.lab import Clock


def clock_in(page):
    root = page.locator(".clock-widget[data-host]")
    expect(root).to_be_visible(timeout=120_000)
    return Clock(root)


def visit(page, url):
    page.goto(url)
    return clock_in(page)
