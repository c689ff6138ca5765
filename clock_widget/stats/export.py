"""The export format: one row a game. It is permanent: see docs/records.md."""

import csv
from collections.abc import Iterator, Sequence
from typing import TextIO

from ..engine.deal import Deal
from ..engine.numbering import daily_date
from ..engine.rules import Rules
from .blocks import Block

COLUMNS = ("deal", "kind", "ranks", "suits", "won", "turned", "score")
KINDS = PLAYED, DAILY, SIMULATED = ("played", "daily", "simulated")


def numbers_and_kinds(blocks: Sequence[Block]) -> Iterator[tuple[int | None, str]]:
    for deals in (deals for block in blocks for deals in block.deals):
        if isinstance(deals, range):
            yield from ((number, SIMULATED) for number in deals)
        else:
            number = deals.number if isinstance(deals, Deal) else deals
            yield number, DAILY if daily_date(number) else PLAYED


def write_csv(rules: Rules, blocks: Sequence[Block], file: TextIO) -> None:
    size = rules.size
    results = [(size.ranks, size.suits, int(rules.won(n)), n, rules.score(n)) for n in range(53)]
    turned = (n for block in blocks for n in block.turned.tobytes())
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    # The # keeps a deal's number as text, since spreadsheets round long numbers.
    writer.writerows(
        (f"#{number}" if number else "", kind, *results[n])
        for (number, kind), n in zip(numbers_and_kinds(blocks), turned, strict=True)
    )
