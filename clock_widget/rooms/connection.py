"""Asking a room's server something over HTTP, and saying plainly why it failed."""

import json
import socket
import ssl
import threading
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from . import words
from .link import Link

if TYPE_CHECKING:
    import httpx

GIVE_UP_SECONDS = 10
_CONNECT_SECONDS = 2  # For each of a name's addresses.
_MOST_REPLY_BYTES = 500_000
_T = TypeVar("_T")


class RoomError(ConnectionError):
    """The room didn't give what was asked. `status` is set if a room's server refused."""

    def __init__(self, reason: str, status: int | None = None) -> None:
        super().__init__(reason)
        self.status = status


def in_background(work: Callable[[], _T]) -> Future[_T]:
    """Run `work` in a thread, so that the caller can limit its whole wait.

    A socket's timeout can't do that if a server sends its bytes slowly.
    A thread pool would keep Python from exiting until the work was done.
    """
    future: Future[_T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class Connection:
    def __init__(self, link: Link, headers: dict[str, str] | None = None) -> None:
        import httpx  # noqa: F401 (loading it now keeps that time out of the first wait)

        self._link = link
        self._headers = headers

    def get(self, path: str) -> bytes:
        return self._request("GET", path)

    def post(self, path: str, body: object) -> object:
        """Send JSON, and return the decoded reply, or None if it isn't JSON."""
        return _decoded(self._request("POST", path, json=body))

    def _request(self, method: str, path: str, **options: Any) -> bytes:
        import httpx

        data, deadline = b"", time.monotonic() + GIVE_UP_SECONDS
        try:
            with self._client.stream(method, self._link.server + path, **options) as response:
                for chunk in response.iter_bytes():
                    data += chunk
                    if len(data) > _MOST_REPLY_BYTES or time.monotonic() > deadline:
                        raise RoomError(words.TOO_SLOW)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            reason = words.UNTRUSTED if _is_untrusted(error) else words.UNREACHABLE
            raise RoomError(reason) from error
        if not response.is_success:
            raise self._refusal(response, data)
        return data

    def _refusal(self, response: "httpx.Response", data: bytes) -> RoomError:
        if moved := response.next_request:
            server = f"{moved.url.scheme}://{moved.url.netloc.decode()}"
            return RoomError(words.REDIRECTED.format(f"{server}/rooms/{self._link.room}"))
        match _decoded(data):
            case {"detail": str(reason)}:
                return RoomError(reason[:200], response.status_code)
        return RoomError(words.FAILED.format(response.status_code))

    @cached_property
    def _client(self) -> "httpx.Client":
        import httpx
        import truststore

        # The system's certificates, a school's among them, and those that SSL_CERT_FILE names.
        trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trusted.set_default_verify_paths()
        try:
            client = httpx.Client(
                headers=self._headers,
                timeout=httpx.Timeout(GIVE_UP_SECONDS, connect=_CONNECT_SECONDS),
                verify=trusted,
                trust_env=not _is_local(urlsplit(self._link.server).hostname),
            )
        except ImportError as error:
            raise RoomError(words.NEEDS_SOCKS) from error
        except ValueError as error:
            raise RoomError(words.BAD_PROXY.format(error)) from error
        weakref.finalize(self, client.close)
        return client


def _is_untrusted(error: BaseException | None) -> bool:
    """Whether a certificate that isn't trusted caused this error, which httpx may have wrapped."""
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _is_local(host: str | None) -> bool:
    """Whether a host is on this network. A proxy can't reach it, and shouldn't see its tokens."""
    with suppress(OSError):
        return not all(ip_address(found[4][0]).is_global for found in socket.getaddrinfo(host, 0))
    return "." not in str(host).removesuffix(".local")


def _decoded(data: bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(data)
    return None
