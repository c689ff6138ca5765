"""The routes that a projector uses: one for anyone, and one with the teacher's clock."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, get_type_hints
from urllib.parse import quote

import segno
from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from ....session.state import ScreenRequest
from ...protocol import CodedLink, Invitation, Projected, StepChange
from .. import teacher
from ..projector import Projectors
from ..store import Store
from ..views import Views, lesson_settings
from .common import RoomName, body_of, has_secret, json_reply, only_with, shaped

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# The site has no typing_extensions, so pydantic needs its own copy of a screen's request.
_FIELDS = get_type_hints(ScreenRequest, include_extras=True)
_Request = TypedDict("_Request", _FIELDS)  # type: ignore[misc]
_BODY: Any = dict[Literal["request"], _Request]


def add_projector_routes(
    app: FastAPI,
    store: Store,
    views: Views,
    projectors: Projectors,
    network_links: Callable[[], list[str]],
) -> None:
    as_teacher = [only_with(store.secret)]

    def invitation(request: Request, path: str) -> Invitation:
        """The links to share. On the server's own computer, they are those for other devices."""
        here = request.url.hostname in _LOOPBACK
        shared = network_links() if here else []
        bases = shared or [str(request.base_url).rstrip("/")]
        links = [CodedLink(link=it + path, code=_qr_code(it + quote(path, "/#"))) for it in bases]
        return Invitation(links=links, local=here and not shared)

    def projected(room: str, request: Request) -> Projected:
        links = invitation(request, f"/rooms/{room}")
        return views.projector(room, links, for_teacher=has_secret(request, store.secret))

    def move_round(room: str, asked: ScreenRequest) -> None:
        """Store the step that a projector's request asks for. The projector then follows it."""
        round_ = teacher.latest_round(store, room)
        if projectors.of(room, round_.number).has_answered(asked):
            return
        match asked:
            case {"type": "set", "settings": {"lesson": step}}:
                teacher.move_to(store, room, **shaped({"step": step}, StepChange))
            case {"type": "set", "settings": {"_page": page}}:
                place = {"step": round_.step, "page": page}
                teacher.move_to(store, room, **shaped(place, StepChange))
            case {"type": "start again"}:
                teacher.start_round(store, room, round_.games_each, paced=True)
            case _:
                return
        views.note_change()

    @app.get("/api/teacher/links", dependencies=as_teacher)
    async def links_to_teach(request: Request) -> Response:
        return json_reply(invitation(request, f"/teacher#{store.secret}"))

    @app.get("/api/rooms/{room}/projector")
    async def for_anyone(room: RoomName, request: Request) -> Response:
        return json_reply(projected(room, request))

    @app.post("/api/teacher/rooms/{room}/projector", dependencies=as_teacher)
    async def with_clock(room: RoomName, request: Request) -> Response:
        asked = (await body_of(request, _BODY)).get("request")
        if asked:
            move_round(room, asked)
        shown = projected(room, request)
        if round_ := shown["round"]:
            projector = projectors.of(room, round_["number"])
            settings = lesson_settings(round_)
            shown["clock"] = await run_in_threadpool(projector.answer, asked, settings)
            if asked:
                projectors.keep(room, projector)
        return json_reply(shown)


@lru_cache(maxsize=32)
def _qr_code(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True))
