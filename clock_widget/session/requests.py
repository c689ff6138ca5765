"""Answering what a screen asks for."""

import io
import re
from collections.abc import Callable
from typing import Any, get_args

from ..engine import numbering
from ..engine.deal import size_of
from ..stats import export
from ..stats.tally import Tally, ledger_of
from . import words
from .autoplay import Autoplay
from .examples import examples
from .run import BUTTON_SECONDS
from .session import FOLLOWING, Session
from .state import Reply, ScreenRequest

_BULK_BUTTONS = (10, 100, 1000, 1_000_000)
_SPREADSHEET_ROWS = 2**20 - 1
_KINDS = get_args(ScreenRequest.__annotations__["type"])
_QUICK = ("move", "play", "keep playing", "pause", "stop", "set", "shown")


class _Refusal(Exception):
    """Why a request is not carried out, for the player to read."""


class Requests:
    """Answers a screen's requests. The replies go to the session's `send`, as its changes do."""

    def __init__(
        self, session: Session, file_name: str | None = None, advice: Callable[[], str] = str
    ) -> None:
        """`advice` says how else this host can save games that are too many for a spreadsheet."""
        self._session = session
        self._file_name = file_name
        self._advice = advice
        self._downloading = Tally()

    def answer(self, request: Any) -> None:
        """Carry out a request, which may be any JSON. The last message sent is always the reply."""
        session, before = self._session, self._session.snapshot
        ticket = request.get("ticket") if isinstance(request, dict) else None
        reply = Reply(ticket=ticket if isinstance(ticket, str) else "", refused=words.NOT_DONE)
        with session.for_screen("clock"):
            try:
                self._carry_out(request, self._catch_up(request), reply)
                del reply["refused"]
            except _Refusal as refusal:
                reply["refused"] = str(refusal)
        reply["changed"] = any(before.get(name) != session.snapshot.get(name) for name in FOLLOWING)
        session.send({"reply": reply})

    def _catch_up(self, request: Any) -> bool:
        """Move the request's game to its position. Returns whether it is still on the clock."""
        session = self._session
        match request:
            case {
                "type": str(kind),
                "ticket": str(ticket),
                "game": int(game_id),
                "position": int(position),
                "swap": int() | None as swap,
            } if kind in _KINDS:
                if kind not in _QUICK:
                    session.send({"reply": Reply(ticket=ticket, working=True)})
                with session.changing() as games:
                    games.move(game_id, position, swap)
                current = game_id == session.snapshot["_place"]["game"]
                if not current:  # In a flood of messages, Jupyter may have dropped an update.
                    session.resend()
                return current
        raise _Refusal(words.NOT_UNDERSTOOD)

    def _carry_out(self, request: Any, current: bool, reply: Reply) -> None:
        session = self._session
        match request:
            case {"type": "move"}:
                pass
            case {"type": "new" | "next" | "daily" | "deal" | "open"} if not current:
                pass  # Its game has been dealt over already, so a double click deals once.
            case {"type": "new" | "next" as kind}:
                if kind == "new" or session.snapshot["autoplaying"]:
                    session.new_game()
            case {"type": "bulk", "games": int(games)} if games in _BULK_BUTTONS:
                reply["played"] = session.run(games, BUTTON_SECONDS).games
            case {"type": "download", "part": int(part)}:
                reply["file"] = self._file_part(part)
            case {"type": "examples"}:
                reply["examples"] = examples(size_of(session.snapshot["deal"]))
            case {"type": "refresh"}:
                session.refresh_room()
            case {"type": "start again"}:
                session.start_again()
            case {"type": "set", "settings": dict(changes)}:
                try:
                    session.change(changes)
                except ValueError as error:
                    raise _Refusal(error) from None
            case _:
                self._change_games(request)

    def _change_games(self, request: Any) -> None:
        screen = self._session.screen
        with self._session.changing() as games:
            match request:
                case {"type": "daily"}:
                    games.deal_given(numbering.todays_daily())
                    games.show_how_daily_ended()
                case {"type": "deal", "number": str(typed)}:
                    games.deal_given(_deal_number(typed))
                case {"type": "open", "turned": [int(fewest), int(most)]}:
                    screen.open_game(games, fewest, most)
                case {"type": "play", "games": int(count)} if count > 0:
                    games.autoplay = Autoplay(running=True, games_left=count)
                case {"type": "play"}:
                    games.resume()
                case {"type": "keep playing"}:
                    games.autoplay = Autoplay(running=True, games_left=None)
                case {"type": "pause"}:
                    games.autoplay = games.autoplay.paused()
                case {"type": "stop"}:
                    games.autoplay = Autoplay()
                case {"type": "shown", "run": int(run_id), "games": int(count)}:
                    games.follow_run(run_id, count)
                case {"type": "reset"}:
                    games.reset()
                    screen.scope = "clock"
                case {"type": "odds"}:
                    screen.odds_can_wait = False
                case {"type": "scope", "scope": "clock" | "all" as scope}:
                    screen.scope = scope
                case _:
                    raise _Refusal(words.NOT_UNDERSTOOD)

    def _file_part(self, part: int) -> tuple[str, int, str]:
        """One part of a download: the file's name, its number of parts, and this part's text.

        The first part fixes which games are saved, since more may be played meanwhile.
        """
        tally = self._downloading if part else self._session.screen.tally
        if tally.games > _SPREADSHEET_ROWS:
            raise _Refusal(words.too_many_rows(_SPREADSHEET_ROWS, tally.games, self._advice()))
        self._downloading = tally
        ledger = ledger_of(tally)
        file = io.StringIO(newline="")
        export.write_csv(ledger.rules, ledger.blocks[part : part + 1], file)
        text = file.getvalue().partition("\n")[2] if part else file.getvalue()
        name = self._file_name or f"{ledger.rules.name}-games"
        return f"{name}.csv", len(ledger.blocks), text


def _deal_number(typed: str) -> int:
    """Read a deal's number from text, which may have been copied from the screen or an export."""
    digits = re.sub(r"^\s*(deal)?\s*#?|[\s,]", "", typed, flags=re.IGNORECASE)
    if digits.isdecimal() and len(digits) <= len(str(numbering.LAST_NUMBER)) and int(digits):
        return int(digits)
    raise _Refusal(words.BAD_DEAL_NUMBER)
