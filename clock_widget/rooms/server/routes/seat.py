"""The two routes that a crowd calls all the time: a player's report, and asking for changes."""

from fastapi import Request, Response

from ....engine import numbering
from ... import words
from ...names import player_name, room_name
from ...protocol import PROTOCOL, News, SeatRequest
from ..dealing import dealt
from ..players import Players
from ..refusals import NO_TOKEN, OTHER_RELEASE, RefusedError
from ..two_clocks import TwoClocks
from ..views import Views, shown_odds
from .common import checked, decoded, json_reply, shaped


class SeatRoutes:
    def __init__(self, players: Players, views: Views) -> None:
        self._players = players
        self._views = views
        self._two_clocks = TwoClocks()

    async def changes(self, _request: Request) -> Response:
        return json_reply(self._views.changes)

    async def seat(self, request: Request) -> Response:
        body = await decoded(request)
        if isinstance(body, dict) and body.get("protocol") != PROTOCOL:
            raise RefusedError(OTHER_RELEASE, words.OTHER_RELEASE)
        room = checked(room_name, request.path_params["room"])
        return json_reply(self._news(room, _token(request), shaped(body, SeatRequest)))

    def _news(self, name: str, token: str, request: SeatRequest) -> News:
        players = self._players
        similar = None
        if "name" in request:
            similar = players.meant_room(name)
            players.join(name, token, checked(player_name, request["name"]))

        room, player = players.seat(name, token)
        too_late = False
        if "report" in request and not room.closed:
            room, player = players.report(room, player, request["report"])
            too_late = players.was_too_late(room, player, request["report"])

        today = numbering.todays_daily()
        two_clocks = self._two_clocks.heard(player.id, request["clock"])
        return News(
            state=self._views.for_player(room, player, two_clocks),
            odds=shown_odds(room),
            dealt=dealt(room, player.open_deal) if request.get("script") else None,
            changes=self._views.changes,
            daily=today,
            played_daily=player.daily == today,
            similar=similar,
            too_late=too_late,
        )


def _token(request: Request) -> str:
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not 32 <= len(token) <= 128:
        raise RefusedError(NO_TOKEN, words.NO_TOKEN)
    return token
