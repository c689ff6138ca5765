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
        f"Class 8C,6,64 / {ROWS}",
        f"{ROWS} / 7b,6,64",
        f"{ROWS} / Max,3,25 / Min,0,9",
        f"{ROWS} / Total,6,64 / Best,3,25",
        f"{ROWS} / Girls,5,37 / Boys,1,27",
        "Red team,3,43 / Ivy,3,25 / Raj,0,18 / Blue team,3,21 / Tom,1,9 / Una,2,12 / Total,6,64",
        "Ivy,3,25 / Raj,0,18 / Tom,1,9 / Group A,4,52 / Una,2,12 / Group B,2,12 / Year 8,6,64",
        f"{ROWS} / Vic,absent 2/3,20",
        f"{ROWS} / Vic,n/a,n/a / Wes,off sick, / Yan,,0 / Zed,?,?",
    ],
)
def test_a_row_that_could_be_a_player_is_left_out_with_a_warning(read, rows):
    with pytest.warns(UserWarning, match="left out"):
        assert read(f"{HEAD} / {rows}") == CLASS


@pytest.mark.parametrize(
    "rows",
    [
        f"Ensemble,6,64 / {ROWS}",
        f"{ROWS} / Gesamt,6,64",
        f"{ROWS} / Owls,6,64 / Vic,0,5",
        "Ivy,3,25 / Raj,0,18 / Owls,3,43 / Tom,1,9 / Una,2,12 / Foxes,3,21",
        "Owls,3,43 / Ivy,3,25 / Raj,0,18 / Foxes,3,21 / Tom,1,9 / Una,2,12",
        f"{ROWS} / Max,3,25",
    ],
)
def test_a_row_that_could_be_a_summary_is_kept_with_a_warning(read, rows):
    with pytest.warns(UserWarning, match="was counted as a player"):
        assert len(read(f"{HEAD} / {rows}")) == rows.count("/") + 1


@pytest.mark.parametrize(
    "rows",
    [
        "Ivy,1,10 / Raj,1,10 / Tom,2,20",
        "Ivy,1,10 / Raj,0,10 / Tom,1,20 / Una,0,10 / Vic,2,10",
        "Ivy,0,1 / Raj,0,2 / Tom,1,3",
        "Ivy,0,10 / Raj,0,10 / Tom,0,10 / Una,0,10",
        "Ivy,2,20 / Max,2,20 / Min,0,20 / Raj,0,20 / Tom,1,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Max,3,20",
        "Ivy,2,20 / Max,2,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Best,2,20 / Min,0,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Min,0,20",
        "Ivy,2,20 / Raj,0,20 / Tom,1,20 / Best,2,20 / Low,0,20",
        "Table 1,1,10 / Table 2,1,10 / Table 3,2,20",
        "Ivy,1,10 / Raj,1,10 / Team Rocket,1,20",
    ],
)
def test_a_coincidence_in_a_clean_sheet_changes_nothing(read, rows):
    assert list(read(f"{HEAD} / {rows}")) == [row.split(",")[0] for row in rows.split(" / ")]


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
        "read as cp1252",
        "&lt;b&gt;Ivy",
        "rows 2 and 4, added up",
        "row 5 was left out ('Total')",
    ):
        assert words in shown
