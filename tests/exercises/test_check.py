"""Right answers are accepted however they are written, and wrong ones get a useful hint."""

import sys
from fractions import Fraction

import numpy as np
import pytest

from clock_widget.exercises import check


def game(start=13, count=0, take="pop()"):
    return f"""hour, turned = {start}, {count}
    while piles[hour]:
        hour = piles[hour].{take}
        turned += 1
    return turned"""


def interval(z="2", error="(rate * (1 - rate) / games) ** 0.5", ends="rate - e, rate + e"):
    return f"rate = wins / games; e = {z} * {error}; return {ends}"


ARGUMENTS = {
    "my_game": "piles",
    "turned_from": "piles, start",
    "share_last": "rows, rank",
    "my_strategy": "choices",
    "best_strategy": "choices",
    "share_ahead": "ours, theirs",
    "my_chance": "choices, hour",
    "share_caught": "intervals, chance",
    "my_interval": "wins, games",
    "update": "prior, results",
}
RIGHT = [
    ("my_game", game()),
    ("turned_from", game(start="start")),
    ("share_last", "return np.mean(np.array(rows)[:, -1] == rank)"),
    ("my_strategy", "return max(choices)"),
    ("my_strategy", "return choices.popitem()[0]"),
    ("my_strategy", "return np.array(list(choices))[0]"),
    ("best_strategy", "return max(choices, key=choices.get)"),
    ("best_strategy", "return max(choices, key=lambda hour: (choices[hour], hour))"),
    ("share_ahead", "return np.mean(np.array(ours) > theirs)"),
    ("my_chance", "return round(choices[hour] / sum(choices.values()), 3)"),
    (
        "my_chance",
        "from fractions import Fraction as F; return F(choices[hour], sum(choices.values()))",
    ),
    ("share_caught", "return np.mean([low < chance < high for low, high in intervals])"),
    ("my_interval", interval()),
    ("my_interval", interval(z="1.96", ends="[max(0, rate - e), rate + e]")),
    ("my_interval", interval(ends="rate + np.array([-e, e])")),
    ("update", "return [prior[0] + sum(results), prior[1] + len(results) - sum(results)]"),
]
WRONG = [
    ("turned_from", game(), "may not be 13"),
    ("share_last", "return np.mean(np.array(rows)[:, 0] == rank)", "row[-1]"),
    ("share_last", "return np.mean(np.array(rows)[:, -1] == 13)", "row[-1]"),
    ("my_game", game(count=-1), "One short"),
    ("my_game", game(start=1), "Start at hour 13"),
    ("my_game", game(take="pop(0)"), "from the end of its list"),
    ("my_game", game() + " == 52", "gave False, but it should be 4."),
    ("my_game", "return 41", "deal 74461) gave 41, but it should be 4."),
    ("my_game", game(take="copy()[-1]"), "seems to go on for ever"),
    ("my_game", "return piles[0]", "KeyError: 0"),
    ("my_game", "return my_game(piles)", "RecursionError"),
    ("my_strategy", "return max(choices.values())", "not its number of cards"),
    ("my_strategy", "return 12", "should be one of the hours"),
    ("my_strategy", "return list(choices)", "should be one of the hours"),
    ("best_strategy", "return max(choices)", "k / m"),
    ("best_strategy", "return min(choices, key=choices.get)", "k / m"),
    ("share_ahead", "return np.mean(np.array(ours) >= theirs)", "A draw"),
    ("share_ahead", "return np.sum(np.array(ours) > theirs)", "A draw"),
    ("share_ahead", "return sum(ours) / sum(ours + theirs)", "zip(ours"),
    ("my_chance", "return 1 / len(choices)", "k is the number"),
    ("my_chance", "return choices[hour] / 4", "k is the number"),
    ("my_chance", "return max(choices.values()) / sum(choices.values())", "k is the number"),
    ("my_chance", "return float('nan')", "gave nan"),
    (
        "share_caught",
        "return np.mean([chance < high for _, high in intervals])",
        "between its ends",
    ),
    ("share_caught", "return np.mean([low < chance for low, _ in intervals])", "between its ends"),
    ("share_caught", "return '75%'", "gave '75%'"),
    ("my_interval", interval(z="1"), "standard error is 0.3536"),
    ("my_interval", interval(error="rate * (1 - rate) / games"), "standard error"),
    ("my_interval", interval(error="(0.25 / games) ** 0.5"), "standard error"),
    ("my_interval", interval(ends="rate + e, rate - e"), "the low end, then"),
    ("my_interval", interval(ends="e"), "two numbers"),
    ("update", "return prior[0] + sum(results), prior[1] + len(results)", "each loss"),
    ("update", "return 1 + sum(results), 1 + results.count(False)", "each loss"),
    ("my_game", "while True: pass", "seems to go on for ever"),
    ("best_strategy", "return max(choices, key=lambda h: (h < 12, choices[h]))", "should be 12"),
    ("my_chance", "return round(choices[hour] / sum(choices.values()), 2)", "right to two places"),
    ("my_interval", interval(ends="round(rate - e, 2), round(rate + e, 2)"), "to two places"),
    ("my_interval", interval(ends="abs(rate - e), rate + e"), "should be (-0."),
    (
        "share_caught",
        "return np.mean([low < chance < high for low, high in set(intervals)])",
        "between its ends",
    ),
    ("update", "return {0: (2, 7), 3: (2, 3), 5: (8, 22)}[len(results)]", ", []) gave (2, 7)"),
    *((name, "...", "in place of the three dots") for name in ARGUMENTS),
    *((name, "raise SystemExit", "SystemExit") for name in ARGUMENTS),
]


def mark(name, body):
    notebook = {"np": np}
    exec(f"def {name}({ARGUMENTS[name]}):\n    {body}", notebook)
    return getattr(check, name)(notebook[name])


@pytest.mark.parametrize(("name", "body"), RIGHT)
def test_a_right_answer_is_accepted(name, body, capsys):
    assert mark(name, body) is True
    assert capsys.readouterr().out.startswith("Right!")


@pytest.mark.parametrize(("name", "body", "hint"), WRONG)
def test_any_other_answer_gets_a_hint_and_raises_nothing(name, body, hint, capsys):
    tracer = sys.gettrace()
    assert mark(name, body) is False
    said = capsys.readouterr().out
    assert said.startswith("Not yet.")
    assert hint in said
    assert sys.gettrace() is tracer


def test_a_crash_shows_the_students_own_line(capsys):
    def my_chance(choices, hour):
        return choices[hour] / np.sum(choices.values(), axis=3)

    assert not check.my_chance(my_chance)
    assert "this line: return choices[hour] / np.sum(" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "given", "said"),
    [
        ("as_lucky", 0.06, "Right!"),
        ("chance_now", Fraction(1, 10), "Right!"),
        ("even_chance", np.int64(9), "Right!"),
        ("games_for_one_percent", 14 * 14 * 50, "Right!"),
        ("as_lucky", 6.3, "That is the percentage"),
        ("as_lucky", 0.126, "p-value"),
        ("four_kings", 0, "too low. Multiply"),
        ("even_chance", 10, "too high. The chance of no win"),
        ("expected_total", 20, "don't remember"),
        ("even_chance", "9", "with no quotes"),
        ("highest_chance", (0.011, 0.064), "one number"),
        ("even_chance", float("nan"), "one number"),
        ("games_of_evidence", (1, 0), "reads a comma"),
        ("even_chance", ..., "three dots"),
    ],
)
def test_a_number_gets_more_than_right_or_wrong(name, given, said, capsys):
    assert getattr(check, name)(given) is (said == "Right!")
    assert said in capsys.readouterr().out
