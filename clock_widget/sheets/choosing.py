"""Choosing among the ways to read a table: one that fits is read, and two are a question."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from ..engine.words import listed
from .cells import games_in
from .headings import COUNTS, Said, words
from .layout import NEVER, Layout, Stint
from .players import name_columns
from .sheet import NoResultsError
from .tables import Column, Table

_Columns = dict[str, list[Column]]


def choose_layouts(table: Table, said: Said, each: int | None) -> list[Layout]:
    """The best layout, then any others that say the same."""
    given = {role: [c for h in said[role] for c in table.headed(h)] for role in said}
    free = [c for c in table.columns if not any(c in columns for columns in given.values())]
    bare = Layout(table, given.get("name") or name_columns(free), [], each)
    if missing := [h for headings in said.values() for h in headings if not table.headed(h)]:
        raise _refusal(bare, f"no column is headed {missing[0]!r}")
    if not bare.name:
        raise _refusal(bare, "no column of names")
    if bare.name[0].title and len(table.headed(bare.name[0].title)) > 1:
        raise table.sheet.refusal(table.top, "tables stand side by side: put one under the other")
    free = [c for c in free if c not in bare.name]
    found = {role: given.get(role) or [c for c in free if _could_be(role, c)] for role in COUNTS}
    if each or given.keys() & {"games", "losses"}:
        found |= {role: given.get(role, []) for role in COUNTS[1:]}
    ways = {wins: list(_stints(bare, wins, found, given)) for wins in found["wins"]}
    families = _families([wins for wins in ways if ways[wins]], "wins" in given)
    if not families or ("wins" in given and not all(ways.values())):
        lacks = "games or losses" if any(wins.holds == "number" for wins in ways) else "wins"
        raise _refusal(bare, f"no column of {lacks}" + " for each of the wins" * (len(ways) > 1))
    layouts = [
        replace(bare, stints=[ways[wins][min(nth, len(ways[wins]) - 1)] for wins in family])
        for family in families
        for nth in range(max(len(ways[wins]) for wins in family))
    ]
    best = min(layouts, key=_faults)
    rivals = {str(one.results): one for one in layouts[::-1] if _faults(one) == _faults(best)}
    if len(rivals) > 1:
        likely = [one for one in rivals.values() if one.p_value > NEVER] or rivals.values()
        cause = "these columns can be read in more than one way, with different counts"
        calls = "".join(f"\n  {one.call()}" for one in likely)
        raise table.sheet.refusal(table.top, f"{cause}. Say which is right:{calls}")
    return [best, *(one for one in layouts if one.results == best.results)]


def _faults(layout: Layout) -> tuple[bool, int, bool]:
    used = [column for stint in layout.stints for column in stint.columns.values()]
    doubt = max(0 if c.holds == "games" and c.says.role else c.says.doubt for c in used)
    return not any(c.filled for c in layout.roles["wins"]), doubt, layout.results is None


def _could_be(role: str, column: Column) -> bool:
    """Won and Lost speak for themselves, under any heading but a guess's."""
    is_answer = column.holds == "answer" and column.says.is_one_game
    if (is_answer or column.holds == "games") and column.says.role in (None, "when", *COUNTS[:2]):
        return role == "wins"
    # Under a clear heading even wrong cells are taken, so that they get a clear refusal.
    return column.says.role == role and (column.holds == "number" or not column.says.doubt)


