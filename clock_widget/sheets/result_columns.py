"""Finding the results: counts of wins and games, a column for each game, or a row for each."""

import re

from ..engine.words import listed
from ..stats.luck import Luck
from .cells import count, outcome, says_won_or_lost
from .columns import Column
from .headings import Fit, is_a_measure, mentions, undated, words
from .layout import Layout

_Candidates = dict[str, list[Column]]

_GAME = "(game|round|deal|hand|go|try|trial|attempt)"
_ONE_GAME = rf".*\b{_GAME} ?\d+.*|g? ?\d+|(\d+ \w\w|first|second|third|\w+th) {_GAME}"
_PLURAL = "wins|games|many|number|total"
_NEVER = 1e-6


def choose_result_columns(layout: Layout) -> None:
    found = _candidates(layout)
    played = found["games"] or found["losses"]
    series = _column_for_each_game(layout) if len(played) < 2 else []
    found["wins"] = [column for column in found["wins"] if column not in series]
    if found["wins"] and played:
        _choose_counts(layout, found)
        _check_numbering(layout)
    elif outcomes := series or _row_for_each_game(layout, played):
        layout.wins, layout.games, layout.losses = outcomes, [], []
    else:
        layout.wins, layout.games = found["wins"][:1], found["games"][:1]
        raise layout.refusal(f"no column of {'games or losses' if found['wins'] else 'wins'}")


def _candidates(layout: Layout) -> _Candidates:
    found = {}
    for role in ("wins", "games", "losses"):
        columns = [column for column in layout.unused if column.role == role]
        # One that lacks numbers stays if it fits best, so that its cells get a clear refusal.
        fits = [column.fit for column in columns if column.has_counts]
        found[role] = layout.roles[role] or [
            c for c in columns if c.has_counts or (c.fit < Fit.MENTION and c.fit not in fits)
        ]
    # Either games or losses is enough, so a guess is never held against something surer.
    for role, other in (("games", "losses"), ("losses", "games")):
        if role in layout.said and other not in layout.said:
            found[other] = []
        elif other not in layout.said and found[role]:
            limit = max(Fit.VAGUE, min(column.fit for column in found[role]))
            found[other] = [column for column in found[other] if column.fit <= limit]
    if sum(column.fit == Fit.DATED for column in found["games"]) > 1:
        found["games"] = [column for column in found["games"] if column.fit != Fit.VAGUE]
    return found


def _choose_counts(layout: Layout, found: _Candidates) -> None:
    role = "games" if found["games"] else "losses"
    # "Wins by hand" has its "Games by hand", but "Near wins" is about something else.
    partners = {word for column in found[role] for word in words(column.heading).split()}
    wins = found["wins"] = layout.wins or [
        column
        for column in found["wins"]
        if column.fit == min(other.fit for other in found["wins"])
        or column.fit < Fit.MENTION
        or partners & set(words(column.heading).split())
    ]
    if len(wins) == len(found[role]) > 1:
        _choose_pairs(layout, wins, role, found[role])
    else:
        _choose_best(layout, found)
    if {len(layout.games), len(layout.losses)} - {0, len(layout.wins)}:
        raise layout.refusal("each column of wins needs its own column of games or losses")


def _choose_best(layout: Layout, found: _Candidates) -> None:
    for role, columns in found.items():
        layout.roles[role][:] = layout.roles[role] or sorted(columns, key=lambda c: c.fit)[:1]
    has_pairs = len(found["games"] or found["losses"]) > 1
    for role, columns in found.items():
        for rival in (column for column in columns if column not in layout.roles[role]):
            if rival.fit == (best := layout.roles[role][0]).fit:
                raise layout.refusal(f"{best} and {rival} could both be the {role}")
            if rival.fit == Fit.DATED or (role == "wins" and has_pairs):
                layout.warnings.append(f"{rival} may hold results too, but was not counted")
    if "games" not in layout.said and layout.games and layout.games[0].fit == Fit.VAGUE:
        _check_vague_games(layout, [c for c in found["games"] if c not in layout.games])


