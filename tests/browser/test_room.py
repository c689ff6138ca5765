"""A phone in a room, on a real server."""

import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from clock_widget import Deal, play
from clock_widget.engine import numbering
from tests.browser.rooms import button, clock_on, give_name, join
from tests.rooms.players import Pupil, Teacher
from tests.rooms.stored import FORMATS, database
from tests.servers import ServerInProcess, eventually


def test_a_phone_joins_and_plays_by_touch_while_the_projector_follows(server, phone, new_page):
    projector = new_page()
    projector.goto(server.url)
    projector.get_by_label("Room").fill("Année 7B")
    projector.get_by_role("button", name="projector").click()
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()
    link = projector.get_by_role("link", name="/rooms/").get_attribute("href")
    assert link == f"{server.url}/rooms/année-7b"

    phone.goto(link)
    give_name(phone, "<i>Zoë</i>")
    clock = clock_on(phone)
    outcome = play(Deal.numbered(clock.deal))
    for target in clock.root.locator(":is(button, input, summary, [role=button]):visible").all():
        box = target.bounding_box()
        assert round(min(box["width"], box["height"])) >= 44
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    for _ in range(outcome.turned):
        clock.lit.tap()
    clock.says(f"Score {outcome.score:,}")
    for board in (clock.panel, projector.locator("main")):
        expect(board).to_contain_text(f"<i>Zoë</i>{outcome.score:,} points in game 1")
    expect(projector.get_by_role("img", name="Win rate after 1 game")).to_be_visible()


def test_a_player_cannot_skip_a_deal_by_new_game_daily_or_reload(server, phone):
    clock = join(phone, server, "Ada")
    first = clock.deal
    clock.button("New game").tap()
    clock.button("Daily").tap()
    clock.says("Daily")
    clock.finish()
    expect(clock.button("Share")).to_be_visible()
    expect(clock.panel.get_by_role("list", name="daily")).to_have_text("Ada")
    clock.button("New game").tap()
    clock.has_deal(first)
    clock.press("Space", 3)
    eventually(lambda: '"position":5' in phone.evaluate("Object.values(localStorage)[0]"))
    phone.reload()
    clock = clock_on(phone)
    assert (clock.deal, clock.turned) == (first, 3)
    clock.button("New game").tap()
    clock.says("Start at the centre")
    clock.shows(re.compile("as Ada.*You have . wins? in 1 game\\.", re.S))
    assert clock.deal != first
    assert server.standings("7b")["players"] == 1
    clock.button("Daily").tap()
    clock.shows("Played. Practice")


def test_a_phone_guesses_plays_its_games_and_hears_of_reveal_and_the_next_round(server, phone):
    teacher = Teacher(server)
    teacher.start_round(2)
    phone.goto(server.url)
    expect(phone.locator("main")).to_contain_text("A game of patience")
    assert "13" not in phone.inner_text("main")
    clock = join(phone, server, "Ada")
    expect(clock.button("Reveal")).to_be_hidden()
    clock.fill("Your guess", "20")
    for game in (1, 2):
        clock.shows(f"game {game} of 2")
        clock.finish()
        expect(phone.get_by_label("Your guess")).to_be_disabled()
        clock.button("New game").tap()
        clock.says("Start at the centre")
    clock.shows("extra game")
    expect(clock.panel.get_by_role("list", name="Your games").locator("li")).to_have_count(2)
    assert server.standings("7b")["round"]["guesses"] == [20]
    assert not re.search(r"in 13|7\.7", clock.root.text_content())

    teacher.reveal()
    expect(phone.locator("main")).to_contain_text(re.compile("1 in 13.*You guessed 20"))
    teacher.start_round(3)
    clock.shows("game 1 of 3")
    expect(phone.get_by_label("Your guess")).to_be_editable()
    expect(phone.get_by_label("Your guess")).to_be_empty()
    expect(clock.root).not_to_contain_text(re.compile(r"in 13|7\.7"), use_inner_text=True)


