"""Fetching a live room's results."""

import csv
import io
import json

from ..engine.rules import CLOCK
from ..sheets.cells import Score
from ..sheets.names import from_text
from ..sheets.remarks import Reading, Share
from ..sheets.sheet import Sheet
from .connection import GIVE_UP_SECONDS, Connection, RoomError, in_background
from .link import Link


def read_room(link: Link) -> Reading:
    """Fetch each player's wins and games from a live room. Every row is a player's."""
    source = f"{link.server}/rooms/{link.room}"
    text = _fetch(link, f"/rooms/{link.room}/results.csv")
    rows = csv.DictReader(io.StringIO(text, newline=""))
    if not {"name", "wins", "games"} <= set(rows.fieldnames or []):
        raise ValueError(f"{source} did not send a room's results")
    shares = []
    for row in rows:
        score = Score(int(row["wins"]), int(row["games"]))
        shares.append(Share(from_text(row["name"]), score))
    if not shares and not json.loads(_fetch(link, f"/api/rooms/{link.room}")).get("exists"):
        raise ValueError(f"there is no room {link.room!r} at {link.server}: check the link")
    return Reading(Sheet(source), "a room's results", shares, CLOCK, is_from_a_room=True)


def _fetch(link: Link, path: str) -> str:
    connection = Connection(link)
    try:
        data = in_background(lambda: connection.get(path)).result(GIVE_UP_SECONDS)
    except (RoomError, TimeoutError) as error:
        reason = str(error) or "the room isn't answering"
        raise ConnectionError(f"{link.server}/rooms/{link.room} can't be read: {reason}") from None
    return data.decode("utf-8-sig", "replace")
