"""A call that is suggested gives the right count, and tabs add up only if they are games."""

import pytest

from clock_widget import Luck, read_results
from tests.sheets.calls import follow, follow_each

CLASS = {"Ivy": Luck(1, 10), "Raj": Luck(0, 10), "Tom": Luck(2, 10)}
RESULTS = [["Name", "Wins out of 10"], ["Ivy", 1], ["Raj", 0], ["Tom", 2]]
GUESSES = [["Name", "Wins out of 10"], ["Ivy", 3], ["Raj", 2], ["Tom", 1]]


def test_the_call_for_a_sheet_in_another_language_leaves_its_total_out(read):
    with pytest.raises(ValueError, match="The headings are") as refusal:
        read("Nimi;Voitot;Pelit / Ivy;1;10 / Raj;0;10 / Tom;2;10 / Yhteensä;3;30")
    assert follow(refusal.value) == CLASS


@pytest.mark.parametrize(
    "rows", ["Wins,1,0,2 / Games,10,10,10", "Game 1,L,L,W / Game 2,L,W,L / Game 3,L,L,L"]
)
def test_pupils_across_the_top_are_to_be_transposed(read, rows):
    with pytest.raises(ValueError, match=r"across the top.*\n.*Transpose") as refusal:
        read(f"Name,Ivy,Raj,Tom / {rows}")
    assert "read_results" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Ivy,Raj,Tom / Siege,1,0,2 / Spiele,10,10,10",
        "Name,Ivy,Raj,Tom / Siege,1,0,14",
        "Name,Tipp,Siege,Spiele / Ivy,2,1,10 / Raj,1,0,10 / Tom,1,2,10",
    ],
)
def test_no_columns_are_suggested_unless_one_reading_stands_out(read, text):
    with pytest.raises(ValueError, match=r"wins='\.\.\.'"):
        read(text)


@pytest.mark.parametrize("tab", ["Predictions", "Our guesses", "Watch"])
def test_a_tab_about_something_else_is_left_out_unless_it_is_asked_for(workbook, tab):
    path = workbook(**{tab: GUESSES, "Results": RESULTS})
    with pytest.warns(UserWarning, match=f"was left out: '{tab}'"):
        assert read_results(path) == CLASS
    assert read_results(path, sheet=tab)["Ivy"] == Luck(3, 10)


def test_predictions_in_a_table_or_a_file_of_their_own_are_left_out(read, workbook, tmp_path):
    results = "Name,Wins out of 10 / Ivy,1 / Raj,0 / Tom,2"
    with pytest.warns(UserWarning, match="was left out: 'Predictions'"):
        assert read(f"{results}\n\nPredictions / Name,Wins out of 10 / Ivy,3") == CLASS
    read(results)
    workbook("predictions.xlsx", a=GUESSES)
    with pytest.warns(UserWarning, match=r"named for guesses.*predictions\.xlsx"):
        assert read_results(tmp_path) == CLASS


def test_one_class_on_two_tabs_with_unknown_names_is_a_question(workbook):
    with pytest.raises(ValueError, match="list the same players") as question:
        read_results(workbook(Vorhersagen=GUESSES, Ergebnisse=RESULTS))
    assert [answer["Ivy"].wins for answer in follow_each(question.value)] == [3, 1]


@pytest.mark.parametrize(
    "tabs", [("Monday", "Friday"), ("Sheet1", "Sheet2"), ("3 Mar", "Lesson 2")]
)
def test_tabs_that_are_named_for_lessons_add_up(workbook, tabs):
    with pytest.warns(UserWarning, match="several tables were added up"):
        results = read_results(workbook(**{tabs[0]: GUESSES, tabs[1]: RESULTS}))
    assert results["Ivy"] == Luck(4, 20)
