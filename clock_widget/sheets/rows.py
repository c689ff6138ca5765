"""Following a plan down the rows: each is a player's, or is left out for a reason that is given.

No row is left out because of its result. A cell that can't be read is refused.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum

from ..stats.export import DAILY
from .cells import Score, holds
from .keywords import Blank
from .names import label
from .parts import BlankError
from .plan import Plan
from .remarks import rows_named, some
from .totals import Totals

Scores = dict[int, Score]
"""Each player's score, by the index of the row."""


class Reason(Enum):
    """Why a row was left out."""

    FIGURE = "not a player"
    SUM = "the sum of other rows. To count it as a player, put ' before the name"
    ABSENT = "absent"
    WORKED_OUT = "worked out from other rows. To count it as a player, put ' before the name"
    DAILY = "everyone plays the same daily"
    NO_GAMES = "no games"

    @property
    def is_sure(self) -> bool:
        return self in (Reason.FIGURE, Reason.SUM, Reason.ABSENT)


@dataclass
class SortedRows:
    """`suspects` are among the `scores`, but may be worked out from other rows."""

    scores: Scores = field(default_factory=dict)
    left_out: dict[Reason, list[int]] = field(default_factory=lambda: defaultdict(list))
    suspects: list[int] = field(default_factory=list)


def sort_rows(plan: Plan, blank: Blank) -> SortedRows:
    rows = SortedRows()
    blanks = []
    for at in _players(plan, rows):
        try:
            score = plan.score(at, blank)
        except BlankError:
            blanks.append(at)
            continue
        except ValueError as error:
            raise plan.table.sheet.refusal(plan.table.rows[at], error) from None
        if score:
            rows.scores[at] = score
        elif blank == "absent" or _says_away(plan, at):
            rows.left_out[Reason.ABSENT].append(at)
        else:
            rows.left_out[Reason.NO_GAMES].append(at)
    if blanks:
        raise _blank_question(plan, blanks)
    return rows


def trial_scores(plan: Plan) -> Scores | None:
    """What a plan would read, or None if it would be refused. Empty cells are asked about later."""
    try:
        return sort_rows(plan, plan.keywords.blank or 0).scores
    except ValueError:
        return None


def _players(plan: Plan, rows: SortedRows) -> list[int]:
    """The players' rows. The others are put among those left out."""
    names = plan.roster.names
    kinds = plan.table.headed("kind")
    labels = [label(name) for name in names if name]
    has_pupils = labels.count(None) > labels.count("group")  # If not, the groups are the players.
    filled = []
    unfilled = []
    for at, name in enumerate(names):
        is_filled = any(holds(column.cells[at]) != "nothing" for column in plan.counted)
        is_subheading = label(name) == "total" or (label(name) == "group" and has_pupils)
        if label(name) == "figure":
            rows.left_out[Reason.FIGURE].append(at)
        elif any(column.cells[at].lower() == DAILY for column in kinds):
            rows.left_out[Reason.DAILY].append(at)
        elif _is_absent(plan, at):
            rows.left_out[Reason.ABSENT].append(at)
        elif is_filled:
            filled.append(at)
        elif is_subheading or not name:
            rows.left_out[Reason.NO_GAMES].append(at)
        else:
            unfilled.append(at)
    totals = Totals(plan, filled)
    rows.left_out[Reason.SUM] = sorted(totals.sums)
    rows.left_out[Reason.WORKED_OUT] = sorted(totals.worked_out)
    rows.suspects = totals.suspects
    return sorted([*totals.players, *unfilled])


def _is_absent(plan: Plan, at: int) -> bool:
    """Whether a row has no wins written in, and says somewhere that the player was away."""
    kinds = {holds(column.cells[at]) for column in plan.roles["wins"]}
    if kinds == {"nothing"}:
        return _says_away(plan, at)
    return kinds == {"away"}


def _says_away(plan: Plan, at: int) -> bool:
    return any(holds(column.cells[at]) == "away" for column in plan.counted + plan.unused)


def _blank_question(plan: Plan, blanks: list[int]) -> ValueError:
    rows = rows_named([plan.table.rows[at] for at in blanks], most=40)
    names = some((repr(plan.roster.names[at]) for at in blanks), most=40)
    zero = "a lost game" if plan.is_marked else "no wins"
    return ValueError(
        f"{plan.table.sheet}, {rows}: a result is blank for {names}. "
        f"That could mean {zero} or an absence. Type 0 or absent in each cell, or say which:\n"
        f"  {plan.keywords.call_with(blank=0)}\n"
        f"  {plan.keywords.call_with(blank='absent')}"
    )
