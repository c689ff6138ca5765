"""A lecture hall playing a paced round, on loopback: python -m benchmarks.rooms [SECONDS]

SECONDS is how long each game takes. The default is far faster than anyone can tap through one.
"""

import asyncio
import json
import random
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path

import psutil

from clock_widget import simulate
from clock_widget.rooms.protocol import PROTOCOL
from clock_widget.rooms.server.connections import allow_open_files
from clock_widget.rooms.server.limits import MOST_PLAYERS
from clock_widget.rooms.server.players import Players
from clock_widget.rooms.server.store import Store
from tests.servers import RealServer

PLAYERS = 500
SECONDS = 12
GAME_SECONDS = 2.0
REPEATS = 3
ROOM = "/api/rooms/hall"
TEACHER = "/api/teacher/rooms/hall"


class Device:
    """One kept-alive connection. A full HTTP client would take more CPU than the server."""

    def __init__(self, token: str) -> None:
        self.token = token
        self.turn = asyncio.Lock()
        self.deal = 0
        self.stamp: dict[str, object] = {}
        self.changes = b""
        self.asks = 0
        self.saw_step = 0.0

    async def connect(self, port: int) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)

    async def request(self, path: str, body: dict | None = None) -> bytes:
        text = "" if body is None else json.dumps(body)
        async with self.turn:
            self.writer.write(
                f"{'POST' if text else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
                f"Authorization: Bearer {self.token}\r\n"
                f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
            )
            head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
            assert head.startswith("HTTP/1.1 200"), head
            return await self.reader.readexactly(int(head.split("content-length: ")[1].split()[0]))

    async def ask(self, **fields: object) -> None:
        body = {"protocol": PROTOCOL, "clock": "phone", **fields}
        reply = await self.request(f"{ROOM}/seat", body)
        state = json.loads(reply[: reply.index(b',"odds"')] + b"}")["state"]
        self.deal = state["deal"]
        self.stamp = {"round": state["round"]["number"], "step": state["round"]["step"]}
        self.asks = 0
        self.changes = re.search(rb'"changes":(\d+)', reply)[1]
        if not self.saw_step and self.stamp["step"] == "why":
            self.saw_step = time.perf_counter()

    async def start_game(self) -> None:
        await self.ask(report={"started": self.deal, "stamp": self.stamp})

    async def finish_game(self) -> None:
        await self.ask(report={"finished": self.deal, "stamp": self.stamp}, script=True)

    async def keep_asking(self, until: float) -> None:
        """As a phone does: it asks every second, and reports if it has not for five."""
        await asyncio.sleep(random.random())
        while not (self.saw_step and time.perf_counter() > until):
            self.asks += 1
            if self.asks >= 5 or await self.request("/api/changes") != self.changes:
                await self.ask()
            await asyncio.sleep(1)


async def every(period: float, work: Callable[[], Awaitable[object]], times: list[float]) -> None:
    """Time from when each request was due, so that a slow server can't slow the load."""
    due = time.perf_counter() + random.uniform(0, period)
    for _ in range(round(SECONDS / period)):
        await asyncio.sleep(due - time.perf_counter())
        await work()
        times.append(1000 * (time.perf_counter() - due))
        due += period


