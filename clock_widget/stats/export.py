"""The export format: one row a game. It is permanent: see docs/records.md."""

import csv
from collections.abc import Iterator
from typing import TextIO

from ..engine.deal import Deal
from ..engine.numbering import daily_date
from .blocks import Games

COLUMNS = ("deal", "kind", "ranks", "suits", "won", "turned", "score")
KINDS = PLAYED, DAILY, SIMULATED = ("played", "daily", "simulated")


def numbers_and_kinds(games: Games) -> Iterator[tuple[int | None, str]]:
    for batch in games.batches:
        for deal in batch.deals:
            number = deal.number if isinstance(deal, Deal) else deal
            yield number, SIMULATED if batch.simulated else DAILY if daily_date(number) else PLAYED


def write_csv(games: Games, file: TextIO) -> None:
    size = games.size
    results = [(size.ranks, size.suits, int(n == size.cards), n, size.score(n)) for n in range(53)]
    turned = (n for _, block in games.blocks() for n in block.tobytes())
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    # The # keeps a deal's number as text, since spreadsheets round long numbers.
    writer.writerows(
        (f"#{number}" if number else "", kind, *results[n])
        for (number, kind), n in zip(numbers_and_kinds(games), turned, strict=True)
    )
