"""Python and JavaScript describe what crosses between them alike."""

import subprocess
import sys
from pathlib import Path

from clock_widget import ClockWidget
from clock_widget.session.state import State


def test_javascripts_types_are_the_ones_that_python_writes():
    writer = Path(__file__).parents[2] / "js" / "write_types.py"
    assert subprocess.call([sys.executable, writer, "--check"]) == 0


def test_the_widget_syncs_exactly_those_traits():
    ours = set(ClockWidget().keys) - set(ClockWidget.__base__().keys) - {"_css", "_changes"}
    assert ours == set(State.__annotations__)
