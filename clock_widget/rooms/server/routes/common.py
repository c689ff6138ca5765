"""What the routes share: checking what comes in, and writing what goes out."""

import secrets
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import Depends, Header, Response
from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json

from ... import words
from ...names import room_name
from ..refusals import INVALID, NOT_ALLOWED, RefusedError


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def checked(rule: Callable[[str], str], text: str) -> str:
    try:
        return rule(text)
    except ValueError as error:
        raise RefusedError(INVALID, str(error)) from None


async def _room_name(room: str) -> str:
    return checked(room_name, room)


RoomName = Annotated[str, Depends(_room_name)]


def only_with(secret: str) -> Any:
    """A dependency for the teacher's routes."""

    async def check(authorization: Annotated[str, Header()] = "") -> None:
        if not secrets.compare_digest(authorization.encode(), f"Bearer {secret}".encode()):
            raise RefusedError(NOT_ALLOWED, words.NOT_THE_TEACHER)

    return Depends(check)


def json_reply(content: object, status: int = HTTPStatus.OK) -> Response:
    """Several times faster than FastAPI's own encoding, which matters for a game's script."""
    return Response(to_json(content), status, media_type="application/json")


def csv_reply(text: str, name: str) -> Response:
    saving = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.csv"}
    return Response(text, media_type="text/csv", headers=saving)
