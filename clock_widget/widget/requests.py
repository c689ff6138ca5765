"""Answering what the browser asks for."""

import re
from collections.abc import Callable
from typing import Any, get_args

from ..engine import numbering
from ..session.autoplay import Autoplay
from ..session.state import Reply, Request
from .download import Download
from .shared import PUBLIC, SharedSession

_BULK_BUTTONS = (10, 100, 1000, 1_000_000)
_KINDS = get_args(Request.__annotations__["type"])
_QUICK = ("move", "play", "keep playing", "pause", "stop")


class Requests:
    def __init__(
        self, shared: SharedSession, download: Download, send: Callable[[Reply], None]
    ) -> None:
        self._shared = shared
        self._download = download
        self._send = send

    def answer(self, _widget: object, request: Any, _buffers: object) -> None:
        match request:
            case {
                "type": str(kind),
                "ticket": str(ticket),
                "game": int(game_id),
                "position": int(position),
                "swap": int() | None as swap,
            } if kind in _KINDS:
                shared, reply, before = self._shared, Reply(ticket=ticket), self._shared.snapshot
                if kind not in _QUICK:
                    self._send(Reply(ticket=ticket, working=True))
                with shared.showing_errors("observer"), shared.changing() as session:
                    session.move(game_id, position, swap)
                current = game_id == shared.snapshot["_place"]["game"]
                if not current:  # In a flood of messages, the server may have dropped an update.
                    shared.resend()
                with shared.showing_errors("observer"):
                    self._carry_out(request, current, reply)
                reply["changed"] = any(before[name] != shared.snapshot[name] for name in PUBLIC)
                self._send(reply)

    def _carry_out(self, request: Any, current: bool, reply: Reply) -> None:
        """Only a request about the `current` game may deal, so a double click deals once."""
        shared = self._shared
        match request:
            case {"type": "new"} if current:
                shared.new_game()
            case {"type": "next"} if current and shared.snapshot["autoplaying"]:
                shared.new_game()
            case {"type": "bulk", "games": int(games)} if games in _BULK_BUTTONS:
                shared.screen.scope = "clock"
                shared.simulate(games)
            case {"type": "download", "part": int(part)}:
                self._download.fill(reply, part)
            case {"type": "refresh"} if shared.room:
                shared.refresh_room()
            case {"type": "deal", "number": str(typed)} if not _deal_number(typed):
                reply["refused"] = (
                    f"A deal number is a whole number from 1 to {numbering.LAST_NUMBER:,}."
                )
            case {"type": kind} if kind != "move":
                self._change_session(request, current)

    def _change_session(self, request: Any, current: bool) -> None:
        screen = self._shared.screen
        with self._shared.changing() as session:
            match request:
                case {"type": "daily"} if current:
                    session.deal_given(numbering.todays_daily())
                case {"type": "deal", "number": str(typed)} if current:
                    session.deal_given(_deal_number(typed))
                case {"type": "open", "turned": [int(fewest), int(most)]} if current:
                    screen.open_game(fewest, most)
                case {"type": "play"}:
                    session.resume()
                case {"type": "keep playing"}:
                    session.autoplay = Autoplay(running=True, games_left=None)
                case {"type": "pause"}:
                    session.autoplay = session.autoplay.paused()
                case {"type": "stop"}:
                    session.autoplay = Autoplay()
                case {"type": "reset"}:
                    session.reset()
                case {"type": "scope", "scope": "clock" | "all" as scope}:
                    screen.scope = scope


def _deal_number(typed: str) -> int:
    """The number, as it may be copied from the screen or an export. 0 if it isn't one."""
    digits = re.sub(r"^\s*(deal)?\s*#?|[\s,]", "", typed, flags=re.IGNORECASE)
    is_number = digits.isdecimal() and len(digits) <= len(str(numbering.LAST_NUMBER))
    return int(digits) if is_number else 0
