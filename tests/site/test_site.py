"""The static site, served from a subfolder by a server that knows nothing of it."""

import json
import re

import pytest
from playwright.sync_api import expect

from clock_widget import Deal, simulate
from clock_widget.engine.numbering import todays_daily
from clock_widget.site.build import build
from run import ROOT
from tests.browser.access import faults
from tests.browser.lesson import at_step, fits_the_screen, teach
from tests.browser.rooms import PHONE
from tests.servers import eventually
from tests.site.visiting import clock_in, visit

STORED = """() => new Promise((resolve) => {
    indexedDB.open("clock-widget").onsuccess = ({target}) => {
        const all = target.result.transaction("games").objectStore("games").getAll();
        all.onsuccess = () => resolve([target.result.version, all.result]);
    };
})"""


def all_time(clock, games):
    clock.choose("All time")
    clock.shows(re.compile(f"wins? in {games} games?.*Best score"))


def test_a_whole_game_a_seeded_thousand_and_nothing_from_elsewhere(site, new_page, tmp_path):
    page, fetched = new_page(), []
    page.context.on("requestfinished", lambda request: fetched.append(request))
    clock = visit(page, f"{site}?seed=12&utm_source=mail")
    page.keyboard.press("Space")  # With no click first.
    clock.has_turned(1)
    clock.finish()
    clock.says("won")
    clock.button("Play +1,000 games").click()
    native = simulate(1001, seed=12)
    clock.shows(f"{native.wins} wins in 1,001 games")
    with page.expect_download() as download:
        clock.button("Download").click()
    native.to_csv(tmp_path / "native.csv")
    rows = [
        file.read_text().splitlines()[2:]
        for file in (download.value.path(), tmp_path / "native.csv")
    ]
    assert rows[0] == rows[1]
    clock.button("Why?").click()
    expect(clock.root.get_by_role("img", name="The last King is card")).to_have_count(10)
    assert all(request.url.startswith(site) for request in fetched)
    assert 5e6 < sum(request.sizes()["responseBodySize"] for request in fetched) < 9e6
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_a_reload_and_two_tabs_neither_lose_nor_double_a_game(site, new_page):
    first = visit(new_page(), site)
    dropped = first.deal
    first.button("Play +1,000,000 games").click()
    first.lit.click()  # Python is busy, and never hears of it.
    first.has_turned(1)
    first.page.reload()
    first = clock_in(first.page)
    all_time(first, 1)
    second = visit(first.page.context.new_page(), f"{site}?deal=daily")
    first.button("Daily").click()
    for clock in (first, second):
        clock.says("Daily")
        clock.finish()
    second.button("New game").click()
    second.says("Start at the centre")
    second.finish()
    for clock in (first, second):
        all_time(clock, 3)
    version, games = second.page.evaluate(STORED)
    assert (version, {game["deal"] for game in games}) == (
        1,
        {dropped, todays_daily(), second.deal},
    )


def test_a_record_of_version_1_opens_whole(site, new_page):
    page = new_page()
    page.goto(f"{site}licences.txt")
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers"):
        assert name in page.content()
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
    clock.choose("All time")
    clock.shows(re.compile("1 win in 3 games.*Losses in a row now2"))


def test_in_another_sites_frame_with_no_storage_it_plays_on_and_says_so(site, new_page):
    page = new_page()
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(site.replace("127.0.0.1", "localhost") + "worksheet.html")
    page.set_content(f'<iframe src="{site}" width="1100" height="700"></iframe>')
    clock = clock_in(page.frame_locator("iframe"))
    expect(clock.alert).to_contain_text("kept in memory for now: this browser won't store them")
    clock.finish()
    all_time(clock, 1)


def test_a_phones_first_screen_is_the_clock_and_its_link_opens_the_same_deal(site, new_page):
    page = new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    clock = visit(page, f"{site}?deal=3&rules=watch&show_odds=false&pace=0.3&controls=anywhere")
    expect(clock.board).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    clock.shows(re.compile("Watch.*Deal 3.*0.3 s a card.*Out of 100 games"))
    assert faults(page, "body") == []
    clock.button("Share").tap()
    clock.says("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{site}?deal=3&rules=watch"
    clock.button("Daily").tap()
    clock.says("Daily")
    clock.root.get_by_role("slider", name="Pace").press("End")
    clock.button("Auto-play").tap()
    clock.button("Copy").tap()
    link = f"{site}?deal={todays_daily()}&rules=watch"
    eventually(lambda: page.evaluate("navigator.clipboard.readText()").endswith(link))


def test_a_bad_address_gets_pythons_message_as_text_and_a_way_on(site, new_page):
    page = new_page()
    page.goto(f"{site}?deal=<b>x")
    with pytest.raises(TypeError) as refusal:
        Deal.numbered("<b>x")
    expect(page.get_by_role("alert")).to_contain_text(str(refusal.value), timeout=120_000)
    page.get_by_role("link", name="ordinary game").click()
    clock_in(page).says("Start at the centre")


def test_the_face_comes_before_python_and_a_failed_download_can_be_tried_again(site, new_page):
    page, held = new_page(), []
    page.context.route("**/packages.bin", lambda route: held.append(route), times=1)
    page.goto(site)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".cw-dial")).to_be_visible()
    eventually(lambda: page.wait_for_timeout(20) or held)[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.get_by_role("button", name="Try again").click()
    clock_in(page)
    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("too old")


def test_the_lesson_from_the_link_on_a_chromebook(site, new_page):
    page = new_page(viewport={"width": 1366, "height": 650})
    page.goto(site)
    page.get_by_role("link", name="lesson").click()
    clock = clock_in(page)
    assert clock.board.bounding_box()["height"] > 550
    for key, step in [("PageDown", "Guess"), ("PageUp", "Show")]:
        page.keyboard.press(key)
        at_step(page, step)

    def check():
        fits_the_screen(page)
        assert faults(page, "body") == []

    teach(clock, check)
    clock.button("More games").click()
    page.reload()
    clock = clock_in(page)
    at_step(page, "More games")
    clock.shows(re.compile("Our class: 21 wins in 280 games.*1 in 13.*Guess: 30%"))


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    with pytest.raises(FileExistsError, match="holds other files"):
        build(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["essay.txt"]
