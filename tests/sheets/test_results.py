"""Files as people save them, and what is refused."""

import re
import zipfile
from pathlib import Path

import pytest

from clock_widget import Luck, read_results

SAVED = Path(__file__).parent / "saved_by_libreoffice"
ROWS = [["Name", "Wins", "Games"], ["José", 2, 20], ["Bo", 100, 1300]]
CLASS = {"José": Luck(2, 20), "Bo": Luck(100, 1300)}


@pytest.mark.parametrize(
    "text",
    [
        "name,wins,games\nJosé,2,20\nBo,100,1300",
        "sep=;\r\nStudent;Games Won;Games Played\r\nJosé;2;20\r\nBo;100;1.300\r\n",
        "LOSSES\tPlayer Name\tNo. of wins\r18\tJosé\t2\r1 200\tBo\t100\r",
        'Clock, wins\n\n,,\nName,Wins,Games,Win %\n\nJosé,2.0,20,10%\nBo,100,"1,300",7.7%',
        'name,wins,games,notes\nJosé,2,20,"late,\nagain"\nBo,100,1\'300\nTOTAL:,102,1320',
        "name|won|lost|total\nTotal|102|1218|1320\nJosé|2|18|20\nBo|100|1200|1300",
        "name, wins, games\nJosé, 1, 5\nBo, 100, 1300\nname, wins, games\n JOSÉ , 1, 15\n,102,1320",
        ",GamesWon,Out of\nJosé,2,20,away on Monday\nBo,100,1300\n7B total,102,1320",
        "Your name,Table,How many games did you win?,Rounds played\nJosé,1,2,20\nBo,1,100,1300",
        "Student number,Name,Team,W,L\n1,José,Red,2,18\n2,Bo,Blue,100,1200",
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(read, text):
    assert read(text) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_gives_the_same_names(read, encoding):
    assert read("name,wins,games\nJosé,2,20\nBo,100,1300", encoding) == CLASS


@pytest.mark.parametrize("name", ["Иван", "आरव", "Σοφία", "שרה", "李明", "Nguyễn"])
def test_utf_8_is_never_taken_for_another_encoding(read, name):
    assert list(read(f"name,wins,games\n{name},1,2")) == [name]


@pytest.mark.parametrize(("name", "encoding"), [("José", "mac_roman"), ("Иван", "cp1251")])
def test_an_encoding_can_be_given(read, name, encoding):
    text = f"name,wins,games\n{name},1,2"
    assert list(read(text, encoding, encoding=encoding)) == [name]
    with pytest.raises(ValueError, match="is not utf-8 text"):
        read(text, encoding, encoding="utf-8")


def test_a_workbook_reads_like_a_text_file(workbook):
    rows = [
        ["Class 7b"],
        [],
        [None, "Pupil", "Wins", "Games"],
        [None, "José", 2.0, 20],
        [None, "Bo", "100", 1300],
    ]
    assert read_results(workbook(results=rows)) == CLASS


@pytest.mark.parametrize("headings", ["Surname,First name", "Name,First name", "Last,First"])
def test_first_and_last_names_make_one_name(read, headings):
    assert list(read(f"{headings},Wins,Games\nLee,Bo,1,2\nYee,Sum,1,2")) == ["Bo Lee", "Sum Yee"]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Chloé François Hélène Inès Jérôme Noël O\u2019Neil", "cp1252"),
        ("Jürgen Ömer Jörg Käthe Björn Süß", "cp1252"),
        ("Łucja Michał Grażyna Paweł Przemysław Bożena Świętosław", "cp1250"),
        ("Иван Мария Ольга Пётр Сергей Дмитрий", "cp1251"),
    ],
)
def test_a_class_saved_by_windows_keeps_its_names(read, names, encoding):
    rows = [f"{name};0;10" for name in names.split()]
    results = read("\n".join(["Name;Wins;Games", *rows]), encoding)
    assert list(results) == names.split()
    assert "if a name looks wrong, give encoding=" in results._repr_html_()


def test_a_file_is_not_taken_for_utf_8_by_its_opening_alone(read):
    text = f"Name,Wins,Games,Notes / Bo,100,1300,{'so close ' * 12_000} / José,2,20"
    assert sum(read(text, "cp1252").values()) == Luck(102, 1320)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,wins,games\nAda,1,10\nAbsent,,", "row 3 was left out"),
        ("Bo,1,10\nname,wins,games\nAda,1,10", "row 1 was left out"),
    ],
)
def test_a_doubtful_row_raises_a_warning(read, text, words):
    with pytest.warns(UserWarning, match=words):
        assert read(text)["Ada"] == Luck(1, 10)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,wins,games\n\nAda,5,3", r"row 3: there are more wins \(5\) than games \(3\)"),
        ("name,wins\nAda,5", "row 1: no column of games or losses"),
        ("wins,games\n1,5", "row 1: no column of name"),
        ("name,wins,games\nAda,1,10\n,1,10\nBo,1,5", "row 3: the name is empty"),
        ("Ada,1,5", "row 1: there are no rows below"),
        ("name,wins,won,games\nAda,1,2,15", "row 1: these columns can be read in more than one"),
        ("name,wins,games\nAda,2.5,30", "row 2: wins is '2.5', which is not a whole number"),
        ("name,wins,games\nAda,-1,30", "row 2: wins is '-1'"),
        ("name,wins,games\nAda,1,", "row 2: games is empty"),
        ("name,wins,games\nAda,2,20.000", "row 2: games is '20.000', which could be 20 or 20000"),
        ("name,wins,games,losses\nAda,1,10,5", "row 2: wins and losses add up to 6"),
        ("name,wins,games\nAda,1,10\n,2,20", "row 3: the name is empty"),
        ("name,wins,games\nAda,1,10\nTotal,2,20", "row 3: 'Total' looks like a total"),
        ('name,wins,games,note\nAda,1,10,"oops\nBo,1,10,', "row 2: a quotation mark"),
        ("deal,kind,ranks,suits,won\n2.37E+14,played,13,4,0", "row 2: deal is '2.37E"),
        ("deal,kind,ranks,suits,won,turned\n#1,played,13,4,1,41", "row 2: won is '1', but 41"),
    ],
)
def test_what_is_impossible_or_ambiguous_is_refused_with_file_row_and_cause(read, text, words):
    with pytest.raises(ValueError, match=rf"7b\.csv, {words}"):
        read(text)