@pytest.mark.parametrize("press", ["lit pile", "Auto-play"])
def test_a_guess_typed_with_no_enter_goes_before_the_first_card(server, phone, press):
    Teacher(server).start_round()
    clock = join(phone, server, "Ada")
    phone.get_by_label("Your guess").press_sequentially("25")
    # A bare click leaves the focus in the field, as a tap on an iPhone can.
    (clock.lit if press == "lit pile" else clock.button(press)).dispatch_event("click")
    expect(phone.get_by_label("Your guess")).to_be_disabled()
    assert eventually(lambda: server.standings("7b")["round"]["guesses"], 20) == [25]


def test_a_guess_that_cannot_count_holds_back_the_first_card_and_a_percentage_counts(server, phone):
    Teacher(server).start_round()
    clock = join(phone, server, "Ada")
    box = phone.get_by_label("Your guess")
    box.press_sequentially("12.5")
    for press in (clock.lit.tap, clock.button("Auto-play").tap, lambda: box.press("Enter")):
        press()
        clock.says("Round your guess to a whole number.")
        expect(box).to_be_focused()
    box.fill("12%")
    clock.lit.tap()
    expect(box).to_be_disabled()
    assert eventually(lambda: server.standings("7b")["round"]["guesses"], 20) == [12]


def test_a_new_round_leaves_no_word_of_the_last_guess(server, phone):
    Teacher(server).start_round()
    clock = join(phone, server, "Ada")
    clock.fill("Your guess", "12")
    clock.says("Your guess is 12")
    eventually(lambda: server.standings("7b")["round"]["guesses"], 20)
    Teacher(server).start_round()
    clock.says("Start at the centre")


def test_how_to_play_opens_at_its_first_line(server, phone):
    clock = join(phone, server, "Ada")
    clock.says("Start at the centre")
    button(phone, "Change player").scroll_into_view_if_needed()
    clock.button("How to play").tap()
    expect(phone.get_by_role("heading", name="How to play")).to_be_in_viewport(ratio=0.9)


def test_auto_play_finishes_a_game_and_then_deals_the_next(server, phone):
    clock = join(phone, server, "Ada")
    clock.fastest_pace()
    clock.press("Space", 5)
    for games in (1, 2):
        clock.button("Auto-play").tap()
        expect(clock.panel).to_contain_text(
            re.compile(f"You have . wins? in {games} g"), timeout=90_000
        )
        expect(clock.button("Auto-play")).to_be_visible()


def test_a_game_finished_offline_is_sent_by_itself_and_the_warning_stays_until_then(server, phone):
    clock = join(phone, server, "Ada")
    phone.set_viewport_size({"width": 740, "height": 360})
    phone.context.set_offline(True)
    clock.finish()
    expect(clock.alert).to_contain_text("can't be reached. Your game is kept")
    for scroll in (0, 9999):
        phone.evaluate(f"scrollTo(0, {scroll})")
        expect(clock.alert).to_be_in_viewport(ratio=1)
    phone.context.set_offline(False)
    expect(clock.alert).to_be_empty()
    assert server.standings("7b")["games"] == 1


def test_a_closed_room_stops_play_and_keeps_the_totals_and_a_removed_player_is_told(server, phone):
    clock = join(phone, server, "Ada")
    clock.finish()
    clock.shows("in 1 game")
    Teacher(server).set(closed=True)
    for _ in range(2):
        expect(clock.alert).to_contain_text("The teacher has closed this room.")
        expect(clock.board).to_be_hidden()
        expect(clock.panel).to_contain_text(re.compile("You have . wins? in 1 game"))
        phone.reload()
    Teacher(server).set(closed=False)
    expect(clock.board).to_be_visible()
    Teacher(server).remove("Ada")
    expect(phone.get_by_role("alert")).to_have_text("You are no longer in this room.")
    assert server.standings("7b")["players"] == 0
    give_name(phone, "Bo")
    clock_on(phone).shows("as Bo")


