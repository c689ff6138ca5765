"""The shapes that a class's sheet comes in."""

import pytest

from clock_widget import Luck
from tests.sheets.calls import follow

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
        "Your name2,Number of wins (0 if none),Games played (including wins)",
        "Name,How many games did you win with all cards?,How many games in 10 minutes?",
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
        ("Total", "11500 8100 4300"),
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
        "Name,Won,Lost,Won,Lost / Ivy,1,9,2,13 / Raj,0,9,0,9 / Tom,0,4,1,4",
        "Name,Mon wins,Fri wins,Mon games,Fri games / Ivy,1,2,10,15 / Raj,0,0,9,9 / Tom,0,1,4,5",
        "Name,W1,Games 1,W2,Games 2,Wins,Games"
        " / Ivy,1,10,2,15,3,25 / Raj,0,9,0,9,0,18 / Tom,,,1,9,1,9",
        "Name,Lesson 1,,Lesson 2"
        " / ,Wins,Games,Wins,Games / Ivy,1,10,2,15 / Raj,0,9,0,9 / Tom,0,4,1,5",
        "Name,Lesson,Wins,Games / Ivy,1,1,10 / Raj,1,0,18 / Tom,1,1,9 / Ivy,2,2,15",
        "Name,Held,Wins,Games / Ivy,3 Mar,1,10 / Raj,3 Mar,0,18 / Tom,3 Mar,1,9 / Ivy,9 Mar,2,15",
        "ID,Start,Name,Wins,Games"
        " / 1,9:10,Ivy,1,10 / 2,9:11,Raj,0,18 / 3,9:12,Tom,1,9 / 4,9:30,Ivy,2,15",
    ],
)
def test_several_lessons_add_up(read, text):
    assert read(text) == TOTALS


@pytest.mark.parametrize(
    "text",
    [
        "Name,Outcome / Ivy,loss / Ivy,WIN / Raj,loss / Ivy,loss / Raj,loss",
        "Pupil,Attempt,Won / Ivy,1,0 / Raj,1,0 / Ivy,2,1 / Raj,2,0 / Ivy,3,0",
        "Name,Game,Wins / Ivy,1,0 / Ivy,2,1 / Ivy,3,0 / Raj,4,0 / Raj,5,0 / Total,,1",
        "Name,Game,Won / Ivy,1,no / Ivy,2,yes / Ivy,3,no / Raj,1,no / Raj,2,no",
        "Name,Won? / Ivy,FALSE / Ivy,TRUE / Ivy,FALSE / Raj,FALSE / Raj,FALSE",
        "Name,Won or lost? / Ivy,L / Ivy,W / Ivy,L / Raj,L / Raj,L",
        "Name,Did it come out? / Ivy,No / Ivy,Yes! / Ivy,No / Raj,No / Raj,No",
        "Name,How did it go? / Ivy,I lost / Ivy,I won / Ivy,I lost / Raj,I lost / Raj,I lost",
        "Name,Had fun?,Did you win? / Ivy,Y,N / Ivy,Y,Y / Ivy,N,N / Raj,Y,N / Raj,Y,N",
        "Name,Prediction,Result / Ivy,W,L / Ivy,W,W / Ivy,L,L / Raj,W,L / Raj,W,L",
        "Name,Last card,Result / Ivy,KH,L / Ivy,KS,W / Ivy,KD,L / Raj,KH,L / Raj,KC,L",
        "Name,1,2,3 / Ivy,0,1,0 / Raj,0,0,",
        "Name,G1,G2,G3,Total / Ivy,0,1,0,1 / Raj,0,,0,0",
        "Name,Game 1,Game 2,Game 3,Wins / Ivy,✗,✓,✗,1 / Raj,✗,✗,,0 / Total,0,1,0,1",
        "Name,Attempt 1,Attempt 2,Attempt 3,Attempt 4 / Ivy,N,Y,N / Raj,N,absent,N",
        "Name,Mon,Tue,Wed / Ivy,Lost,Won,Lost / Raj,Lost,Lost,",
        "Name,Did you win game 1?,Did you win game 2?,Did you win game 3?"
        " / Ivy,No,Yes,No / Raj,No,No,",
        "Name,First game,Second game,Third game / Ivy,No,Yes,No / Raj,No,No,",
        "Name,Game 1 result,Game 2 result,Game 3 result,Games / Ivy,0,1,0,3 / Raj,0,0,,2",
        "Name of teacher:,Hill / ,a,b,c / Ivy,L,W,L / Raj,L,L,",
    ],
)
def test_a_row_or_a_column_for_each_game(read, text):
    assert read(text) == GAMES


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Nom;Parties;Victoires / Ivy;25;3 / Raj;18;0 / Tom;9;1", TOTALS),
        (
            "Klasse 7 / Nr;Kind;Klasse;Siege;Spiele / 1;Ivy;7b;3;25 / 2;Raj;7b;0;18 / 3;Tom;7b;1;9",
            TOTALS,
        ),
        ("姓名,胜,局数 / Ivy,3,25 / Raj,0,18 / Tom,1,9", TOTALS),
        ("नाम\tजीत\tखेल / Ivy\t3\t25 / Raj\t0\t18 / Tom\t1\t9", TOTALS),
        ("Nom,Gain,Jeux,Gain 2,Jeux 2 / Ivy,1,10,2,15 / Raj,0,9,0,9 / Tom,0,4,1,5", TOTALS),
        ("Name,Hits,Games / Ivy,3,25 / Raj,0,18 / Tom,1,9", TOTALS),
        ("Nom,Partie,Gagné / Ivy,1,non / Ivy,2,oui / Ivy,3,non / Raj,1,non / Raj,2,non", GAMES),
    ],
)
def test_a_refusal_lists_the_headings_and_a_call_that_works(read, text, right):
    with pytest.raises(ValueError, match="The headings are '") as refusal:
        read(text)
    assert follow(refusal.value) == right