def test_a_fraction_in_a_workbook_is_not_taken_for_thousands(workbook):
    path = workbook(a=[["name", "wins", "games"], ["Ada", 1, 1.125]])
    with pytest.raises(ValueError, match="sheet 'a', row 2: games"):
        read_results(path)


def test_nothing_is_left_out_in_silence(tmp_path, workbook):
    workbook(results=[*ROWS, ["Average", 51, 660]], notes=[["Bring cards"]])
    for name in ("late.pdf", "register.csv", ".DS_Store", "~$7b.xlsx"):
        (tmp_path / name).write_text("x")
    with pytest.warns(UserWarning, match="left out") as caught:
        assert read_results(tmp_path) == CLASS
    expected = ["late.pdf", "'notes'", "register.csv"]
    for warning, words in zip(caught, expected, strict=True):
        assert words in str(warning.message)


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_that_libreoffice_saved(suffix):
    """It has a title, dates, formulas, a total and a register, and a tab with a row a game."""
    with pytest.warns(UserWarning, match="left out") as caught:
        assert read_results(SAVED / f"class.{suffix}") == CLASS
    assert ["'Register'" in str(w.message) for w in caught] == [True, False]
    assert read_results(SAVED / f"class.{suffix}", sheet="each game") == {"李明": Luck(1, 3)}


def test_a_missing_tab_is_named_with_those_there_are():
    with pytest.raises(ValueError, match="no sheet '7c', only 'Register', 'Results', 'Each game'"):
        read_results(SAVED / "class.ods", sheet="7c")


@pytest.mark.parametrize("games", ["=10+10", 20])
def test_formulas_that_were_never_calculated_are_named_as_the_cause(workbook, games):
    with pytest.raises(ValueError, match="formulas, they were never calculated"):
        read_results(workbook(a=[ROWS[0], ["José", "=1+1", games]]))


def test_tabs_of_results_add_up_but_a_summary_of_them_does_not(workbook):
    summary = [["Class", "Wins", "Games"], ["7b", 2, 20], ["7c", 100, 1300]]
    path = workbook(b=ROWS[:2], c=ROWS[::2], summary=summary, blank=[ROWS[0], ["Cy"]])
    with pytest.warns(UserWarning) as caught:  # noqa: PT030
        assert read_results(path) == CLASS
    said = " ".join(str(warning.message) for warning in caught)
    assert "'summary' was left out" in said
    assert re.search("added up: .*'b'.*'c'", said)


def test_a_sheet_saved_in_two_formats_counts_once(tmp_path, workbook):
    workbook(a=[*ROWS, ["Cy", 0, 5]])
    (tmp_path / "7b.csv").write_text("Name,Wins,Games\nBo,100,1300\nJosé,2,20", "utf-8")
    with pytest.warns(UserWarning, match=r"7b\.csv was left out: it holds the same results"):
        assert read_results(tmp_path) == CLASS | {"Cy": Luck(0, 5)}


def test_the_same_rows_under_another_name_are_warned_of(tmp_path, workbook):
    workbook("7b.xlsx", a=ROWS)
    workbook("7b (1).xlsx", a=[*ROWS, ["Cy", 0, 5]])
    with pytest.warns(UserWarning, match="hold the same rows, and both were counted"):
        assert read_results(tmp_path)["José"] == Luck(4, 40)


def test_two_lessons_of_one_class_add_up_with_no_warning(tmp_path, workbook):
    workbook("monday.xlsx", a=[ROWS[0], ["José", 1, 10], ["Bo", 40, 650]])
    workbook("friday.xlsx", a=[ROWS[0], ["José", 1, 10], ["Bo", 60, 650]])
    assert read_results(tmp_path) == CLASS


def test_one_name_in_two_classes_files_is_warned_of(tmp_path, workbook):
    workbook("7b.xlsx", a=[*ROWS, ["Sam", 0, 5]])
    workbook("7c.xlsx", a=[ROWS[0], ["Sam", 1, 5], ["Di", 0, 5], ["Ed", 0, 5]])
    with pytest.warns(UserWarning, match="different classes, but both have 'Sam'"):
        read_results(tmp_path)


def test_a_file_over_50_mb_unpacked_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(50_000_001)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.write(tmp_path / "big.csv")
    for name in ("big.csv", "big.xlsx"):
        with pytest.raises(ValueError, match="limit is 50 MB"):
            read_results(tmp_path / name)


def test_a_missing_or_unreadable_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        read_results(tmp_path / "nowhere")
    with pytest.raises(ValueError, match="holds no CSV"):
        read_results(tmp_path)
    (tmp_path / "a.xlsx").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(ValueError, match=r"a\.xlsx is damaged"):
        read_results(tmp_path / "a.xlsx")


def test_a_notebook_shows_a_refusal_with_no_traceback(read):
    with pytest.raises(ValueError, match="no column of games") as refusal:
        read("Name,Wins / Ada,5")
    assert refusal.value._render_traceback_() == str(refusal.value).splitlines()
