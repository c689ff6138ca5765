"""The web application: its routes, its limit on size, and the status of each refusal.

Handlers are all async and never wait while they use the store, so they take turns with it.
"""

import logging
import sqlite3
from collections.abc import Callable
from http import HTTPStatus

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ... import words
from .. import limits, refusals
from ..projector import Projectors
from ..store import Store
from ..views import Views
from .common import json_reply
from .pages import add_pages
from .players import add_player_routes
from .projector import add_projector_routes
from .teacher import add_teacher_routes


def create_app(store: Store, network_links: Callable[[], list[str]] = list) -> FastAPI:
    """`network_links` says how other devices can reach this server at the moment."""
    app = FastAPI(openapi_url=None)
    app.add_middleware(_small_json_bodies)
    app.exception_handler(refusals.RefusedError)(_refused)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(ValidationError)(_invalid)
    app.exception_handler(ClientDisconnect)(_dropped)
    app.exception_handler(sqlite3.DatabaseError)(_database_failed)
    views, projectors = Views(store), Projectors()
    add_player_routes(app, store, views)
    add_projector_routes(app, store, views, projectors, network_links)
    add_teacher_routes(app, store, views, projectors)
    add_pages(app)
    return app


def _small_json_bodies(app: ASGIApp) -> ASGIApp:
    """Refuse a body as soon as it is known to be too long, and read any other as JSON."""

    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        headers = MutableHeaders(scope=scope)
        # curl and urllib call JSON a form. That is safe to take, since no cookie is trusted.
        headers["content-type"] = "application/json"
        received = 0

        def check(size: int) -> None:
            if size > (most := limits.MOST_REQUEST_BYTES):
                raise HTTPException(413, f"a request may be {most:,} bytes at most")

        async def receive_little() -> Message:
            nonlocal received
            check(int(headers.get("content-length", 0)))
            message = await receive()
            received += len(message.get("body", b""))
            check(received)
            return message

        return await app(scope, receive_little, send)

    return limited


async def _refused(_request: Request, error: refusals.RefusedError) -> Response:
    return json_reply({"detail": str(error)}, error.status)


async def _invalid(_request: Request, error: RequestValidationError | ValidationError) -> Response:
    fault = error.errors()[0]
    field = [part for part in ("body", *fault["loc"]) if isinstance(part, str)][-1]
    return json_reply({"detail": f"{field}: {fault['msg']}"}, HTTPStatus.BAD_REQUEST)


async def _dropped(_request: Request, _error: ClientDisconnect) -> Response:
    return Response(status_code=HTTPStatus.BAD_REQUEST)


async def _database_failed(_request: Request, error: sqlite3.DatabaseError) -> Response:
    reason = words.CANT_SAVE.format(error)
    logging.getLogger("clock_widget").error("The database can't be used: %s", error)
    return json_reply({"detail": reason}, HTTPStatus.SERVICE_UNAVAILABLE)
