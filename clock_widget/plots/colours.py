"""The plots' colours, worked out from the background that they are drawn on."""

import colorsys
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb, to_rgba
from matplotlib.typing import ColorType

# These suit white paper. A Palette makes each as light or as dark as its own paper needs.
GREEN = "#0f6b4d"
ORANGE = "#c2410c"
GOLD = "#f0b840"
GREY = "#6b7280"
_INK = "#1d2529"

_INK_CONTRAST = 11


class _Contrasts(NamedTuple):
    """Contrast ratios, as WCAG defines them. It asks 3 of a line."""

    band: float
    bar: float
    faint_line: float
    line: float
    """Against a band, and so more against the paper."""


# The eye needs more on dark paper than the ratio allows for.
_ON_LIGHT = _Contrasts(band=1.27, bar=2.35, faint_line=3.05, line=3.05)
_ON_DARK = _Contrasts(band=1.5, bar=3.2, faint_line=4, line=4.5)
_STEPS = np.linspace(0, 1, 51).tolist()


@dataclass(frozen=True)
class Palette:
    """Colours that can be seen on `paper`, which is the colour behind a plot's data."""

    paper: str

    @classmethod
    def of(cls, ax: Axes) -> Self:
        """The palette for these Axes, from their own colour and whatever shows through it."""
        # Behind a transparent figure is a page on which its labels can be read.
        paper = _opposite(ax.xaxis.label.get_color())
        for layer in (ax.get_figure(root=True), ax.figure, ax):
            if layer is not None and layer.patch.get_visible():
                colour = to_rgba(layer.patch.get_facecolor())
                paper = _mixed(paper, colour, colour[3])
        return cls(paper)

    @property
    def _is_dark(self) -> bool:
        return _opposite(self.paper) == "white"

    @property
    def ink(self) -> str:
        """The colour for words, and for the exact odds."""
        return self._strengthened(_INK, _INK_CONTRAST)

    def line(self, colour: ColorType) -> str:
        """The nearest shade of `colour` that stands out, from the paper and from a band."""
        return self._strengthened(colour, self._wanted.line)

    def faint_line(self, colour: ColorType) -> str:
        """The faintest shade of `colour` that will do for a line on bare paper."""
        return self._tint(self.line(colour), self._wanted.faint_line)

    def bar(self, colour: ColorType) -> str:
        return self._tint(self.line(colour), self._wanted.bar)

    def band(self, colour: ColorType = GREEN) -> str:
        """A wash of `colour`, to go behind lines and names."""
        return self._tint(self.line(colour), self._wanted.band)

    @property
    def _wanted(self) -> _Contrasts:
        return _ON_DARK if self._is_dark else _ON_LIGHT

    def _tint(self, colour: ColorType, ratio: float) -> str:
        tints = (_mixed(self.paper, colour, share) for share in _STEPS)
        return next((tint for tint in tints if contrast(tint, self.paper) >= ratio), to_hex(colour))

    def _strengthened(self, colour: ColorType, ratio: float) -> str:
        """Keep the hue, and move the lightness away from the paper's until it has this contrast."""
        hue, lightness, saturation = colorsys.rgb_to_hls(*to_rgb(colour))
        furthest = 1 if self._is_dark else 0
        for share in _STEPS:
            moved = lightness + share * (furthest - lightness)
            shade = to_hex(np.clip(colorsys.hls_to_rgb(hue, moved, saturation), 0, 1).tolist())
            # A band takes away some of the contrast, and a little more for its rounding.
            if contrast(shade, self.paper) >= ratio * self._wanted.band * 1.05:
                break
        return shade


def contrast(one: ColorType, other: ColorType) -> float:
    """WCAG's contrast ratio, from 1 for equal colours to 21 for black and white."""
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: ColorType) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in to_rgb(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _opposite(colour: ColorType) -> str:
    return max("white", "black", key=lambda extreme: contrast(colour, extreme))


def _mixed(under: ColorType, over: ColorType, share: float) -> str:
    pairs = zip(to_rgb(under), to_rgb(over), strict=True)
    red, green, blue = (below + share * (above - below) for below, above in pairs)
    return to_hex((red, green, blue))
