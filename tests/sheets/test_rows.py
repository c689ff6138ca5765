"""Which rows are players."""

import csv
import io

import pytest

from clock_widget import Luck, read_results
from clock_widget.sheets.names import as_text
from tests.sheets.calls import follow_each

HEAD = "Name,Wins,Games"
ROWS = "Ivy,3,25 / Raj,0,18 / Tom,1,9 / Una,2,12"
CLASS = {"Ivy": Luck(3, 25), "Raj": Luck(0, 18), "Tom": Luck(1, 9), "Una": Luck(2, 12)}


@pytest.mark.parametrize(
    "rows",
    [
        f"{ROWS} / Highest,3,25 / Fewest,0,9 / Median,1.5,15 / Total,6,64",
        f"{ROWS} / Std dev,1.3,7.1",
        f"{ROWS} / Total,5,60",
        f"Points Possible,30,30 / {ROWS}",
        f"{ROWS} / Total,6, / Maximum:,3,25 / Most games,,25",
        "Total 1,3,43 / Ivy,3,25 / Raj,0,18 / Total 2,3,21 / Tom,1,9 / Una,2,12",
    ],
)
def test_a_row_labelled_as_a_summary_is_left_out_and_listed(read, rows):
    results = read(f"{HEAD} / {rows}")
    assert results == CLASS
    assert "not a player" in results._repr_html_()


@pytest.mark.parametrize(
    "rows",
    [
        f"{ROWS} / Yhteensä,6,64",
        f"Ensemble,6,64 / {ROWS}",
        f"{ROWS} / Vic,absent 2/3,20 / Wes,off sick, / Yhteensä,6,64",
        "Ivy,3,25 / Raj,0,18 / Tom,1,9 / Summa,4,52 / Una,2,12",
        "Ivy,3,25 / Raj,0,18 / Owls,3,43 / Tom,1,9 / Una,2,12 / Foxes,3,21 / Alle,6,64",
        "Owls,3,43 / Ivy,3,25 / Raj,0,18 / Foxes,3,21 / Tom,1,9 / Una,2,12",
        f"{ROWS} / Max,3,25 / Min,0,9",
        f"{ROWS} / Girls,5,37 / Boys,1,27",
        "Ivy,3,25 / Raj,0,18 / Tom,1,9 / Group A,4,52 / Una,2,12 / Group B,2,12 / Year 8,6,64",
    ],
)
@pytest.mark.parametrize("labelled", ["", " / Average,1.5,16"])
def test_a_row_that_only_looks_like_a_summary_is_a_question_that_skip_answers(read, rows, labelled):
    with pytest.raises(ValueError, match=r"could be (worked out|the name of)") as question:
        read(f"{HEAD} / {rows}{labelled}")
    without, with_all = follow_each(question.value)
    assert without == CLASS
    names = [row.split(",")[0] for row in rows.split(" / ")]
    assert list(with_all) == [name for name in names if name not in ("Vic", "Wes")]


@pytest.mark.parametrize(
    ("heading", "cells", "total"),
    [
        ("Wins out of 10", "2 0 1 3 1", "7"),
        ("Wins out of 10", "2 3 2 3 2", "12"),
        ("Result", "1/10 0/10 0/10", "1/30"),
        ("Game 1,Game 2", "W,L L,L W,W", "2,1"),
        ("Game 1,Game 2", "W,L L,L L,W", "1,1"),
    ],
)
def test_a_total_in_another_language_is_asked_about_in_every_layout(read, heading, cells, total):
    rows = [f"Pupil {n},{cell}" for n, cell in enumerate(cells.split())]
    players = " / ".join([f"Name,{heading}", *rows])
    with pytest.raises(ValueError, match=r"(?s)'Yhteensä'.* skip="):
        read(f"{players} / Yhteensä,{total}")
    assert read(f"{players} / Yhteensä,{total}", skip="yhteensä") == read(players)


def test_a_keen_pupil_is_never_dropped_as_a_total(read):
    text = f"{HEAD} / Ada,1,10 / Bo,0,10 / Cy,1,10 / Dee,2,30"
    with pytest.raises(ValueError, match="row 5: 'Dee' could be worked out"):
        read(text)
    assert read(text, skip=[])["Dee"] == Luck(2, 30)
    assert read(text.replace("Dee", "'Dee")) == read(text, skip=[])


def test_an_empty_skip_makes_even_total_a_player(read):
    assert read(f"{HEAD} / {ROWS} / Total,1,10", skip=[]) == CLASS | {"Total": Luck(1, 10)}


def test_skipping_the_teacher_says_nothing_about_a_total(read):
    with pytest.raises(ValueError, match="'Summa' could be worked out") as question:
        read(f"{HEAD} / Mr Hill,0,5 / {ROWS} / Summa,6,64", skip="Mr Hill")
    assert follow_each(question.value) == [CLASS]


