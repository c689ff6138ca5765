"""The routes that need the teacher's secret."""

from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Path, Request, Response

from ....session.lesson import ANSWER_STEP
from ... import words
from ...protocol import (
    EntranceChange,
    HiddenChange,
    ListedPlayer,
    NamesChange,
    NewRound,
    StepChange,
)
from .. import teacher
from ..downloads import results_csv
from ..projector import Projectors
from ..refusals import NOT_FOUND, RefusedError
from ..store import Store
from ..views import Views
from .common import RoomName, body_of, csv_reply, json_reply, only_with, read_body

_Id = Annotated[int, Path(ge=0, lt=2**63)]


def add_teacher_routes(app: FastAPI, store: Store, views: Views, projectors: Projectors) -> None:
    async def wake_phones(request: Request) -> None:
        if request.method != "GET":
            # First, so that no phone is answered between this and the change itself.
            await read_body(request)
            views.note_change()

    checks = [only_with(store.secret), Depends(wake_phones)]
    router = APIRouter(prefix="/api/teacher", dependencies=checks)

    def delete(names: list[str]) -> None:
        teacher.delete_rooms(store, names)
        for name in names:
            projectors.forget(name)

    @router.get("/rooms")
    async def list_rooms() -> Response:
        return json_reply(list(map(views.for_teacher, store.rooms())))

    @router.delete("/rooms")
    async def delete_rooms(request: Request) -> None:
        delete(await body_of(request, list[str]))

    @router.post("/rooms/{room}")
    async def make_room(room: RoomName) -> None:
        teacher.make_room(store, room)

    @router.put("/rooms/{room}")
    async def close_or_lock(room: RoomName, request: Request) -> None:
        teacher.set_entrance(store, room, **await body_of(request, EntranceChange))

    @router.delete("/rooms/{room}")
    async def delete_room(room: RoomName) -> None:
        delete([teacher.existing_room(store, room).name])

    @router.post("/rooms/{room}/rounds")
    async def start_round(room: RoomName, request: Request) -> Response:
        teacher.start_round(store, room, **await body_of(request, NewRound))
        return json_reply(views.standings(room))

    @router.post("/rooms/{room}/step")
    async def move_to(room: RoomName, request: Request) -> None:
        teacher.move_to(store, room, **await body_of(request, StepChange))

    @router.post("/rooms/{room}/reveal")
    async def reveal(room: RoomName) -> None:
        teacher.move_to(store, room, ANSWER_STEP)

    @router.put("/rooms/{room}/names")
    async def show_names(room: RoomName, request: Request) -> None:
        teacher.show_names(store, room, **await body_of(request, NamesChange))

    @router.get("/rooms/{room}/rounds/{number}.csv")
    async def round_results(room: RoomName, number: _Id) -> Response:
        latest = teacher.existing_room(store, room).round
        if not (latest and 1 <= number <= latest.number):
            raise RefusedError(NOT_FOUND, words.NO_ROUND.format(room, number))
        results = store.round_results(room, number)
        text = results_csv(results, ("wins", "games", "guess"), with_names=True)
        return csv_reply(text, f"room-{room}-round-{number}")

    @router.get("/rooms/{room}")
    async def list_players(room: RoomName) -> Response:
        players = [
            ListedPlayer(id=it.id, name=it.name, hidden=bool(it.hidden), games=it.games)
            for it in store.results(room)
        ]
        return json_reply(players)

    @router.delete("/rooms/{room}/players")
    async def remove_players(room: RoomName, request: Request) -> None:
        teacher.remove_players(store, room, await body_of(request, list[int]))

    @router.put("/players/{player}")
    async def hide_name(player: _Id, request: Request) -> None:
        teacher.set_hidden(store, player, **await body_of(request, HiddenChange))

    app.include_router(router)
