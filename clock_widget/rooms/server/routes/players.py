"""The routes that players use."""

from http import HTTPStatus
from typing import Annotated

from fastapi import FastAPI, HTTPException, Path, Request, Response
from pydantic import BaseModel, Field

from ....engine import numbering
from ....engine.size import FULL
from ....session.examples import examples
from ... import words
from ...names import player_name, room_name, typed_room_name
from ...report import Report
from ..downloads import results_csv
from ..model import Room
from ..players import Players
from ..refusals import NOT_ALLOWED, RefusedError
from ..store import Store
from ..two_clocks import TwoClocks
from ..views import Json, Views, deal, shown_odds
from .common import Body, RoomName, checked, csv_reply, json_reply


class _Play(Body):
    name: str
    finished: list[int] = Field(default_factory=list)
    script: bool = False


class _Seat(Body):
    clock: str = Field(max_length=32)  # Tells one of a player's clocks from another.
    name: str | None = None  # Given only to join, so that nobody who is removed comes back unasked.
    guess: float | None = Field(None, ge=0, le=100)
    started: bool = False
    finished: list[int] = Field(default_factory=list)
    script: bool = False


class _Stamp(BaseModel):
    deal: int | None = None
    round: int | None = Field(None, ge=0, lt=2**63)
    step: str | None = None


def add_player_routes(app: FastAPI, store: Store, views: Views) -> None:
    players, two_clocks = Players(store), TwoClocks()

    async def changes(_request: Request) -> Response:
        return json_reply(views.changes)

    async def report(request: Request) -> Response:
        body = _Seat.model_validate_json(await request.body())
        stamp = _Stamp.model_validate_json(request.headers.get("clock-stamp", "{}"))
        done = Report(body.guess, body.started, body.finished, stamp.deal, stamp.round, stamp.step)
        room, token = checked(room_name, request.path_params["room"]), _token(request)
        similar = None
        if body.name is not None:
            similar = players.meant_room(room)
            players.join(room, token, checked(player_name, body.name))
        found, player = players.report(room, token, done)
        today = numbering.todays_daily()
        return json_reply(
            {
                "state": views.for_player(found, player, two_clocks.heard(player.id, body.clock)),
                "odds": shown_odds(found),
                "dealt": deal(found, player.open_deal) if body.script else None,
                "changes": views.changes,
                "daily": today,
                "played_daily": player.daily == today,
                "similar": similar,
                "too_late": not found.closed and players.was_too_late(found, player, done),
            }
        )

    # A crowd calls these two all the time, and FastAPI's reading of arguments doubles their cost.
    app.add_route("/api/changes", changes)
    app.add_route("/api/rooms/{room}/seat", report, ["POST"])

    @app.post("/api/rooms/{room}/play")
    async def play(room: RoomName, body: _Play, request: Request) -> Response:
        """What notebooks of the first release call."""
        token = _token(request)
        players.join(room, token, checked(player_name, body.name))
        found, player = players.report(room, token, Report(finished=body.finished))
        if found.closed:
            raise RefusedError(NOT_ALLOWED, words.CLOSED)
        reply = views.standings(found) | {"name": player.name, "deal": player.open_deal}
        return json_reply(reply | (deal(found, player.open_deal) if body.script else {}))

    @app.get("/api/rooms/{room}")
    async def standings(room: RoomName) -> Response:
        return json_reply(views.public(room))

    @app.get("/api/rooms/{room}/deals/{number}")
    async def numbered_deal(
        room: RoomName, number: Annotated[int, Path(ge=1, le=numbering.LAST_NUMBER)]
    ) -> Response:
        return json_reply(deal(store.room(room) or Room(room), number))

    @app.get("/api/examples")
    async def ten_games() -> Response:
        return json_reply(examples(FULL))

    @app.get("/api/find")
    async def find_room(typed: str) -> Json:
        """The room that this text names. It may come with another that was more likely meant."""
        room = checked(typed_room_name, typed)
        return {"room": room, "new": not store.room(room), "similar": players.meant_room(room)}

    @app.get("/rooms/{room}/results.csv")
    async def results(room: RoomName) -> Response:
        return csv_reply(results_csv(store.results(room), "wins", "games"), f"room-{room}")


def _token(request: Request) -> str:
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not 32 <= len(token) <= 128:
        raise HTTPException(HTTPStatus.UNAUTHORIZED, "this needs a token of 32 to 128 characters")
    return token