def _choose_pairs(layout: Layout, wins: list[Column], role: str, played: list[Column]) -> None:
    """Add up lessons that stand side by side. Of other pairs, take the best, and say so."""
    best = min(range(len(wins)), key=lambda at: (not _is_total(at, wins, played), wins[at].fit))
    numbered = all(
        re.fullmatch(rf"{words(wins[best].heading)}( \d)?", words(c.heading)) for c in wins
    )
    dated = all(column.fit == Fit.DATED for column in wins)
    if (
        layout.wins
        or layout.roles[role]
        or ((numbered or dated) and not _is_total(best, wins, played))
    ):
        layout.wins, layout.roles[role][:] = wins, played
        return
    layout.wins, layout.roles[role][:] = [wins[best]], [played[best]]
    if not _is_total(best, wins, played):
        layout.roles[role][:] = [min([played[best], *played], key=lambda column: column.fit)]
        others = listed(column for column in wins + played if column in layout.unused)
        call = layout.call(wins=wins, **{role: played})
        layout.warnings.append(f"{others} were not counted. To add them, say: {call}")


def _is_total(at: int, wins: list[Column], played: list[Column]) -> bool:
    """Whether one pair is headed unlike the other pairs, and is their sum in every row."""
    unlike = sum(column.fit == wins[at].fit for column in wins) == 1 or mentions(
        wins[at].heading, "total|overall|all"
    )
    rows = (row for side in (wins, played) for row in zip(*(c.counts for c in side), strict=True))
    return unlike and all(2 * row[at] == sum(row) for row in rows)


def _check_vague_games(layout: Layout, rivals: list[Column]) -> None:
    """A column headed "Total" may be the games, or the score."""
    vague, games = layout.games[0], sum(layout.games[0].counts)
    luck = Luck(min(sum(layout.wins[0].counts), games), games)
    too_many = luck.wins < luck.expected_wins and luck.p_value < _NEVER
    if layout.losses:
        layout.games = [] if too_many else [vague]
    elif too_many and rivals:
        layout.games = rivals[:1]
    elif too_many or rivals:
        doubt = f"{rivals[0]} could be too" if rivals else "looks more like a score"
        call = layout.call(games=rivals[:1] or [vague])
        layout.warnings.append(f"{vague} was taken for the games, but {doubt}. Say which: {call}")


def _check_numbering(layout: Layout) -> None:
    """A column that runs 1, 2, 3 numbers the games, and doesn't count them."""
    if len(layout.games) != 1 or layout.losses or "games" in layout.said:
        return
    (games,), (wins,) = layout.games, layout.wins
    if not layout.runs(games):
        return
    if not _only_outcomes(wins) or (wins.has_counts and not layout.names_repeat):
        layout.warnings.append(f"{games} was taken for the games played, but it runs 1, 2, 3")
        return
    if wins.has_counts and games.fit < Fit.MENTION:
        layout.warnings.append(
            f"{games} runs 1, 2, 3, so each row was read as one game. "
            f"If it is how many games were played, say: {layout.call()}"
        )
    layout.games = []


def _column_for_each_game(layout: Layout) -> list[Column]:
    def is_a_game(column: Column) -> bool:
        dated = undated(column.heading) != words(column.heading)
        if re.fullmatch(_ONE_GAME, words(column.heading)) or (dated and column.role == "wins"):
            return not (
                mentions(column.heading, _PLURAL) or column.has_text or is_a_measure(column.heading)
            )
        return column.mostly(says_won_or_lost) and (dated or not has_result)

    has_result = any(c.role == "wins" and c.mostly(says_won_or_lost) for c in layout.unused)
    series = layout.wins or [c for c in layout.unused if c.heading and is_a_game(c)]
    return series if sum(map(_only_outcomes, series)) > 1 else []


def _row_for_each_game(layout: Layout, played: list[Column]) -> list[Column]:
    if any(column.fit <= Fit.CLOSE and not layout.runs(column) for column in played):
        return []
    numbered = any(map(layout.runs, layout.unused))
    repeats = layout.names_repeat
    for column in layout.wins or sorted(layout.unused, key=lambda column: column.fit):
        about_wins = layout.wins or column.role == "wins" or column.mostly(says_won_or_lost)
        # Ones and noughts could as well be counts, in a sheet that lacks its column of games.
        singular = not mentions(column.heading, _PLURAL)
        asks = mentions(column.heading, "did|result|outcome")
        one_game = (
            not column.has_counts or (numbered and repeats) or (singular and (repeats or asks))
        )
        if about_wins and one_game and column.heading and _only_outcomes(column):
            return [column]
    return []


def _only_outcomes(column: Column) -> bool:
    """Whether the cells are outcomes, but for a total at the foot."""
    small = all((count(cell) or 0) <= 1 for cell in column.filled[:-1])
    return small and column.has_outcomes and outcome(column.filled[0]) is not None
