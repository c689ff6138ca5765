"""A notebook's unsent reports to its room. js/room/pupil/outbox.js does the same for a phone.

A report waits, in order, until the room has taken it. The latest finished games are remembered
after that, and if the room offers one of those deals again, as after a power cut, it is sent again.
"""

import secrets
from collections import deque
from collections.abc import Mapping
from typing import cast

from ..session.room_state import RoomState
from .protocol import Actions, PlayerReport, Stamp

REMEMBERED_GAMES = 20


class Outbox:
    def __init__(self) -> None:
        self._unstamped: list[Actions] = []
        self._unsent: deque[PlayerReport] = deque()
        self._taken: deque[PlayerReport] = deque(maxlen=REMEMBERED_GAMES)

    @property
    def first(self) -> PlayerReport | None:
        return self._unsent[0] if self._unsent else None

    def has_finished(self, deal: int) -> bool:
        return any(report.get("finished") == deal for report in self._unsent)

    def add(self, actions: Actions, heard: RoomState | None) -> None:
        """Queue a report, stamped with the round and step that were last heard from the room.

        Until the room has answered once, the actions wait for their stamp.
        """
        if not heard:
            if actions not in self._unstamped[-1:]:
                self._unstamped.append(actions)
            return
        round_ = heard["round"]
        stamp = Stamp(round=round_["number"], step=round_["step"]) if round_ else _NO_ROUND
        report = cast(PlayerReport, {**actions, "stamp": stamp})
        last: Mapping[str, object] = self._unsent[-1] if self._unsent else {}
        if report == {key: value for key, value in last.items() if key != "guess_id"}:
            return
        if "guess" in actions:
            report["guess_id"] = secrets.randbits(32)
        self._unsent.append(report)

    def settle(self, sent: PlayerReport | None, heard: RoomState) -> None:
        """Drop the report `sent`, which the room has answered, and queue any that it has lost."""
        waiting, self._unstamped = self._unstamped, []
        for actions in waiting:
            self.add(actions, heard)
        if heard["closed"]:  # It takes nothing, so all is kept until it reopens.
            return
        if sent:
            self._unsent.popleft()
        forgotten = next((it for it in self._taken if it["finished"] == heard["deal"]), None)
        if forgotten:
            self._taken.remove(forgotten)
            self._unsent.appendleft(forgotten)
        if sent and "finished" in sent and sent["finished"] != heard["deal"]:
            self._taken.append(sent)


_NO_ROUND = Stamp(round=0, step=None)
