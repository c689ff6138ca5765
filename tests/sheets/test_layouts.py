"""The shapes that a class's sheet comes in."""

import pytest

from clock_widget import Luck

TOTALS = {"Ivy": Luck(3, 25), "Raj": Luck(0, 18), "Tom": Luck(1, 9)}
GAMES = {"Ivy": Luck(1, 3), "Raj": Luck(0, 2)}


@pytest.mark.parametrize(
    "headings",
    [
        "Who are you?,How many came out?,How many tries did you have?",
        "Please type your full name,Number of games that you won,Number of games of Clock played",
        'Your first & last name,"Of the games you played, how many did you win?",Out of how many?',
        "What are you called?,How many times did it come out?,How many goes did you have?",
        "Student's name (required),Wins today,Games today",
        "1. Name,2. Games won,3. Games played",
        "Name of entrant,Successful games,Games attempted",
        "Kid,Times I won,Times I played",
        "Name,How many wins did you get?,How many games did you play (won or lost)?",
        "Name,Clock wins,Clock games",
        "Contestant,Won,Played",
        "Email address,Wins,Games",
        "What is your team name?,Wins,Games",
    ],
)
def test_a_heading_may_be_worded_in_many_ways(read, headings):
    assert read(f"{headings} / Ivy,3,25 / Raj,0,18 / Tom,1,9") == TOTALS


@pytest.mark.parametrize(
    "heading", ["How many did you lose?", "How many did not come out?", "Games you didn't win"]
)
def test_losses_may_be_worded_in_many_ways(read, heading):
    assert read(f"Name,Wins,{heading} / Ivy,3,22 / Raj,0,18 / Tom,1,8") == TOTALS


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Group", "A A B"),
        ("Table", "1 2 3"),
        ("Team", "Red Blue Green"),
        ("Name", ",,"),
        ("Name of teacher", "Hill Hill Hill"),
        ("Name of tutor", "Hill Dale Wood"),
        ("Name of club", "Chess Chess Cards"),
        ("Who is your partner?", "Raj Ivy Una"),
        ("How many games do you think you will win?", "5 2 1"),
        ("Expected wins", "2 1 1"),
        ("Did you enjoy the games?", "Yes No Yes"),
        ("Did you win any games?", "Yes No Yes"),
        ("Minutes played", "20 15 9"),
        ("Student number", "1 2 3"),
    ],
)
@pytest.mark.parametrize("place", [0, 3])
def test_another_column_is_not_mistaken_for_one_of_ours(read, heading, cells, place):
    rows = [["What's your name?", "How many did you win?", "How many games did you finish?"]]
    rows += [[name, str(luck.wins), str(luck.games)] for name, luck in TOTALS.items()]
    for row, cell in zip(rows, [heading, *cells.replace(",", " ").split(" ")], strict=True):
        row.insert(place, cell)
    assert read(" / ".join(map(",".join, rows))) == TOTALS


@pytest.mark.parametrize(
    "text",
    [
        "Name,Wins,Games,Wins 2,Games 2 / Ivy,1,10,2,15 / Raj,0,18,, / Tom,absent,,1,9",
        "Games 2,Wins 2,Games,Wins,Name / 15,2,10,1,Ivy / 9,0,9,0,Raj / 5,1,4,0,Tom",
        "Name,Mon wins,Fri wins,Mon games,Fri games / Ivy,1,2,10,15 / Raj,0,0,9,9 / Tom,0,1,4,5",
    ],
)
def test_several_lessons_add_up(read, text):
    assert read(text) == TOTALS


@pytest.mark.parametrize(
    "text",
    [
        "Name,Outcome / Ivy,loss / Ivy,WIN / Raj,loss / Ivy,loss / Raj,loss",
        "Pupil,Attempt,Won / Ivy,1,0 / Raj,1,0 / Ivy,2,1 / Raj,2,0 / Ivy,3,0",
        "Name,Game,Won / Ivy,1,no / Ivy,2,yes / Ivy,3,no / Raj,1,no / Raj,2,no",
        "Name,Won? / Ivy,FALSE / Ivy,TRUE / Ivy,FALSE / Raj,FALSE / Raj,FALSE",
        "Name,Won or lost? / Ivy,L / Ivy,W / Ivy,L / Raj,L / Raj,L",
        "Name,Did it come out? / Ivy,No / Ivy,Yes! / Ivy,No / Raj,No / Raj,No",
        "Name,Had fun?,Did you win? / Ivy,Y,N / Ivy,Y,Y / Ivy,N,N / Raj,Y,N / Raj,Y,N",
        "Name,Prediction,Result / Ivy,W,L / Ivy,W,W / Ivy,L,L / Raj,W,L / Raj,W,L",
        "Name,Last card,Result / Ivy,KH,L / Ivy,KS,W / Ivy,KD,L / Raj,KH,L / Raj,KC,L",
        "Name,Game,, / ,1,2,3 / Ivy,L,W,L / Raj,L,L,",
        "Name,1,2,3 / Ivy,0,1,0 / Raj,0,0,",
        "Name,Attempt 1,Attempt 2,Attempt 3,Attempt 4 / Ivy,N,Y,N / Raj,N,absent,N",
        "Name,Did you win game 1?,Did you win game 2?,Did you win game 3?"
        " / Ivy,No,Yes,No / Raj,No,No,",
        "Name,First game,Second game,Third game / Ivy,No,Yes,No / Raj,No,No,",
    ],
)
def test_a_row_or_a_column_for_each_game(read, text):
    assert read(text) == GAMES


