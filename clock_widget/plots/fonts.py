"""Drawing users' own words, in whatever script they are written."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font
from numpy.typing import NDArray

_LONGEST_NAME = 60


def drawable_names(names: Iterable[str]) -> list[str]:
    """Each name as a plot shows it. One that no font can draw gets a number, in a printed key."""
    shown: list[str] = []
    key: list[str] = []
    for name in names:
        tidy = " ".join(unicodedata.normalize("NFC", name).split())
        if font_families(tidy) is None:
            key.append(f"#{len(key) + 1} {tidy}")
            shown.append(f"#{len(key)}")
        else:
            shown.append(tidy if len(tidy) <= _LONGEST_NAME else f"{tidy[: _LONGEST_NAME - 1]}…")
    if key:
        print("The fonts here can't draw these names, so the plot numbers them:", *key, sep="\n")
    return shown


def literal(text: str) -> dict[str, Any]:
    """Text settings for words that may hold a user's own: any script, and never read as maths."""
    return {"fontfamily": font_families(text), "parse_math": False, "usetex": False}


def font_families(text: str) -> list[str] | None:
    """The usual fonts, and then any others that this text needs. None if it can't be drawn."""
    if matplotlib.__version_info__ < (3, 11) and any(map(_needs_shaping, text)):
        return None
    families = list(matplotlib.rcParams["font.family"])
    usual = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    missing = {code for code in map(ord, text.replace("\n", "")) if not usual.get_char_index(code)}
    for family, letters in _installed().items() if missing else ():
        if has := {code for code in missing if code in letters}:
            families.append(family)
            missing -= has
    return None if missing else families


@cache
def _installed() -> dict[str, NDArray[np.int32]]:
    """The letters in each family's regular font. matplotlib warns about any other weight."""
    # matplotlib lists the fonts once and for all, so it misses any that were installed later.
    known = font_manager.fontManager
    for file in set(font_manager.findSystemFonts()) - {font.fname for font in known.ttflist}:
        with suppress(OSError, RuntimeError):  # such as a font of coloured pictures
            known.addfont(file)
    fonts = {}
    for font in sorted(known.ttflist, key=lambda font: ("Sans" not in font.name, font.name)):
        regular = (font.weight, font.style, font.stretch) == (400, "normal", "normal")
        # A "Last Resort" font claims every letter, and draws each as a box.
        if regular and "lastresort" not in font.name.lower().replace(" ", ""):
            with suppress(OSError, RuntimeError):
                fonts[font.name] = np.fromiter(FT2Font(font.fname).get_charmap(), np.int32)
    return fonts


def _needs_shaping(letter: str) -> bool:
    """Before 3.11, matplotlib sets letters left to right one by one, which garbles these."""
    joins = unicodedata.category(letter).startswith("M")
    return joins or unicodedata.bidirectional(letter) in ("R", "AL")
