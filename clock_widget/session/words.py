"""Every sentence that a session sends to its screen. All else travels as numbers."""

from ..engine.numbering import LAST_NUMBER

NOT_UNDERSTOOD = "Python did not understand that request. Please load the clock again."
BAD_DEAL_NUMBER = f"A deal number is a whole number from 1 to {LAST_NUMBER:,}."


def too_many_rows(most: int, games: int, advice: str) -> str:
    return f"A spreadsheet holds {most:,} games, and this is {games:,}. {advice}".strip()


def save_from_a_cell(owner: str) -> str:
    return f"To save them all, run {owner}.tally.to_csv('games.csv') in a cell."
