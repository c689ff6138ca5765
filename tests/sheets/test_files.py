"""Files as people save them, and what is refused."""

import random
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
        "name|won|lost\nTotal|102|1218\nJosé|2|18\nBo|100|1200",
        "name, wins, games\n José , 2, 20\nBo, 100, 1300",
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
        ("Amy Ben Cara Dev Ella Finn Gus Hana Ivy Jack Kai Leo Mia Noah Siân Ciarán", "cp1252"),
        ("Jürgen Ömer Jörg Käthe Björn Süß", "cp1252"),
        ("Łucja Michał Grażyna Paweł Przemysław Bożena Świętosław", "cp1250"),
        ("Иван Мария Ольга Пётр Сергей Дмитрий", "cp1251"),
    ],
)
def test_a_class_saved_by_windows_keeps_its_names(read, names, encoding):
    rows = [f"{name};0;3" for name in names.split()]
    results = read("\n".join(["Name;Wins;Games", *rows]), encoding)
    assert list(results) == names.split()
    assert "if a name looks wrong, give encoding=" in results._repr_html_()


def test_a_western_class_is_never_read_in_an_encoding_that_no_spreadsheet_saves(read):
    plain = [
        "Amy",
        "Ben",
        "Cara",
        "Dev",
        "Ella",
        "Finn",
        "Gus",
        "Hana",
        "Ivy",
        "Jack",
        "Kai",
        "Leo",
        "Mia",
        "Noah",
        "Priya",
        "Ravi",
    ]
    accented = [
        "Zoë",
        "Chloé",
        "José",
        "Björn",
        "Jürgen",
        "François",
        "Åsa",
        "Siân",
        "Müller",
        "Oisín",
        "Weiß",
        "Benoît",
    ]
    chance = random.Random(1)
    for _ in range(40):
        names = chance.sample(plain, chance.randint(2, 16)) + chance.sample(accented, 2)
        rows = [f"{name},0,3" for name in names]
        assert list(read("\n".join(["Name,Wins,Games", *rows]), "cp1252")) == names


def test_a_file_is_not_taken_for_utf_8_by_its_opening_alone(read):
    text = f"Name,Wins,Games,Notes / Bo,100,1300,{'so close ' * 12_000} / José,2,20"
    assert sum(read(text, "cp1252").values()) == Luck(102, 1320)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,wins,games\n\nAda,5,3", r"row 3: there are more wins \(5\) than games \(3\)"),
        ("name,wins\nAda,5", "row 1: no column of games or losses"),
        ("wins,games\n1,5", "row 1: no column of name"),
        ("name,wins,games\nAda,1,10\n,1,10\nBo,1,5", "row 3: the name is empty"),
        ("name,wins,games\nAda,2.5,30", "row 2: wins is '2.5', which is not a whole number"),
        ("name,wins,games\nAda,-1,30", "row 2: wins is '-1'"),
        ("name,wins,games\nAda,1,", "row 2: games is empty"),
        ("name,wins,games\nAda,2,20.000", "row 2: games is '20.000', which could be 20 or 20000"),
        ("name,wins,games,losses\nAda,1,10,5", "row 2: wins and losses add up to 6"),
        ("name,wins,games\nAda,1,10\n,2,20", "row 3: the name is empty"),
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


@pytest.mark.parametrize("games", ["=10+10", 20])
def test_formulas_that_were_never_calculated_are_named_as_the_cause(workbook, games):
    with pytest.raises(ValueError, match="formulas, they were never calculated"):
        read_results(workbook(a=[ROWS[0], ["José", "=1+1", games]]))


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


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_that_libreoffice_saved(suffix):
    """It has a title, dates, formulas, a total and a register, and a tab with a row a game."""
    path = SAVED / f"class.{suffix}"
    with pytest.raises(ValueError, match="the tabs 'Results' and 'Each game' each have results"):
        read_results(path)
    both = read_results(path, sheet=["results", "each game"], repeats="add")
    assert both == CLASS | {"李明": Luck(1, 3)}


def test_an_apple_numbers_file_is_to_be_exported(tmp_path):
    with zipfile.ZipFile(tmp_path / "7b.numbers", "w") as archive:
        archive.writestr("Index/Document.iwa", "")
    with pytest.raises(ValueError, match="is an Apple Numbers file: in Numbers, choose"):
        read_results(tmp_path / "7b.numbers")


def test_a_damaged_file_stops_the_reading_of_its_folder(tmp_path, workbook):
    workbook(a=ROWS)
    (tmp_path / "7c.xlsx").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(ValueError, match=r"7c\.xlsx is damaged"):
        read_results(tmp_path)