def test_a_mistyped_room_is_never_taken_for_another_in_silence(server, phone):
    Pupil(server, "Ada")
    for path in ("/7b", "/rooms/7B."):
        phone.goto(server.url + path)
        expect(phone.get_by_role("heading")).to_have_text("Clock, room 7b")
    expect(phone).to_have_url(f"{server.url}/rooms/7b")
    phone.goto(f"{server.url}/room/7b")
    expect(phone.get_by_role("alert")).to_have_text("There is no such page.")
    phone.get_by_label("Room").fill("7 b")
    phone.keyboard.press("Enter")
    expect(phone.locator("main")).to_contain_text("There is no room 7-b yet")
    phone.get_by_role("link", name="Did you mean room 7b?").tap()
    expect(phone).to_have_url(f"{server.url}/rooms/7b")

    Teacher(server).start_round()
    Pupil(server, "Bo", room="7_b")
    phone.goto(f"{server.url}/rooms/7_b")
    expect(phone.locator("main")).to_contain_text("Room 7_b has no round. Did you mean room 7b?")

    phone.goto(f"{server.url}/rooms/7 b/projector")
    expect(phone.get_by_role("link", name="Did you mean room 7b?")).to_have_attribute(
        "href", "/rooms/7b/projector"
    )
    assert "13" not in phone.inner_text("main")
    button(phone, "Show room 7-b").tap()
    expect(phone.get_by_role("img", name="QR code")).to_be_visible()


def open_with_seat(phone, server, version):
    phone.goto(server.url)
    stored = (FORMATS / f"seat-{version}.json").read_text()
    phone.evaluate("seat => localStorage.setItem('clock-widget:7b', seat)", stored)
    phone.goto(f"{server.url}/rooms/7b")


def test_version_1_of_the_seat_resumes_its_game(tmp_path, phone):
    with ServerInProcess(database(tmp_path, 1)) as server:
        open_with_seat(phone, server, 1)
        clock = clock_on(phone)
        clock.shows("You have 0 wins in 3 games")
        assert (clock.deal, clock.turned) == (828595407, 3)


def test_a_phone_without_what_came_after_ios_15_plays_and_an_older_one_is_told(server, phone):
    phone.add_init_script(
        """for (const [owner, name] of [
            [AbortSignal, "timeout"], [Array.prototype, "at"], [String.prototype, "at"],
            [Array.prototype, "findLast"], [Object, "hasOwn"], [window, "structuredClone"],
            [HTMLElement.prototype, "inert"], [HTMLFormElement.prototype, "requestSubmit"],
        ]) delete owner[name]"""
    )
    join(phone, server, "Ada").finish()
    phone.reload()
    clock_on(phone).shows("in 1 game")
    phone.add_init_script("CSS.supports = () => false")
    phone.reload()
    expect(phone.get_by_text("too old")).to_be_visible()


def test_a_notebook_guesses_plays_and_hears_of_reveal(server, bare):
    Teacher(server).start_round()
    clock = bare.show(f"ClockWidget(room='{server.url}/rooms/7b', name='Table 4')")
    clock.shows("Room 7b, as Table 4: game 1 of 10")
    expect(clock.button("Reveal")).to_be_hidden()
    expect(clock.button("Play +1,000 games")).to_be_disabled()
    clock.fill("Your guess", "30")
    clock.finish()
    clock.shows(re.compile("You have . wins? in 1 game"))
    assert [server.standings("7b")["round"][key] for key in ("games", "guesses")] == [1, [30]]
    bare.run("clock.guess = 8")
    Teacher(server).reveal()
    clock.shows(re.compile("1 in 13.*You guessed 30"))
    clock.shows("Guess: 30%")
    expect(clock.root).not_to_contain_text("The room has your guess")
    expect(clock.button("Play +1,000 games")).to_be_enabled()


