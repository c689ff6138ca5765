"""Keeping a class's connections within what the computer allows."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

STALL_SECONDS = 15
_WANTED_FILES = 10_240  # The most that macOS grants.
_WINDOWS_SOCKETS = 500  # There, the selector loop fails past 512.


@cache
def allow_open_files() -> int:
    """Each connection is an open file. Raise the limit on those if need be, and return it."""
    if sys.platform == "win32":
        return _WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return _WANTED_FILES
    wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_FILES)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


class WatchingLoop(asyncio.SelectorEventLoop):
    """An event loop that knows its server's connections, and closes those that stall.

    uvicorn times out only between requests, so a phone that stalls in one would stay for good.
    It is the selector loop because Windows's own stops listening if a client drops as it connects.
    """

    def __init__(self) -> None:
        super().__init__()
        self.last_heard: dict[asyncio.Transport, float] = {}
        self.call_soon(self._close_stalled)

    async def create_server(  # type: ignore[override]
        self, protocol_factory: Callable[[], asyncio.Protocol], *given: Any, **options: Any
    ) -> asyncio.Server:
        def watched() -> asyncio.Protocol:
            return _Watched(protocol_factory(), self)

        return await super().create_server(watched, *given, **options)

    def making_room(self, app: ASGIApp) -> ASGIApp:
        """Wrap an app so that, when connections run short, each is closed after its answer."""

        async def answer(scope: Scope, receive: Receive, send: Send) -> None:
            async def send_and_close(message: Message) -> None:
                if "headers" in message:
                    message["headers"] = [*message["headers"], (b"connection", b"close")]
                await send(message)

            is_crowded = len(self.last_heard) > 0.75 * allow_open_files()
            await app(scope, receive, send_and_close if is_crowded else send)

        return answer

    def _close_stalled(self) -> None:
        long_ago = self.time() - STALL_SECONDS
        for transport in [it for it, heard in self.last_heard.items() if heard < long_ago]:
            transport.abort()
        self.call_later(1, self._close_stalled)


class _Watched(asyncio.Protocol):
    """A protocol that notes when its connection was last heard, and passes all else to HTTP's."""

    _transport: asyncio.Transport

    def __init__(self, http: asyncio.Protocol, loop: WatchingLoop) -> None:
        self._http = http
        self._loop = loop

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport
        self._loop.last_heard[transport] = self._loop.time()
        self._http.connection_made(transport)
        if len(self._loop.last_heard) > allow_open_files():
            transport.abort()

    def data_received(self, data: bytes) -> None:
        self._loop.last_heard[self._transport] = self._loop.time()
        self._http.data_received(data)

    def connection_lost(self, error: Exception | None) -> None:
        del self._loop.last_heard[self._transport]
        self._http.connection_lost(error)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
