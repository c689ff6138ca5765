"""Which rows are players."""

import csv
import io

import pytest

from clock_widget import Luck
from clock_widget.sheets.names import as_text

HEAD = "Name,Wins,Games"
ROWS = "Ivy,3,25 / Raj,0,18 / Tom,1,9 / Una,2,12"
CLASS = {"Ivy": Luck(3, 25), "Raj": Luck(0, 18), "Tom": Luck(1, 9), "Una": Luck(2, 12)}


@pytest.mark.parametrize(
    "rows",
    [
        f"{ROWS} / Highest,3,25 / Fewest,0,9 / Median,1.5,15 / Total,6,64",
        f"{ROWS} / Std dev,1.3,7.1",
        f"Class 8C,6,64 / {ROWS}",
        f"{ROWS} / 7b,6,64",
        f"Ensemble,6,64 / {ROWS}",
        f"{ROWS} / Yhteensä,6,64",
        f"{ROWS} / Vic,absent 2/3,20 / Wes,off sick, / Yhteensä,6,64",
        "Ivy,3,25 / Raj,0,18 / Owls,3,43 / Tom,1,9 / Una,2,12 / Foxes,3,21",
        "Ivy,3,25 / Raj,0,18 / Owls,3,43 / Tom,1,9 / Una,2,12 / Foxes,3,21 / Alle,6,64",
        "Owls,3,43 / Ivy,3,25 / Raj,0,18 / Foxes,3,21 / Tom,1,9 / Una,2,12",
        f"Points Possible,30,30 / {ROWS}",
        f"Lowest,0,18 / Highest score,3, / {ROWS}",
        f"{ROWS} / Total,6, / Maximum:,3,25 / Most games,,25",
        "Total 1,3,43 / Ivy,3,25 / Raj,0,18 / Total 2,3,21 / Tom,1,9 / Una,2,12",
    ],
)
def test_a_summary_that_the_numbers_bear_out_is_left_out_and_shown(read, rows):
    results = read(f"{HEAD} / {rows}")
    assert results == CLASS
    assert "left out" in results._repr_html_()


@pytest.mark.parametrize(
    "rows",
    [
        f"{ROWS} / Max,3,25 / Min,0,9",
        f"{ROWS} / Total,6,64 / Best,3,25",
        f"{ROWS} / Girls,5,37 / Boys,1,27",
        "Red team,3,43 / Ivy,3,25 / Raj,0,18 / Blue team,3,21 / Tom,1,9 / Una,2,12 / Total,6,64",
        "Ivy,3,25 / Raj,0,18 / Tom,1,9 / Group A,4,52 / Una,2,12 / Group B,2,12 / Year 8,6,64",
        f"{ROWS} / Vic,n/a,n/a / Wes,-,- / Yan,,0",
    ],
)
def test_a_row_that_could_be_a_player_is_left_out_with_a_warning(read, rows):
    with pytest.warns(UserWarning, match="left out"):
        assert read(f"{HEAD} / {rows}") == CLASS


@pytest.mark.parametrize(
    "rows",
    [
        "Ivy,1,10 / Raj,1,10 / Tom,2,20",
        f"{ROWS} / Max,3,25",
    ],
)
def test_a_row_that_could_be_a_summary_is_kept_with_a_warning(read, rows):
    with pytest.warns(UserWarning, match="was counted as a player"):
        assert len(read(f"{HEAD} / {rows}")) == rows.count("/") + 1


