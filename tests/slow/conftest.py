import subprocess
import sys

import pytest

from tests.servers import static_site


@pytest.fixture(scope="session")
def site_with_lab(tmp_path_factory):
    """The whole site, as `run.py site` writes it."""
    folder = tmp_path_factory.mktemp("whole-site")
    subprocess.run([sys.executable, "-m", "clock_widget.site", folder], check=True)
    with static_site(folder) as url:
        yield url