def test_the_answer_for_one_file_keeps_another_files_total_out(tmp_path):
    (tmp_path / "a.csv").write_text(f"{HEAD}\nAda,1,10\nBo,0,10\nCy,1,20")
    (tmp_path / "b.csv").write_text(f"{HEAD}\nDi,1,10\nTotal,1,10")
    with pytest.raises(ValueError, match="'Cy' could be worked out") as question:
        read_results(tmp_path)
    assert list(follow_each(question.value)[1]) == ["Ada", "Bo", "Cy", "Di"]


def test_a_row_with_no_games_is_left_out_with_a_warning(read):
    with pytest.warns(UserWarning, match="rows 6, 7 and 8 were left out"):
        assert read(f"{HEAD} / {ROWS} / Vic,n/a,n/a / Wes,-,- / Yan,,0") == CLASS


@pytest.mark.parametrize(
    "rows",
    [
        "Ivy,1,10 / Raj,0,10 / Tom,1,20 / Una,0,10 / Vic,2,10",
        "Ivy,0,1 / Raj,0,2 / Tom,1,3",
        "Ivy,0,10 / Raj,0,10 / Tom,0,10 / Una,0,10",
        "Ivy,2,20 / Max,2,20 / Min,0,20 / Raj,0,20 / Tom,1,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Max,3,20",
        "Ivy,2,20 / Max,2,20",
        "Table 1,1,10 / Table 2,1,10 / Table 3,2,10",
    ],
)
def test_a_coincidence_in_a_clean_sheet_changes_nothing(read, rows):
    assert list(read(f"{HEAD} / {rows}")) == [row.split(",")[0] for row in rows.split(" / ")]


def test_a_room_in_which_nobody_has_played_has_no_players(read):
    assert read("name,wins,games", "utf-8-sig") == {}


def test_a_label_may_stand_in_another_column(read):
    rows = "1,Ivy,3,25 / 2,Raj,0,18 / Total,,3,43 / Highest,,3,25"
    assert list(read(f"No.,{HEAD} / {rows}")) == ["Ivy", "Raj"]


@pytest.mark.parametrize(
    "name",
    ["Total", "Average", "Highest", "Max", "Min", "Year 7", "=1+1", "'Bo", "42", "name", "absent"],
)
def test_a_rooms_results_read_right_whatever_the_players_are_called(read, name):
    players = {"Ivy": Luck(3, 25), "Raj": Luck(0, 18), name: Luck(2, 25)}
    text = io.StringIO()
    rows = [(as_text(name), luck.wins, luck.games) for name, luck in players.items()]
    csv.writer(text).writerows([("name", "wins", "games"), *rows])
    assert read(text.getvalue(), "utf-8-sig") == players


def test_a_warning_points_at_the_callers_line(read):
    with pytest.warns(UserWarning, match="row 6 was left out \\('Vic'\\)") as caught:
        read(f"{HEAD} / {ROWS} / Vic,,")
    assert caught[0].filename.endswith("conftest.py")


def test_the_table_shows_what_was_read_and_keeps_names_as_text(read):
    text = "Pupil,Won,Lost / <b>Ivy,1,9 / Zoë,0,5 / <B>IVY,2,13 / Total,3,27"
    results = read(text, "cp1252", repeats="add")
    assert results == {"<b>Ivy": Luck(3, 25), "Zoë": Luck(0, 5)}
    shown = results._repr_html_().replace("&#x27;", "'")
    for words in (
        "7b.csv: name from 'Pupil'; wins from 'Won'; losses from 'Lost'",
        "It was read as ",
        "&lt;b&gt;Ivy",
        "rows 2 and 4, added up",
        "row 5 was left out ('Total')",
    ):
        assert words in shown


@pytest.mark.parametrize("headings", ["Name,Result", ",Result", "Name,Result,Role"])
def test_a_players_row_is_not_taken_for_headings(read, headings):
    role = ",Student" if "Role" in headings else ""
    results = read(f"{headings} / Player A,W{role} / Player B,L{role}")
    assert results == {"Player A": Luck(1, 1), "Player B": Luck(0, 1)}


def test_a_row_that_is_doubted_only_for_its_name_is_not_said_to_add_up(read):
    with pytest.raises(ValueError, match="row 6: 'Table 2' could be the name of a group"):
        read(f"{HEAD} / {ROWS} / Table 2,0,7")


@pytest.mark.parametrize(
    "name", ["Theoretical", "Expected by theory", "e.g. Mr Smith", "Example: Sam", "Sam (example)"]
)
def test_an_example_or_the_theory_is_no_player(read, name):
    assert read(f"{HEAD} / {name},1,13 / {ROWS}") == CLASS


def test_names_that_are_all_numbers_may_be_a_show_of_hands(read):
    with pytest.raises(ValueError, match=r"all numbers(?s:.*)class_spread") as question:
        read("Wins out of 10,Pupils / 0,13 / 1,11")
    assert follow_each(question.value) == [{"13": Luck(0, 10), "11": Luck(1, 10)}]