def test_an_unsent_guess_outlasts_a_reload(server, phone):
    Teacher(server).start_round()
    clock = join(phone, server, "Ada")
    phone.route("**/seat", lambda route: route.abort())
    clock.fill("Your guess", "20")
    clock.press("Space")
    expect(clock.alert).to_contain_text("Your guess is kept")
    phone.reload()
    phone.unroute("**/seat")
    clock_on(phone).has_turned(1)
    assert server.standings("7b")["round"]["guesses"] == [20]


def test_change_player_sends_an_unsent_game_first_or_else_says_that_it_would_be_lost(server, phone):
    clock, asked = join(phone, server, "Ada"), []
    phone.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    phone.context.set_offline(True)
    clock.finish()
    for presses, offline in enumerate([True, False], 1):
        phone.context.set_offline(offline)
        button(phone, "Change player").tap()
        eventually(lambda: phone.wait_for_timeout(20) or len(asked) == presses)  # noqa: B023
        assert ("would be lost" in asked[-1], server.standings("7b")["games"]) == (
            offline,
            not offline,
        )


def test_a_game_that_a_reload_finds_taken_or_replaced_is_still_reported(server, phone):
    clock = join(phone, server, "Ada")
    daily = numbering.daily_number(numbering.today() - dt.timedelta(1))
    phone.evaluate(
        """deal => {
            const seat = JSON.parse(localStorage["clock-widget:7b"]);
            const playing = {deal, position: 3};
            localStorage["clock-widget:7b"] = JSON.stringify({...seat, playing});
        }""",
        daily,
    )
    with phone.expect_request(lambda request: str(daily) in (request.post_data or "")):
        phone.reload()
    clock.has_turned(0)


def test_version_2_of_the_seat_hands_in_its_unsent_game(tmp_path, phone):
    with ServerInProcess(database(tmp_path, 2)) as server:
        open_with_seat(phone, server, 2)
        clock_on(phone).shows(re.compile("as Ada.*in 2 games", re.S))
        assert server.standings("7b")["games"] == 4


def test_version_3_of_the_seat_hands_in_its_game_to_its_round(tmp_path, phone):
    with ServerInProcess(database(tmp_path, 3)) as server:
        open_with_seat(phone, server, 3)
        clock_on(phone).shows(re.compile("as Ada.*in 2 games", re.S))


def test_version_4_of_the_seat_resumes_its_game_for_its_round(tmp_path, phone):
    with ServerInProcess(database(tmp_path, 4)) as server:
        open_with_seat(phone, server, 4)
        clock = clock_on(phone)
        clock.shows("as Ada: game 3 of 3")
        assert (clock.deal, clock.turned) == (271109536, 3)
        clock.finish()
        clock.shows("all 3 played")


def test_a_guess_that_is_typed_and_not_sent_is_taken_when_play_begins(server, phone):
    teacher = Teacher(server)
    teacher.start_round(paced=True)
    teacher.move_to("guess")
    phone.goto(f"{server.url}/rooms/7b")
    give_name(phone, "Ada")
    phone.get_by_label("Your guess").press_sequentially("25")
    teacher.move_to("play")
    clock_on(phone).lit.tap()
    clock_on(phone).has_turned(1)
    assert eventually(lambda: server.standings("7b")["round"]["guesses"], 20) == [25]


def test_a_second_round_opens_on_a_new_deal(server, phone):
    Teacher(server).start_round(1)
    clock = join(phone, server, "Ada")
    clock.finish()
    clock.shows("in 1 game")
    Teacher(server).start_round(2)
    clock.shows("game 1 of 2")
    clock.has_turned(0)


def test_new_game_says_why_it_must_wait_though_the_notice_was_dismissed(server, phone):
    clock = join(phone, server, "Ada")
    phone.context.set_offline(True)
    clock.finish()
    clock.alert.get_by_role("button").tap()
    clock.button("New game").tap()
    clock.shows("it will come as soon as the room answers")
    phone.context.set_offline(False)
    clock.has_turned(0)


