"""Whether auto-play runs, and how many games it has left. The browser does the timing."""

from typing import NamedTuple


class Autoplay(NamedTuple):
    running: bool = False
    games_left: int | None = 0
    """The game on the clock is one of them. None is for ever."""

    def paused(self) -> "Autoplay":
        return Autoplay(False, self.games_left)

    def resumed(self) -> "Autoplay":
        return Autoplay(True, 1 if self.games_left == 0 else self.games_left)

    def after_game(self) -> "Autoplay":
        """A game is one of those asked for, even if it was finished by hand during a pause."""
        if not self.games_left:
            return self
        return Autoplay(self.running and self.games_left > 1, self.games_left - 1)
