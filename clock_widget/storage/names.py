"""When two names are the same name, in a spreadsheet or in a room.

A room's database stores these keys, so a change to them needs a migration there.
"""

import unicodedata


def tidy(name: str) -> str:
    """The name with single spaces, and with its accents in one standard form."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """A key for comparing names. Names with the same key belong to one player."""
    if name.isascii():
        return " ".join(name.lower().split())
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return tidy(unicodedata.normalize("NFKC", visible)).casefold()
