"""The clock in plain text, for wherever a widget can't show."""

import math
from collections.abc import Mapping, Sequence

from .cards import Card
from .size import CENTRE

_PILE_WIDTH = 14
_COLUMNS_ACROSS = 30
_ROWS_DOWN = 8


def text_clock(face_down: Mapping[int, Sequence[Card]], face_up: Sequence[Card]) -> str:
    """Draw each pile at its hour: its face-up cards, then `##` for each face-down one."""
    hours = len(face_down) - 1
    rows = [[" "] * (2 * _COLUMNS_ACROSS + _PILE_WIDTH) for _ in range(2 * _ROWS_DOWN + 2)]
    for hour in face_down:
        angle = math.tau * hour / hours
        reach = 0 if hour == CENTRE else 1
        column = round(_COLUMNS_ACROSS * (1 + reach * math.sin(angle)))
        row = round(_ROWS_DOWN * (1 - reach * math.cos(angle)))
        label = "centre" if hour == CENTRE else f"({hour})"
        placed = [str(card) for card in face_up if card.rank == hour]
        cards = " ".join([*placed, *["##"] * len(face_down[hour])])
        for line, text in zip(rows[row:], (label, cards), strict=False):
            line[column : column + _PILE_WIDTH] = text.center(_PILE_WIDTH)
    return "\n".join("".join(row).rstrip() for row in rows).rstrip()
