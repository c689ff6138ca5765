import csv
import zipfile

import openpyxl
import pytest

from clock_widget import Deal, Luck, Tally, play, read_results, simulate

CLASS = {"José": Luck(2, 20), "Bo": Luck(100, 1300)}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "7b.csv").write_bytes(text.encode(encoding))
        return read_results(tmp_path / "7b.csv")

    return read


def save_workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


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


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_any_usual_encoding_gives_the_same_names(read, encoding):
    assert read("name,wins,games\nJosé,2,20\nBo,100,1300", encoding) == CLASS


def test_a_workbook_reads_like_a_text_file(tmp_path):
    rows = [
        ["Class 7b"],
        [],
        [None, "Pupil", "Wins", "Games"],
        [None, "José", 2.0, 20],
        [None, "Bo", "100", 1300],
    ]
    assert read_results(save_workbook(tmp_path / "7b.xlsx", results=rows)) == CLASS


@pytest.mark.parametrize("headings", ["Surname,First name", "Name,First name", "Last,First"])
def test_first_and_last_names_make_one_name(read, headings):
    assert list(read(f"{headings},Wins,Games\nLee,Bo,1,2\nYee,Sum,1,2")) == ["Bo Lee", "Sum Yee"]


@pytest.mark.parametrize("name", ["Ömer", "Óscar", "Øystein", "Šimon", "O\u2019Neil"])
def test_a_windows_file_is_not_taken_for_a_macs(read, name):
    assert list(read(f"name,wins,games\n{name},1,2", "cp1252")) == [name]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,wins,games\nAda,1,10\nAbsent,,", "row 3 was left out"),
        ("Bo,1,10\nname,wins,games\nAda,1,10", "row 1 was left out"),
        ("name,wins,games\nAda,1,10\nBo,0,5\nCy,0,5\nGesamt,1,20", "'Gesamt' was counted"),
    ],
)
def test_a_doubtful_row_raises_a_warning(read, text, words):
    with pytest.warns(UserWarning, match=words):
        assert read(text)["Ada"] == Luck(1, 10)


def test_one_players_overlapping_exports_count_each_deal_once(tmp_path):
    for week, games in [("one", 10), ("two", 20)]:
        (tmp_path / week).mkdir()
        simulate(games, seed=1).to_csv(tmp_path / week / "Ada.csv")
    with pytest.warns(UserWarning, match="counted once"):
        assert read_results(*tmp_path.iterdir()) == {"Ada": simulate(20, seed=1).luck}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,wins,games\n\nAda,5,3", r"row 3: there are more wins \(5\) than games \(3\)"),
        ("name,wins\nAda,5", "row 1: no column of games or losses"),
        ("wins,games\n1,5", "row 1: no column of name"),
        ("name,game,won\nAda,1,0\nAda,2,1", "row 1: no column of games"),
        ("name,wins,games\nAda,1,10\n,1,10\nBo,1,5", "row 3: the name is empty"),
        ("name,games,wins,\nAda,1,000,70", "row 2: there are more cells than headings"),
        ("Ada,1,5", "row 1: no headings"),
        ("name,wins,won,games\nAda,1,1,5", "row 1: 'wins' and 'won' could both"),
        ("name,wins,games\nAda,2.5,30", "row 2: wins is '2.5', which is not a whole number"),
        ("name,wins,games\nAda,-1,30", "row 2: wins is '-1'"),
        ("name,wins,games\nAda,,30", "row 2: wins is empty"),
        ("name,wins,games\nAda,2,20.000", "row 2: games is '20.000', which could be 20 or 20000"),
        ("name,wins,games\nAda,1,1,300", "row 2: there are more cells than headings"),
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


def test_a_fraction_in_a_workbook_is_not_taken_for_thousands(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", a=[["name", "wins", "games"], ["Ada", 1, 1.125]])
    with pytest.raises(ValueError, match="sheet 'a', row 2: games"):
        read_results(path)


def test_nothing_is_left_out_in_silence(tmp_path):
    rows = [["name", "wins", "games"], ["Ada", 1, 10], ["Average", 1, 10]]
    save_workbook(tmp_path / "7b.xlsx", results=rows, notes=[["Bring cards"]])
    for name in ("late.ods", ".DS_Store", "~$7b.xlsx"):
        (tmp_path / name).write_text("x")
    with pytest.warns(UserWarning, match="left out") as caught:
        assert read_results(tmp_path) == {"Ada": Luck(1, 10)}
    for warning, words in zip(caught, ["xlsx: late.ods", "row 3", "'notes'"], strict=True):
        assert words in str(warning.message)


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


def test_exports_pool_by_file_name_without_their_dailies(tmp_path):
    daily = Tally([play(Deal.numbered(20261213))])
    tallies = {"Ada": simulate(100, seed=1), "Bo": simulate(50, seed=2), "Cy": Tally()}
    for name, tally in tallies.items():
        (daily + tally).to_csv(tmp_path / f"{name}.csv")
    assert read_results(tmp_path, tmp_path / "Ada.csv") == {n: t.luck for n, t in tallies.items()}


def test_an_export_reads_the_same_after_a_spreadsheet_has_saved_it(tmp_path):
    tally = simulate(60, seed=1, ranks=4, suits=2)
    tally.to_csv(tmp_path / "Ada.csv")
    rows = list(csv.reader((tmp_path / "Ada.csv").read_text().splitlines()))
    typed = [[float(cell) if cell.isdigit() else cell for cell in row] for row in rows]
    assert read_results(save_workbook(tmp_path / "Ada.xlsx", games=typed)) == {"Ada": tally.luck}


def test_exports_that_share_deals_raise_a_warning(tmp_path):
    simulate(30, seed=1).to_csv(tmp_path / "Ada.csv")
    simulate(20, seed=1).to_csv(tmp_path / "Bo.csv")
    with pytest.warns(UserWarning, match=r"Ada\.csv and Bo\.csv share 20 deals.*several times"):
        assert len(read_results(tmp_path)) == 2


def test_clocks_of_different_sizes_are_refused(tmp_path):
    simulate(3).to_csv(tmp_path / "Ada.csv")
    simulate(3, suits=2).to_csv(tmp_path / "Bo.csv")
    with pytest.raises(ValueError, match=r"Bo\.csv, row 2: .*different sizes"):
        read_results(tmp_path)
