"""As much of Binder as can be checked without Docker."""

import re
import shutil
import sys
from importlib.metadata import distribution
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from run import ROOT
from tests.browser.lab import Clock, Notebook, jupyter
from tests.browser.lesson import teach
from tests.checkout import NOTEBOOK_NAMES, copy_checkout
from tests.slow.environments import Environment, output_of

# What repo2docker's environment.yml asks for, by its names on PyPI.
BASE = ["ipywidgets", "jupyterhub", "jupyterlab", "notebook"]
BASE += ["jupyter-offlinenotebook", "jupyter-resource-usage"]
CONDA_NAMES = {
    "jupyterhub-base": "jupyterhub",
    "nbconvert-core": "nbconvert",
    "python-fastjsonschema": "fastjsonschema",
}

# Peak memory of the largest process that the notebooks start, in KiB.
RUN_ALL = """
import os, resource, nbclient, nbformat
for name in os.listdir("notebooks"):
    if name.endswith(".ipynb"):
        nbclient.execute(nbformat.read(f"notebooks/{name}", 4))
        print(name)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def base_versions():
    """The Python packages that repo2docker locks for our runtime, as constraints for pip."""
    python = (ROOT / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    conda = distribution("jupyter-repo2docker").locate_file("repo2docker/buildpacks/conda")
    lock = conda / f"environment.py-{python}-linux-64.lock"
    locked = re.findall(r"/([a-z][\w-]*)-([^-/]+)-py\w+\.", lock.read_text())
    return "\n".join(f"{CONDA_NAMES.get(name, name)}=={version}" for name, version in locked)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """On Binder, the repository is the home folder."""
    return copy_checkout(tmp_path_factory.mktemp("binder") / "home")


@pytest.fixture(scope="module")
def binder(home):
    """repo2docker's own packages, and then the Dockerfile's two steps."""
    (home.parent / "base.txt").write_text(base_versions())
    binder = Environment(home.parent / "env", "--constraint", home.parent / "base.txt", *BASE)
    binder.base = binder.packages()
    binder.pip("install", "--no-compile", "-r", "binder/requirements.txt", cwd=home)
    shutil.rmtree(home / "clock_widget")  # From here on, only the installed copy can serve.
    binder.run("bash", "binder/postBuild", cwd=home, HOME=str(home))
    return binder


@pytest.fixture(scope="module")
def url(binder, home):
    variables = binder.variables | {"JUPYTER_CONFIG_DIR": str(home / ".jupyter")}
    with jupyter(home, ("jupyterlab", "--allow-root"), python=binder.python, **variables) as url:
        yield url


def test_the_source_is_copied_before_it_is_installed(home):
    dockerfile = output_of(sys.executable, "-m", "repo2docker", "--no-build", home)
    copy, install = "src/ ${REPO_DIR}", '-r "binder/requirements.txt"'
    assert dockerfile.index(copy) < dockerfile.index(install) < dockerfile.index("binder/postBuild")


def test_the_base_is_kept_and_all_that_is_added_is_pinned_and_consistent(binder):
    packages = {package for package in binder.packages() if "clock-widget" not in package}
    pins = set(re.findall(r"^\S+==\S+", (ROOT / "binder/requirements.txt").read_text(), re.M))
    assert packages == binder.base | pins
    assert "No broken requirements" in binder.pip("check")


def test_every_notebook_runs_in_half_of_binders_memory(binder, home):
    *ran, peak = binder.run(binder.python, "-c", RUN_ALL, cwd=home).split()
    assert set(ran) == NOTEBOOK_NAMES
    assert 50_000 < int(peak) < 500_000


def test_jupyterlab_starts_with_no_warning_about_what_we_add(url, home):
    log = (home / ".private" / f"{urlsplit(url).port}.log").read_text()
    assert "is running at" in log
    warnings = re.findall(r".*\wWarning\b.*", log)
    # Binder's own Jupyter reads an old setting of its own, whatever is added to it.
    assert [warning for warning in warnings if "ServerApp.token" not in warning] == []


def test_jupyterlab_opens_on_a_game(url, home, new_page):
    with urlopen(url) as front_door:
        assert front_door.url.rstrip("?").endswith("/lab/tree/notebooks/1-play.ipynb")
    notebook = Notebook(new_page(), url, home, "notebooks/1-play.ipynb")
    notebook.command("notebook:run-cell")
    notebook.clock().finish()
    notebook.clock().shows("in 1 game")


def test_the_voila_link_shows_no_code_and_no_answer_until_reveal(url, new_page):
    page = new_page()
    page.goto(f"{url}/voila/render/notebooks/0-guess-first.ipynb")
    page.locator(".clock-widget").wait_for(timeout=90_000)
    clock = Clock(page.locator(".clock-widget"))
    assert not re.search(r"import|ClockWidget|in 13|7\.7", page.inner_text("body"))
    teach(clock)
