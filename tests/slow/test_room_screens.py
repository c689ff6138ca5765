"""A room's pages lose nothing that is typed, and say only what is so."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import at_step, fits_the_screen
from tests.browser.rooms import PROJECTOR, button, clock_on, give_name, join, open_projector
from tests.rooms.players import LOSS, WIN, Pupil, Teacher
from tests.servers import eventually


@pytest.fixture
def teacher(server):
    return Teacher(server)


@pytest.fixture
def wall(new_page):
    return new_page(**PROJECTOR)


def join_at(step, phone, teacher):
    teacher.start_round(2, paced=True)
    teacher.move_to(step)
    phone.goto(f"{teacher.server.url}/rooms/7b")
    give_name(phone, "Ada")


@pytest.mark.parametrize("step", ["guess", "play"])
@pytest.mark.parametrize(("typed", "guesses"), [("25", [25]), ("2x", [])])
def test_a_guess_with_no_enter_outlasts_a_reload_and_counts(teacher, phone, step, typed, guesses):
    join_at(step, phone, teacher)
    phone.get_by_label("Your guess").press_sequentially(typed)
    assert not teacher.do("POST", "/projector", {})["round"]["pupils"][0]["guessed"]
    phone.reload()
    expect(phone.get_by_label("Your guess")).to_have_value(typed)
    teacher.move_to("play")
    eventually(lambda: teacher.server.standings("7b")["round"]["guesses"] == guesses, 10)


def test_a_typed_guess_never_passes_to_the_next_round(teacher, phone):
    join_at("guess", phone, teacher)
    phone.get_by_label("Your guess").press_sequentially("2x")
    teacher.start_round(3)
    clock_on(phone).shows("game 1 of 3")
    expect(phone.get_by_label("Your guess")).to_be_empty()


def test_a_typed_guess_that_the_teacher_skips_past_is_said_to_be_too_late(teacher, phone):
    join_at("guess", phone, teacher)
    phone.get_by_label("Your guess").press_sequentially("25")
    teacher.move_to("more")
    expect(phone.locator("main")).to_contain_text("too late to count")


@pytest.mark.parametrize("path", ["/", "/rooms/7b", "/teacher", "/rooms/7b/projector"])
def test_every_box_keeps_its_keys_through_news_and_a_reload(server, teacher, wall, path):
    for number in range(6):
        Pupil(server, f"Player {number}")
    wall.goto(server.teacher_link)
    expect(button(wall, "New round")).to_be_visible()
    wall.goto(server.url + path)

    def all_boxes():
        if path in ("/teacher", "/rooms/7b/projector"):
            button(wall, "New round").click()
        if path == "/teacher":
            wall.get_by_text("Players (").click()
            expect(wall.get_by_label("Find a player")).to_be_visible()
        boxes = wall.locator(".cw-field:visible")
        expect(boxes.first).to_be_visible()
        return boxes.all()

    for nth, box in enumerate(all_boxes()):
        box.fill(f"7{nth}")
    if path == "/teacher":
        teacher.start_round(3)
        expect(wall.locator("main")).to_contain_text("3 games each")
    typed = [box.input_value() for box in wall.locator(".cw-field:visible").all()]
    assert typed == [f"7{nth}" for nth in range(len(typed))]
    wall.reload()
    assert [box.input_value() for box in all_boxes()] == typed


@pytest.mark.parametrize("last", ["20", "Send", "nothing"])
def test_a_refusal_goes_when_its_cause_does(teacher, phone, last):
    join_at("guess", phone, teacher)
    box, main = phone.get_by_label("Your guess"), phone.locator("main")
    for typed, answer in [("20", "The teacher has it"), ("200", "whole number")]:
        box.fill(typed)
        box.press("Enter")
        expect(main).to_contain_text(answer)
    if last != "nothing":
        box.fill("20")
        if last == "Send":
            button(phone, "Send guess").tap()
        expect(main).not_to_contain_text("whole number")
        expect(main).to_contain_text("The teacher has it")
    teacher.reveal()
    expect(main).to_contain_text("You guessed 20")
    expect(main).not_to_contain_text("whole number")


@pytest.mark.parametrize("game", ["New game", "Daily"])
@pytest.mark.parametrize("choice", ["Start the round", "Finish this game first"])
def test_a_game_from_before_the_round_is_never_played_unawares(teacher, phone, game, choice):
    clock = join(phone, teacher.server, "Ada")
    clock.button(game).tap()
    clock.says("Daily" if game == "Daily" else "Start at the centre")
    clock.press("Space", 3)
    teacher.start_round(2)
    expect(phone.get_by_role("heading", name="doesn't count")).to_be_visible()
    expect(clock.board).to_be_hidden()
    button(phone, choice).tap()
    if choice != "Start the round":
        clock.has_turned(3)
        clock.shows("not counted for the round")
        clock.finish()
        clock.button("New game").tap()
    clock.has_turned(0)
    clock.finish()
    eventually(lambda: teacher.server.standings("7b")["round"]["games"] == 1, 10)


@pytest.mark.parametrize("size", [(360, 640), (360, 740), (740, 360), (768, 1024), (1366, 650)])
def test_the_table_stays_put_as_the_guess_closes(teacher, phone, size):
    phone.set_viewport_size({"width": size[0], "height": size[1]})
    join_at("play", phone, teacher)
    clock = clock_on(phone)
    expect(phone.get_by_label("Your guess")).to_be_in_viewport(ratio=0.99)
    before = clock.board.bounding_box()
    clock.lit.tap()
    expect(phone.get_by_label("Your guess")).to_be_hidden()
    assert clock.board.bounding_box() == before


def test_a_namesake_learns_their_number_when_names_show(teacher, phone):
    Pupil(teacher.server, "Ada")
    join_at("show", phone, teacher)
    expect(phone.get_by_text("You are")).to_have_text("You are Ada")
    teacher.do("PUT", "/names", {"shown": True})
    expect(phone.get_by_text("You are")).to_have_text("You are Ada 2")


@pytest.mark.parametrize(
    ("guess_first", "reason"), [(False, "This round has no guess"), (True, "Guessing has closed")]
)
def test_no_page_asks_for_a_guess_that_phones_cannot_send(teacher, wall, guess_first, reason):
    teacher.start_round(guess_first=guess_first)
    Pupil(teacher.server, "Ada")
    teacher.move_to("more")
    teacher.move_to("guess")
    asking = re.compile("your guess|have guessed|Waiting for|how many will you win")
    wall.goto(teacher.server.teacher_link)
    at_step(wall, "Guess")
    assert not asking.search(wall.inner_text("main"))
    open_projector(wall, teacher.server)
    expect(wall.get_by_role("heading", name=reason)).to_be_visible()
    assert not asking.search(wall.inner_text("main"))


def test_the_remote_draws_the_line_and_reveal_has_all_that_the_plan_promises(teacher, wall, phone):
    teacher.start_round(2)
    Pupil(teacher.server, "Ada", guess=20).finish_these(WIN, LOSS)
    phone.goto(teacher.server.teacher_link)
    expect(button(phone, "Play +10 games")).to_be_hidden()
    button(phone, "Next").tap()
    for games in ("10", "1,000,000"):
        button(phone, f"Play +{games} games").tap()
    expect(phone.locator(".remote")).to_contain_text("in 1,000,010 games", timeout=120_000)
    button(phone, "Next").tap()
    open_projector(wall, teacher.server)
    at_step(wall, "Reveal")
    for picture in ("Win rate after 1,000,010 games", "Guesses: from 20"):
        expect(wall.get_by_role("img", name=picture)).to_be_in_viewport(ratio=0.99)
    expect(wall.get_by_text(re.compile(r"1 pupil,\s0.1 predicted"))).to_be_in_viewport()
    closest = wall.get_by_text("Closest, with 20")
    assert closest.evaluate("line => line.clientHeight >= line.scrollHeight - 2")
    fits_the_screen(wall)


def test_the_remote_claims_no_chart_for_a_projector_without_the_secret(teacher, wall, phone):
    teacher.start_round()
    teacher.move_to("more")
    wall.goto(f"{teacher.server.url}/rooms/7b/projector")
    at_step(wall, "More games")
    phone.goto(teacher.server.teacher_link)
    button(phone, "Play +1,000 games").tap()
    expect(phone.locator(".remote")).to_contain_text(re.compile("1,000 games.*chart only if"))
    expect(wall.get_by_role("img", name="Win rate")).to_have_count(0)


def test_start_again_says_what_it_does(teacher, wall):
    teacher.start_round(1)
    Pupil(teacher.server, "Ada").finish()
    teacher.reveal()
    open_projector(wall, teacher.server)
    button(wall, "Start again").click()
    question = wall.get_by_role("alertdialog")
    expect(question).to_contain_text(re.compile("same players.*kept.*another class.*new room"))
    button(question, "Start new round").click()
    at_step(wall, "Show")
    expect(wall.locator("main")).to_contain_text("1 joined")
    assert teacher.server.standings("7b")["games"] == 1


def test_the_large_code_gives_way_to_the_next_step(teacher, wall):
    teacher.start_round(paced=True)
    open_projector(wall, teacher.server)
    wall.get_by_role("button", name="QR code").click()
    expect(wall.get_by_role("dialog")).to_be_visible()
    teacher.move_to("guess")
    at_step(wall, "Guess")
    expect(wall.get_by_role("dialog")).to_be_hidden()
