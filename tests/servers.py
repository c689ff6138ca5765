"""Starting real servers on loopback, for the tests and the benchmarks."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen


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


class Leaderboard:
    """`clock-widget serve`, which a test may kill and start again on the same port and file."""

    def __init__(self, database, before=""):
        """`before` is Python to run first in the server's process, such as to lower a limit."""
        self.database = database
        self.before = before
        self.log = database.with_suffix(".log")
        self.port = 0
        self.start()

    def start(self):
        code = f"{self.before}\nfrom clock_widget.cli import main; main()"
        command = [sys.executable, "-c", code, "serve", f"--port={self.port}"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, f"--db={self.database}"], stdout=subprocess.PIPE, stderr=log, text=True
            )
        line = next((line for line in self.process.stdout if "Teacher" in line), None)
        assert line, self.log.read_text()
        self.teacher_link, self.url, port, self.secret = re.search(
            r"((http://127\.0\.0\.1:(\d+))/teacher#(\S+))", line
        ).groups()
        self.port = int(port)
        self.call("/api/rooms/ready")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        """As Ctrl+C does, which leaves everything in the one file."""
        self.process.terminate()
        self.process.wait()
        self.kill()
        with closing(sqlite3.connect(self.database)) as db:  # Windows can only kill it.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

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


@contextmanager
def static_site(folder):
    """Build the site, and serve it from a subfolder with no headers of its own."""
    run = [sys.executable, "-m", "clock_widget.site", folder / "maths/clock"]
    subprocess.run(run, check=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/maths/clock/"
        server.shutdown()


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass
