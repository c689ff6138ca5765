import matplotlib.pyplot as plt
import pytest

from clock_widget import Luck, plots
from clock_widget.exercises.sliders import with_sliders


def test_a_slider_starts_at_the_default_and_redraws_the_plot():
    asked = []

    def plot(wins=2, prior=(1, 1)):
        asked.append((wins, prior))
        return plots.belief(Luck(wins, 10), prior)

    *sliders, picture = with_sliders(plot, wins=[1, 2, 3], prior={"flat": (1, 1)}).children
    before = picture.value
    sliders[0].value = 3
    assert asked == [(2, (1, 1)), (3, (1, 1))]
    assert picture.value != before
    assert plt.get_fignums() == []


def test_a_tuple_is_a_range_as_in_interact():
    def plot(ranks=4, chance=0.25):
        return plots.belief(Luck(1, 10, ranks=ranks), chance=chance)

    ranks, chance, _ = with_sliders(plot, ranks=(2, 13), chance=(0, 1, 0.05)).children
    ranks.value = 7
    assert (ranks.min, ranks.value, ranks.max) == (2, 7, 13)
    assert (chance.value, chance.step) == (0.25, 0.05)
    with pytest.raises(ValueError, match="outside"):
        with_sliders(plot, ranks=(5, 13))
    with pytest.raises(TypeError, match="no argument 'suits'"):
        with_sliders(plot, suits=(1, 4))