@pytest.mark.parametrize(
    "rows",
    [
        "Ivy,1,10 / Raj,0,10 / Tom,1,20 / Una,0,10 / Vic,2,10",
        "Ivy,0,1 / Raj,0,2 / Tom,1,3",
        "Ivy,0,10 / Raj,0,10 / Tom,0,10 / Una,0,10",
        "Ivy,2,20 / Max,2,20 / Min,0,20 / Raj,0,20 / Tom,1,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Max,3,20",
        "Ivy,2,20 / Max,2,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Best,2,20 / Min,0,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Min,0,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Best,2,20 / Low,0,20",
        "Table 1,1,10 / Table 2,1,10 / Table 3,2,10",
        "Ivy,1,10 / Raj,1,10 / Team Rocket,1,20",
    ],
)
def test_a_coincidence_in_a_clean_sheet_changes_nothing(read, rows):
    assert list(read(f"{HEAD} / {rows}")) == [row.split(",")[0] for row in rows.split(" / ")]


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD} / {ROWS} / Owls,6,64 / Vic,0,5",
        f"{HEAD} / Ivy,0,10 / Raj,0,10 / Tom,0,10 / Owls,0,30",
        "Name,Wins out of 10 / Ivy,1 / Raj,0 / Tom,2 / Owls,3",
    ],
)
def test_a_sum_that_could_be_a_player_is_a_question_that_an_apostrophe_settles(read, text):
    with pytest.raises(ValueError, match=r"'Owls' is the sum of . rows.*put ' before the name"):
        read(text)
    assert len(read(text.replace("Owls", "'Owls"))) == text.count("/")


@pytest.mark.parametrize(
    ("heading", "cells", "total"),
    [
        ("Wins out of 10", "2 0 1 3 1", "7"),
        ("Wins out of 10", "2 3 2 3 2", "12"),
        ("Result", "1/10 0/10 0/10", "1/30"),
        ("Game 1,Game 2", "W,L L,L W,W", "2,1"),
    ],
)
def test_a_total_in_any_language_is_known_in_every_layout(read, heading, cells, total):
    rows = [f"Pupil {n},{cell}" for n, cell in enumerate(cells.split())]
    players = " / ".join([f"Name,{heading}", *rows])
    assert read(f"{players} / Yhteensä,{total}") == read(players)


def test_a_rooms_player_is_never_taken_for_a_total(read):
    with pytest.warns(UserWarning, match="'Vic' was counted as a player"):
        assert read(f"name,wins,games / {ROWS} / Vic,6,64", "utf-8-sig")["Vic"] == Luck(6, 64)


def test_a_room_in_which_nobody_has_played_has_no_players(read):
    assert read("name,wins,games", "utf-8-sig") == {}


def test_max_is_a_player_if_the_total_takes_him_in(read):
    assert read(f"{HEAD} / {ROWS} / Max,3,25 / Total,9,89") == CLASS | {"Max": Luck(3, 25)}


def test_a_label_may_stand_in_another_column(read):
    rows = "1,Ivy,3,25 / 2,Raj,0,18 / Total,,3,43 / Highest,,3,25"
    assert list(read(f"No.,{HEAD} / {rows}")) == ["Ivy", "Raj"]


@pytest.mark.parametrize(
    "name",
    ["Total", "Average", "Highest", "Max", "Min", "Year 7", "=1+1", "'Bo", "42", "name", "absent"],
)
@pytest.mark.parametrize("luck", [Luck(3, 25), Luck(3, 43), Luck(0, 18)], ids=repr)
def test_a_rooms_results_read_right_whatever_the_players_are_called(read, name, luck):
    players = {"Ivy": Luck(3, 25), "Raj": Luck(0, 18), name: luck}
    text = io.StringIO()
    rows = [(as_text(name), luck.wins, luck.games) for name, luck in players.items()]
    csv.writer(text).writerows([("name", "wins", "games"), *rows])
    assert read(text.getvalue(), "utf-8-sig") == players


def test_a_warning_points_at_the_callers_line(read):
    with pytest.warns(UserWarning, match="row 6 was left out \\('Vic'\\)") as caught:
        read(f"{HEAD} / {ROWS} / Vic,,")
    assert caught[0].filename.endswith("conftest.py")


def test_the_table_shows_what_was_read_and_keeps_names_as_text(read):
    results = read("Pupil,Won,Lost / <b>Ivy,1,9 / Zoë,0,5 / <B>IVY,2,13 / Total,3,27", "cp1252")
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
