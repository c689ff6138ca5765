"""What the site remembers, through reloads, tabs and later visits."""

import json
import re

from playwright.sync_api import expect

from clock_widget.engine.numbering import todays_daily
from run import ROOT
from tests.browser.screen import visible_controls
from tests.servers import eventually
from tests.site.visiting import clock_in, has_record, reload, visit

STORED = """() => new Promise((resolve) => {
    indexedDB.open("clock-widget").onsuccess = ({target}) => {
        const all = target.result.transaction("games").objectStore("games").getAll();
        all.onsuccess = () => resolve(all.result.map((game) => [game.deal, game.resumable]));
    };
})"""
# As iOS does to a tab in the background.
CLOSE_CONNECTIONS = """
    const {transaction} = IDBDatabase.prototype, used = [];
    IDBDatabase.prototype.transaction = function (...how) {
        used.push(this);
        return transaction.apply(this, how);
    };
    window.closeConnections = () => used.forEach((database) => database.close());
    navigator.storage.persist = async () => { window.askedToKeep = true };
"""


def play_on(clock):
    clock.button("New game").click()
    clock.says("Start at the centre")
    clock.finish()


def test_the_first_screen_is_the_clock_and_a_reload_comes_back_to_its_card(site, new_page):
    clock = visit(new_page(), site)
    game = ["Auto-play", "New game", "Daily", "Hint"]
    assert visible_controls(clock) == [
        *game,
        "Your luck",
        "Teach the lesson",
        "How to play",
        "Menu",
    ]
    clock.button("How to play").click()
    clock.shows("Exactly 1 in 13")
    clock.button("Close").click()
    clock.from_menu("Anywhere")
    deal = clock.deal
    clock.press("Space", 5)
    clock = reload(clock)
    assert (clock.deal, clock.turned) == (deal, 3)
    expect(clock.root.get_by_label("Anywhere")).to_be_checked()
    clock.press("n")
    has_record(clock, 1)


def test_a_game_in_another_tab_stays_out_of_the_record_until_it_ends_or_is_left(site, new_page):
    first = visit(new_page(), site)
    context, walked_away_from = first.page.context, first.deal
    first.button("Your luck").click()
    first.button("Play +1,000,000 games").click()
    first.lit.click()  # Python is busy, and may never hear of it.
    first = reload(first)
    assert (first.deal, first.turned) == (walked_away_from, 1)

    second = visit(context.new_page(), site)
    assert second.deal != walked_away_from
    second.finish()
    has_record(second, 1)
    second.button("Your luck").click()
    second.shows("in 1 game")
    second.button("New game").click()
    second.says("Start at the centre")
    second.from_menu("Turn sound on")
    second.press("Space", 2)
    taken_up = second.deal
    eventually(lambda: len(second.page.evaluate(STORED)) == 3)
    first.page.close()
    second.page.goto(f"{site}worksheet.html")

    later = visit(context.new_page(), site)
    assert (later.deal, later.turned) == (taken_up, 2)
    has_record(later, 2)
    later.shows("Turn sound off")
    expect(later.alert).to_contain_text("A game that you left unfinished now counts")
    later.finish()
    has_record(later, 3)
    eventually(lambda: not any(resumable for _, resumable in later.page.evaluate(STORED)))


def test_a_lesson_leaves_the_players_game_waiting(site, new_page):
    page = new_page()
    for games, address in enumerate(["", "?lesson=play"], 1):
        clock = visit(page, site + address)
        clock.press("Space")
        eventually(lambda: len(page.evaluate(STORED)) == games)  # noqa: B023
        if not address:
            deal = clock.deal
    own = visit(page, site)
    assert (own.deal, own.turned) == (deal, 1)
    has_record(own, 1)


def test_a_friends_daily_leaves_the_players_game_waiting_and_back_never_rewinds_it(site, new_page):
    page = new_page()
    own = visit(page, site)
    own.press("Space", 3)
    deal = own.deal
    page.goto(f"{site}worksheet.html")
    visit(page, site).press("Space", 4)
    daily = visit(page, f"{site}?deal=daily")
    daily.finish()
    eventually(lambda: [todays_daily(), False] in page.evaluate(STORED))
    for _ in range(3):
        page.go_back()
    own = clock_in(page)
    assert (own.deal, own.turned) == (deal, 7)
    has_record(own, 1)


def test_games_are_stored_after_the_browser_has_closed_our_connections(site, new_page):
    page = new_page()
    page.add_init_script(CLOSE_CONNECTIONS)
    clock = visit(page, site)
    clock.finish()
    eventually(lambda: page.evaluate(STORED))
    page.evaluate("closeConnections()")
    play_on(clock)
    play_on(clock)
    eventually(lambda: [resumable for _, resumable in page.evaluate(STORED)] == [False] * 3)
    assert page.evaluate("askedToKeep")


