"""What is sent twice is done once."""

from clock_widget.rooms.outbox import Outbox
from clock_widget.rooms.server.projector import Projector


def test_a_request_that_comes_again_after_anothers_is_not_played_again():
    projector = Projector(1, None)
    for ticket, games in [("remote", 1000), ("projector", 10), ("remote", 1000)]:
        request = {"type": "bulk", "ticket": ticket, "games": games}
        shown = projector.answer(request | {"game": 0, "position": 0, "swap": None}, {})
    assert (shown["state"]["games"], shown["reply"]["played"]) == (1010, 1000)


def test_the_same_guess_waits_in_the_outbox_once():
    outbox = Outbox()
    for guess in (30, 30, 30, 20):
        outbox.add({"guess": guess}, {"round": None})
    assert [report["guess"] for report in outbox._unsent] == [30, 20]
