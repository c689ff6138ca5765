"""Several tabs and files."""

import re

import pytest

from clock_widget import Luck, read_results
from tests.sheets.calls import follow_each

HEAD = ["Name", "Wins out of 10"]
RESULTS = [HEAD, ["Ivy", 1], ["Raj", 0], ["Tom", 2]]
OTHERS = [HEAD, ["Ivy", 3], ["Raj", 2], ["Tom", 0]]
CLASS = {"Ivy": Luck(1, 10), "Raj": Luck(0, 10), "Tom": Luck(2, 10)}


@pytest.mark.parametrize("tabs", [("Predictions", "Results"), ("Monday", "Friday")])
def test_several_tabs_with_results_are_a_question(workbook, tabs):
    with pytest.raises(ValueError, match="each have results") as question:
        read_results(workbook(**{tabs[0]: OTHERS, tabs[1]: RESULTS}))
    ivy = [answer["Ivy"] for answer in follow_each(question.value)]
    assert ivy == [Luck(3, 10), Luck(1, 10), Luck(4, 20)]


def test_a_tab_that_is_not_filled_in_is_left_out_with_a_warning(workbook):
    with pytest.warns(UserWarning, match="'next' was left out"):
        assert read_results(workbook(next=[HEAD, ["Ivy"]], now=RESULTS)) == CLASS


@pytest.mark.parametrize(
    ("sheet", "words"),
    [("c", "no sheet 'c', only 'Sheet', 'a' and 'b'"), (["a", "c"], "sheet 'c'")],
)
def test_a_missing_tab_is_named(workbook, sheet, words):
    with pytest.raises(ValueError, match=words):
        read_results(workbook(a=RESULTS, b=OTHERS), sheet=sheet)


def test_a_tab_that_is_asked_for_is_never_left_out(workbook):
    with pytest.raises(ValueError, match="sheet 'b', row 1: no column of wins"):
        read_results(workbook(a=RESULTS, b=[["Name", "Siege"], ["Una", 1]]), sheet=["a", "b"])


def test_a_file_of_predictions_is_left_out_of_a_folder(workbook, tmp_path):
    workbook(a=RESULTS)
    workbook("predictions.xlsx", a=OTHERS)
    with pytest.warns(UserWarning, match=r"named for guesses.*predictions\.xlsx"):
        assert read_results(tmp_path) == CLASS


@pytest.mark.parametrize("copy", ["7b (1).xlsx", "7b(2).xlsx", "Copy of 7b.xlsx", "7b.ods"])
def test_a_file_named_like_a_copy_is_a_question_that_a_new_name_answers(workbook, tmp_path, copy):
    workbook("7b.xlsx", a=RESULTS)
    path = workbook(copy, a=OTHERS)
    with pytest.raises(ValueError, match="may hold the same games"):
        read_results(tmp_path)
    path.rename(tmp_path / "Friday.xlsx")
    assert read_results(tmp_path)["Ivy"] == Luck(4, 20)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (RESULTS, "hold the same results"),
        ([*RESULTS[:2], ["Di", 0], ["Ed", 0]], "different classes, but both have 'Ivy'"),
    ],
)
def test_files_whose_rows_may_not_add_up_are_a_question(workbook, tmp_path, rows, words):
    workbook("a.xlsx", a=RESULTS)
    workbook("b.xlsx", a=rows)
    with pytest.raises(ValueError, match=words) as question:
        read_results(tmp_path)
    assert [answer["Ivy"] for answer in follow_each(question.value)] == [Luck(2, 20)]


@pytest.mark.parametrize("name", ["Ivy", "player 1"])
def test_a_rooms_file_beside_its_rounds_is_a_question(tmp_path, name):
    (tmp_path / "room-7b.csv").write_text(f"name,wins,games\n{name},1,13")
    (tmp_path / "room-7b-round-1.csv").write_text("name,wins,games,guess\nIvy,1,10,5")
    with pytest.raises(ValueError, match="may hold the same games"):
        read_results(tmp_path)


def test_two_rounds_of_a_room_add_up(tmp_path):
    for number, wins in [(1, 1), (10, 0)]:
        text = f"name,wins,games,guess\nIvy,{wins},10,5"
        (tmp_path / f"room-7b-round-{number}.csv").write_text(text)
    assert read_results(tmp_path) == {"Ivy": Luck(1, 20)}


def test_the_unnamed_players_of_two_rooms_downloads_stay_apart(tmp_path):
    for room in ("7a", "7b"):
        (tmp_path / f"room-{room}.csv").write_text("name,wins,games\nplayer 1,1,10", "utf-8-sig")
    assert list(read_results(tmp_path)) == ["player 1 in 7a", "player 1 in 7b"]


@pytest.mark.parametrize("title", ["Summary", "Sheet3"])
@pytest.mark.parametrize(
    "summary",
    [
        [["Name", "Wins", "Games"], ["7A", 3, 30], ["7B", 1, 20]],
        [*RESULTS, ["Una", 1], ["Vic", 0]],
    ],
)
def test_no_answer_that_is_offered_counts_a_summary_tab_again(workbook, title, summary):
    path = workbook(**{"7A": RESULTS, "7B": [HEAD, ["Una", 1], ["Vic", 0]], title: summary})
    with pytest.raises(ValueError, match="each have results") as question:
        read_results(path)
    assert "sheet='7A')  # 3 players, 3 wins in 30 games" in str(question.value)
    assert max(map(int, re.findall(r"in (\d+) games", str(question.value)))) == 50
    with pytest.raises(ValueError, match=r"total of the tab|a copy or a summary"):
        read_results(path, sheet=["7A", "7B", title])
