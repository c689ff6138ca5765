"""The layouts in docs/sheets.md. Each gives a plan if it fits a table, and nothing if it doesn't.

One that fits in two ways gives both, and `choosing` asks which is meant. To add a layout, write a
function like these and put it in `LAYOUTS`.
"""

from collections.abc import Callable, Iterator

from .candidates import Candidates, has_fractions
from .parts import Counts, marks_for
from .plan import Plan


def the_lessons_own(found: Candidates) -> Iterator[Plan]:
    """The heading says how many games each pupil played.

    Name, Guess, Wins out of 10
    Ada,  30,    1
    """
    # With dates or lessons beside them, a pupil's rows are a diary, and add up.
    is_diary = any(column.says.role == "when" or column.holds == "time" for column in found.free)
    for counts in _lone_counts(found):
        if counts.wins.says.out_of and not counts.has_partner:
            yield found.plan([counts], one_row_each=not is_diary)


def a_row_for_each_player(found: Candidates) -> Iterator[Plan]:
    """Wins, with games or losses. A form's responses are the same, with questions for headings.

    Name, Wins, Games
    Ada,  2,    20
    """
    for counts in _lone_counts(found):
        if counts.has_partner:
            yield found.plan([counts])


def wins_alone(found: Candidates) -> Iterator[Plan]:
    """The call says how many games each row is, as in `games=10`.

    Name, Wins
    Ada,  1
    """
    for counts in _lone_counts(found):
        says_games = counts.has_partner or counts.wins.says.out_of or has_fractions(counts.wins)
        if not says_games:
            yield found.plan([counts])


def lessons_side_by_side(found: Candidates) -> Iterator[Plan]:
    """Counts for each lesson, which add up.

    Name, Wins, Games, Wins 2, Games 2
    Ada,  1,    10,    1,      10
    """
    for lessons in found.series(list(found.counts)):
        first_ways = [found.counts[wins][0] for wins in lessons]
        last_ways = [found.counts[wins][-1] for wins in lessons]
        yield found.plan(first_ways)
        if last_ways != first_ways:
            yield found.plan(last_ways)


def a_row_for_each_game(found: Candidates) -> Iterator[Plan]:
    """A player's name comes again for each game.

    Name, Result
    Ada,  Lost
    Ada,  Won
    """
    for column in found.alone(found.marks):
        [marks] = marks_for([column])
        if not marks.has_several_in_a_cell:
            yield found.plan([marks])


def a_column_for_each_game(found: Candidates) -> Iterator[Plan]:
    """A player's games run across the row.

    Name, Game 1, Game 2, Game 3
    Ada,  L,      W,      L
    """
    for games in found.series(found.marks):
        yield found.plan(marks_for(games))


def all_the_games_in_one_cell(found: Candidates) -> Iterator[Plan]:
    """Either a mark for each game, or wins out of games.

    Name, Results        Name, Results
    Ada,  L W L          Ada,  1/3
    """
    for column in found.alone(found.marks):
        [marks] = marks_for([column])
        if marks.has_several_in_a_cell:
            yield found.plan([marks])
    for counts in _lone_counts(found):
        says_games_elsewhere = counts.has_partner or counts.wins.says.out_of
        if has_fractions(counts.wins) and not says_games_elsewhere:
            yield found.plan([counts])


LAYOUTS: list[Callable[[Candidates], Iterator[Plan]]] = [
    the_lessons_own,
    a_row_for_each_player,
    wins_alone,
    lessons_side_by_side,
    a_row_for_each_game,
    a_column_for_each_game,
    all_the_games_in_one_cell,
]


def _lone_counts(found: Candidates) -> Iterator[Counts]:
    """Each way to read a column of wins that is not one lesson among several."""
    for wins in found.alone(list(found.counts)):
        yield from found.counts[wins]
