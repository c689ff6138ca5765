"""Every plot in every style and place. Look at the contact sheets, in build/plots."""

import io

import matplotlib.pyplot as plt
import pytest
from PIL import Image

from run import ROOT
from tests.plots.settings import PLACES, PLOTS, STYLES, faults, styled

COLUMNS, WIDTH = 4, 500


def thumbnail(figure):
    png = io.BytesIO()
    figure.savefig(png, dpi=2 * WIDTH / figure.get_figwidth())
    plt.close(figure)
    return Image.open(png).reduce(2)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("style", STYLES)
def test_words_are_whole_and_apart_and_data_is_in_view_and_clear(style, place):
    found, pictures = [], []
    for name, plot in PLOTS.items():
        with styled(style):
            axes = place(plot)
            found += [f"{name}: {fault}" for fault in faults(axes)]
            pictures.append(thumbnail(axes[0].figure))
    height, rows = max(picture.height for picture in pictures), -(-len(pictures) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * WIDTH, rows * height), "grey")
    for nth, picture in enumerate(pictures):
        sheet.paste(picture, (nth % COLUMNS * WIDTH, nth // COLUMNS * height))
    (ROOT / "build/plots").mkdir(parents=True, exist_ok=True)
    sheet.save(ROOT / f"build/plots/{style}-{place.__name__}.png")
    assert found == []