def _stints(bare: Layout, wins: Column, found: _Columns, given: _Columns) -> Iterator[Stint]:
    """The ways in which a column of wins could get its games."""
    cells = [games_in(c) for at in bare.players if (c := wins.cells[at]).strip("-")]
    is_binary = bool(cells) and all(cell and cell[1] == 1 for cell in cells)
    repeats = len({bare.names[at].lower() for at in bare.players}) < len(bare.players)
    numbering = [c for c in bare.unused if is_binary and repeats and bare.counts(c)]
    games, losses = (_partners(wins, found, role, role in given) for role in COUNTS[1:])
    games = [column for column in games if "games" in given or column not in numbering]
    is_series = wins.says.is_one_game and bool(wins.says.label)
    is_sure = any(not column.says.doubt for column in games + losses)
    if wins.holds in ("games", "answer"):
        # One "Won" beside a count of games is not that count's wins.
        if not (is_binary and is_sure and not is_series and len(found["wins"]) == 1):
            yield Stint(wins, is_marked=True)
    elif wins.says.out_of and not is_sure and "games" not in given:
        yield Stint(wins)
    elif games or losses:
        least = min(column.says.doubt for column in games + losses)
        games, losses = ([c for c in some if c.says.doubt == least] for some in (games, losses))
        yield from (Stint(wins, c, losses[0] if losses else None) for c in games)
        yield from (Stint(wins, None, c) for c in losses if not games)
    elif is_series or (is_binary and not bare.each and len(given.get("wins", [])) > 1):
        yield Stint(wins, is_marked=True)
    elif bare.each:
        yield Stint(wins)
    elif is_binary and (numbering or (wins.says.is_one_game and (repeats or "?" in wins.title))):
        yield Stint(wins, is_marked=True)


def _partners(wins: Column, found: _Columns, role: str, is_said: bool) -> list[Column]:
    """The columns of games, or of losses, that could go with a column of wins."""
    if is_said and len(found[role]) == len(found["wins"]):
        return [found[role][found["wins"].index(wins)]]
    twins = [column for column in found["wins"] if column.says.scope == wins.says.scope]
    alike = [column for column in found[role] if column.says.scope == wins.says.scope]
    if len(twins) == len(alike) > 1:
        return [alike[twins.index(wins)]]
    if alike or (len(found["wins"]) > 1 and (wins.says.label or is_said)):
        return alike
    return [c for c in found[role] if c.says.scope not in [w.says.scope for w in found["wins"]]]


def _families(columns: list[Column], is_said: bool) -> list[list[Column]]:
    """The columns that add up: a series of games or lessons, or one heading that comes again."""
    families = defaultdict(list)
    seconds = {"2", "second"} & {word for c in columns for word in c.says.label}
    has_first = any({"1", "first"} & set(c.says.label) for c in columns)
    for c in columns:
        in_series = c.says.label or (seconds and not has_first and not c.says.scope[2])
        kind = c.says.unknown if in_series or c.says.role is None else words(c.title)
        is_marks = c.holds in ("games", "answer") or (c.says.is_one_game and c.says.label)
        family = bool(is_marks), () if is_marks and not c.says.role else kind
        families[is_said or family].append(c)
    return list(families.values())


def _refusal(bare: Layout, cause: str) -> NoResultsError:
    table = bare.table
    titles = listed(repr(column.title) for column in table.columns[:30])
    cause = cause if table.rows else "there are no rows below this one"
    text = f"{cause}. The headings are {titles}.\nSay which is which, as in {_advice(bare)}"
    return NoResultsError(table.sheet.refusal(table.top, text))


def _advice(bare: Layout) -> str:
    """A call whose result the cells and the odds bear out, or else one with blanks."""
    text = sorted((c for c in bare.unused if c.holds == "text"), key=lambda c: -len(set(c.cells)))
    bare = replace(bare, name=bare.name or text[:1])
    kinds = defaultdict(list)  # "Victoires" goes with "Victoires 2".
    for c in bare.unused[:30]:
        if c.title and c.says.role in (None, "when", *COUNTS) and not bare.counts(c):
            kinds[words(c.title).strip(" 0123456789")].append(c)
    counts = [kind for kind in kinds.values() if kind[0].holds == "number"]
    marks = [kind for kind in kinds.values() if kind[0].holds in ("games", "answer")]
    pairs = (p for p in permutations(counts, 2) if p[1][0].says.role not in ("wins", "losses"))
    for ways, each in (
        ([list(map(Stint, *pair)) for pair in pairs if len(pair[0]) == len(pair[1])], None),
        ([[Stint(column, is_marked=True) for column in kind] for kind in marks], None),
        ([[Stint(column)] for column, *more in counts if not more], bare.each or 10),
    ):
        fit = [replace(bare, stints=w, each=each) for w in ways if w[0].wins.says.role != "games"]
        if fit and (best := max(fit, key=lambda one: one.p_value)).p_value > NEVER:
            return best.call() + ", if everyone played 10 games" * (best.each == 10)
    return bare.call(name=bare.name or "'...'", wins="'...'", games="'...'")
