"""The teacher's page and the projector, on a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import PROJECTOR, button
from tests.rooms.players import LOSS, WIN, Pupil, Teacher
from tests.servers import eventually

NAMES_IN_PLOT = """() => [...document.querySelectorAll(".dots li")].map((dot) => {
    const [box, area] = [dot, dot.closest(".area")].map((part) => part.getBoundingClientRect());
    const name = dot.querySelector("bdi");
    return {
        inside: box.top >= area.top - 1 && box.bottom <= Math.min(area.bottom + 1, innerHeight),
        shown: name.clientWidth / name.scrollWidth,
        size: name.clientWidth > 1 ? parseFloat(getComputedStyle(name).fontSize) : 0,
    };
})"""


@pytest.fixture
def page(new_page):
    page, errors = new_page(**PROJECTOR), []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    assert errors == []


def test_the_teacher_runs_a_round_from_the_projector_and_the_secret_never_shows(server, page):
    page.goto(server.teacher_link)
    page.get_by_label("Room", exact=True).fill("7B")
    page.get_by_label("Games each").fill("2")
    button(page, "Start round").dblclick()
    expect(page).to_have_url(f"{server.url}/teacher")
    page.get_by_role("link", name="Projector").click()
    games = {"Ada": (WIN, LOSS), "Bo": (LOSS, LOSS), "Cy": (WIN,)}
    for (name, deals), guess in zip(games.items(), (9, 50, 9), strict=True):
        Pupil(server, name, guess=guess).finish_these(*deals)
    main = page.locator("main")
    expect(main).to_contain_text("2 wins in 5 games")
    for stack, names in [("0 wins", "Bo"), ("1 win", "Ada"), ("Still playing", "Cy1/2")]:
        expect(page.get_by_role("list", name=stack)).to_have_text(names)
    expect(page.get_by_role("img", name="Guesses: from 9 to 50")).to_be_visible()
    for view in ("Boards", "Round"):
        page.get_by_role("radio", name=view).click()
        assert not re.search(rf"in 13|7\.7|results\.csv|{server.secret}", page.content())

    button(page, "Reveal").click()
    expect(main).to_contain_text("Closest, with 9: Ada and Cy")
    expect(main).to_contain_text(re.compile("Exact: 1 in 13.*1 player1.7 predicted"))
    button(page, "New round").click()
    button(page, "Start round").dblclick()
    expect(main).to_contain_text("Round 2")
    expect(main).not_to_contain_text("in 13")

    page.goto(f"{server.url}/teacher")
    with page.expect_download() as download:
        button(page, "Round 1").click()
    assert "Bo,0,2,50" in download.value.path().read_text(encoding="utf-8")
    page.get_by_label("Room", exact=True).fill("7b")
    button(page, "Start round").click()
    expect(page.get_by_role("alert")).to_contain_text("There is a room 7b already")
    assert server.standings("7b")["round"]["number"] == 2
    button(page, "Sign out").click()
    expect(page).to_have_url(f"{server.url}/")
    page.goto(f"{server.url}/rooms/7b/projector")
    expect(main).to_contain_text("Round 2")
    expect(button(page, "Reveal")).to_have_count(0)


@pytest.mark.parametrize(
    ("pupils", "finished", "smallest", "shown"),
    [(35, 35, 16, 1), (35, 18, 14, 0.5), (35, 0, 16, 1), (500, 400, 0, 0.4), (500, 428, 0, 0.4)],
)
def test_every_pupil_fits_on_the_projector(server, page, pupils, finished, smallest, shown):
    """The numbers are made up here, so that the tallest stack is the same every time."""
    Teacher(server).start_round()
    Teacher(server).reveal()
    reply = server.call("/api/rooms/7b/projector")[1]
    reply["round"]["pupils"] = [
        ["Christopher", 10 if n < finished else 3, (0, 0, 0, 1, 1, 0, 2, 1, 3, 0)[n % 10]]
        for n in range(pupils)
    ]
    page.route("**/api/rooms/7b/projector", lambda route: route.fulfill(json=reply))
    page.goto(f"{server.url}/rooms/7b/projector")
    expect(page.locator(".dots li")).to_have_count(pupils)
    eventually(lambda: all(dot["inside"] for dot in page.evaluate(NAMES_IN_PLOT)), 10)
    dots = page.evaluate(NAMES_IN_PLOT)
    assert min(dot["size"] for dot in dots) >= smallest
    assert all(dot["shown"] >= shown for dot in dots if dot["size"])
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_a_double_click_acts_once_and_errors_and_the_open_list_stay_in_view(server, page):
    for number in range(30):
        Pupil(server, f"Player {number}")
    page.goto(f"{server.url}/teacher")
    expect(page.get_by_role("alert")).to_contain_text("teacher's link")
    page.goto(server.teacher_link)
    page.get_by_text("Players").click()
    last = page.get_by_role("listitem").filter(has_text="Player 29").last
    for within, change, undo in [
        (page, "Close room", "Reopen room"),
        (last, "Hide name", "Show name"),
    ]:
        button(within, change).dblclick(delay=60)
        expect(button(within, undo)).to_be_enabled()
    assert server.standings("7b")["closed"]
    assert [player["hidden"] for player in Teacher(server).do("GET")] == [0] * 29 + [1]

    Teacher(server).remove("Player 0")
    expect(page.get_by_text("Players (29)")).to_be_visible()
    expect(last).to_be_in_viewport()
    server.kill()
    button(last, "Show name").click()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_the_teacher_locks_a_flooded_room_and_clears_it_and_the_other_rooms(server, page):
    Pupil(server, "Ada").finish()
    for number in range(600):
        Pupil(server, "Bot", token=f"{number:032}")
    for number in range(6):
        Pupil(server, "Bot", room=f"junk-{number}")
    page.goto(server.teacher_link)
    room = page.locator(".room").first
    button(room, "Lock room").click()
    room.get_by_text("Players").click()
    button(room, "Tick those with no games").click()
    button(room, "Remove 600 ticked").click()
    expect(room).to_contain_text("Players (1)")
    page.get_by_label("Find a room").fill("junk")
    button(page, "Tick all").click()
    button(page, "Delete 6 ticked").click()
    expect(page.locator(".room")).to_have_count(1)
    assert [server.standings("7b")[key] for key in ("locked", "games")] == [True, 1]
