"""A clock's way into the history, which never lets trouble with the file stop a game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .history import PATIENCE, History, Results, file_of


class Logbook:
    """Keeps in memory what can't be written, and tries again with the next game."""

    def __init__(self, history: History, say: Callable[[str], None]) -> None:
        self._file = file_of(history)
        self._say = say
        self._unsaved: Results = {}
        self._patience = PATIENCE
        self._complained = False

    def write(self, number: int, turned: int) -> None:
        self._unsaved[number] = turned
        self.catch_up()

    def catch_up(self) -> None:
        if self._unsaved:
            with self._forgiving():
                self._file.add(self._unsaved, self._patience)
                self._unsaved.clear()
                self._patience = PATIENCE

    def read(self, deals: range = range(2**62)) -> Results:
        stored: Results = {}
        with self._forgiving():
            stored = self._file.read(deals, self._patience)
        return stored | {deal: turned for deal, turned in self._unsaved.items() if deal in deals}

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._patience = 0.02  # Having waited once, don't hold up every game.
            if not self._complained:
                self._complained = True
                self._say(f"Play goes on, but games are kept in memory for now: {error}.")
