"""Each column is read, is plainly beside the point, or is asked about."""

import warnings
from pathlib import Path

import pytest

from clock_widget import Luck
from tests.sheets.calls import fill_in, follow_each

TEN = {"Ivy": Luck(1, 10), "Raj": Luck(0, 10), "Tom": Luck(2, 10)}
THREE = {"Ivy": Luck(1, 3), "Raj": Luck(0, 3), "Tom": Luck(1, 3)}


def sheet(headings, *columns):
    """Ivy, Raj and Tom, with these columns after their names. Spaces part a column's cells."""
    cells = (column.split("|" if "|" in column else " ") for column in columns)
    rows = (",".join(row) for row in zip(TEN, *cells, strict=True))
    return " / ".join([headings, *rows])


WINS, GAMES, LOSSES, GUESSES = "1 0 2", "10 10 10", "9 10 8", "4 2 5"
MARKS = "L L W", "W L L", "L L L"

ORDINARY = [
    sheet("Name,Guess,Wins out of 10", "40 25 50", WINS),
    sheet("Name,Wins (out of ten),Win rate", WINS, "10% 0% 20%"),
    sheet("Name,Wins /10", WINS),
    sheet("Name,Wins in 10 games", WINS),
    sheet("Name,How many of your 10 games did you win?", WINS),
    sheet("Name,Number of wins (max 10),Guess (out of 100)", WINS, "40 25 50"),
    sheet("Name,Out of 100 games how many will you win?,I won (out of 10)", "40 25 50", WINS),
    sheet("Name,Result", "1/10 0/10 2/10"),
    sheet("Name,Wins", "1 out of 10|0 out of 10|2 out of 10"),
    sheet("Name,How many do you think you will win?,Wins,Games", GUESSES, WINS, GAMES),
    sheet("Name,Games,Predicted wins,Actual wins", GAMES, GUESSES, WINS),
    sheet("Name,Wins,Games,Time taken (mins)", WINS, GAMES, "12 9 15"),
    sheet("Name,Wins,Games,How much did you enjoy it? (1-5)", WINS, GAMES, "4 1 5"),
    sheet("Name,Wins,Games,Rating,Comments", WINS, GAMES, "4 1 5", "fun|I never won|so close"),
    sheet("Name,Wins,Games,Best score", WINS, GAMES, "1020 480 1020"),
    sheet("Name,Wins,Games,Most cards turned", WINS, GAMES, "52 48 52"),
    sheet("Name,Wins,Games,Longest losing streak", WINS, GAMES, "6 10 4"),
    sheet("Name,Email,Gender,Wins,Losses", "i@x.org r@x.org t@x.org", "F M M", WINS, LOSSES),
    sheet("Name,Date,Won,Lost", "3/3/26 3/3/26 3/3/26", WINS, LOSSES),
    sheet("Name,Played,Won,Expected,Difference", GAMES, WINS, "0.77 0.77 0.77", "0.23 -0.77 1.23"),
    sheet("Name,P,W,L", GAMES, WINS, LOSSES),
    sheet("Name,Wins,Games,Game", WINS, GAMES, "Clock Clock Clock"),
    sheet("Name,Mon (out of 5) wins,Tue (out of 5) wins", "1 0 1", "0 0 1"),
    sheet(
        "Name,Lesson 1 wins,Lesson 1 games,Lesson 2 wins,Lesson 2 games",
        "1 0 1",
        "4 5 6",
        "0 0 1",
        "6 5 4",
    ),
    "Clock results / Class 7b,3 March / "
    + sheet("Name,Wins,Games", WINS, GAMES)
    + " / Class total,3,30",
    sheet("Name,Wins out of 10", WINS) + " / Total,3 / Mean,1",
    "Timestamp,Username,Your name,Games won,Games played"
    " / 9:01,a@x.org,Ivy,1,10 / 9:02,b@x.org,Raj,0,10 / 9:03,c@x.org,Tom,2,10",
    "ID,Start time,Completion time,Email,Name,What is your name?,"
    "How many did you win?,How many did you play?"
    " / 1,9:01,9:02,anonymous,,Ivy,1,10 / 2,9:01,9:03,anonymous,,Raj,0,10"
    " / 3,9:02,9:03,anonymous,,Tom,2,10",
    sheet(
        "name,attempt,301: Games won,1.0,302: Games played,score",
        "1 1 1",
        WINS,
        "1 1 1",
        GAMES,
        "2 2 2",
    ),
    "Student,ID,Wins (4401),Games (4402),Current Score / Points Possible,,10.00,10.00,"
    " / Ivy,11,1.00,10.00,55 / Raj,12,0.00,10.00,50 / Tom,13,2.00,10.00,60",
    sheet("Name,Won/Lost", "1 out of 10|0 out of 10|2 out of 10"),
    "#,Name,Wins,Games / 1,Ivy,1,10 / 2,Raj,0,10 / 3,Tom,2,10",
]
BY_THE_GAME = [
    sheet("Name,Your games [Game 1],Your games [Game 2],Your games [Game 3]", *MARKS),
    sheet("Name,Results", "L W L|L L L|W L L"),
    sheet("Name,Results", "LWL LLL WLL"),
    sheet("Name,Guess,Game 1,Game 2,Game 3", "1 0 1", "0 0 1", "1 0 0", "0 0 0"),
]
# Each of these must be refused, in words that include the second.
REFUSED = [
    (sheet("Name,How many do you think you will win?,Games", GUESSES, GAMES), "no column of wins"),
    (sheet("Name,Did you win any of your 10 games?", "Yes No Yes"), "no column of wins"),
    (sheet("Name,Did you win a game?", "Yes No Yes"), "no column of wins"),
    (sheet("Name,Wins last year,Games", WINS, GAMES), "no column of wins"),
    (sheet("Name,Games until first win,Wins", "4 9 2", "1 1 1"), "no column of games"),
    (sheet("Name,Won Monday,Won Friday", "1 0 1", "0 0 1"), "no column of games"),
    ("Name,Lesson,Won / Ivy,1,1 / Ivy,2,0", "no column of games"),
    (sheet("Name,Result", "1 0 1"), "no column of games"),
    (sheet("Name,Wins,Games,Wins 2", WINS, GAMES, WINS), "goes with 'Wins 2'"),
    (sheet("Name,Won,Lost,Won,Lost", WINS, LOSSES, WINS, LOSSES), "B and D are each headed 'Won'"),
    (sheet("Name,Game 1,Game 2", "Lost - 2 off|Won|Lost", "L L L"), "cell B2"),
    (sheet("Name,Game 1,Game 2", "x||x", "|x|x"), "write W for won.*cell B2"),
    (sheet("Name,Results", "001 000 000"), "no column of games"),
    (sheet("Name,Wins", "x||xx"), "wins is 'x'.*cell B2"),
    (sheet("Name,Wins", "✓|-|✓✓"), "wins is '✓'.*cell B2"),
    (sheet("Name,Won/Lost", "1/9 0/10 2/8"), "write 1 out of 10, or 1 out of 9 .cell B2"),
    (sheet("Name,Wins,Games", "1 or 2|0|2", GAMES), "cell B2"),
    (sheet("Name,Wins out of 10", "1 (of 5)|0|2"), "cell B2"),
    (sheet("Name,Wins,Games", "1/5 0 2", GAMES), "says 5, but games is 10"),
    (sheet("Name,Wins out of 10", "one|0|2"), "wins is 'one'.*cell B2"),
    (sheet("Name,Wins,Losses", WINS, LOSSES) + " / Name,Wins,Games / Una,1,10", "row 5: more head"),
    (sheet("Name,Wins,Games", WINS, GAMES) + " / Guesses / Name,Wins,Games", "row 6: more head"),
    ("Bo,1,10 / Name,Wins,Games / Ada,1,10", "row 1: 'Bo' has results, above the headings"),
    ("Name,Wins,Games / Ivy,1,1,300", "more cells than headings"),
    ("Name,Games,Wins, / Ivy,1,000,70", "more cells than headings"),
    ("Name,Ivy,Raj,Tom / Wins,1,0,2 / Games,10,10,10", "across the top.*\n.*Transpose"),
    ("Wins,Number of pupils / 0,12 / 1,10 / 2,4", "no column of"),
]