def test_a_chromebook_shows_the_whole_clock_and_the_guess(server, new_page):
    Teacher(server).start_round()
    page = new_page(viewport={"width": 1366, "height": 650})
    clock = join(page, server, "Ada")
    for part in (page.get_by_label("Your guess"), clock.board, clock.button("New game")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_daily_that_could_not_be_dealt_is_forgotten_when_the_room_answers(server, phone):
    clock = join(phone, server, "Ada")
    clock.press("Space", 3)
    phone.context.set_offline(True)
    clock.button("Daily").tap()
    clock.says("The daily can't be dealt")
    phone.context.set_offline(False)
    expect(clock.root).not_to_contain_text("can't be dealt")
    clock.has_turned(3)


@pytest.mark.parametrize("left_at", ["the form", "the clock", "a reload"])
def test_a_phone_that_was_left_open_is_told_that_its_room_has_gone(server, phone, left_at):
    Teacher(server).start_round()
    phone.goto(f"{server.url}/rooms/7b")
    expect(phone.get_by_label("Name")).to_be_visible()
    if left_at != "the form":
        give_name(phone, "Ada")
        clock_on(phone).shows("as Ada")
    if left_at == "a reload":
        phone.goto(server.url)
    Teacher(server).do("DELETE")
    if left_at == "the form":
        give_name(phone, "Ada")
    if left_at == "a reload":
        phone.goto(f"{server.url}/rooms/7b")
    expect(phone.get_by_role("alert")).to_contain_text("Room 7b has gone")
    expect(phone.get_by_label("Name")).to_have_count(0)
    assert not server.standings("7b")["exists"]


@pytest.mark.parametrize(("paced", "words"), [(False, "will be public"), (True, "may make it")])
def test_the_join_form_says_who_will_see_the_name(server, phone, paced, words):
    Teacher(server).start_round(paced=paced)
    phone.goto(f"{server.url}/rooms/7b")
    expect(phone.locator("main")).to_contain_text(words)


def test_a_name_that_is_corrected_after_a_lost_reply_is_taken(server, phone):
    Teacher(server).start_round()
    phone.goto(f"{server.url}/rooms/7b")
    phone.route("**/seat", lambda route: (route.fetch(), route.abort()), times=1)
    give_name(phone, "Ads")
    expect(phone.get_by_role("alert")).to_contain_text("can't be reached")
    expect(button(phone, "Join")).to_be_enabled()
    give_name(phone, "Ada")
    clock_on(phone).shows("as Ada")
    assert [player["name"] for player in Teacher(server).do("GET")] == ["Ada"]


def test_no_key_on_the_join_form_loses_the_name_or_plays_a_card(server, new_page):
    Teacher(server).start_round()
    page = new_page()
    page.goto(server.url)
    page.goto(f"{server.url}/rooms/7b")
    name = page.get_by_label("Name")
    name.press_sequentially("Ada N")
    for key in ("Tab", "Escape"):
        name.press(key)
        expect(name).to_have_value("Ada N")
    page.go_back()
    page.go_forward()
    expect(name).to_have_value("Ada N")
    name.focus()
    page.keyboard.down("Enter")
    clock = clock_on(page)
    clock.shows("as Ada N: game 1")
    page.keyboard.down("Enter")  # It is still held, so it repeats.
    page.keyboard.up("Enter")
    for key in ("Enter", "Escape", "Tab"):
        page.keyboard.press(key)
    page.reload()
    clock.shows("as Ada N: game 1")
    assert clock.turned == 0
    expect(page.get_by_label("Your guess")).to_be_editable()


def test_at_a_new_address_a_pupil_is_a_new_player_until_the_old_one_is_removed(server, phone):
    """The docs warn of this. A browser keeps its storage apart for each address."""
    join(phone, server, "Ada").shows("as Ada")
    phone.goto(f"http://localhost:{server.port}/rooms/7b")
    give_name(phone, "Ada")
    clock_on(phone).shows("as Ada 2")
    Teacher(server).remove("Ada", "Ada 2")
    give_name(phone, "Ada")
    expect(phone.get_by_text("You are")).to_have_text("You are Ada")
