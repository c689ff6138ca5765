"""Starting servers on loopback, for the tests and the benchmarks."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

import uvicorn

from clock_widget.rooms.server.routes.app import create_app
from clock_widget.rooms.server.store import Store


def eventually(probe, seconds=60):
    """Wait for something that must come to be true, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(arguments, folder, path="/", python=sys.executable, **environment):
    """Run `python -m ...` on a free port with settings of its own, and yield its address."""
    port = free_port()
    private = folder / ".private"
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "XDG_CONFIG_HOME"]
    names += ["CLOCK_WIDGET_HOME", "XDG_STATE_HOME"]
    environment = os.environ | {name: str(private / name) for name in names} | environment
    private.mkdir(exist_ok=True)
    command = [python, "-m", *map(str, arguments), f"--port={port}"]
    log = private / f"{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        )

    def answers():
        assert process.poll() is None, log.read_text()
        with suppress(OSError), urlopen(f"http://127.0.0.1:{port}{path}", timeout=30):
            return True

    try:
        eventually(answers)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


class Server:
    """A room's server on loopback, which a test may stop and start on the same port and file."""

    def __init__(self, database):
        self.database = database
        self.port = 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def teacher_link(self):
        return f"{self.url}/teacher#{self.secret}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def call(self, path, body=None, token=None, method=None):
        """The status, and the JSON or the bytes."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = Request(self.url + quote(path, "/?=%"), data, headers, method=method)
        try:
            response = urlopen(request, timeout=60)
        except HTTPError as error:
            response = error
        with response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read()

    def standings(self, room):
        return self.call(f"/api/rooms/{room}")[1]


class ServerInProcess(Server):
    """The real routes and database in a thread, which starts in a moment."""

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        started = Future()
        self._thread = threading.Thread(target=self._serve, args=[listener, started], daemon=True)
        self._thread.start()
        self.secret, self._uvicorn = started.result(60)
        self.call("/api/rooms/ready")

    def _serve(self, listener, started):
        with listener, closing(Store(self.database)) as store:
            config = uvicorn.Config(create_app(store), log_config=None, lifespan="off", ws="none")
            server = uvicorn.Server(config)
            started.set_result((store.secret, server))
            server.run([listener])

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join(60)

    kill = stop


class RealServer(Server):
    """`clock-widget serve`, for what only a process of its own can show."""

    def __init__(self, database, before=""):
        """`before` is Python to run first in the server's process, such as to lower a limit."""
        self.before = before
        self.log = database.with_suffix(".log")
        super().__init__(database)

    def start(self):
        code = f"{self.before}\nfrom clock_widget.cli import main; main()"
        command = [sys.executable, "-c", code, "serve", f"--port={self.port}"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, f"--db={self.database}"], stdout=subprocess.PIPE, stderr=log, text=True
            )
        line = next((line for line in self.process.stdout if "Teacher" in line), None)
        assert line, self.log.read_text()
        port, self.secret = re.search(r"http://127\.0\.0\.1:(\d+)/teacher#(\S+)", line).groups()
        self.port = int(port)
        self.call("/api/rooms/ready")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@contextmanager
def static_site(folder, handler=None):
    """Serve a folder under /maths/clock/, as a host that knows nothing of the site would."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(handler or Files, directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{Files.PATH}"
        server.shutdown()


class Files(SimpleHTTPRequestHandler):
    PATH = "/maths/clock/"

    def translate_path(self, path):
        is_ours = path.startswith(self.PATH)
        return super().translate_path(path.removeprefix(self.PATH) if is_ours else "/nothing")

    def guess_type(self, path):
        """It knows only the three types that every host does."""
        known = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
        return known.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *_):
        pass
