"""The routes that a projector uses: for anyone, and the teacher's clock."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal
from urllib.parse import quote

import segno
from fastapi import Body as AnyJson
from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool

from ....session.lesson import FIRST_STEP, STEPS
from .. import teacher
from ..projector import Projectors
from ..store import Store
from ..views import Json, Views
from .common import Body, RoomName, json_reply, only_with

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_REQUEST = AnyJson(None)


class _Press(Body):
    by: Literal[-1, 1]


def add_projector_routes(
    app: FastAPI,
    store: Store,
    views: Views,
    projectors: Projectors,
    network_links: Callable[[], list[str]],
) -> None:
    as_teacher = [only_with(store.secret)]

    def links(request: Request, path: str) -> Json:
        """A page opened on the server's own computer shows the links that other devices need."""
        here = request.url.hostname in _LOOPBACK
        shared = network_links() if here else []
        bases = shared or [str(request.base_url).rstrip("/")]
        codes = [
            {"link": base + path, "code": _qr_code(base + quote(path, "/#"))} for base in bases
        ]
        return {"links": codes, "local": here and not shared}

    @app.get("/api/rooms/{room}/projector")
    async def projector(room: RoomName) -> Response:
        found = store.room(room)
        return json_reply(views.projector(found) if found else {"exists": False})

    @app.get("/api/rooms/{room}/links")
    async def links_to_join(room: RoomName, request: Request) -> Json:
        return links(request, f"/rooms/{room}")

    @app.get("/api/teacher/links", dependencies=as_teacher)
    async def links_to_teach(request: Request) -> Json:
        return links(request, f"/teacher#{store.secret}")

    @app.post("/api/teacher/rooms/{room}/press", dependencies=as_teacher)
    async def press(room: RoomName, body: _Press) -> None:
        round_ = teacher.paced_round(teacher.existing_room(store, room))
        turn = projectors.of(room, round_.number).turn
        step = await run_in_threadpool(turn, round_.step or FIRST_STEP, body.by)
        teacher.move_to(store, room, step)
        views.note_change()

    @app.post("/api/teacher/rooms/{room}/clock", dependencies=as_teacher)
    async def clock(room: RoomName, request: Any = _REQUEST) -> Response:
        """The round's stored step is the truth, so a request to change it goes there first."""
        before = teacher.paced_round(teacher.existing_room(store, room))
        match request:
            case {"type": "set", "settings": {"lesson": str(step)}} if step in STEPS:
                teacher.move_to(store, room, step)
            case {"type": "start again"}:
                teacher.start_round(store, room, before.games_each, guess_first=True, paced=True)
        found = teacher.existing_room(store, room)
        if (round_ := teacher.paced_round(found)) != before:
            views.note_change()
        answer = projectors.of(room, round_.number).answer
        return json_reply(await run_in_threadpool(answer, request, views.lesson(found, round_)))


@lru_cache(maxsize=32)
def _qr_code(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True))
