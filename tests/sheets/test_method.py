"""Every cell is used, plainly beside the point, or reported."""

import warnings
from pathlib import Path

import pytest

from clock_widget import Luck, read_results
from tests.sheets.calls import follow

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
    sheet("Name,Score out of 10", WINS),
    sheet("Name,How many of your 10 games did you win?", WINS),
    sheet("Name,Number of wins (max 10),Guess (out of 100)", WINS, "40 25 50"),
    sheet("Name,Out of 100 games how many will you win?,I won (out of 10)", "40 25 50", WINS),
    sheet("Name,Result", "1/10 0/10 2/10"),
    sheet("Name,Wins", "1 out of 10|0 out of 10|2 out of 10"),
    sheet("Name,How many do you think you will win?,Wins,Games", GUESSES, WINS, GAMES),
    sheet("Name,Games,Predicted wins,Actual wins", GAMES, GUESSES, WINS),
    sheet("Name,Games,Guessed wins,Actual", GAMES, GUESSES, WINS),
    sheet("Name,Wins,Games,Time taken (mins)", WINS, GAMES, "12 9 15"),
    sheet("Name,Wins,Games,How much did you enjoy it? (1-5)", WINS, GAMES, "4 1 5"),
    sheet("Name,Wins,Games,Rating,Comments", WINS, GAMES, "4 1 5", "fun|I never won|so close"),
    sheet("Name,Wins,Games,Best score", WINS, GAMES, "1020 480 1020"),
    sheet("Name,Wins,Games,Most cards turned", WINS, GAMES, "52 48 52"),
    sheet("Name,Wins,Games,Longest losing streak", WINS, GAMES, "6 10 4"),
    sheet("Name,Wins,Games,Difficulty,Shuffles", WINS, GAMES, "3 5 2", "7 5 7"),
    sheet(
        "Name,Email,Gender,Wins,Losses,Total",
        "i@x.org r@x.org t@x.org",
        "F M M",
        WINS,
        LOSSES,
        GAMES,
    ),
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
    ",Mon,,Tue,,Total, / "
    + sheet(
        "Name,Won,Played,Won,Played,Won,Played", "1 0 1", "4 5 6", "0 0 1", "6 5 4", WINS, GAMES
    ),
    "Name,Wins,,Games, / " + sheet(",Mon,Tue,Mon,Tue", "1 0 1", "0 0 1", "4 5 6", "6 5 4"),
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
    "#,Name,Wins,Games / 1,Ivy,1,10 / 2,Raj,0,10 / 3,Tom,2,10",
]
BY_THE_GAME = [
    sheet("Name,Estimate out of 100,Game 1,Game 2,Game 3,Wins", "40 25 50", *MARKS, "1 0 1"),
    sheet("Name,Your games [Game 1],Your games [Game 2],Your games [Game 3]", *MARKS),
    sheet("Name,Game 1,Game 2,Game 3,Wins,Games", *MARKS, "1 0 1", "3 3 3"),
    sheet("Name,1st,2nd,3rd", *MARKS),
    sheet("Name,Games,,", *MARKS),
    "Name,Game,, / " + sheet(",1,2,3", *MARKS),
    sheet("Name,Results", "L W L|L L L|W L L"),
    sheet("Name,Results", "LWL LLL WLL"),
    sheet("Name,Guess,Game 1,Game 2,Game 3", "1 0 1", "0 0 1", "1 0 0", "0 0 0"),
]
# Each of these must be refused or warned of, in words that include the second.
DOUBTFUL = [
    (sheet("Name,How many do you think you will win?,Games", GUESSES, GAMES), "no column of wins"),
    (sheet("Name,Did you win any of your 10 games?", "Yes No Yes"), "no column of wins"),
    (sheet("Name,Did you win a game?,Games played", "Yes No Yes", GAMES), "wins is .Yes."),
    (sheet("Name,Games until first win,Wins", "4 9 2", "1 1 1"), "no column of games"),
    (sheet("Name,Wins,Games lost before a win", WINS, LOSSES), "'before'"),
    (sheet("Name,Wins last year,Games", WINS, GAMES), "may change that"),
    (sheet("Name,Wins with cheating,Games", WINS, GAMES), "'cheating'"),
    (sheet("Name,Wins,Games,Abandoned", WINS, GAMES, "0 2 1"), "'Abandoned'.*cell D"),
    (sheet("Name,Wins,Games,Cheated?", WINS, GAMES, "No No Yes"), "'Cheated\\?' was not counted"),
    (sheet("Name,Wins,Games,,", WINS, GAMES, "1 1 0", "5 5 5"), "column D was not counted"),
    (sheet("Name,Wins,Games,Extra wins", WINS, GAMES, "0 1 1"), "'Extra wins' was not counted"),
    (
        sheet("Name,Wins out of 10,Total wins,Total games", WINS, "1 1 3", "10 20 30"),
        "more than one way",
    ),
    (sheet("Name,Game 1,Game 2,Game 3,Wins", *MARKS, "1 2 1"), "cell E3"),
    (sheet("Name,Game 1,Game 2", "Lost - 2 off|Won|Lost", "L L L"), "cell B2"),
    (sheet("Name,Game 1,Game 2", "nearly|Won|Lost", "L L L"), "cell B2"),
    (sheet("Name,Wins,Games", "1 or 2|0|2", GAMES), "cell B2"),
    (sheet("Name,Wins,Games", "two|0|2", GAMES), "cell B2"),
    (sheet("Name,Wins out of 10", "1 (of 5)|0|2"), "cell B2"),
    (sheet("Name,Wins,Games", "1/5 0 2", GAMES), "says 5, but games is 10"),
    (sheet("Name,Wins out of 10", "one|0|2"), "wins is 'one'.*cell B2"),
    (sheet("Name,Wins out of 10", "9 10 8"), "once in a million.*wins from 'Wins out of 10'"),
    (sheet("Name,Wins,Games,Version", "1 4 2", GAMES, "Clock Watch Clock"), "are Watch"),
    (sheet("Name,Wins,Games", WINS, GAMES) + " / Tom,2,10", "sent twice"),
    (sheet("Name,Wins,Losses", WINS, LOSSES) + " / Name,Wins,Games / Una,1,10", "several tables"),
    (sheet("Name,Wins,Games", WINS, GAMES) + " / Watch / Name,Wins,Games / Ivy,4,10", "Watch"),
    (sheet("Name,Wins,Total", WINS, "1 1 3"), "'Total' was read as games, but"),
    (sheet("Name,Warm-up,Game 1,Game 2", *MARKS), "'Warm-up' was not counted"),
    (sheet("Name,Game 1,Game 2", "x||x", "|x|x"), "same mark"),
    ("Name,Wins,Games / Ivy,1,1,300", "more cells than headings"),
    ("Name,Games,Wins, / Ivy,1,000,70", "more cells than headings"),
    ("Name,Ivy,Raj,Tom / Wins,1,0,2 / Games,10,10,10", "across the top"),
    ("Wins,Number of pupils / 0,12 / 1,10 / 2,4", "no column of"),
]


