"""A lecture hall on loopback, with a small and a full store: python -m benchmarks.leaderboard"""

import asyncio
import json
import random
import re
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path

from clock_widget import simulate
from tests.servers import Leaderboard

PLAYERS = 500
SECONDS = 10
ROUNDS = 5
ROOM = "/api/rooms/hall"


class Phone:
    """One kept-alive connection. A full HTTP client would take more CPU than the server."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.finished: list[int] = []
        self.turn = asyncio.Lock()

    async def connect(self, port: int) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)

    async def request(self, path: str, body: str = "") -> bytes:
        async with self.turn:
            self.writer.write(
                f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
                f"Authorization: Bearer {self.number:032}\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
            assert head.startswith("HTTP/1.1 200"), head
            return await self.reader.readexactly(int(head.split("content-length: ")[1].split()[0]))

    async def play(self) -> None:
        body = {"name": f"Player {self.number}", "finished": self.finished, "script": True}
        reply = await self.request(f"{ROOM}/play", json.dumps(body))
        self.finished = [int(deal) for deal in re.findall(rb'"deal":(\d+)', reply)]


async def every(period: float, work: Callable[[], Awaitable[object]], times: list[float]) -> None:
    """Time from when each request was due, so that a slow server can't slow the load."""
    due = time.perf_counter() + random.uniform(0, period)
    for _ in range(round(SECONDS / period)):
        await asyncio.sleep(due - time.perf_counter())
        await work()
        times.append(1000 * (time.perf_counter() - due))
        due += period


async def lecture(port: int) -> dict[str, list[float]]:
    *phones, projector = [Phone(number) for number in range(PLAYERS + 1)]
    await projector.connect(port)
    for phone in phones:
        await phone.connect(port)
        await phone.play()
    times: dict[str, list[float]] = {"games": [], "boards": [], "projector": [], "a bare page": []}
    await asyncio.gather(
        *(every(2, phone.play, times["games"]) for phone in phones),
        *(every(5, lambda phone=phone: phone.request(ROOM), times["boards"]) for phone in phones),
        every(1, lambda: projector.request(f"{ROOM}/projector"), times["projector"]),
        every(0.2, lambda: projector.request("/"), times["a bare page"]),
    )
    for phone in (*phones, projector):
        phone.writer.close()
    return times


def store(database: Path, stored: int) -> None:
    """Put this many played games in the hall's own room, shared among its players."""
    tally = simulate(stored, first=10**8)
    with closing(sqlite3.connect(database)) as db, db:
        games, wins = db.execute("SELECT games, wins FROM rooms").fetchone()
        rows = zip(tally.turned.tolist(), tally.won.cumsum().tolist(), strict=True)
        db.executemany(
            "INSERT INTO games VALUES ('hall', ?, ?, ?, ?, ?, 20260101)",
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


def measure(database: Path) -> dict[str, float]:
    """The 95th percentile of each kind of request, in milliseconds."""
    server = Leaderboard(database)
    try:
        times = asyncio.run(lecture(server.port))
    finally:
        server.kill()
    return {kind: statistics.quantiles(values, n=20)[-1] for kind, values in times.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # Even the small store puts every player on the luckiest board, so both do the same work.
        databases = {stored: Path(folder) / f"{stored}.sqlite" for stored in (10_000, 1_000_000)}
        for stored, database in databases.items():
            measure(database)  # Seats the players.
            store(database, stored)
        games: dict[int, list[float]] = {stored: [] for stored in databases}
        for _ in range(ROUNDS):  # In turns, so that a slow moment is shared out.
            for stored, database in databases.items():
                slow = measure(database)
                games[stored].append(slow["games"])
                print(
                    f"{stored:9,}:", ", ".join(f"{kind} {ms:.1f} ms" for kind, ms in slow.items())
                )
        small, full = map(statistics.median, games.values())
        print(f"games, median round: {small:.1f} ms, and {full / small:.2f} x that with a million")
