"""A notebook's seat in a room."""

import hmac
import json
import secrets
import threading
import time
from contextlib import suppress
from functools import cache
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ..engine import numbering
from ..engine.checks import whole_number
from ..sheets.names import name_key
from ..storage.folder import data_folder
from .rules import open_dailies, player_name, room_name

Json = dict[str, Any]

_PATIENCE = 2.0
_MOST_REPLY_BYTES = 200_000


class Room:
    """Trades finished deals for new ones. Trouble is kept in `trouble`, and never raised."""

    def __init__(self, link: str, name: str) -> None:
        self._url = _play_url(link)
        self._name = player_name(name)
        # A token for each room and name, so that no server learns one that works elsewhere.
        seat = f"{self._url} {name_key(self._name)}".encode()
        self._token = hmac.new(_secret(data_folder()), seat, "sha256").hexdigest()
        self._lock = threading.Lock()
        self._open: int | None = None
        self._owed: set[int] = set()
        self.standing = ""
        self.boards: Json | None = None
        self.trouble: str | None = None

    def next_deal(self, leaving: int | None) -> int | None:
        """Hand in the deal being left, and return the one to play: None if the room won't say."""
        with self._lock:
            self._owe(leaving)
            self._exchange()
            return None if self.trouble else self._open

    def report(self, finished: int | None) -> bool:
        """Hand in a finished deal, and say whether it was the room's business."""
        with self._lock:
            if owed := self._owe(finished):
                self._exchange()
            return owed

    def _owe(self, number: int | None) -> bool:
        ours = number == self._open or number in open_dailies()
        if number is None or not ours or number in self._owed:
            return False
        self._owed.add(number)
        return True

    def _exchange(self) -> None:
        try:
            reply = self._post({"name": self._name, "finished": sorted(self._owed)})
            deal = whole_number(reply["deal"], "deal", 1, numbering.LAST_NUMBER)
            self.boards = {key: reply[key] for key in ("room", "name", "comparison", "boards")}
        except HTTPError as error:
            self.trouble = f"Play goes on unranked: {_reason(error)}."
        except (OSError, HTTPException, ValueError, KeyError, TypeError):
            self.trouble = "The room can't be reached, so play goes on unranked for now."
        else:
            self._open, self.trouble = deal, None
            self.standing = f"Room {reply['room']}, as {reply['name']}"
            self._owed.clear()

    def _post(self, body: Json) -> Json:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self._token}"}
        deadline = time.monotonic() + _PATIENCE
        data = b""
        with urlopen(
            Request(self._url, json.dumps(body).encode(), headers), timeout=_PATIENCE
        ) as r:
            while chunk := r.read1(65_536):
                data += chunk
                if time.monotonic() > deadline or len(data) > _MOST_REPLY_BYTES:
                    raise TimeoutError
        reply: Json = json.loads(data)
        return reply


def _reason(error: HTTPError) -> str:
    with error, suppress(OSError, HTTPException, ValueError, KeyError, TypeError):
        return str(json.loads(error.read(1000))["detail"])
    return f"the room answered with error {error.code}"


def _play_url(link: object) -> str:
    complaint = f"room must be a link like 'http://192.168.1.20:8013/rooms/7b', not {link!r}"
    if not isinstance(link, str):
        raise TypeError(complaint)
    parts = urlsplit(link.strip())
    prefix, found, room = parts.path.rstrip("/").rpartition("/rooms/")
    if parts.scheme not in ("http", "https") or not parts.hostname or not found or "/" in room:
        raise ValueError(complaint)
    return f"{parts.scheme}://{parts.netloc.lower()}{prefix}/api/rooms/{room_name(room)}/play"


@cache
def _secret(folder: Path) -> bytes:
    """This user's secret. If it can't be kept, it lasts as long as the kernel."""
    path = folder / "player.key"
    secret = secrets.token_hex(32).encode()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path.touch(0o600, exist_ok=False)
        path.write_bytes(secret)
    with suppress(OSError):
        secret = path.read_bytes() or secret
    return secret