@pytest.mark.parametrize("text", ORDINARY)
def test_an_ordinary_sheet_is_read_with_no_warning(read, text):
    assert read(text) == TEN


@pytest.mark.parametrize("text", BY_THE_GAME)
def test_games_marked_one_by_one_are_read_with_no_warning(read, text):
    assert read(text) == THREE


def test_the_worksheets_own_sheet_reads_once_it_is_filled_in(read):
    blank = (Path(__file__).parents[2] / "docs/class-results.csv").read_text("utf-8")
    assert read(sheet(blank.strip(), "40 25 50", WINS)) == TEN


def test_the_table_keeps_a_warnings_words_as_text(read):
    with warnings.catch_warnings(action="ignore"):
        shown = read("Name,Wins,Games / Ivy,1,10 / <img src=x>,,")._repr_html_()
    assert "Please check" in shown
    assert "&lt;img src=x&gt;" in shown
    assert "<img" not in shown


@pytest.mark.parametrize(("text", "words"), REFUSED)
def test_what_could_mean_two_things_is_refused(read, text, words):
    with pytest.raises(ValueError, match=words):
        read(text)


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Abandoned", "0 2 1"),
        ("Cheated?", "No No Yes"),
        ("Total", GAMES),
        ("Wins at home", "0 1 1"),
        ("Lesson 2", "0 1 1"),
        ("", "1 1 0"),
    ],
)
def test_an_unread_column_of_numbers_or_marks_is_a_question_until_wins_is_given(
    read, heading, cells
):
    with pytest.raises(ValueError, match="there could be results under") as question:
        read(sheet(f"Name,Wins,Games,{heading}", WINS, GAMES, cells))
    assert f"under {repr(heading) if heading else 'column D'}" in str(question.value)
    assert follow_each(question.value) == [TEN]