@pytest.mark.parametrize(
    "text",
    [
        "Group,Enter name here,Wins,Games / A,Ivy,3,25 / B,Raj,0,18 / C,Tom,1,9",
        "Name of class,Who played?,Wins,Games / A,Ivy,3,25 / B,Raj,0,18 / C,Tom,1,9",
        "Who won?,Games today / Name of entrant,W,L / Ivy,3,22 / Raj,0,18 / Tom,1,8",
        "Team,Captain's name,Wins,Games / Ivy,A,3,25 / Raj,B,0,18 / Tom,C,1,9",
        "Name,Wins,Losses,Total / Ivy,3,22,11500 / Raj,0,18,8100 / Tom,1,8,4300",
        "Name,Wins,Games,Rules / Ivy,3,25,usual / Raj,0,18,usual / Tom,1,9,usual",
        "name,wins,games,round,guess / Ivy,1,10,1,8 / Ivy,2,15,2,30 / Raj,0,18,2, / Tom,1,9,2,5",
    ],
)
def test_the_right_columns_are_chosen_among_rivals(read, text):
    assert read(text) == TOTALS


def test_a_number_that_differs_matters_only_where_few_names_repeat(read):
    text = "Name,Seat,Wins,Games / Ivy,4,1,10 / Raj,5,0,9 / Ivy,9,2,15"
    assert read(f"{text} / Raj,2,0,9")["Ivy"] == Luck(3, 25)
    with pytest.warns(UserWarning, match="differ under 'Seat'"):
        read(text)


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
        ({"games": 2}, ValueError, r"row 2: there are more wins \(3\) than games \(2\)"),
        ({"name": []}, TypeError, "name must be a column's heading"),
        ({"wins": ["Wins", "Name"]}, ValueError, "no column of"),
        ({"sheet": 1}, TypeError, "sheet must be a name"),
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
        ("Name,Games,Result / Ivy,20,Won / Raj,15,Lost", "wins is 'Won'"),
        ("Name,Wins out of 10 / Ivy,1 / Raj,no / Tom,no", "row 3: wins is 'no'"),
        ("Name,Wins / Ivy,1 / Raj,no / Tom,no", "no column of"),
        ("Name,Did you win?", "no rows below"),
        ("Ivy,W,L / Raj,L,L", "row 1: no "),
        ("Ivy,W,W / Raj,L,L", "row 1: no headings"),
        ("Name,Game 1,Game 2 / Ivy,W,L / Raj,L,L / Tom,L,?", "row 4: 'Game 2' is '\\?': write W"),
        ("Name,Round 1,Round 2,Round 3 / Ivy,1,0,2 / Raj,0,0,3", "row 2: 'Round 3' is '2'"),
        ("Name,Wins,Games,,Name,Wins,Games / Ivy,3,25,,Raj,0,18", "side by side"),
    ],
)
def test_a_sheet_that_could_mean_two_things_is_refused(read, text, words):
    with pytest.raises(ValueError, match=words):
        read(text)


