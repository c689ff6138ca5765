"""Reading a finished plot."""

import numpy as np
from matplotlib.text import Text


def line(ax, label):
    return next(line for line in ax.lines if label in line.get_label())


def words(ax):
    ax.figure.canvas.draw()
    return "\n".join(text.get_text() for text in ax.figure.findobj(Text))


def picture(ax):
    ax.figure.canvas.draw()
    return np.array(ax.figure.canvas.buffer_rgba()).tobytes()
