"""The pages. One file serves them all: its script reads the address."""

from base64 import b64encode
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from string import Template
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ... import words
from .common import json_reply

_FOLDER = Path(__file__).parents[1]


def add_pages(app: FastAPI) -> None:
    # The page holds its script and its styles, so that a bad connection can't bring only a part.
    parts = {kind: (_FOLDER / f"static/pages.{kind}").read_text("utf-8") for kind in ("js", "css")}
    page = Template((_FOLDER / "page.html").read_text("utf-8")).substitute(parts).encode()
    script, style = (b64encode(sha256(text.encode()).digest()).decode() for text in parts.values())
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
        f"frame-ancestors 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'",
    }

    @app.get("/")
    @app.get("/teacher")
    @app.get("/rooms")
    @app.get("/rooms/{room}")
    @app.get("/rooms/{room}/projector")
    async def any_page() -> Response:
        return HTMLResponse(page, headers=headers)

    @app.get("/{room}")
    async def short_link(room: str) -> Response:
        return RedirectResponse(f"/rooms/{quote(room)}")

    @app.exception_handler(HTTPStatus.NOT_FOUND)
    async def not_found(request: Request, _error: Exception) -> Response:
        if request.url.path.startswith("/api/"):
            return json_reply({"detail": words.NO_ROUTE}, HTTPStatus.NOT_FOUND)
        return HTMLResponse(page, HTTPStatus.NOT_FOUND, headers)