@pytest.mark.parametrize("text", ORDINARY)
def test_an_ordinary_sheet_is_read_with_no_warning(read, text):
    assert read(text) == TEN


@pytest.mark.parametrize("text", BY_THE_GAME)
def test_games_marked_one_by_one_are_read_with_no_warning(read, text):
    assert read(text) == THREE


@pytest.mark.parametrize(("text", "words"), DOUBTFUL)
def test_what_is_not_wholly_understood_is_refused_or_reported(read, text, words):
    with pytest.raises((ValueError, UserWarning), match=words):
        read(text)


def test_two_readings_are_a_question_with_a_working_call_for_each(read):
    with pytest.raises(ValueError, match="more than one way") as refusal:
        read(sheet("Name,Wins out of 10,Total wins,Total games", WINS, "1 1 3", "10 20 30"))
    answers = [follow(call) for call in str(refusal.value).splitlines()[1:]]
    assert sorted(answer["Tom"].games for answer in answers) == [10, 30]


def test_wins_alone_are_refused_with_a_call_that_says_the_games(read):
    text = sheet("Name,Guess,Wins", "40 25 50", WINS)
    with pytest.raises(ValueError, match=r"games=10\), if everyone played 10") as refusal:
        read(text)
    assert "games='Guess'" not in str(refusal.value)
    assert read(text, games=10) == TEN


def test_a_call_that_the_numbers_contradict_is_never_suggested(read):
    with pytest.raises(ValueError, match=r"wins='\.\.\.'"):
        read(sheet("Nom,Gagnées", "11 14 12"))


def test_the_worksheets_own_sheet_reads_once_it_is_filled_in(read):
    blank = (Path(__file__).parents[2] / "docs/class-results.csv").read_text("utf-8")
    assert read(sheet(blank.strip(), "40 25 50", WINS)) == TEN


def test_a_file_that_may_include_anothers_games_is_reported(tmp_path):
    (tmp_path / "room-7b.csv").write_text("name,wins,games\nIvy,1,13\nRaj,0,12")
    (tmp_path / "room-7b-round-1.csv").write_text("name,wins,games,guess\nIvy,1,10,5\nRaj,0,10,")
    with pytest.warns(UserWarning, match="one may include the other's games"):
        read_results(tmp_path)


def test_the_table_keeps_a_warnings_words_as_text(read):
    with warnings.catch_warnings(action="ignore"):
        shown = read("Name,Wins,Games / Ivy,1,10 / <img src=x>,,")._repr_html_()
    assert "Please check" in shown
    assert "&lt;img src=x&gt;" in shown
    assert "<img" not in shown