@pytest.mark.parametrize(
    "text",
    [
        "Group,Enter name here,Wins,Games / A,Ivy,3,25 / B,Raj,0,18 / C,Tom,1,9",
        "Who won?,Games today / Name,W,L / Ivy,3,22 / Raj,0,18 / Tom,1,8",
        "Team,Captain's name,Wins,Games / Ivy,A,3,25 / Raj,B,0,18 / Tom,C,1,9",
        "Name,Wins,Games,Rules / Ivy,3,25,usual / Raj,0,18,usual / Tom,1,9,usual",
        "name,wins,games,round,guess / Ivy,3,25,1,8 / Raj,0,18,2, / Tom,1,9,2,5",
    ],
)
def test_headings_tell_our_columns_from_others(read, text):
    assert read(text) == TOTALS


def test_what_the_teacher_says_beats_any_heading(read):
    text = "Name,Wins,Games,Qui,Oui,Non / A,0,1,Ivy,3,22 / B,0,1,Raj,0,18 / C,0,1,Tom,1,8"
    assert read(text, name="qui", wins="Oui ", losses="Non") == TOTALS


def test_a_heading_that_is_not_there_is_named(read):
    with pytest.raises(ValueError, match=r"no column is headed 'Won'.*'Name', 'Wins' and 'Games'"):
        read("Name,Wins,Games / Ivy,3,25", wins="Won")


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({"games": 2.5}, TypeError, "games must be a whole number"),
        ({"games": 0}, ValueError, "games must be a whole number of 1 or more"),
        ({"name": []}, TypeError, "name must be a column's heading"),
        ({"wins": ["Wins", "Name"]}, ValueError, "no column of names"),
        ({"sheet": 1}, TypeError, "sheet must be a name"),
        ({"sheet": []}, TypeError, "sheet must be a name"),
        ({"skip": [1]}, TypeError, "skip must be a name"),
        ({"skip": "Ivvy"}, ValueError, "skip names 'Ivvy', but no row"),
        ({"repeats": "first"}, ValueError, "repeats must be 'add' or 'last', not 'first'"),
        ({"repeats": True}, TypeError, "repeats must be"),
        ({"sheet": "7b"}, ValueError, "no workbook"),
        ({"encoding": "klingon"}, ValueError, "not 'klingon'"),
        ({"wins": "Wins", "games": "wins"}, ValueError, "given twice"),
    ],
)
def test_a_bad_keyword_is_refused(read, keywords, error, words):
    with pytest.raises(error, match=words):
        read("Name,Wins,Games / Ivy,3,25", **keywords)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Wins / Ivy,1 / Raj,0", "no column of games or losses"),
        ("Name,Wins / Ivy,1 / Ivy,0", "no column of games or losses"),
        ("Name,Week 1,Week 2 / Ivy,1,1 / Raj,0,1", "no column of wins"),
        ("Name,Games,Result / Ivy,20,Won / Raj,15,Lost", "'Result' says 1, but games is 20"),
        ("Name,Wins out of 10 / Ivy,1 / Raj,no / Tom,no", "row 3: wins is 'no'"),
        ("Name,Wins / Ivy,1 / Raj,no / Tom,no", "no column of"),
        ("Name,Did you win?", "is empty"),
        ("Ivy,W,L / Raj,L,L", "row 1: no "),
        ("Ivy,W / Raj,L / Ivy,L", "row 1: no column of names"),
        ("Ivy,W,W / Raj,L,L", "row 1: no column of names"),
        ("Name,Game 1,Game 2 / Ivy,W,L / Raj,L,L / Tom,L,?", "row 4: 'Game 2' is '\\?': write W"),
        ("Name,Wins,Games,,Name,Wins,Games / Ivy,3,25,,Raj,0,18", "side by side"),
    ],
)
def test_a_sheet_that_could_mean_two_things_is_refused(read, text, words):
    with pytest.raises(ValueError, match=words):
        read(text)