def test_rival_columns_of_wins_are_a_question_with_a_call_for_each(read):
    with pytest.raises(ValueError, match="the wins could be under") as question:
        read(sheet("Name,Wins out of 10,Total wins,Total games", WINS, "1 1 3", "10 20 30"))
    assert [answer["Tom"] for answer in follow_each(question.value)] == [Luck(2, 10), Luck(3, 30)]


def test_lessons_beside_their_total_are_offered_as_a_list(read):
    headings = "Name,Wins,Games,Wins 2,Games 2,Total wins,Total games"
    with pytest.raises(ValueError, match="the wins could be under") as question:
        read(f"{headings} / Ivy,1,4,0,6,1,10")
    assert [answer["Ivy"].games for answer in follow_each(question.value)] == [10, 4, 6, 10]


def test_games_beside_their_own_count_are_never_added_to_it(read):
    with pytest.raises(ValueError, match="the wins could be under") as question:
        read(sheet("Name,Game 1,Game 2,Game 3,Wins,Games", *MARKS, "1 0 1", "3 3 3"))
    assert follow_each(question.value) == [THREE, THREE]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (sheet("Nom,Parties,Victoires", GAMES, WINS), ["Nom", "Victoires", "Parties"]),
        (sheet("姓名,胜,局数", WINS, GAMES), ["姓名", "胜", "局数"]),
        (sheet("Name,Score,Games", WINS, GAMES), ["Score"]),
        (sheet("Name,Guess,Wins", "40 25 50", WINS), [10]),
        (sheet("Name,Nickname,Wins,Games", "a b c", WINS, GAMES), ["Name"]),
        (sheet("Name,Wins,Games,Tries", WINS, GAMES, "11 12 13"), ["Games"]),
    ],
)
def test_a_question_lists_the_headings_and_leaves_the_choice_to_the_caller(read, text, answers):
    with pytest.raises(ValueError, match="The headings are '") as question:
        read(text)
    assert fill_in(question.value, *answers) == TEN


def test_a_result_that_luck_all_but_never_gives_is_read_with_a_warning(read):
    with pytest.warns(UserWarning, match="once in a million.*wins from 'Wins out of 10'"):
        assert read(sheet("Name,Wins out of 10", "9 10 8"))["Raj"] == Luck(10, 10)


def test_rows_that_say_watch_are_left_out_beside_clock(read):
    with pytest.warns(UserWarning, match="10 games left out of .* are Watch"):
        results = read(sheet("Name,Wins,Games,Version", "1 4 2", GAMES, "Clock Watch Clock"))
    assert list(results) == ["Ivy", "Tom"]


@pytest.mark.parametrize(
    "heading",
    [
        *("Wins out of 10", "Wins /10", "Wins in 10 games", "Wins (0-10)", "Wins (max 10)"),
        *("Wins (week of 12 May) out of 10", "Wins of 7B out of 10", "Wins 12/5, of your 10 games"),
    ],
)
def test_each_documented_form_gives_the_number_of_games(read, heading):
    assert read(f'Name,"{heading}" / Ivy,1 / Raj,0 / Tom,2') == TEN


@pytest.mark.parametrize(
    "heading",
    ["Wins of 7B", "Wins out of 7B", "Wins, week of 12 May", "May 12 games won", "Wins May/27"],
)
def test_any_other_number_in_a_heading_is_not_a_number_of_games(read, heading):
    with pytest.raises(ValueError, match="no column of games") as question:
        read(f'Name,"{heading}" / Ivy,1 / Raj,0 / Tom,2')
    assert fill_in(question.value, 10) == TEN


@pytest.mark.parametrize(
    "heading", ["Games to win", "Which game did you win?", "What game did you win?", "First win"]
)
def test_when_a_win_came_is_not_how_many_there_were(read, heading):
    with pytest.raises(ValueError, match=r"no column of wins|write W for won"):
        read(f"Name,{heading},Games / Ivy,4,10 / Raj,7,10")


@pytest.mark.parametrize("games", [10, "Played"])
@pytest.mark.parametrize("heading", ["Wins out of 12", "Attempt 1", "Games to win"])
def test_keywords_overrule_whatever_a_heading_says(read, heading, games):
    text = f"Name,{heading},Played / Ivy,1,10 / Raj,0,10 / Tom,2,10"
    assert read(text, wins=heading, games=games) == TEN