def test_watchs_daily_is_one_try_and_uses_up_clocks(site, new_page):
    clock = visit(
        new_page(permissions=["clipboard-read", "clipboard-write"]), f"{site}?rules=Watch"
    )
    clock.button("Daily").click()
    clock.says("Daily")
    clock.fastest_pace()
    clock.button("Auto-play").click()
    clock.button("Share").click()
    clock.says("Copied")
    link = f"{site}?deal={todays_daily()}&rules=Watch"
    assert clock.page.evaluate("navigator.clipboard.readText()").endswith(link)
    for address in (link, f"{site}?deal=daily"):
        visit(clock.page, address).shows("Played. Practice")


def test_a_record_of_version_1_opens_whole(site, new_page):
    page = new_page()
    page.goto(f"{site}worksheet.html")
    licences = page.request.get(f"{site}licences.txt").text()
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers"):
        assert name in licences
    page.evaluate(
        """(games) => new Promise((resolve) => {
            const opening = indexedDB.open("clock-widget", 1);
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("games", {keyPath: "deal"});
                for (const game of games) store.put(game);
            };
            opening.onsuccess = () => resolve();
        })""",
        json.loads((ROOT / "tests/formats/site-record-1.json").read_text()),
    )
    clock = visit(page, site)
    clock.button("Your luck").click()
    clock.shows(re.compile("1 win in 3 games.*Losses in a row now2"))


def test_in_another_sites_frame_with_no_storage_it_plays_on_and_says_so(site, new_page):
    page = new_page()
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(site.replace("127.0.0.1", "localhost") + "worksheet.html")
    page.set_content(f'<iframe src="{site}" width="1100" height="700"></iframe>')
    clock = clock_in(page.frame_locator("iframe"))
    expect(clock.alert).to_contain_text("kept in memory for now: this browser won't store them")
    clock.finish()
    has_record(clock, 1)


def test_a_page_that_is_kept_for_the_back_button_lets_go_of_its_game(site, browser_with_cache):
    page = browser_with_cache.new_page()
    clock = visit(page, f"{site}?deal=daily")
    clock.press("Space", 4)
    page.goto(f"{site}worksheet.html")
    clock = visit(page, f"{site}?deal=daily")
    assert clock.turned == 4
    clock.finish()
    eventually(lambda: page.evaluate(STORED) == [[todays_daily(), False]])
    # In one jump, since Playwright can't go back again while a kept page is being woken.
    devtools = page.context.new_cdp_session(page)
    *_, first_visit, _, _ = devtools.send("Page.getNavigationHistory")["entries"]
    devtools.send("Page.navigateToHistoryEntry", {"entryId": first_visit["id"]})
    expect(page.locator(".cw-note")).to_contain_text("Played. Practice", timeout=120_000)


def first_visit_without_python(page, site):
    held = []
    page.context.route("**/packages.bin", lambda route: held.append(route), times=1)
    clock = visit(page, site)
    return clock, eventually(lambda: page.wait_for_timeout(20) or held)[0]


def test_a_first_visit_plays_before_python_comes_and_what_needs_it_then_happens(site, new_page):
    clock, python = first_visit_without_python(new_page(), site)
    first = clock.deal
    clock.press("Space", 2)
    clock.button("How to play").click()
    clock.button("Close").click()
    expect(clock.alert).to_be_empty()
    clock.finish()
    clock.button("New game").click()
    expect(clock.alert).to_contain_text("still loading")
    expect(clock.alert.get_by_role("progressbar")).to_be_visible()
    python.continue_()
    expect(clock.status).to_contain_text("Start at the centre", timeout=120_000)
    has_record(clock, 1)
    expect(clock.alert).to_be_empty()
    assert clock.deal != first
    eventually(lambda: clock.page.evaluate(STORED) == [[first, False]])


def test_a_first_game_goes_on_and_counts_once_though_python_never_comes(site, new_page):
    clock, python = first_visit_without_python(new_page(), site)
    page, first = clock.page, clock.deal
    clock.press("Space", 2)
    python.abort()
    expect(clock.alert).to_contain_text("could not be loaded")
    clock.finish()
    eventually(lambda: page.evaluate(STORED))
    page.close()
    later = visit(page.context.new_page(), site)
    has_record(later, 1)
    eventually(lambda: later.page.evaluate(STORED) == [[first, False]])


def test_a_visit_with_an_unknown_setting_keeps_its_games_and_says_so(site, new_page):
    clock = visit(new_page(), f"{site}?lesson=more")
    clock.button("Play +10 games").click()
    clock.shows("in 10 games")
    clock.page.evaluate(
        """() => Object.entries(sessionStorage).forEach(([key, saved]) => {
            sessionStorage[key] = saved.replace('"pace"', '"speed"');
        })"""
    )
    clock = reload(clock)
    clock.shows("in 10 games")
    expect(clock.alert).to_contain_text("could not be opened: the setting 'speed'")
