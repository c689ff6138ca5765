"""Why?, a picture at a time, on a bare page."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from clock_widget import Deal, Game

ROWS = """rows => rows.map((row) => [...row.querySelectorAll("i")].map((card) =>
    [card.textContent, card.matches(".cw-last"), card.matches(".cw-left")]))"""
DEALT_BACK = """cards => cards.map((card) => card.style.transform.match(/[\\d.]+/g).map(Number))"""


def row_of(number):
    game, turned = Game(Deal.numbered(number)), []
    while not game.over:
        turned.append(game.step().card)
    return turned, [card for pile in game.deal.piles for card in pile if card not in turned]


def drawn(number):
    turned, left = row_of(number)
    return [
        [str(card)[0].replace("T", "10"), card == turned[-1], card in left]
        for card in turned + left
    ]


@pytest.mark.parametrize(
    ("number", "others", "loops"),
    [(25, range(2, 11), "You lost: 12 → 12 is a loop"), (2, [1, *range(3, 11)], "You won: every")],
)
def test_ten_rows_a_row_dealt_back_four_in_52_and_the_loops(bare, number, others, loops):
    clock = bare.show(f"ClockWidget({number})")
    expect(clock.button("Why?")).to_be_hidden()
    clock.finish()
    clock.button("Why?").click()
    rows, proof = clock.root.locator(".cw-rows li"), clock.root.get_by_role("group", name="Why?")
    expect(rows).to_have_count(10)
    assert rows.evaluate_all(ROWS) == [drawn(n) for n in (number, *others)]
    assert "52" not in proof.inner_text().replace("\n", " ")

    clock.button("Next").click()
    places = clock.root.locator(".cw-dealt > g").evaluate_all(DEALT_BACK)
    place = dict(zip(chain(*row_of(number)), places, strict=True))
    for pile in Deal.numbered(number).piles:
        steps = [[place[card][n] - place[pile[0]][n] for n in (0, 1)] for card in pile]
        assert steps == [pytest.approx([24 * depth, 0], abs=0.01) for depth in range(4)]

    bare.page.keyboard.press("PageDown")
    clock.shows("4 cards in 52 are Kings")
    expect(proof.locator(".cw-marked")).to_have_count(4)
    clock.button("Next").click()
    clock.shows(loops)
    expect(proof.locator("figure").first.locator("[data-fate=loop]")).to_have_count(
        int(number == 25)
    )
    clock.button("Close").click()
    expect(clock.board).to_be_focused()
    bare.agrees("clock.games", 0)


@pytest.mark.parametrize("width", [360, 600, 780, 1000])
def test_every_picture_and_its_buttons_fit_the_pane(bare, width):
    clock = bare.show(f"ClockWidget(25, layout={{'width': '{width}px'}})")
    clock.finish()
    clock.button("Why?").click()
    pane = clock.root.bounding_box()
    for stage in range(4):
        for part in (
            *map(clock.button, ("Back", "Next", "Close")),
            clock.root.locator(".cw-picture"),
        ):
            box = part.bounding_box()
            assert pane["x"] <= box["x"] < box["x"] + box["width"] <= pane["x"] + pane["width"]
            expect(part).to_be_in_viewport(ratio=0.99)
        if stage < 3:
            clock.button("Next").click()


def test_on_a_phone_next_stays_put_the_cards_can_be_read_and_the_end_leads_back(bare):
    bare.page.set_viewport_size({"width": 360, "height": 740})
    clock = bare.show("ClockWidget(13, view='clock')", host="page")
    clock.finish()
    clock.button("Why?").click()
    clock.shows("1 of 4")
    sizes = clock.root.locator(".cw-rows i:visible").evaluate_all(
        "all => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    )
    assert min(sizes) >= 10
    place = clock.button("Next").bounding_box()
    for picture in (2, 3, 4):
        expect(clock.button("Return to the game")).to_be_hidden()
        clock.button("Next").click()
        clock.shows(f"{picture} of 4")
        assert clock.button("Next").bounding_box() == place
    clock.button("Return to the game").click()
    expect(clock.result).to_be_visible()
