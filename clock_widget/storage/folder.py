"""Where the user's data lives."""

import os
from pathlib import Path


def data_folder() -> Path:
    import platformdirs  # Here, since the site has no files and so does without it.

    chosen = os.environ.get("CLOCK_WIDGET_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("clock-widget", False)
    )
