"""What to say of a table that no layout fits: what was found, and what would work."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from ..engine.words import listed
from ..stats.luck import Luck
from .candidates import Candidates
from .cells import total_of
from .headings import COUNTS, meaning, words
from .parts import Counts, marks_for
from .plan import Plan
from .roster import Roster
from .rows import trial_scores
from .sheet import NoResultsError
from .table import Column

NEVER = 1e-6
"""Results that luck gives less often than this were probably misread."""

_WORTH_SUGGESTING = 0.001
_LESSON_GAMES = 10
_MOST_COLUMNS = 30
_ROW_EACH = "a row for each player, under headings such as Name, Wins, Games"


def no_fit(found: Candidates, cause: str) -> NoResultsError:
    table = found.roster.table
    titles = listed(repr(column.title) for column in table.columns[:_MOST_COLUMNS])
    if not table.rows:
        cause = "there are no rows below this one"
    if runs_across(found.roster):
        cause = "the players seem to run across the top"
        advice = f"Copy the table, and paste it with Transpose, to get {_ROW_EACH}"
    else:
        advice = _advice(found)
    text = f"{cause}. The headings are {titles}.\n{advice}"
    return NoResultsError(table.sheet.refusal(table.top, text))


def p_value(plan: Plan) -> float:
    """How well luck explains what a plan would read. It is 0 if the plan reads nothing."""
    scores = trial_scores(plan)
    return Luck(*total_of(scores.values())).p_value if scores else 0


def runs_across(roster: Roster) -> bool:
    """Whether headings such as Wins or Game 1 stand where the names should be."""
    names = (roster.columns or roster.table.columns)[0]
    down = [meaning(cell) for cell in names.filled]
    headings = [says for says in down if says.role in COUNTS and not says.unknown]
    is_numbered = names.holds == "number"
    return 2 * len(headings) > len(down) and not is_numbered


def _advice(found: Candidates) -> str:
    """A call if it is the only one that the cells and the odds bear out, or else one with gaps."""
    roster = _with_names(found)
    for plans in _guesses(found, roster):
        likely = [plan for plan in plans if p_value(plan) > _WORTH_SUGGESTING]
        if len(likely) > 1:
            break
        for plan in likely:
            is_assumed = plan.games_each and not found.keywords.games_each
            condition = f", if everyone played {plan.games_each} games" if is_assumed else ""
            return f"Say which is which, as in {plan.call()}{condition}"
    gaps = Plan(roster, found.keywords, []).call(name="...", wins="...", games="...")
    return f"Make {_ROW_EACH}, or say which is which, as in {gaps}"


def _with_names(found: Candidates) -> Roster:
    """If no heading says, the names are the text that varies most."""
    texts = [column for column in found.free if column.holds == "text"]
    if found.roster.columns or not texts:
        return found.roster
    most_varied = max(texts, key=lambda column: len(set(column.cells)))
    return Roster(found.roster.table, [most_varied])


def _guesses(found: Candidates, roster: Roster) -> Iterator[list[Plan]]:
    """Plans that take no notice of unknown words: with games, with marks, then with wins alone."""
    kinds = _kinds(roster)
    if len(kinds) > max(len(roster.named), 2):  # Then the columns may well be the players.
        return
    numbers = [kind for kind in kinds if kind[0].holds == "number"]
    wins = [kind for kind in numbers if kind[0].says.role not in ("games", "losses")]
    games = [kind for kind in numbers if kind[0].says.role not in ("wins", "losses")]
    marks = [kind for kind in kinds if kind[0].holds in ("marks", "answer")]
    keywords = found.keywords
    yield [
        Plan(roster, keywords, list(map(Counts, first, second)))
        for first, second in permutations(numbers, 2)
        if first in wins and second in games and len(first) == len(second)
    ]
    yield [Plan(roster, keywords, marks_for(kind)) for kind in marks]
    games_each = keywords.games_each or _LESSON_GAMES
    yield [Plan(roster, keywords, [Counts(kind[0])], games_each) for kind in wins if len(kind) == 1]


def _kinds(roster: Roster) -> list[list[Column]]:
    """The columns that could be results, with "Victoires 2" beside "Victoires"."""
    kinds = defaultdict(list)
    for column in roster.table.columns[:_MOST_COLUMNS]:
        has_results = column.holds in ("number", "marks", "answer")
        is_open = column.says.role in (None, "when", *COUNTS) and column not in roster.columns
        if column.title and has_results and is_open and not roster.is_numbering(column):
            kinds[words(column.title).strip(" 0123456789")].append(column)
    return list(kinds.values())
