"""Every sentence that a session sends to its screen. All else travels as numbers."""

from ..engine.numbering import LAST_NUMBER
from ..engine.words import counted, listed

NOT_UNDERSTOOD = "That request was not understood. Please load the clock again."
NOT_DONE = "That didn't work."
SAVED_BY_NEWER = "What was saved here is from a newer release of Clock, so this is a fresh start."
UNREADABLE = "What was saved here could not be opened, so this is a fresh start."
BAD_DEAL_NUMBER = f"A deal number is a whole number from 1 to {LAST_NUMBER:,}."
PLAY_FEWER = "Press Reset tally, and play fewer."
RANDOM_AFTER_PRACTICE = (
    "The deal that you gave is practice, and doesn't count. The games that count are on random "
    "deals. To count deals of your own, use ClockWidget(deals=...)."
)


def playing_own_deals(deals: int) -> str:
    return f"This clock plays the {counted(deals, 'deal')} that you gave it, and no random ones."


def own_deals_ran_out(deals: int) -> str:
    return f"Your deals have run out: you gave this clock {deals:,}. For more, make a new clock."


def too_many_rows(most: int, games: int, advice: str) -> str:
    return f"A spreadsheet holds {most:,} games, and this is {games:,}. {advice}".strip()


def save_from_a_cell(owner: str | None) -> str:
    """With no `owner`, the games are this clock's, and only its user knows its name."""
    if owner is None:
        return "To save them all, type your clock's name in a cell, and .tally.to_csv('games.csv')"
    return f"To save them all, run {owner}.tally.to_csv('games.csv') in a cell."


def left_behind(parts: list[str]) -> str:
    return f"Some of what was saved could not be opened: {listed(parts)}. The rest is as it was."
