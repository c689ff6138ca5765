"""Starting the server, and telling the teacher its links."""

import gc
import socket
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import uvicorn

from ...stats.luck import Luck
from .routes import create_app
from .store import Store


def serve(host: str, port: int, database: Path) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise OSError(f"can't listen on {host}, port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, every answer waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address, port = listener.getsockname()[:2]
    bound = ip_address(address)
    shared = _network_addresses() if bound.is_unspecified else [] if bound.is_loopback else [host]
    links = [
        _link(name, port) for name in shared or ["localhost" if bound.is_unspecified else host]
    ]

    store = Store(database)
    with listener, closing(store.db), suppress(KeyboardInterrupt):
        app = create_app(store, links[0] if shared else None)
        Luck(1, 13).usual_wins()  # Load SciPy now, and not in the middle of someone's game.
        gc.freeze()
        print(_welcome(links, store.secret, database, bool(shared)), flush=True)
        # No access log: it would record players' addresses.
        config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_keep_alive=30)
        uvicorn.Server(config).run([listener])


def _welcome(links: list[str], secret: str, database: Path, shared: bool) -> str:
    lines = [
        "The Clock leaderboard is running. Ctrl+C stops it.",
        "",
        f"  Choose a room:      {links[0]}/",
        *(f"    or else           {link}/" for link in links[1:]),
        f"  Teacher (secret):   {links[0]}/teacher#{secret}",
        f"  Games are kept in:  {database}",
    ]
    if not shared:
        lines += ["", "Only this computer can join. To let a class in, add --host 0.0.0.0"]
    return "\n".join(lines)


def _link(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_addresses() -> list[str]:
    """This computer's IPv4 addresses that another device might reach."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ip_address(ip) for ip in found if isinstance(ip, str)]
    return [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
