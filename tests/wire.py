"""The browser's side of a widget's messages, for tests that need no browser."""


def ask(clock, kind="move", **fields):
    """Send a request about the game on the clock, and return the reply with its buffers."""
    replies = []
    clock.send = lambda content, buffers=None: replies.append((content, buffers))
    clock._on_request(clock, {"ticket": "1", "type": kind, **clock._cursor, **fields}, [])
    return replies[-1] if replies else None


def notices(clock):
    return " ".join(clock._notices.values())
