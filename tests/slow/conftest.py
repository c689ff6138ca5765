import re
import subprocess
import sys

import pytest

from run import find_browser
from tests.browser.screen import Sweep
from tests.servers import static_site


@pytest.fixture(scope="session")
def site_with_lab(tmp_path_factory):
    """The whole site, as `run.py site` writes it."""
    folder = tmp_path_factory.mktemp("whole-site")
    subprocess.run([sys.executable, "-m", "clock_widget.site", folder], check=True)
    with static_site(folder) as url:
        yield url


@pytest.fixture
def sweep(request):
    """Its faults fail the test, once its contact sheet has been written."""
    sweep = Sweep(re.sub(r"\W+", "-", request.node.name).strip("-"))
    yield sweep
    sweep.write_contact_sheet()
    assert not sweep.faults, "\n".join(f"{at}: {found}" for at, found in sweep.faults.items())


@pytest.fixture
def browser_with_cache(browser):
    """Playwright switches off the cache that keeps a page alive for Back and Forward."""
    with browser.browser_type.launch(
        executable_path=find_browser(),
        args=["--disable-background-networking", "--enable-features=BackForwardCache"],
        ignore_default_args=["--disable-back-forward-cache"],
    ) as with_cache:
        yield with_cache
