"""Checking a server's reply, before any of it reaches a clock."""

import typing
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, cast

from ..engine import numbering
from ..session.room_state import RoomState
from .connection import RoomError
from .words import NOT_A_ROOM


class Seat(NamedTuple):
    state: RoomState
    similar: str | None = None  # On joining, another room that may have been meant.
    too_late: bool = False  # Whether the guess was.
    first_release: bool = False


def from_seat(reply: dict[str, Any]) -> Seat:
    match state := cast(Any, reply.get("state")):  # A server of the second release has no steps.
        case {"round": dict() | None as round_}:
            state = {"for_round": True, **state, "round": round_ and {"step": None, **round_}}
    if not (_fits(state, RoomState) and 1 <= state["deal"] <= numbering.LAST_NUMBER):
        raise RoomError(NOT_A_ROOM)
    similar = reply.get("similar")
    return Seat(state, similar if isinstance(similar, str) else None, bool(reply.get("too_late")))


def from_first_release(reply: dict[str, Any]) -> Seat:
    """Its server had no rounds, and said nothing of a player's own games."""
    state = {
        **dict.fromkeys(("hidden", "closed", "two_clocks", "withholds_odds", "takes_guess"), False),
        **dict.fromkeys(("guess", "round", "place")),
        **{"games": 0, "wins": 0, "latest": [], "total": [0, 0]},
        "name": reply.get("room"),
        "player": reply.get("name"),
        "deal": reply.get("deal"),
        "pooled": [reply.get("wins"), reply.get("games")],
        "boards": reply.get("boards"),
    }
    return from_seat({"state": state})._replace(first_release=True)


def _fits(value: object, kind: Any) -> bool:
    """Whether decoded JSON has this type. A later release may add keys."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if typing.is_typeddict(kind):
        return isinstance(value, dict) and all(
            key in value and _fits(value[key], part) for key, part in _fields(kind).items()
        )
    if origin is typing.Literal:
        return value in parts
    if origin in (typing.Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if origin is tuple:
        is_row = isinstance(value, list) and len(value) == len(parts)
        return is_row and all(map(_fits, cast(list[object], value), parts))
    return type(value) in ((int, float) if kind is float else (kind,))


_fields = cache(typing.get_type_hints)
