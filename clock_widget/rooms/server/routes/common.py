"""What the routes share: checking what comes in, and writing what goes out."""

import secrets
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from typing import Annotated, Any, TypeVar, cast
from urllib.parse import quote

from fastapi import Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from ... import words
from ...names import room_name
from .. import limits
from ..refusals import INVALID, NOT_ALLOWED, TOO_LONG, RefusedError

_Given = TypeVar("_Given")
_Checked = TypeVar("_Checked")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def checked(rule: Callable[[_Given], _Checked], given: _Given) -> _Checked:
    try:
        return rule(given)
    except ValueError as error:
        raise RefusedError(INVALID, str(error)) from None


async def _room_name(room: str) -> str:
    return checked(room_name, room)


RoomName = Annotated[str, Depends(_room_name)]


async def read_body(request: Request) -> bytes:
    """Read a request's body, and refuse it as soon as it is too long. It can be read twice."""
    if "body" not in request.scope:
        most = limits.MOST_REQUEST_BYTES
        too_long = RefusedError(TOO_LONG, words.TOO_LONG.format(most))
        if int(request.headers.get("content-length", 0)) > most:
            raise too_long
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_long
        request.scope["body"] = body
    return bytes(request.scope["body"])


async def decoded(request: Request) -> Any:
    """The body as JSON, whatever its content type: curl calls it a form, and we use no cookies."""
    try:
        return from_json(await read_body(request), allow_inf_nan=False)
    except ValueError:
        raise RefusedError(INVALID, words.NOT_JSON) from None


def shaped(value: object, shape: type[_Checked]) -> _Checked:
    """Check decoded JSON against its type, and refuse the request if it doesn't fit."""
    try:
        # Only in JSON does strict pydantic take a list for a tuple.
        valid = _adapter(shape).validate_json(to_json(value), strict=True, extra="forbid")
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    return cast(_Checked, valid)


async def body_of(request: Request, shape: type[_Checked]) -> _Checked:
    return shaped(await decoded(request), shape)


def has_secret(request: Request, secret: str) -> bool:
    given = request.headers.get("authorization", "")
    return secrets.compare_digest(given.encode(), f"Bearer {secret}".encode())


def only_with(secret: str) -> Any:
    """A FastAPI dependency that refuses a request without the teacher's secret."""

    async def check(request: Request) -> None:
        if not has_secret(request, secret):
            raise RefusedError(NOT_ALLOWED, words.NOT_THE_TEACHER)

    return Depends(check)


def json_reply(content: object, status: int = HTTPStatus.OK) -> Response:
    """A JSON response, encoded several times faster than by FastAPI. A game's script is long."""
    return Response(to_json(content), status, media_type="application/json")


def csv_reply(text: str, name: str) -> Response:
    saving = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.csv"}
    return Response(text, media_type="text/csv", headers=saving)
