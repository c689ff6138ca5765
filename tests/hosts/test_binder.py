"""As much of Binder as can be checked without Docker."""

import os
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from run import ROOT
from tests.browser.lab import Notebook, jupyter

# Peak memory of the largest process that the notebooks start, in KiB.
RUN_ALL = """
import glob, resource, nbclient, nbformat
for path in glob.glob("notebooks/*.ipynb"):
    nbclient.execute(nbformat.read(path, 4))
    print(path)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    copy = tmp_path_factory.mktemp("binder") / "repository"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules"))
    return copy


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def test_the_source_is_copied_before_it_is_installed(repository):
    dockerfile = output_of(sys.executable, "-m", "repo2docker", "--no-build", repository)
    copy, install = "src/ ${REPO_DIR}", '-r "binder/requirements.txt"'
    assert dockerfile.index(copy) < dockerfile.index(install) < dockerfile.index("binder/postBuild")


def test_an_environment_made_from_binder_alone_runs_everything(repository, tmp_path, new_page):
    venv.create(tmp_path / "env", with_pip=True)
    python = tmp_path / "env/bin/python"
    output_of(
        python, "-m", "pip", "install", "--quiet", "-r", "binder/requirements.txt", cwd=repository
    )
    shutil.rmtree(repository / "clock_widget")  # From here on, only the installed copy can serve.
    inside = {"PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}"}
    output_of(
        "bash",
        "binder/postBuild",
        cwd=repository,
        env=os.environ | inside | {"HOME": str(tmp_path)},
    )

    *ran, peak = output_of(python, "-c", RUN_ALL, cwd=repository, env=os.environ | inside).split()
    assert len(ran) == 4
    assert 50_000 < int(peak) < 500_000

    app = ("jupyterlab", "--allow-root")
    with jupyter(
        repository, app, python=python, JUPYTER_CONFIG_DIR=str(tmp_path / ".jupyter"), **inside
    ) as url:
        with urlopen(url) as front_door:
            assert front_door.url.rstrip("?").endswith("/lab/tree/notebooks/1-play.ipynb")
        notebook = Notebook(new_page(), url, repository, "notebooks/1-play.ipynb")
        notebook.command("notebook:run-cell")
        notebook.clock().finish()
        expect(notebook.clock().root).to_contain_text("in 1 game.")
