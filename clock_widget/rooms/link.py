"""A room's link."""

from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from .names import room_name


class Link(NamedTuple):
    server: str
    room: str

    @classmethod
    def parse(cls, link: object) -> "Link":
        """Read a room's server and name from the link of any of its pages.

        >>> Link.parse("http://192.168.1.20:8013/rooms/7B/projector")
        Link(server='http://192.168.1.20:8013', room='7b')
        """
        complaint = f"room must be a link like 'http://192.168.1.20:8013/rooms/7b', not {link!r}"
        if not isinstance(link, str):
            raise TypeError(complaint)
        parts = urlsplit(link.strip())
        prefix, found, rest = parts.path.rstrip("/").rpartition("/rooms/")
        room, _, page = rest.partition("/")
        is_web = parts.scheme in ("http", "https") and parts.hostname
        if not (is_web and found and page in ("", "projector", "results.csv")):
            raise ValueError(complaint)
        return cls(f"{parts.scheme}://{parts.netloc.lower()}{prefix}", room_name(unquote(room)))
