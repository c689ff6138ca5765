"""Driving Debian's Firefox and WebKit, which Playwright can't: it needs its own builds of them."""

import base64
import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

from tests.servers import eventually, free_port

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The standard's key for an element's id.
ENTER = "\ue007"


def css(selector):
    """Elements are found by JavaScript expressions, such as this one."""
    return f"document.querySelector({selector!r})"


def named(name):
    """The first usable control whose accessible name starts so."""
    return f"""[...document.querySelectorAll("button, input, a")].find((it) => {{
        const name = it.getAttribute("aria-label") ?? (it.labels?.[0] ?? it).innerText;
        return name.trim().startsWith({name!r}) && it.offsetWidth && !it.disabled;
    }})"""


class Refused(Exception):
    """The browser answered a command with an error."""


class Window:
    """A browser's window. `send` takes a command's name in Marionette, and its parameters."""

    def __init__(self, send):
        self.send = send

    def open(self, url, width, height):
        self.send("SetWindowRect", width=width, height=height)
        self.send("Navigate", url=url)

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def text(self, element):
        return self.evaluate(f"{element}?.innerText ?? ''")

    def shows(self, element, text):
        with suppress(AssertionError):
            eventually(lambda: text in self.text(element))
        assert text in (shown := self.text(element)), f"{text!r} is not in {shown!r}"

    def click(self, element):
        self._act("ElementClick", element)

    def fill(self, element, text):
        self._act("ElementClear", element)
        self._act("ElementSendKeys", element, text=text)

    def _act(self, command, element, **parameters):
        """An element may be late, covered or replaced for a moment, so keep trying."""

        def attempt():
            self.send(command, id=eventually(lambda: self.evaluate(element))[ELEMENT], **parameters)

        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with suppress(Refused):
                return attempt()
        return attempt()

    def press(self, keys):
        """Press keys one after another, wherever the focus is."""
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def screenshot(self, path):
        for _ in range(3):  # Or WebKit gives an earlier frame.
            self.evaluate("new Promise(requestAnimationFrame)")
        path.write_bytes(base64.b64decode(self.send("TakeScreenshot", full=False)))


@contextmanager
def started(command, home, **environment):
    private = {"HOME": str(home), "XDG_CACHE_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    with (home / "log").open("a") as log:
        process = subprocess.Popen(
            command, env=os.environ | private | environment, stdout=log, stderr=log
        )
    try:
        yield
    finally:
        process.terminate()
        process.wait()


def connect(port):
    def attempt():
        with suppress(ConnectionError):
            return socket.create_connection(("127.0.0.1", port), timeout=120)

    return eventually(attempt)


@contextmanager
def firefox(home):
    """Firefox, by Marionette: WebDriver's commands, as JSON after its length and a colon."""
    port = free_port()
    # With no name to be looked up, Firefox can't call home.
    preferences = {"marionette.port": port, "network.dns.disabled": True}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (home / "user.js").write_text("\n".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    with started(command, home), connect(port) as link, link.makefile("rb") as replies:

        def receive():
            length = b"".join(iter(lambda: replies.read(1).strip(b":"), b""))
            return json.loads(replies.read(int(length)))

        def send(command, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
            link.sendall(f"{len(message)}:{message}".encode())
            *_, error, result = receive()
            if error:
                raise Refused(error["message"])
            return result and result.get("value")

        receive()  # Its greeting.
        send("NewSession")
        yield Window(send)


ROUTES = {
    "Navigate": "POST url",
    "SetWindowRect": "POST window/rect",
    "ExecuteScript": "POST execute/sync",
    "ElementClick": "POST element/{id}/click",
    "ElementClear": "POST element/{id}/clear",
    "ElementSendKeys": "POST element/{id}/value",
    "PerformActions": "POST actions",
    "TakeScreenshot": "GET screenshot",
}


@contextmanager
def webkit(home):
    """WebKitGTK's own small browser, by WebDriver, on a screen that nobody sees."""
    port, number = free_port(), home / "display"
    screen = ["sh", "-c", 'exec Xvfb -displayfd 3 -screen 0 1920x1400x24 3>"$0"', number]
    with started(screen, home):
        display = eventually(lambda: number.exists() and number.read_text().strip())
        # With no graphics card, this paints much faster than an imitation of one.
        variables = {"DISPLAY": f":{display}", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        with (
            started(["WebKitWebDriver", f"--port={port}"], home, **variables),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as http,
        ):

            def request(method, path, body=None):
                reply = http.request(method, path, json=body if method == "POST" else None)
                if reply.is_error:
                    raise Refused(reply.text)
                return reply.json()["value"]

            def send(command, **parameters):
                method, path = ROUTES[command].format(**parameters).split()
                return request(method, f"{session}/{path}", parameters)

            connect(port).close()
            session = "/session/" + request("POST", "/session", {"capabilities": {}})["sessionId"]
            try:
                yield Window(send)
            finally:
                request("DELETE", session)
