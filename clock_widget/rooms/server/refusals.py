"""Why a request is not carried out. Each message is one that a player can read."""


class RefusedError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


INVALID, NOT_ALLOWED, NOT_FOUND, GONE, TOO_FAST = 400, 403, 404, 410, 429
NO_TOKEN, TOO_LONG, OTHER_RELEASE, CANT_SAVE = 401, 413, 426, 503
