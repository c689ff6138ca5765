"""Why a request is not carried out. Each message is one that a player can read."""


class RefusedError(Exception):
    pass


class InvalidError(RefusedError):
    pass


class NotAllowedError(RefusedError):
    pass


class NotFoundError(RefusedError):
    pass


class TooFastError(RefusedError):
    pass
