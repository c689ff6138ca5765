"""Whether auto-play runs, and how many games it has left. The browser does the timing."""

from typing import NamedTuple


class Autoplay(NamedTuple):
    running: bool = False
    games_left: int | None = 0
    """The games to go, counting the one on the clock. None means no limit."""

    def paused(self) -> "Autoplay":
        return Autoplay(False, self.games_left)

    def resumed(self) -> "Autoplay":
        return Autoplay(True, 1 if self.games_left == 0 else self.games_left)

    def after_game(self) -> "Autoplay":
        """Auto-play with one game fewer to go. A game finished by hand in a pause counts as one."""
        if not self.games_left:
            return self
        return Autoplay(self.running and self.games_left > 1, self.games_left - 1)
