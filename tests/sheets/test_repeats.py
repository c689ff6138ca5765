"""What a name's second row means."""

import pytest

from clock_widget import Luck
from tests.sheets.calls import follow_each

RAJ = {"Raj": Luck(0, 10)}
ADDED = {"Ivy": Luck(3, 20)} | RAJ
LAST = {"Ivy": Luck(2, 10)} | RAJ
LAYOUTS = [
    ("Wins,Games", "1,10", "0,10", "2,10"),
    ("Wins out of 10", "1", "0", "2"),
    ("Results", "WLLLLLLLLL", "LLLLLLLLLL", "WWLLLLLLLL"),
]
in_each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def twice(layout, heading, first, second):
    """Ivy has two rows, with these cells under another heading."""
    results, ivy, raj, again = layout
    rows = f"Ivy,{first},{ivy} / Raj,{first},{raj} / Ivy,{second},{again}"
    return f"Name,{heading},{results} / {rows}"


@in_each_layout
@pytest.mark.parametrize(
    "beside",
    [
        ("Timestamp", "9:01", "9:02"),
        ("Zeitstempel", "3.3.27 9:01", "3.3.27 9:02"),
        ("Attempt", 1, 2),
        ("Lesson", 1, 2),
        ("Date", "2027-03-02", "2027-03-09"),
        ("Comment", "fun", "fun"),
    ],
)
def test_whatever_is_beside_it_a_second_row_of_counts_is_a_question(read, layout, beside):
    with pytest.raises(ValueError, match=r"rows 2 and 4: .* for 'Ivy'") as question:
        read(twice(layout, *beside))
    assert follow_each(question.value)[:2] == [ADDED, LAST]
    assert "repeats='add')  # 2 players, 3 wins in 30 games" in str(question.value)


@in_each_layout
@pytest.mark.parametrize("heading", ["Class", "Which form are you in?", "Student ID", "Table"])
def test_beside_classes_or_ids_the_name_can_be_made_longer(read, layout, heading):
    with pytest.raises(ValueError, match="more than one row for 'Ivy'") as question:
        read(twice(layout, heading, 7, 8))
    apart = {"Ivy 7": Luck(1, 10), "Raj 7": Luck(0, 10), "Ivy 8": Luck(2, 10)}
    assert follow_each(question.value) == [ADDED, LAST, apart]


def test_numbered_attempts_can_be_read_as_a_game_each(read):
    with pytest.raises(ValueError, match="more than one row for 'Ivy'") as question:
        read("Name,Attempts,Win / Ivy,1,0 / Ivy,2,1 / Ivy,3,0 / Raj,1,0")
    assert follow_each(question.value)[-1] == {"Ivy": Luck(1, 3), "Raj": Luck(0, 1)}


def test_a_column_in_another_language_that_tells_rows_apart_is_a_question(read):
    with pytest.raises(ValueError, match="more than one row for 'Ivy'") as question:
        read(twice(LAYOUTS[0], "Klasse", "7b", "7c"))
    assert list(follow_each(question.value)[2]) == ["Ivy 7b", "Raj 7b", "Ivy 7c"]


def test_repeats_overrides_the_rule_of_the_lessons_own_sheet(read):
    text = twice(LAYOUTS[1], "Guess", 30, 50)
    assert list(read(text)) == ["Ivy", "Raj", "Ivy 2"]
    assert read(text, repeats="add") == ADDED
    results = read(text, repeats="last")
    assert results == LAST
    assert "row 2 was left out" in results._repr_html_()


def test_a_forms_rows_for_each_game_add_up_unless_the_classes_differ(read):
    text = "ID,Time,Name,Class,Result / 1,9:01,Ivy,7b,W / 2,9:02,Raj,7b,L / 3,9:03,Ivy,{},L"
    assert read(text.format("7b"))["Ivy"] == Luck(1, 2)
    with pytest.raises(ValueError, match="more than one row for 'Ivy'") as question:
        read(text.format("7c"))
    assert [len(answer) for answer in follow_each(question.value)] == [2, 3]
