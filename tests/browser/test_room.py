"""The leaderboard's pages, on a real server."""

import re

import pytest
from playwright.sync_api import expect

from clock_widget import Deal, play
from tests.browser.lab import Clock, join
from tests.servers import eventually

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def phone(new_page):
    page, errors = new_page(**PHONE), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert errors == []


def test_a_phone_joins_and_plays_by_touch_while_the_projector_follows(server, phone, new_page):
    projector = new_page()
    projector.goto(server.url)
    projector.get_by_label("Room").fill("Year 7B")
    projector.get_by_role("button", name="projector").click()
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()
    link = projector.get_by_role("link", name="/rooms/").get_attribute("href")
    assert link == f"{server.url}/rooms/year-7b"

    clock = join(phone, link, "<i>Zoë</i>")
    outcome = play(Deal.numbered(clock.deal))
    for target in clock.root.locator(":is(button, input, [role=button]):visible").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    for _ in range(outcome.turned):
        clock.lit.tap()
    clock.says(f"Score {outcome.score:,}")
    for board in (clock.panel, projector.locator("main")):
        expect(board).to_contain_text(f"<i>Zoë</i>{outcome.score:,} in game 1")
    expect(projector.get_by_role("img", name="Win rate after 1 game")).to_be_visible()


def test_a_player_cannot_skip_a_deal_by_new_game_daily_or_reload(server, phone):
    clock = join(phone, f"{server.url}/rooms/7b", "Ada")
    first = clock.deal
    clock.button("New game").tap()
    clock.button("Daily").tap()
    clock.says("Daily")
    clock.finish()
    expect(clock.panel.get_by_role("list", name="daily")).to_have_text("Ada")
    clock.button("New game").tap()
    clock.says(f"Deal {first}")
    clock.press("Space", 3)
    eventually(lambda: '"position":5' in phone.evaluate("Object.values(localStorage)[0]"))
    phone.reload()
    clock = Clock(phone.locator(".clock-widget:not(.sheet)"))
    assert (clock.deal, clock.turned) == (first, 3)
    clock.button("New game").tap()
    clock.says("Start at the centre")
    clock.shows(re.compile("as Ada.*in 1 game\\.", re.S))
    assert clock.deal != first
    assert server.standings("7b")["players"] == 1
    clock.button("Daily").tap()
    clock.shows("Played. Practice")


def test_a_shared_phone_can_change_its_player(server, phone):
    join(phone, f"{server.url}/rooms/7b", "Ada")
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.get_by_role("button", name="Change player").tap()
    expect(phone.get_by_label("Name")).to_be_empty()
    join(phone, phone.url, "Bo").shows("as Bo")


def test_a_game_finished_while_the_server_was_down_is_handed_in_later(server, phone):
    clock = join(phone, f"{server.url}/rooms/7b", "Ada")
    server.kill()
    clock.finish()
    expect(clock.alert).to_contain_text("can't be reached")
    expect(clock.alert).to_be_in_viewport()
    clock.button("Auto-play").tap()
    expect(clock.button("Auto-play")).to_be_visible()
    server.start()
    clock.button("New game").tap()
    clock.says("Start at the centre")
    expect(clock.alert).to_be_empty()
    assert server.standings("7b")["games"] == 1


def test_the_teacher_hides_a_name_and_closes_the_room(server, phone, new_page):
    clock = join(phone, f"{server.url}/rooms/7b", "Rude")
    clock.finish()
    expect(clock.panel).to_contain_text("Rude")
    teacher = new_page()
    teacher.goto(f"{server.url}/teacher#guess")
    expect(teacher.get_by_role("alert")).to_contain_text("teacher's link")
    teacher.goto(server.teacher_link)
    teacher.reload()
    teacher.get_by_text("Players").click()
    for change, undo in [("Hide name", "Show name"), ("Close room", "Reopen room")]:
        teacher.get_by_role("button", name=change).click()
        expect(teacher.get_by_role("button", name=undo)).to_be_visible()
    expect(clock.panel).not_to_contain_text("Rude")
    phone.reload()
    expect(phone.get_by_role("alert")).to_have_text("The teacher has closed this room.")


def test_a_notebook_plays_in_the_room_and_shows_its_boards(server, notebook):
    clock = notebook.show(f"ClockWidget(room='{server.url}/rooms/7b', name='Table 4')")
    clock.shows("Room 7b, as Table 4")
    clock.finish()
    expect(clock.panel.get_by_role("list", name="Best score")).to_contain_text("Table 4")
    assert server.standings("7b")["games"] == 1
