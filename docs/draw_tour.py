"""Draw the tour's pictures from the code on its page: .venv/bin/python docs/draw_tour.py"""

import io
import re
from pathlib import Path

import matplotlib.pyplot as plt
from PIL import Image

DOCS = Path(__file__).parent
IN_THE_README = ("1-play", "3-why-exactly", "7-what-if")

_PICTURE_AND_CODE = re.compile(r"\(tour/([\w-]+)\.png\)\n\n```python\n(.*?)```", re.S)
_DOTS_AN_INCH = 80


def draw(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    names: dict[str, object] = {}
    pictures = {}
    for name, code in _PICTURE_AND_CODE.findall((DOCS / "tour.md").read_text("utf-8")):
        exec(code, names)
        pictures[name] = _take_picture()
    pictures["strip"] = _side_by_side([pictures[name] for name in IN_THE_README])
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png", optimize=True)


def _take_picture() -> Image.Image:
    png = io.BytesIO()
    plt.savefig(png, dpi=_DOTS_AN_INCH)
    plt.close()
    return Image.open(png).convert("RGB")


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    strip = Image.new("RGB", (width * len(pictures), height))
    for nth, picture in enumerate(pictures):
        strip.paste(picture, (width * nth, 0))
    return strip


if __name__ == "__main__":
    plt.switch_backend("Agg")
    draw(DOCS / "tour")
