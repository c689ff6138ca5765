"""No row is dropped because of its result."""

import random

import pytest

from clock_widget import Luck, read_results
from tests.sheets.calls import follow_each

OWN = "Name,Guess,Wins out of 10"
PRESENT = {"Ivy": Luck(1, 10), "Tom": Luck(2, 10)}
EVERYONE = PRESENT | {"Raj": Luck(0, 10)}
LAYOUTS = [
    (OWN + " / Ivy,30,1 / Raj,50,{} / Tom,10,2", {}),
    ("Name,Wins,Games / Ivy,1,10 / Raj,{},10 / Tom,2,10", {}),
    ("Name,Wins,Losses / Ivy,1,9 / Raj,{},10 / Tom,2,8", {}),
    ("Name,Wins / Ivy,1 / Raj,{} / Tom,2", {"games": 10}),
    ("Name,Results / Ivy,1/10 / Raj,{} / Tom,2/10", {}),
    ("Name,Wins,Games,Wins 2,Games 2 / Ivy,1,5,0,5 / Raj,{0},5,{0},5 / Tom,1,5,1,5", {}),
    ("Nom;Gains;Parties / Ivy;1;10 / Raj;{};10 / Tom;2;10", {"wins": "Gains", "games": "Parties"}),
]
in_every_layout = pytest.mark.parametrize(("text", "keywords"), LAYOUTS)


@in_every_layout
def test_a_dash_or_a_word_for_none_is_0(read, text, keywords):
    for none in ("0", "-", "\u2013", "--", "None", "nil", "No wins."):
        assert read(text.format(none), **keywords) == EVERYONE


@in_every_layout
def test_an_empty_cell_is_a_question_with_a_working_call_for_each_answer(read, text, keywords):
    with pytest.raises(ValueError, match="row 3: a result is blank for 'Raj'") as question:
        read(text.format(""), **keywords)
    assert follow_each(question.value) == [EVERYONE, PRESENT]


@in_every_layout
def test_a_pupil_who_was_away_is_left_out_and_listed(read, text, keywords):
    for away in ("absent", "ABS", "(away)"):
        results = read(text.format(away), blank=0, **keywords)
        assert results == PRESENT
        assert "row 3 was left out (&#x27;Raj&#x27;): absent" in results._repr_html_()


@in_every_layout
def test_any_other_word_is_refused_by_its_address(read, text, keywords):
    for word in ("lost count", "?", "off by one"):
        with pytest.raises(ValueError, match=r"cell [BC]3"):
            read(text.format(word), **keywords)


def test_absent_may_be_written_in_another_column(read):
    assert read(f"{OWN} / Ivy,30,1 / Raj,absent, / Tom,10,2", blank=0) == PRESENT


@pytest.mark.parametrize("none", ["0", "-"])
def test_no_wins_in_an_unknown_number_of_games_are_refused_like_any_others(read, none):
    with pytest.raises(ValueError, match="row 3: games is empty"):
        read(f"Name,Wins,Games / Ivy,1,10 / Raj,{none},")
    with pytest.raises(ValueError, match="row 3: the wins have no games"):
        read(f"Name,Results / Ivy,1/10 / Raj,{none} / Tom,1/20")
    with pytest.raises(ValueError, match=r"row 3: .*write W or L for each game"):
        read(f"Name,Results / Ivy,L W L / Raj,{none}")


def test_where_only_wins_are_ticked_a_dash_is_lost_and_an_empty_cell_is_a_question(read):
    text = "Name,Game 1,Game 2,Game 3 / Ivy,✓,{0},{0} / Raj,{0},{0},{0}"
    played = {"Ivy": Luck(1, 3), "Raj": Luck(0, 3)}
    assert read(text.format("-")) == played
    with pytest.raises(ValueError, match=r"rows 2 and 3: .*a lost game or an absence"):
        read(text.format(""))
    assert read(text.format(""), blank=0) == played


def test_a_dash_among_wins_and_losses_is_a_question(read):
    with pytest.raises(ValueError, match="blank for 'Raj'") as question:
        read("Name,Game 1,Game 2 / Ivy,W,L / Raj,L,-")
    assert [answer["Raj"] for answer in follow_each(question.value)] == [Luck(0, 2), Luck(0, 1)]


def test_the_calls_for_a_folder_read_the_whole_folder(tmp_path):
    (tmp_path / "a.csv").write_text(f"{OWN}\nIvy,30,1\nRaj,50,")
    (tmp_path / "b.csv").write_text(f"{OWN}\nTom,10,2")
    with pytest.raises(ValueError, match="blank for 'Raj'") as question:
        read_results(tmp_path)
    assert follow_each(question.value) == [EVERYONE, PRESENT]


@pytest.mark.parametrize("seed", range(10))
def test_a_class_keeps_its_rate_however_no_wins_are_typed(read, seed):
    chance = random.Random(seed)
    wins = [sum(chance.random() < 1 / 13 for _ in range(10)) for _ in range(31)]
    cells = [won or chance.choice(["", "-", "none", "0"]) for won in wins]
    rows = [f"{chance.choice(['Sam', 'Ivy', 'Raj'])},20,{cell}" for cell in cells]
    results = read(" / ".join([OWN, *rows]), blank=0)
    assert list(results.values()) == [Luck(won, 10) for won in wins]


@pytest.mark.parametrize(
    ("blank", "error"), [(1, ValueError), ("0", ValueError), (False, TypeError), ([0], TypeError)]
)
def test_blank_is_0_or_absent(read, blank, error):
    with pytest.raises(error, match="blank must be 0 or 'absent', not"):
        read(f"{OWN} / Ivy,30,1", blank=blank)


def test_two_pupils_with_one_name_stay_apart_on_the_lessons_own_sheet(read):
    results = read(f"{OWN} / Sam,30,1 / Sam 2,50,0 / sam,10,2")
    assert results == {"Sam": Luck(1, 10), "Sam 2": Luck(0, 10), "sam 3": Luck(2, 10)}
    assert "row 4: another" in results._repr_html_()


@pytest.mark.parametrize("rows", ["", " / Ivy,30, / Raj,,"])
def test_a_sheet_with_nothing_filled_in_is_called_empty(read, rows):
    with pytest.raises(ValueError, match=r"7b\.csv is empty"):
        read(OWN + rows)


@pytest.mark.parametrize(
    "rows",
    [
        "Ivy,1 / Raj,0 / Tom,2 / Max,0",
        "Table 1,1 / Table 2, / Owls,0 / Table 3,0",
    ],
)
def test_no_wins_are_not_taken_for_a_summary(read, rows):
    assert len(read(f"Name,Wins out of 10 / {rows} / Average,0.5", blank=0)) == 4


def test_crosses_alone_among_empty_cells_may_be_wins(read):
    with pytest.raises(ValueError, match="every mark in the sheet is a cross") as question:
        read("Name,Game 1,Game 2 / Ivy,✗, / Raj,✗,✗")
    assert follow_each(question.value) == [{"Ivy": Luck(0, 1), "Raj": Luck(0, 2)}]
