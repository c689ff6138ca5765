"""Keeping a class's connections within what the computer allows."""

import asyncio
import sys
from contextlib import suppress
from functools import cache

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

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


class HttpProtocol(HttpToolsProtocol):
    """uvicorn times out only between requests, so a phone that stalls would stay for good."""

    _stall_timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._stall_timer = self.loop.call_later(STALL_SECONDS, transport.abort)
        if len(self.connections) > allow_open_files():
            transport.abort()

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        if len(self.connections) > 0.75 * allow_open_files():
            self.shutdown()  # Answer, and then make room for someone else.

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._stall_timer.cancel()
        self._stall_timer = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stall_timer.cancel()
