"""run.py's install, for real: in an awkward folder, and behind a school's own index."""

import os
import ssl
import subprocess
import sys
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

import run
from tests.checkout import copy_checkout
from tests.slow.environments import output_of


def test_any_kernel_from_the_environment_finds_the_checkout_under_a_name_with_accents(tmp_path):
    checkout = copy_checkout(tmp_path / "José Álvarez")
    progress = output_of(sys.executable, "run.py", "serve", "--help", cwd=checkout)
    assert "[3/3]" in progress
    assert "Trying pip" not in progress
    for file in checkout.glob(".venv/lib/*/*/*.pth"):
        file.unlink()  # Python skips one that has the Mac's hidden flag.

    python = checkout / ".venv/bin/python"
    (checkout / "clock_widget/edit.py").write_text("print('edited')")
    assert output_of(python, "-I", "-m", "clock_widget.edit") == "edited\n"
    assert output_of(python, "-I", "-m", "clock_widget", "--version").startswith("clock-widget 0.")
    assert "clock-widget" in output_of(python, "-I", "-m", "pip", "list")


@pytest.fixture
def school(tmp_path):
    """An index with one package, which also answers as a proxy. It notes what it is asked for."""
    (tmp_path / "lesson").mkdir()
    with zipfile.ZipFile(tmp_path / "lesson/lesson-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(
            "lesson-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: lesson\nVersion: 1"
        )

    class Index(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            server.asked.append(path)
            return f"{tmp_path}{urlsplit(path).path}"

    with ThreadingHTTPServer(("127.0.0.1", 0), Index) as server:
        server.asked = []
        yield server


@pytest.fixture
def fetch(school, tmp_path, monkeypatch):
    """Have uv look for the school's package, set up as run.py would from this pip.conf."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))

    def fetch(configuration):
        (tmp_path / "pip.conf").write_text(configuration)
        settings = run.pip_settings([sys.executable, "-m", "pip"])
        environment = run.uv_environment(settings) | {"UV_PYTHON": sys.executable}
        # Without this, a mistake here would send uv to the public index.
        assert "UV_DEFAULT_INDEX" in environment
        command = [
            sys.executable,
            "-m",
            "uv",
            "pip",
            "install",
            "--dry-run",
            "--no-cache",
            "lesson",
        ]
        threading.Thread(target=school.serve_forever).start()
        try:
            return subprocess.call(command, env=environment) == 0
        finally:
            school.shutdown()

    return fetch


def test_uv_uses_pips_index_and_a_variable_outranks_the_file(school, fetch, monkeypatch):
    index = f"http://127.0.0.1:{school.server_port}"
    assert fetch(f"[global]\nindex-url = {index}/empty\n[install]\nindex-url = {index}")
    monkeypatch.setenv("PIP_INDEX_URL", f"{index}/empty")
    assert not fetch(f"[install]\nindex-url = {index}")
    assert fetch(f"[global]\nextra-index-url =\n  {index}/other\n  {index}")


def test_uv_uses_pips_proxy(school, fetch):
    address = f"http://127.0.0.1:{school.server_port}"
    assert fetch(f"[global]\nindex-url = {address}\nproxy = {address}")
    assert f"{address}/lesson/" in school.asked  # Only a proxy is sent the whole address.


def test_uv_keeps_to_a_folder_of_wheels_when_pip_would(school, fetch, tmp_path):
    index = f"[global]\nindex-url = http://127.0.0.1:{school.server_port}"
    assert fetch(f"{index}\nno-index = yes\nfind-links = {tmp_path} {tmp_path}/lesson")
    assert school.asked == []


def test_uv_trusts_the_certificate_that_pip_trusts(school, fetch, tmp_path):
    request = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out school.pem -subj /CN=school"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
    )
    output_of(*request.split(), cwd=tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "school.pem", tmp_path / "key.pem")
    school.socket = context.wrap_socket(school.socket, server_side=True)
    index = f"[global]\nindex-url = https://127.0.0.1:{school.server_port}"
    assert not fetch(index)
    assert fetch(f"{index}\ncert = {tmp_path}/school.pem")
    assert fetch(f"{index}\ntrusted-host = 127.0.0.1")
