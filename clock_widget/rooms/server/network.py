"""The links by which other devices reach this server."""

from ipaddress import ip_address

import ifaddr


def link(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_links(address: str, port: int) -> list[str]:
    """The links to a server at this address. They change when the computer changes network."""
    bound = ip_address(address)
    if bound.is_unspecified:
        found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
        addresses = [ip_address(ip) for ip in found if isinstance(ip, str)]  # IPv4 only.
        addresses = [ip for ip in addresses if not ip.is_link_local]
    else:
        addresses = [bound]
    return [link(str(ip), port) for ip in addresses if not ip.is_loopback]
