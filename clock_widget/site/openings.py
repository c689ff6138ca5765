"""Games that are dealt ahead, so that a first visit can turn a card while Python loads."""

import json
from pathlib import Path

from .visit import NOTHING_STORED
from .worker import Worker

OPENINGS = 1000


def write_openings(folder: Path, count: int) -> None:
    """Each is a fresh random deal, and is kept whatever its result."""
    folder.mkdir()
    for number in range(count):
        (folder / f"{number}.json").write_text(_opening(), "utf-8")


def _opening() -> str:
    """All that a worker would say to someone who comes to the front page with nothing stored."""
    sent: list[str] = []
    Worker(sent.append).receive(json.dumps({"address": {}, "stored": NOTHING_STORED}))
    [message] = sent
    return message
