"""A phone on a bad network. These wait out its real timeouts."""

import re

from playwright.sync_api import expect

from tests.browser.rooms import button, clock_on, give_name, join
from tests.servers import eventually


def test_a_hung_or_broken_server_is_told_apart_and_new_game_then_goes_through(server, phone):
    phone.goto(f"{server.url}/rooms/7b")
    expect(phone.get_by_label("Name")).to_be_visible()
    phone.context.set_offline(True)
    give_name(phone, "Ada")
    expect(phone.get_by_role("alert")).to_contain_text("The server can't be reached.")
    phone.context.set_offline(False)
    give_name(phone, "Ada")
    clock = clock_on(phone)
    clock.press("Space")

    hung = []
    phone.route("**/seat", lambda route: hung.append(route))
    clock.button("New game").tap()
    expect(clock.root.get_by_text("Dealing…")).to_be_visible()
    phone.route("**/seat", lambda route: route.fulfill(status=500, body="Internal Server Error"))
    expect(clock.alert).to_contain_text("has a problem (error 500)", timeout=30_000)
    phone.unroute_all(behavior="ignoreErrors")
    clock.says("Start at the centre")
    assert server.standings("7b")["games"] == 1


def test_a_lost_reply_and_a_second_tab_leave_one_player_with_their_games(server, phone):
    other = phone.context.new_page()
    for page in (other, phone):
        page.goto(f"{server.url}/rooms/7b")
    phone.route("**/seat", lambda route: (route.fetch(), route.abort()), times=1)
    give_name(phone, "Cy")
    expect(phone.get_by_role("alert")).to_contain_text("can't be reached")
    give_name(phone, "Cy")
    clock_on(phone).finish()
    give_name(other, "Cy")
    clock_on(other).shows(re.compile("as Cy(?! 2).*in 1 game", re.S))
    expect(clock_on(other).alert).to_contain_text("another tab")
    assert server.standings("7b")["players"] == 1

    phone.on("dialog", lambda dialog: dialog.accept())
    button(phone, "Change player").tap()
    for page in (phone, other):
        expect(page.get_by_label("Name")).to_be_empty()
    give_name(phone, "Bo")
    clock_on(phone).shows("as Bo")


def test_a_reload_on_a_bad_connection_keeps_trying_and_comes_back_with_the_game(server, phone):
    clock = join(phone, server, "Ada")
    clock.press("Space", 3)
    eventually(lambda: '"position":5' in phone.evaluate("Object.values(localStorage)[0]"))
    for path in ("find?*", "**/seat", "**/deals/*"):
        phone.route(f"**/api/{path}", lambda route: route.abort(), times=1)
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text("Trying again")
    clock_on(phone).has_turned(3)
