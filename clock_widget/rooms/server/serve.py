"""Starting and stopping the server, and what it prints."""

import asyncio
import gc
import logging
import signal
import socket
import time
from contextlib import closing, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path

import uvicorn

from ...storage.versions import explained
from .connections import STALL_SECONDS, WatchingLoop, allow_open_files
from .network import link, network_links
from .routes.app import create_app
from .store import Store


def serve(host: str, port: int, database: Path, new_secret: bool = False) -> None:
    allow_open_files()
    with _listen(host, port) as listener, closing(Store(database)) as store:
        if new_secret:
            with explained(f"the database {database}"):
                store.replace_secret()
        address, port = listener.getsockname()[:2]
        loop = WatchingLoop()
        config = uvicorn.Config(
            loop.making_room(create_app(store, partial(network_links, address, port))),
            http="httptools",
            ws="none",
            log_level="error",
            access_log=False,  # It would record players' addresses.
            timeout_keep_alive=STALL_SECONDS,
        )
        server = uvicorn.Server(config)
        _stop_on_signals(server)
        _print_each_warning_once()
        gc.freeze()
        # localhost keeps working when the computer changes network.
        here = link("localhost" if ip_address(address).is_unspecified else host, port)
        print(_welcome(here, network_links(address, port), store.secret, database), flush=True)
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(server.serve([listener]))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # "::" is every address, and the links that are given out are IPv4's.
        both = host == "::"
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except ValueError as error:
        raise OSError(f"can't listen on {host} for IPv4 too, so use --host 0.0.0.0") from error
    except OSError as error:
        raise OSError(f"can't listen on {host}, port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, every answer waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Stop cleanly on signals that would end the process before the database is closed."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # nohup asks for SIGHUP to be ignored.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def _print_each_warning_once() -> None:
    """A full disk or too many open files fails every request. Say so once a minute, in one line."""
    printed: dict[str, float] = {}

    def is_new(record: logging.LogRecord) -> bool:
        if record.exc_info and isinstance(error := record.exc_info[1], OSError):
            record.msg, record.args, record.exc_info = f"The network failed: {error}", (), None
        message, now = record.getMessage(), time.monotonic()
        if message in printed and now - printed[message] < 60:
            return False
        printed[message] = now
        return True

    for name in ("asyncio", "clock_widget"):
        logging.getLogger(name).addFilter(is_new)


def _welcome(here: str, shared: list[str], secret: str, database: Path) -> str:
    first, *others = shared or [here]
    lines = [
        "The Clock server is running. Ctrl+C stops it.",
        "",
        f"  Players:            {first}/",
        *(f"    or else           {other}/" for other in others),
        f"  Teacher (secret):   {here}/teacher#{secret}",
        f"  Games are kept in:  {database}",
    ]
    if not shared:
        lines += ["", "Only this computer can join. To let a class in, add --host 0.0.0.0"]
    return "\n".join(lines)
