"""The web application: its routes, and the status of each refusal.

Handlers are all async and never wait while they use the store, so they take turns with it.
"""

import logging
import sqlite3
from collections.abc import Callable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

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

_FAULTS = (RefusedError, RequestValidationError, ClientDisconnect, sqlite3.DatabaseError)


def create_app(store: Store, network_links: Callable[[], list[str]] = list) -> ASGIApp:
    """Make the web application. `network_links` says how other devices can reach it just now."""
    players, views, projectors = Players(store), Views(store), Projectors(store)
    app = FastAPI(openapi_url=None)
    for fault in _FAULTS:
        app.add_exception_handler(fault, _explained)
    # The two busiest routes come first, and are plain ones, which skip FastAPI's dependencies.
    seats = SeatRoutes(players, views)
    app.add_route("/api/changes", seats.changes)
    app.add_route("/api/rooms/{room}/seat", seats.seat, ["POST"])
    add_public_routes(app, store, players, views)
    add_projector_routes(app, store, views, projectors, network_links)
    add_teacher_routes(app, store, views, projectors)
    add_pages(app)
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
