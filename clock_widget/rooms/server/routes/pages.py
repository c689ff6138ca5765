"""The pages. One file serves them all: its script reads the address."""

from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from .common import json_reply

_FOLDER = Path(__file__).parents[1]
# Not guessed from the name, since Windows takes that from a registry that may call .js plain text.
_MEDIA_TYPES = {"pages.js": "text/javascript", "pages.css": "text/css"}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
}


def add_pages(app: FastAPI) -> None:
    page = (_FOLDER / "page.html").read_bytes()
    files = {name: (_FOLDER / "static" / name).read_bytes() for name in _MEDIA_TYPES}

    @app.get("/")
    @app.get("/teacher")
    @app.get("/rooms")
    @app.get("/rooms/{room}")
    @app.get("/rooms/{room}/projector")
    async def any_page() -> Response:
        return HTMLResponse(page, headers=_HEADERS)

    @app.get("/static/{name}")
    async def static_file(name: str) -> Response:
        if name not in files:
            return json_reply({"detail": "there is no such file"}, HTTPStatus.NOT_FOUND)
        return Response(files[name], media_type=_MEDIA_TYPES[name], headers=_HEADERS)

    @app.get("/{room}")
    async def short_link(room: str) -> Response:
        return RedirectResponse(f"/rooms/{quote(room)}")

    @app.exception_handler(HTTPStatus.NOT_FOUND)
    async def not_found(request: Request, _error: Exception) -> Response:
        if request.url.path.startswith("/api/"):
            return json_reply({"detail": "there is no such route"}, HTTPStatus.NOT_FOUND)
        return HTMLResponse(page, HTTPStatus.NOT_FOUND, _HEADERS)