def test_games_that_run_1_2_3_are_numbered_games(read):
    with pytest.warns(UserWarning, match="'Played' was not counted") as caught:
        assert read("Name,Played,Wins / Ivy,1,0 / Raj,1,0 / Ivy,2,1 / Raj,2,0 / Ivy,3,0") == GAMES
    assert follow(caught[0].message) == GAMES


def test_a_second_pair_of_counts_is_never_dropped_in_silence(read):
    text = "Name,Wins,Games,Wins at home,Games at home / Ivy,1,10,2,15 / Raj,0,9,0,9 / Tom,0,4,1,5"
    with pytest.warns(UserWarning, match="at home' was not counted") as caught:
        assert read(text)["Ivy"] == Luck(1, 10)
    assert "cell D2 is '2'" in str(caught[0].message)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Wins,Total / Ivy,3,11500 / Raj,0,8100", "once in a million.*games from 'Total'"),
        ("Name,Wins,Games,Wins 2 / Ivy,1,25,2", "'Wins 2' was not counted"),
        ("Name,Games,Wins / Ivy,1,1 / Ivy,2,2 / Ivy,3,2", "numbers seem unlikely"),
        ("Name,Game 1,Game 2 / Ivy,x, / Raj,,x", "every game has the same mark"),
    ],
)
def test_a_guess_that_the_cells_put_in_doubt_is_warned_of(read, text, words):
    with pytest.warns(UserWarning, match=words):
        read(text)


@pytest.mark.parametrize("heading", ["Last initial", "Initial", "What is your surname?"])
def test_an_initial_is_added_only_where_names_repeat(read, heading):
    text = f"Name,{heading},Wins,Games / Ivy,A,3,25 / Raj,B,0,18"
    assert list(read(text)) == ["Ivy", "Raj"]
    assert list(read(f"{text} / Ivy,C,1,9")) == ["Ivy A", "Raj B", "Ivy C"]


@pytest.mark.parametrize("heading", ["Class", "Which form are you in?", "Year", "Student ID"])
def test_one_name_in_two_classes_is_two_players(read, heading):
    with pytest.warns(UserWarning, match="kept apart") as caught:
        results = read(f"Name,{heading},Wins,Games / Ivy,7,3,25 / Raj,7,0,18 / Ivy,8,1,9")
    assert list(results) == ["Ivy 7", "Raj", "Ivy 8"]
    assert follow(caught[0].message)["Ivy"] == Luck(4, 34)


@pytest.mark.parametrize(
    ("headings", "cells"), [("Name,Table", "12"), ("Name,Klasse", "ab"), ("Group,Prénom", "ab")]
)
def test_rows_that_differ_in_another_way_are_added_with_a_warning(read, headings, cells):
    with pytest.warns(UserWarning, match="added up, though they differ") as caught:
        assert len(read(f"{headings},Wins,Games / Ivy,{cells[0]},3,25 / Ivy,{cells[1]},1,9")) == 1
    assert list(follow(caught[0].message).values()) == [Luck(3, 25), Luck(1, 9)]
