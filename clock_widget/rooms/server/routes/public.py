"""The routes that anyone may read."""

from typing import Annotated

from fastapi import FastAPI, Path, Request, Response

from ....engine import numbering
from ....engine.size import FULL
from ....session.examples import examples
from ...names import typed_room_name
from ...protocol import FoundRoom
from ..dealing import dealt
from ..downloads import results_csv
from ..model import Room
from ..players import Players
from ..store import Store
from ..views import Views
from .common import RoomName, checked, csv_reply, has_secret, json_reply

_DealNumber = Annotated[int, Path(ge=1, le=numbering.LAST_NUMBER)]


def add_public_routes(app: FastAPI, store: Store, players: Players, views: Views) -> None:
    @app.get("/api/rooms/{room}")
    async def standings(room: RoomName) -> Response:
        return json_reply(views.standings(room))

    @app.get("/api/rooms/{room}/deals/{number}")
    async def numbered_deal(room: RoomName, number: _DealNumber) -> Response:
        return json_reply(dealt(store.room(room) or Room(room), number))

    @app.get("/api/examples")
    async def ten_games() -> Response:
        return json_reply(examples(FULL))

    @app.get("/api/find")
    async def find_room(typed: str) -> Response:
        room = checked(typed_room_name, typed)
        similar = players.meant_room(room)
        stored = store.room(room)
        shows_names = (stored or Room(room)).shows_names
        found = FoundRoom(room=room, new=not stored, shows_names=shows_names, similar=similar)
        return json_reply(found)

    @app.get("/rooms/{room}/results.csv")
    async def results(room: RoomName, request: Request) -> Response:
        found = store.room(room) or Room(room)
        with_names = found.shows_names or has_secret(request, store.secret)
        text = results_csv(store.results(room), ("wins", "games"), with_names=with_names)
        return csv_reply(text, f"room-{room}")
