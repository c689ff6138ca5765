"""Any fair class, in any documented layout, is read exactly or asked about, and seldom asked."""

import csv
import io
import random
from itertools import islice, product

from clock_widget import Luck, read_results, simulate
from tests.sheets.calls import follow_each

CLASSES = 156
"""For each layout, four of each size from 2 to 40."""
NAMES = (
    "Ada Bo Cy Dee Eve Finn Gus Hana Ivy Jack Kai Leo Max Min Mia Noah Olu Priya Quin Raj Sam Tom "
    "Una Vic Wes Xin Yan Zoë Amir Bea Cal Dan Eli Fay Gil Hal Ida Jo Kit Lou"
)
MARKS = [("L", "W"), ("Lost", "Won"), ("no", "yes"), ("FALSE", "TRUE"), ("0", "1"), ("✗", "✓")]


def the_lessons_own(players, marks):
    rows = [[name, 30, sum(games)] for name, games in players.items()]
    return [["Name", "Guess", "Wins out of 10"], *rows]


def wins_alone(players, marks):
    return [["Name", "Wins"], *([name, sum(games)] for name, games in players.items())]


def with_games(players, marks):
    rows = [[name, sum(games), len(games)] for name, games in players.items()]
    return [["Name", "Wins", "Games"], *rows]


def with_losses(players, marks):
    rows = [[name, sum(games), games.count(0)] for name, games in players.items()]
    return [["Name", "Wins", "Losses"], *rows]


def from_a_form(players, marks):
    questions = ["What is your name?", "How many did you win?", "How many did you play?"]
    return [["Timestamp", *questions], *(["9:10", *row] for row in with_games(players, marks)[1:])]


def lessons_side_by_side(players, marks):
    rows = [
        [name, sum(games[:3]), 3, sum(games[3:]), len(games[3:])] for name, games in players.items()
    ]
    return [["Name", "Wins", "Games", "Wins 2", "Games 2"], *rows]


def a_row_for_each_game(players, marks):
    rows = [[name, marks[won]] for name, games in players.items() for won in games]
    return [["Name", "Result"], *rows]


def a_column_for_each_game(players, marks):
    rows = [[name, *(marks[won] for won in games)] for name, games in players.items()]
    width = max(map(len, rows))
    return [["Name", *(f"Game {n}" for n in range(1, width))], *rows]


def marks_in_one_cell(players, marks):
    rows = [[name, " ".join("LW"[won] for won in games)] for name, games in players.items()]
    return [["Name", "Results"], *rows]


def a_fraction_in_one_cell(players, marks):
    rows = [[name, f"{sum(games)} out of {len(games)}"] for name, games in players.items()]
    return [["Name", "Results"], *rows]


TEN_EACH = [the_lessons_own, wins_alone]
ANY_NUMBER = [
    with_games,
    with_losses,
    from_a_form,
    lessons_side_by_side,
    a_row_for_each_game,
    a_column_for_each_game,
    marks_in_one_cell,
    a_fraction_in_one_cell,
]


def as_people_save_it(rows, chance):
    case = chance.choice([str, str.upper, str.lower])
    above = chance.choice([[], [["Clock results"], []], [["Class 7b", "3 March"]]])
    headings, *below = rows
    below.insert(chance.randrange(len(below)), [])
    text = io.StringIO()
    writer = csv.writer(text, delimiter=chance.choice(",;\t|"))
    writer.writerows([*above, [case(heading) for heading in headings], *below])
    return text.getvalue()


def test_a_fair_class_is_read_exactly_and_fewer_than_1_in_50_is_asked_about(tmp_path):
    chance = random.Random(1)
    results = map(int, simulate(700_000, seed=1).won)
    path = tmp_path / "7b.csv"
    layouts = TEN_EACH + ANY_NUMBER
    asked = 0
    for layout, number in product(layouts, range(CLASSES)):
        lengths = [10] if layout in TEN_EACH else chance.choice([[10], [5, 10, 10, 20, 30]])
        names = chance.sample(NAMES.split(), 2 + number % 39)
        players = {name: list(islice(results, chance.choice(lengths))) for name in names}
        rows = layout(players, chance.choice(MARKS))
        path.write_text(as_people_save_it(rows, chance), "utf-8", newline="")
        right = {name: Luck(sum(games), len(games)) for name, games in players.items()}
        try:
            answers = [read_results(path, games=10 if layout is wins_alone else None)]
        except ValueError as question:
            asked += 1
            answers = follow_each(question)
        assert right in answers, rows
    assert 50 * asked < len(layouts) * CLASSES
