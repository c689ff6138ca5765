"""The leaderboard's routes.

Handlers are all async and never wait while they use the store, so they take turns with it.
"""

import secrets
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, TypeVar

import segno
from fastapi import Depends, FastAPI, Header, Request
from fastapi import Path as InPath
from fastapi.responses import FileResponse, HTMLResponse, Response
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json

from ...engine import numbering
from ...engine.deal import Deal
from ...session.panel import rate_chart
from ...session.script import Json, Label, script
from ...stats.luck import Luck
from ...stats.sentences import comparison, own_summary, verdict
from .. import rules
from .boards import results_csv, standings
from .limits import RefusedError
from .store import Store

_HERE = Path(__file__).parent
_FILES = {
    file.name: file
    for folder in (_HERE / "static", _HERE.parents[1] / "widget" / "static")
    for file in folder.iterdir()
}
_FRESH = {"Cache-Control": "no-cache"}
_PAGE_HEADERS = _FRESH | {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Play(_Body):
    name: str
    finished: list[int] = []
    script: bool = False


class _Closed(_Body):
    closed: bool


class _Hidden(_Body):
    hidden: bool


_B = TypeVar("_B", bound=_Body)


async def _read(request: Request, shape: type[_B]) -> _B:
    """Read a body, refusing it as soon as it is known to be too long."""
    most = rules.MOST_REQUEST_BYTES
    too_long = RefusedError(HTTPStatus(413), f"a request may be {most:,} bytes at most")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_long
    data = b""
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise too_long
    try:
        return shape.model_validate_json(data)
    except ValidationError as error:
        fault = error.errors()[0]
        field = fault["loc"][0] if fault["loc"] else "body"
        raise RefusedError(HTTPStatus.BAD_REQUEST, f"{field}: {fault['msg']}") from None


def _json(content: Json, status: HTTPStatus = HTTPStatus.OK) -> Response:
    """Several times faster than FastAPI's own encoding, which matters for a game's script."""
    return Response(to_json(content), status, media_type="application/json")


def _checked(rule: Callable[[str], str], text: str) -> str:
    try:
        return rule(text)
    except ValueError as error:
        raise RefusedError(HTTPStatus.BAD_REQUEST, str(error)) from None


async def _room(room: str) -> str:
    return _checked(rules.room_name, room)


async def _token(authorization: Annotated[str, Header()] = "") -> str:
    token = authorization.removeprefix("Bearer ")
    if not 32 <= len(token) <= 128:
        raise RefusedError(HTTPStatus.UNAUTHORIZED, "this needs a token of 32 to 128 characters")
    return token


_Room = Annotated[str, Depends(_room)]
_Token = Annotated[str, Depends(_token)]


def create_app(store: Store, network_link: str | None = None) -> FastAPI:
    """`network_link` is how other devices reach this server, if they can."""
    app = FastAPI(openapi_url=None)
    page = (_HERE / "page.html").read_text(encoding="utf-8")

    @app.exception_handler(RefusedError)
    async def refuse(_request: Request, error: RefusedError) -> Response:
        return _json({"detail": str(error)}, error.status)

    @app.post("/api/rooms/{room}/play")
    async def play(room: _Room, token: _Token, request: Request) -> Response:
        body = await _read(request, _Play)
        player = store.play(room, token, _checked(rules.player_name, body.name), body.finished)
        reply = standings(store, room) | {
            "name": player["name"],
            "deal": player["open_deal"],
            "line": own_summary(Luck(player["wins"], player["games"])),
        }
        if body.script:
            deal = Deal.numbered(player["open_deal"])
            reply["script"] = script(0, deal, Label.of(deal, f"Room {room}, as {player['name']}"))
        return _json(reply)

    @app.get("/api/rooms/{room}")
    async def room_standings(room: _Room) -> Response:
        return _json(standings(store, room))

    @app.get("/api/rooms/{room}/projector")
    async def projection(room: _Room) -> Response:
        shown = standings(store, room)
        luck = Luck(shown["wins"], shown["games"])
        rate = rate_chart(luck.games, luck.ranks, partial(store.wins_after, room))
        return _json(
            shown | {"comparison": comparison(luck), "verdict": verdict(luck), "rate": rate}
        )

    @app.get("/api/rooms/{room}/link")
    async def join_link(room: _Room, request: Request) -> Json:
        here = request.url.hostname in _LOOPBACK
        base = network_link if here and network_link else str(request.base_url).rstrip("/")
        link = f"{base}/rooms/{room}"
        code = segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True)
        return {"link": link, "code": code, "local": here and not network_link}

    @app.get("/api/daily")
    async def daily() -> Json:
        deal = Deal.numbered(numbering.todays_daily())
        return {
            "deal": deal.number,
            "script": script(0, deal, Label.of(deal, "The same for everyone", daily=True)),
        }

    @app.get("/rooms/{room}/results.csv")
    async def results(room: _Room) -> Response:
        saving = {"Content-Disposition": f'attachment; filename="room-{room}.csv"'}
        return Response(results_csv(store, room), media_type="text/csv", headers=saving)

    async def only_teacher(authorization: Annotated[str, Header()] = "") -> None:
        if not secrets.compare_digest(authorization.encode(), f"Bearer {store.secret}".encode()):
            raise RefusedError(
                HTTPStatus.FORBIDDEN, "this needs the teacher's link, as printed at start"
            )

    teacher = [Depends(only_teacher)]

    @app.get("/api/teacher/rooms", dependencies=teacher)
    async def list_rooms() -> list[Json]:
        return [dict(room) for room in store.rooms()]

    @app.get("/api/teacher/rooms/{room}", dependencies=teacher)
    async def list_players(room: _Room) -> list[Json]:
        return [dict(player) for player in store.players(room)]

    @app.put("/api/teacher/rooms/{room}", dependencies=teacher)
    async def close_room(room: _Room, request: Request) -> None:
        store.set_closed(room, (await _read(request, _Closed)).closed)

    @app.put("/api/teacher/players/{player}", dependencies=teacher)
    async def hide_name(player: Annotated[int, InPath(ge=0, lt=2**63)], request: Request) -> None:
        store.set_hidden(player, (await _read(request, _Hidden)).hidden)

    @app.get("/")
    @app.get("/teacher")
    @app.get("/rooms/{room}")
    @app.get("/rooms/{room}/projector")
    async def any_page() -> Response:
        """One page serves them all: its script reads the address."""
        return HTMLResponse(page, headers=_PAGE_HEADERS)

    @app.get("/static/{name}")
    async def static_file(name: str) -> Response:
        if name not in _FILES:
            raise RefusedError(HTTPStatus.NOT_FOUND, "there is no such file")
        return FileResponse(_FILES[name], headers=_FRESH)

    return app
