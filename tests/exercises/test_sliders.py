import matplotlib.pyplot as plt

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