async def lecture(server: RealServer) -> dict[str, float]:
    """In milliseconds: 95th percentiles, and how long until the last phone saw a step."""
    phones = [Device(f"{number:032}") for number in range(PLAYERS)]
    teacher, projector = Device(server.secret), Device(server.secret)
    for device in (teacher, projector):
        await device.connect(server.port)
    await teacher.request(f"{TEACHER}/rounds", {"games_each": 10, "paced": True})
    await teacher.request(f"{TEACHER}/step", {"step": "play"})
    for number, phone in enumerate(phones):
        await phone.connect(server.port)
        await phone.ask(name=f"Player {number}")
        await phone.ask(report={"guess": number % 100, "guess_id": 1, "stamp": phone.stamp})

    async def move_on() -> float:
        await asyncio.sleep(SECONDS / 2)
        pressed = time.perf_counter()
        # Phones may play on at this step, so the load stays the same.
        await teacher.request(f"{TEACHER}/step", {"step": "why"})
        return pressed

    async def play_a_million() -> None:
        place = {"ticket": "", "game": 0, "position": 0, "swap": None}
        bulk = {"type": "bulk", "games": 10**6, **place}
        await projector.request(f"{TEACHER}/projector", {"request": bulk})

    times: dict[str, list[float]] = defaultdict(list)
    pressed, *_ = await asyncio.gather(
        move_on(),
        *(every(GAME_SECONDS, phone.finish_game, times["a game"]) for phone in phones),
        *(every(GAME_SECONDS, phone.start_game, times["a first card"]) for phone in phones),
        every(SECONDS / 2, play_a_million, times["+1,000,000"]),
        *(phone.keep_asking(time.perf_counter() + SECONDS) for phone in phones),
        every(1, lambda: teacher.request(f"{ROOM}/projector"), times["the projector"]),
        every(0.2, lambda: teacher.request("/"), times["a bare page"]),
    )
    for device in (*phones, teacher, projector):
        device.writer.close()
    slow = {
        kind: statistics.quantiles(values, n=20, method="inclusive")[-1]
        for kind, values in times.items()
    }
    return slow | {"a step": 1000 * (max(phone.saw_step for phone in phones) - pressed)}


def add_games(database: Path, stored: int) -> None:
    """Put this many played games in the hall's own room, shared among its players."""
    tally = simulate(stored, first=10**8)
    with closing(sqlite3.connect(database)) as db, db:
        games, wins = db.execute("SELECT games, wins FROM rooms").fetchone()
        rows = zip(tally.turned.tolist(), tally.won.cumsum().tolist(), strict=True)
        db.executemany(
            "INSERT INTO games VALUES ('hall', ?, ?, ?, ?, ?, 20260101, 0)",
            (
                (games + i + 1, wins + won, i % PLAYERS + 1, 10**8 + i, n)
                for i, (n, won) in enumerate(rows)
            ),
        )
        db.execute("UPDATE rooms SET games = games + ?, wins = wins + ?", (tally.games, tally.wins))
        each = tally.won.reshape(-1, PLAYERS).sum(axis=0).tolist()
        db.executemany(
            "UPDATE players SET games = games + ?, wins = wins + ? WHERE id = ?",
            ((tally.games // PLAYERS, won, player) for player, won in enumerate(each, 1)),
        )


def seat(database: Path, names: list[str]) -> float:
    """Seat these players in the hall, and return the CPU seconds that it took."""
    with closing(Store(database)) as store:
        players, began = Players(store), time.process_time()
        for number, name in enumerate(names):
            players.join("hall", f"{number:032}", name)
        return time.process_time() - began


def main(folder: Path) -> None:
    names = [f"Player {number}" for number in range(MOST_PLAYERS)]
    different = min(seat(folder / f"different-{n}.sqlite", names) for n in range(REPEATS))
    same = min(seat(folder / f"same-{n}.sqlite", ["Ada"] * len(names)) for n in range(REPEATS))
    print(f"Seating {len(names):,} takes {same / different:.2f} x as long when all type one name")

    # Even the small store puts every player on the luckiest board, so both do the same work.
    databases = {stored: folder / f"{stored}.sqlite" for stored in (10_000, 1_000_000)}
    for stored, database in databases.items():
        seat(database, names[:PLAYERS])
        add_games(database, stored)
    games: dict[int, list[float]] = defaultdict(list)
    for _ in range(REPEATS):  # In turns, so that a slow moment is shared out.
        for stored, database in databases.items():
            with RealServer(database) as server:
                process = psutil.Process(server.process.pid)
                process.cpu_percent()
                slow = asyncio.run(lecture(server))
                busy = process.cpu_percent()
            games[stored].append(slow["a game"])
            print(
                f"{stored:9,}:",
                *(f"{kind} {ms:,.1f} ms," for kind, ms in slow.items()),
                f"game / page {slow['a game'] / slow['a bare page']:.1f}, {busy:.0f}% of a core",
            )
    small, full = map(statistics.median, games.values())
    print(f"A game, median run: {small:.1f} ms, and {full / small:.2f} x that with a million")


if __name__ == "__main__":
    allow_open_files()
    GAME_SECONDS = float(sys.argv[1]) if sys.argv[1:] else GAME_SECONDS
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
