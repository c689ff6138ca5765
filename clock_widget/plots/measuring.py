"""Measuring words in their own font, and breaking them into lines. Lengths are in points."""

import re
from functools import lru_cache
from typing import Any

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties, findfont
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

_HINTING = 1.04
"""Letters that are fitted to pixels come out a little wider than their outlines."""

_SMALLEST_SHARE = 0.8


def font_size(setting: str) -> float:
    """The size in one of matplotlib's settings, which may be a word such as "large"."""
    settings: Any = rcParams
    return FontProperties(size=settings[setting]).get_size_in_points()


def axes_size(ax: Axes) -> tuple[float, float]:
    points_a_pixel = 72 / ax.figure.dpi
    return ax.bbox.width * points_a_pixel, ax.bbox.height * points_a_pixel


def text_width(words: str, font: FontProperties) -> float:
    """The width of the longest line."""
    return max(_line_width(line, font.copy(), findfont(font)) for line in words.split("\n"))


def wrapped(words: str, font: FontProperties, room: float) -> str:
    """Break the words into lines no wider than `room`: after punctuation, where that is enough."""
    lines: list[str] = []
    for paragraph in words.split("\n"):
        lines.append("")
        for phrase in re.split(r"(?<=[,.:]) ", paragraph):
            for piece in [phrase] if text_width(phrase, font) <= room else phrase.split(" "):
                longer = f"{lines[-1]} {piece}" if lines[-1] else piece
                if lines[-1] and text_width(longer, font) > room:
                    lines.append(piece)
                else:
                    lines[-1] = longer
    return "\n".join(lines)


def fit(text: Text, room: float) -> None:
    """Make a text a little smaller if it is wider than `room`, and then wrap it if it still is."""
    font = text.get_fontproperties()
    width = text_width(text.get_text(), font)
    if width > room:
        text.set_fontsize(font.get_size_in_points() * max(_SMALLEST_SHARE, 0.99 * room / width))
        text.set_text(_evenly_wrapped(text.get_text(), text.get_fontproperties(), room))


def _evenly_wrapped(words: str, font: FontProperties, room: float) -> str:
    """The narrowest wrapping that takes no more lines, so that no word is left on its own."""
    ways = [wrapped(words, font, share * room) for share in (0.6, 0.7, 0.8, 0.9, 1)]
    return min(ways, key=lambda way: way.count("\n"))


@lru_cache(maxsize=4096)
def _line_width(line: str, font: FontProperties, _file: str) -> float:
    """The width of one line of text. The font's file is an argument only to key the cache."""
    if not line:
        return 0
    width, _, _ = text_to_path.get_text_width_height_descent(line, font, ismath=False)
    return _HINTING * width
