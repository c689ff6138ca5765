"""The teacher's page and the projector, on a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import at_step
from tests.browser.rooms import PROJECTOR, button, open_projector
from tests.rooms.players import LOSS, WIN, Pupil, Teacher
from tests.servers import eventually

NAMES = """() => [...document.querySelectorAll(".wins .names li")]
.filter((it) => it.offsetWidth).map((name) => {
    const [box, area] = [name, name.closest(".shrink-to-fit")]
        .map((part) => part.getBoundingClientRect());
    const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const whole = box.bottom <= area.bottom + 1 && box.right <= area.right + 1;
    return whole && name.contains(middle) ? parseFloat(getComputedStyle(name).fontSize) : 0;
})"""
DID_NOT_WORK = "Your last press didn't work. The server didn't answer."


@pytest.fixture
def page(new_page):
    page, errors = new_page(**PROJECTOR), []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    assert errors == []


def test_the_teacher_runs_a_round_from_the_projector_and_the_secret_never_shows(server, page):
    page.goto(server.teacher_link)
    Teacher(server).start_round(2)
    expect(page).to_have_url(f"{server.url}/teacher")
    page.get_by_role("link", name="Projector").click()
    games = {"Ada": (WIN, LOSS), "Bo": (LOSS, LOSS), "Cy": (WIN,)}
    for (name, deals), guess in zip(games.items(), (9, 50, 9), strict=True):
        Pupil(server, name, guess=guess).finish_these(*deals)
    main = page.locator("main")
    expect(main).to_contain_text("2 wins in 5 games")
    for stack, names in [("0 wins", "Bo"), ("1 win", "Ada"), ("Still playing", "Cy (1 of 2)")]:
        expect(page.get_by_role("list", name=stack)).to_have_text(names)
    expect(page.get_by_role("img", name="Guesses: from 9 to 50")).to_be_visible()
    assert not re.search(rf"in 13|7\.7%|results\.csv|{server.secret}", page.content())
    assert "7.7" not in main.text_content()

    button(page, "Reveal").click()
    expect(main).to_contain_text("Closest, with 9: Ada and Cy")
    button(page, "Play").click()
    expect(main).to_contain_text(re.compile("1 pupil,\\s1.7 predicted"))

    page.goto(f"{server.url}/teacher")
    button(page, "New round").click()
    expect(page.get_by_label("Games each").first).to_have_value("2")
    button(page, "Start round").first.click()
    at_step(page, "Show")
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
    at_step(page, "Show")
    expect(button(page, "Reveal")).to_have_count(0)


@pytest.mark.parametrize(("pupils", "finished"), [(32, 32), (32, 18), (32, 0), (500, 400)])
def test_every_full_name_can_be_read_and_a_crowd_is_counted(server, page, pupils, finished):
    """The numbers are made up here, so that the longest row is the same every time."""
    Teacher(server).start_round()
    Teacher(server).reveal()
    Teacher(server).move_to("play")
    reply = server.call("/api/rooms/7b/projector")[1]
    reply["round"]["pupils"] = [
        {
            "name": "Christopher Fitzgerald",
            "games": 10 if n < finished else 3,
            "wins": (0, 0, 0, 1, 1, 0, 2, 1, 3, 0)[n % 10],
            "guessed": None,
        }
        for n in range(pupils)
    ]
    page.route("**/api/rooms/7b/projector", lambda route: route.fulfill(json=reply))
    page.goto(f"{server.url}/rooms/7b/projector")
    expect(page.locator("main")).to_contain_text(f"{finished} of {pupils} have finished")
    eventually(lambda: all(page.evaluate(NAMES)), 10)
    sizes = page.evaluate(NAMES)
    assert len(sizes) == (pupils if pupils < 100 else 0)
    assert all(size >= 15.5 for size in sizes)
    expect(page.locator(".names bdi:not([translate=no])")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_signing_out_takes_every_tab_of_the_browser_with_it(server, page):
    Teacher(server).start_round()
    tabs = [page.context.new_page() for _ in range(2)]
    for tab, link in zip(
        [*tabs, page],
        [server.teacher_link, f"{server.url}/rooms/7b/projector", server.teacher_link],
        strict=True,
    ):
        tab.goto(link)
        expect(button(tab, "Reveal")).to_be_visible()
    button(page, "Sign out").click()
    for tab in tabs:
        expect(button(tab, "Reveal")).to_have_count(0)


def test_the_projector_of_a_room_that_is_not_there_says_so_and_gives_no_answer(server, page):
    page.goto(f"{server.url}/rooms/7b/projector")
    for _ in range(2):
        expect(page.locator("main")).to_contain_text("There is no such room")
        assert "in 13" not in page.inner_text("main")
        Teacher(server).start_round(guess_first=False)
        expect(page.locator("main")).to_contain_text("Play 10 games")
        Teacher(server).do("DELETE")


def test_a_double_click_starts_one_round(server, page):
    page.goto(server.teacher_link)
    page.get_by_label("Room", exact=True).fill("7B")
    button(page, "Start round").dblclick()
    at_step(page, "Show")
    button(page, "Next").dblclick(delay=60)
    at_step(page, "Guess")
    assert [server.standings("7b")["round"][key] for key in ("number", "step")] == [1, "guess"]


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


def test_the_remote_turns_the_proofs_pages_with_no_projector_signed_in(server, page, new_page):
    Teacher(server).start_round()
    Teacher(server).move_to("why")
    wall = new_page(**PROJECTOR)
    wall.goto(f"{server.url}/rooms/7b/projector")
    page.goto(server.teacher_link)
    expect(wall.get_by_role("heading", name="Where is the fourth King")).to_be_visible()
    button(page, "Next").click()
    expect(page.locator(".remote")).to_contain_text("Picture 2 of 4")
    expect(wall.get_by_role("heading", name="Is every row as likely")).to_be_visible()


def test_the_remote_gives_the_rounds_total_and_drops_the_outage_when_the_server_is_back(
    server, page
):
    ada = Pupil(server, "Ada")
    ada.finish_these(WIN)
    Teacher(server).start_round()
    ada.ask()
    ada.finish_these(LOSS, LOSS)
    page.goto(server.teacher_link)
    expect(page.locator(".room")).to_contain_text("0 wins in 2 games")
    server.kill()
    button(page, "Next").click()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    server.start()
    expect(page.get_by_role("alert")).to_have_text(DID_NOT_WORK)


def test_the_wall_says_that_its_room_is_locked_or_closed_and_asks_one_route(server, page):
    Teacher(server).start_round(paced=True)
    page.goto(server.teacher_link)
    page.get_by_role("link", name="Projector").click()
    at_step(page, "Show")
    asked = set()
    page.on("request", lambda request: asked.add(request.url))
    for door in ("locked", "closed"):
        Teacher(server).set(**{door: True})
        expect(page.get_by_text(f"This room is {door}")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == 720
    assert asked == {f"{server.url}/api/teacher/rooms/7b/projector"}


def wait_for_a_refresh(page):
    """The page asks again only after it has drawn its last answer."""
    for _ in range(2):
        page.wait_for_event("request", lambda request: request.url.endswith("/teacher/rooms"))


@pytest.mark.parametrize("press", ["Next", "Back", "Hide name"])
def test_a_failed_press_is_explained_until_the_next_press(server, page, press):
    def fail_changes(route):
        route.continue_() if route.request.method == "GET" else route.abort()

    Teacher(server).start_round()
    Pupil(server, "Rude")
    page.goto(server.teacher_link)
    page.get_by_text("Players (1)").click()
    page.route("**/api/**", fail_changes)
    button(page, press).click()
    expect(page.get_by_role("alert")).to_have_text(DID_NOT_WORK)
    wait_for_a_refresh(page)
    assert page.get_by_role("alert").inner_text() == DID_NOT_WORK
    page.unroute_all(behavior="wait")
    button(page, press).click()
    expect(page.locator(".trouble")).to_be_empty()


def test_a_remote_that_is_behind_moves_on_from_the_rooms_step_and_gets_its_code(server, page):
    Teacher(server).start_round(paced=True)
    page.goto(server.teacher_link)
    at_step(page, "Show")
    for path in ("rooms", "links"):
        page.route(f"**/api/teacher/{path}", lambda route: route.abort())
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    Teacher(server).move_to("play")
    page.get_by_text("Use your phone as a remote").click()
    with page.expect_response("**/step"):
        button(page, "Next").click()
    assert server.standings("7b")["round"]["step"] == "more"
    page.unroute_all(behavior="wait")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.get_by_text("Use your phone as a remote").click()
    eventually(lambda: server.secret not in page.content())


def test_find_a_room_keeps_its_text_through_keys_and_back_until_a_room_is_made(server, page):
    for number in range(6):
        Teacher(server, f"year-{number}").start_round(paced=True)
    page.goto(server.teacher_link)
    search = page.get_by_label("Find a room")
    search.press_sequentially("year-3")
    for key in ("Enter", "Tab", "Escape"):
        search.press(key)
        expect(search).to_have_value("year-3")
    page.get_by_role("link", name="Projector").click()
    at_step(page, "Show")
    page.go_back()
    expect(search).to_have_value("year-3")
    expect(page.locator(".room:visible")).to_have_count(1)
    assert server.standings("year-3")["round"]["step"] == "show"

    page.get_by_label("Room", exact=True).fill("7b")
    button(page, "Start round").click()
    expect(page.get_by_role("heading", name="7b")).to_be_visible()


def test_no_word_of_a_name_is_broken_on_a_phone(server, phone):
    broken = """() => [...document.querySelectorAll("bdi")].flatMap(({firstChild: text}) =>
        [...text.data.matchAll(/\\S+/g)].filter(({0: word, index}) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1;
        }).map(([word]) => word))"""
    Teacher(server).start_round()
    for name in ("Muhammad", "Konstantinos Adebayo"):
        Pupil(server, name).finish(2)
    phone.goto(server.teacher_link)
    phone.get_by_text("Players (2)").tap()
    expect(button(phone, "Hide name")).to_have_count(2)
    assert phone.evaluate(broken) == []
    phone.get_by_role("link", name="Projector").tap()
    expect(phone.get_by_role("list", name="Still playing")).to_contain_text("Muhammad")
    assert phone.evaluate(broken) == []


def test_closest_says_how_many_names_it_leaves_out(server, page):
    Teacher(server).start_round()
    for number in range(12):
        Pupil(server, f"Christopher Fitzgera {number}", token=f"{number:032}", guess=8)
    Teacher(server).reveal()
    open_projector(page, server)
    closest = page.get_by_text("Closest, with 8")
    expect(closest).to_contain_text("Fitzgera 2 and 9 others")
    expect(closest).to_be_in_viewport(ratio=0.99)
    assert closest.evaluate("line => line.clientHeight >= line.scrollHeight - 2")
