"""The routes that need the teacher's secret."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Path, Request, Response
from pydantic import AfterValidator, Field

from ....session.settings import checked
from ... import words
from .. import limits, teacher
from ..downloads import results_csv
from ..projector import Projectors
from ..refusals import NOT_FOUND, RefusedError
from ..store import Store
from ..views import Json, Views
from .common import Body, RoomName, csv_reply, json_reply, only_with

_Id = Annotated[int, Path(ge=0, lt=2**63)]


class _NewRound(Body):
    games_each: int = Field(10, ge=1, le=limits.MOST_GAMES_EACH)
    guess_first: bool = True
    paced: bool = False


class _Step(Body):
    step: Annotated[str, AfterValidator(partial(checked, "lesson"))]


class _Names(Body):
    shown: bool


class _Entrance(Body):
    closed: bool | None = None
    locked: bool | None = None


class _Hidden(Body):
    hidden: bool


def add_teacher_routes(app: FastAPI, store: Store, views: Views, projectors: Projectors) -> None:
    async def wake_phones(request: Request) -> None:
        if request.method != "GET":
            views.note_change()

    checks = [only_with(store.secret), Depends(wake_phones)]
    router = APIRouter(prefix="/api/teacher", dependencies=checks)

    @router.get("/rooms")
    async def list_rooms() -> Response:
        return json_reply(list(map(views.for_teacher, store.rooms())))

    @router.delete("/rooms")
    async def delete_rooms(names: list[str]) -> None:
        teacher.delete_rooms(store, names)
        for name in names:
            projectors.pop(name, None)

    @router.post("/rooms/{room}")
    async def make_room(room: RoomName) -> None:
        teacher.make_room(store, room)

    @router.put("/rooms/{room}")
    async def close_or_lock(room: RoomName, body: _Entrance) -> None:
        teacher.set_entrance(store, room, body.closed, body.locked)

    @router.delete("/rooms/{room}")
    async def delete_room(room: RoomName) -> None:
        await delete_rooms([teacher.existing_room(store, room).name])

    @router.post("/rooms/{room}/rounds")
    async def start_round(room: RoomName, body: _NewRound) -> Json:
        teacher.start_round(store, room, body.games_each, body.guess_first, body.paced)
        return views.public(room)

    @router.post("/rooms/{room}/step")
    async def move_to(room: RoomName, body: _Step) -> None:
        teacher.move_to(store, room, body.step)

    @router.put("/rooms/{room}/names")
    async def show_names(room: RoomName, body: _Names) -> None:
        teacher.show_names(store, room, body.shown)

    @router.post("/rooms/{room}/reveal")
    async def reveal(room: RoomName) -> None:
        teacher.reveal(store, room)

    @router.get("/rooms/{room}/rounds/{number}.csv")
    async def round_results(room: RoomName, number: _Id) -> Response:
        latest = teacher.existing_room(store, room).round
        if not (latest and 1 <= number <= latest.number):
            raise RefusedError(NOT_FOUND, words.NO_ROUND.format(room, number))
        text = results_csv(store.round_results(room, number), "wins", "games", "guess")
        return csv_reply(text, f"room-{room}-round-{number}")

    @router.get("/rooms/{room}")
    async def list_players(room: RoomName) -> Response:
        return json_reply([result._asdict() for result in store.results(room)])

    @router.delete("/rooms/{room}/players")
    async def remove_players(room: RoomName, players: list[int]) -> None:
        teacher.remove_players(store, room, players)

    @router.put("/players/{player}")
    async def hide_name(player: _Id, body: _Hidden) -> None:
        teacher.set_hidden(store, player, body.hidden)

    app.include_router(router)
