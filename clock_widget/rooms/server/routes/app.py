"""The web application: its routes, and the status of each refusal.

Handlers are all async and never wait while they use the store, so they take turns with it.
"""

import logging
import re
import sqlite3
from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from ... import words
from ..players import Players
from ..projector import Projectors
from ..refusals import CANT_SAVE, INVALID, RefusedError
from ..store import Store
from ..views import Views
from .common import json_reply
from .pages import add_pages
from .projector import add_projector_routes
from .public import add_public_routes
from .seat import SeatRoutes
from .teacher import add_teacher_routes

_SEAT = re.compile(r"/api/rooms/(?P<room>[^/]+)/seat")
_FAULTS = (RefusedError, RequestValidationError, ClientDisconnect, sqlite3.DatabaseError)


def create_app(store: Store, network_links: Callable[[], list[str]] = list) -> ASGIApp:
    """Make the web application. `network_links` says how other devices can reach it just now."""
    players, views, projectors = Players(store), Views(store), Projectors(store)
    others = FastAPI(openapi_url=None)
    for fault in _FAULTS:
        others.add_exception_handler(fault, _explained)
    add_public_routes(others, store, players, views)
    add_projector_routes(others, store, views, projectors, network_links)
    add_teacher_routes(others, store, views, projectors)
    add_pages(others)
    seats = SeatRoutes(players, views)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        """Answer the two busiest routes directly, since FastAPI would cost more than their work."""
        handler: Callable[[Request], Awaitable[Response]]
        if scope.get("path") == "/api/changes":
            handler = seats.changes
        elif scope.get("method") == "POST" and (seat := _SEAT.fullmatch(scope["path"])):
            handler, scope["path_params"] = seats.seat, seat.groupdict()
        else:
            return await others(scope, receive, send)
        request = Request(scope, receive)
        try:
            response = await handler(request)
        except _FAULTS as error:
            response = await _explained(request, error)
        return await response(scope, receive, send)

    return app


async def _explained(_request: Request, error: Exception) -> Response:
    match error:
        case RefusedError():
            status, reason = error.status, str(error)
        case RequestValidationError():
            fault = error.errors()[0]
            fields = [part for part in ("body", *fault["loc"]) if isinstance(part, str)]
            status, reason = INVALID, f"{fields[-1]}: {fault['msg']}"
        case sqlite3.DatabaseError():
            logging.getLogger("clock_widget").error("The database can't be used: %s", error)
            status, reason = CANT_SAVE, words.CANT_SAVE.format(error)
        case _:  # The client has gone, so nobody will read this.
            status, reason = INVALID, ""
    return json_reply({"detail": reason}, status)
