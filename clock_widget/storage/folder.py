"""Where the user's data lives."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("CLOCK_WIDGET_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("clock-widget", False)
    )
