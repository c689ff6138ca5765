"""The export format: one row a game. It is permanent: see docs/records.md."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TextIO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.numbering import daily_date
from ..engine.rules import CLOCK, Rules
from .blocks import Block
from .deal_list import NO_NUMBER, DealList, as_list

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = ("deal", "kind", "ranks", "suits", "won", "turned", "score")
KINDS = PLAYED, DAILY, SIMULATED = ("played", "daily", "simulated")


def write_csv(rules: Rules, blocks: Sequence[Block], file: TextIO) -> None:
    """Write a row for each game. No cell needs quotes, so joining text beats `csv.writer`."""
    size, extra = rules.size, _extra_columns(rules)
    results = [
        _line(size.ranks, size.suits, int(rules.won(n)), n, rules.score(n), *extra.values())
        for n in range(size.cards + 1)
    ]
    file.write(_line(*COLUMNS, *extra))
    for block in blocks:
        deals = as_list(block.deals)
        games = zip(
            deals.numbers.tolist(), _kinds(deals).tolist(), block.turned.tobytes(), strict=True
        )
        # The # keeps a deal's number as text, since spreadsheets round long numbers.
        rows = [
            f"#{number},{kind},{results[n]}" if number else f",{kind},{results[n]}"
            for number, kind, n in games
        ]
        file.write("".join(rows))


def to_frame(rules: Rules, blocks: Sequence[Block], results: Sequence[ArrayLike]) -> "pd.DataFrame":
    """The games as a pandas table, made with no copies. `results` are its last three columns."""
    try:
        import pandas as pd
    except ImportError as error:
        raise ImportError("to_frame needs pandas: run `%pip install pandas`") from error

    games, start = sum(map(len, blocks)), 0
    deals, kinds = np.empty(games, dtype=np.int64), np.empty(games, dtype=object)
    for block in blocks:
        rows, some = slice(start, start + len(block)), as_list(block.deals)
        deals[rows], kinds[rows] = some.numbers, _kinds(some)
        start = rows.stop
    columns = (
        pd.arrays.IntegerArray(deals, mask=deals == NO_NUMBER),
        pd.Series(kinds, copy=False),
        rules.size.ranks,
        rules.size.suits,
        *results,
    )
    named = dict(zip(COLUMNS, columns, strict=True))
    return pd.DataFrame({**named, **_extra_columns(rules)}, copy=False)


def _extra_columns(rules: Rules) -> dict[str, str]:
    """The `rules` column, for any game but Clock. An export without it is of Clock."""
    return {} if rules.name == CLOCK.name else {"rules": rules.name}


def _kinds(deals: DealList) -> NDArray[np.object_]:
    kinds = np.empty(len(deals), dtype=object)
    kinds[:] = SIMULATED
    for game in np.flatnonzero(~deals.simulated):
        kinds[game] = DAILY if daily_date(int(deals.numbers[game])) else PLAYED
    return kinds


def _line(*cells: object) -> str:
    return ",".join(map(str, cells)) + "\r\n"
