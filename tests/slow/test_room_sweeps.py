"""Every page of a room at every size, with large text and on paper. See build/screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import at_step
from tests.browser.rooms import PHONE, PROJECTOR, button, clock_on, give_name, open_projector
from tests.browser.screen import AS_ON_PAPER, large_text
from tests.rooms.players import LOSS, WIN, Pupil, Teacher

NAMES = ["Ada", "Bo", "Christopher Fitzgerald", "Dmitri", "Eleanor", "Farouk"]
TEXT_SIZES = """[...document.querySelectorAll(".clock-widget:not(.entrance)")]
    .map((it) => parseFloat(getComputedStyle(it).fontSize))"""


@pytest.fixture
def page(new_page):
    page = new_page(**PROJECTOR)
    page.add_init_script(AS_ON_PAPER)
    return page


@pytest.fixture
def look(sweep, page):
    def look(screen, words):
        expect(page.locator("main")).to_contain_text(words)
        sweep.look(page, screen)

    return look


def play_as_a_class(server):
    """Thirty pupils guess, and all but a few finish their two games."""
    for nth in range(30):
        pupil = Pupil(server, NAMES[nth % len(NAMES)], token=f"{nth:032}", guess=nth * 7 % 60)
        games = [WIN if nth % 5 == 0 else LOSS, WIN if nth % 15 == 0 else LOSS]
        pupil.finish_these(*games[: 1 if nth > 26 else 2])


def test_the_ways_in(server, page, look):
    Teacher(server).start_round()
    for screen, path, words in [
        ("home", "/nothing/here", "no such page"),
        ("joining", "/rooms/7b", "no sign-up"),
        ("a mistyped room", "/rooms/7-b", "Did you mean"),
        ("a mistyped projector", "/rooms/7-b/projector", "Did you mean"),
        ("no such room", "/rooms/8a/projector", "no such room"),
        ("no secret", "/teacher", "teacher's link"),
    ]:
        page.goto(server.url + path)
        look(screen, words)
        with large_text(page):
            assert min(page.evaluate(TEXT_SIZES)) >= 28


class TestOnAPhone:
    @pytest.fixture
    def page(self, new_page):
        page = new_page(viewport=PHONE["viewport"], has_touch=True)
        page.add_init_script(AS_ON_PAPER)
        return page

    def test_a_pupil_at_each_step(self, server, page, look):
        teacher = Teacher(server)
        page.goto(f"{server.url}/rooms/7b")
        give_name(page, NAMES[2])
        clock = clock_on(page)
        clock.press("Space", 3)
        look("no round", "Boards")
        teacher.start_round(paced=True)
        look("show", "You're in")
        teacher.move_to("guess")
        page.get_by_label("Your guess").fill("20")
        button(page, "Send guess").tap()
        look("guess", "The teacher has it")
        teacher.move_to("play")
        look("a game from before", "doesn't count")
        button(page, "Start the round").tap()
        look("play", "game 1 of 10")
        clock.finish()
        look("a result", "in 1 game")
        for step, words in [("more", "will wait"), ("reveal", "You guessed"), ("why", "Hint")]:
            teacher.move_to(step)
            look(step, words)
        teacher.set(closed=True)
        look("closed", "closed this room")

    def test_the_teachers_page_and_remote(self, server, page, look):
        teacher = Teacher(server)
        page.goto(server.teacher_link)
        look("no rooms", "A new room")
        teacher.start_round(2)
        play_as_a_class(server)
        look("play", "27 of 30 have finished")
        teacher.move_to("more")
        button(page, "Play +10 games").tap()
        look("more games", "in 10 games")
        teacher.move_to("why")
        for closed in ("Players (30)", "Use your phone as a remote", "New round"):
            page.get_by_text(closed).tap()
        page.get_by_label("Room", exact=True).fill("7b")
        button(page, "Make it with no round").tap()
        look("all open, with a message", "There is a room 7b already")


@pytest.mark.parametrize("lesson", ["taught", "followed"])
def test_the_projector_at_each_step(server, page, look, lesson):
    teacher = Teacher(server)
    teacher.start_round(2, paced=True)
    teacher.move_to("play")
    play_as_a_class(server)
    teacher.set(locked=True)
    if lesson == "taught":
        open_projector(page, server)
    else:
        page.goto(f"{server.url}/rooms/7b/projector")
    for step in ("Show", "Guess", "Play", "More games", "Reveal", "Why?"):
        teacher.move_to(step.split()[0].strip("?").lower())
        at_step(page, step)
        if (lesson, step) == ("taught", "More games"):
            button(page, "Play +10 games").click()
        look(step, "fourth King" if step == "Why?" else "locked")
    teacher.do("PUT", "/names", {"shown": True})
    for step, words in [("reveal", "Closest"), ("play", "Play 2 games"), ("guess", "has closed")]:
        teacher.move_to(step)
        look(f"{step}, with names", words)


def test_the_projectors_boards_and_its_large_code(server, page, look):
    play_as_a_class(server)
    open_projector(page, server)
    look("boards", "Most wins")
    page.get_by_role("button", name="QR code").click()
    code = page.get_by_role("dialog").get_by_role("img").bounding_box()
    assert code["height"] > 0.8 * page.viewport_size["height"]
    look("the large QR code", "/rooms/7b")
    button(page, "Close").click()
    button(page, "New round").click()
    expect(page.get_by_label("Games each")).to_be_visible()
    server.kill()
    look("no server", "can't be reached")
    server.start()
