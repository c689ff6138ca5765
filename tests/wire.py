"""The browser's side of a widget's messages, for tests that need no browser."""


def listen(clock):
    """Collect every message that the clock sends from now on."""
    sent = []
    clock._send = lambda message, buffers=None: sent.append(message)
    return sent


def receive(clock, message):
    clock._handle_msg({"content": {"data": message}, "buffers": []})


def request(clock, kind="move", **fields):
    """A request about the game on the clock."""
    place = {key: clock._place[key] for key in ("game", "position", "swap")}
    return {"method": "custom", "content": {"ticket": "1", "type": kind, **place, **fields}}


def ask(clock, kind="move", **fields):
    """Send a request, and return the reply."""
    sent = listen(clock)
    receive(clock, request(clock, kind, **fields))
    replies = [message["content"] for message in sent if message["method"] == "custom"]
    return replies[-1] if replies else None


def finish_on_screen(clock):
    ask(clock, position=clock._script["line"]["end"])


def notices(clock):
    return " ".join(f"{notice['about']}: {notice['cause']}" for notice in clock._notices)
