"""A workbook is read at the cost of only its filled cells."""

import re
import tracemalloc
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from clock_widget import Luck, read_results

SAVED = Path(__file__).parent / "saved_by_libreoffice"
ROWS = [["Name", "Wins", "Games"], ["Ivy", 1, 10], ["Raj", 0, 10]]
CLASS = {"Ivy": Luck(1, 10), "Raj": Luck(0, 10)}


def edited(path, edit):
    book = openpyxl.load_workbook(path)
    edit(book)
    book.save(path)
    return path


def test_a_merged_name_covers_its_rows(workbook):
    path = workbook(a=[["Name", "Result"], ["Ivy", "W"], [None, "L"], ["Raj", "L"]])
    edited(path, lambda book: book["a"].merge_cells("A2:A3"))
    assert read_results(path) == {"Ivy": Luck(1, 2), "Raj": Luck(0, 1)}


def test_a_merged_heading_covers_its_columns(workbook):
    headings = [["Name", "Clock"], [None, "Won", "Played"]]
    path = workbook(a=[*headings, *ROWS[1:]])
    edited(path, lambda book: [book["a"].merge_cells(at) for at in ("A1:A2", "B1:C1")])
    assert read_results(path) == CLASS


def test_hidden_rows_and_columns_are_counted(workbook):
    def hide(book):
        book["a"].row_dimensions[2].hidden = True
        book["a"].column_dimensions["C"].hidden = True

    assert read_results(edited(workbook(a=ROWS), hide)) == CLASS


def test_a_hidden_tab_is_left_out_and_listed(workbook):
    path = workbook(now=ROWS, old=[ROWS[0], ["Ivy", 3, 20]])
    edited(path, lambda book: setattr(book["old"], "sheet_state", "hidden"))
    results = read_results(path)
    assert results == CLASS
    assert "old&#x27;: a hidden tab" in results._repr_html_()
    assert read_results(path, sheet="old") == {"Ivy": Luck(3, 20)}


@pytest.mark.parametrize(
    "rows",
    [[*ROWS, ["Tom", "#REF!", 10]], [["Name", "Game 1"], *[["Ivy", "L"]] * 2, ["Tom", "#N/A"]]],
)
def test_an_error_among_the_results_is_refused_by_its_address(workbook, rows):
    with pytest.raises(ValueError, match=r"'#.*cell B4"):
        read_results(workbook(a=rows))


def test_a_zipped_csv_is_to_be_unzipped(tmp_path):
    with zipfile.ZipFile(tmp_path / "Form.csv.zip", "w") as archive:
        archive.writestr("Form.csv", "Name,Wins,Games")
    with pytest.raises(ValueError, match="unzip it"):
        read_results(tmp_path / "Form.csv.zip")


def test_a_stray_cell_in_the_far_corner_is_cheap(workbook):
    path = edited(workbook(a=ROWS), lambda book: book["a"].cell(2**20, 2**14, "."))
    tracemalloc.start()
    with pytest.warns(UserWarning, match="row 1048576 was left out"):
        assert read_results(path) == CLASS
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 30e6


@pytest.mark.parametrize("cell", ["<t:table-cell/>", "<t:table-cell><p>x</p></t:table-cell>"])
def test_a_long_run_of_rows_in_an_ods_is_free_if_empty_and_refused_if_not(tmp_path, cell):
    cells = ("".join(f"<t:table-cell><p>{x}</p></t:table-cell>" for x in row) for row in ROWS)
    rows = "".join(f"<t:table-row>{row}</t:table-row>" for row in cells)
    run = f'<t:table-row t:number-rows-repeated="1000000000">{cell}</t:table-row>'
    with zipfile.ZipFile(tmp_path / "7b.ods", "w") as archive:
        archive.writestr("content.xml", f'<t:table xmlns:t="t" t:name="a">{rows}{run}</t:table>')
    if "x" in cell:
        with pytest.raises(ValueError, match="too many cells: the limit is 1,000,000"):
            read_results(tmp_path / "7b.ods")
    else:
        assert read_results(tmp_path / "7b.ods") == CLASS


def test_a_tab_is_hidden_in_xls_and_ods_too(tmp_path):
    xls = bytearray((SAVED / "class.xls").read_bytes())
    # A tab's record has its kind, its length and its place, and then a byte that hides it.
    for tab in re.finditer(rb"\x85\x00.\x00..\x00\x00\x00\x00", xls, re.S):
        xls[tab.start() + 8] = 1
    (tmp_path / "class.xls").write_bytes(xls)
    with zipfile.ZipFile(SAVED / "class.ods") as ods:
        content = ods.read("content.xml").replace(b'display="true"', b'display="false"')
    with zipfile.ZipFile(tmp_path / "class.ods", "w") as ods:
        ods.writestr("content.xml", content)
    for name in ("class.xls", "class.ods"):
        with pytest.raises(ValueError, match="is empty"):
            read_results(tmp_path / name)


def rewritten(source, path, changes):
    """A copy of a zipped workbook, with some of its XML replaced."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(path, "w") as new:
        for part in old.namelist():
            data = old.read(part)
            for before, after in changes.items():
                data = data.replace(before.encode(), after.encode())
            new.writestr(part, data)
    return path


@pytest.mark.parametrize(
    "name",
    [
        "李<text:s/>明",
        '李<text:s text:c="2"/>明',
        "李<text:line-break/>明",
        "<text:span>李<text:tab/></text:span>明",
    ],
)
def test_an_ods_keeps_the_gaps_in_a_name(tmp_path, name):
    path = rewritten(SAVED / "class.ods", tmp_path / "7b.ods", {"李明": name})
    assert read_results(path, sheet="each game") == {"李 明": Luck(1, 3)}


@pytest.mark.parametrize(
    "string",
    [
        "李_x000D_\n明",
        "</t><r><t>李 </t></r><r><t>明</t></r><rPh><t>Li Ming</t></rPh><t>",
    ],
)
def test_an_xlsx_name_is_read_as_it_looks(tmp_path, string):
    path = rewritten(SAVED / "class.xlsx", tmp_path / "7b.xlsx", {"李明": string})
    assert read_results(path, sheet="each game") == {"李 明": Luck(1, 3)}


def test_a_strict_open_xml_workbook_is_read(tmp_path):
    usual = "http://schemas.openxmlformats.org"
    strict = "http://purl.oclc.org/ooxml"
    namespaces = {
        f"{usual}/spreadsheetml/2006/main": f"{strict}/spreadsheetml/main",
        f"{usual}/officeDocument/2006/relationships": f"{strict}/officeDocument/relationships",
    }
    path = rewritten(SAVED / "class.xlsx", tmp_path / "7b.xlsx", namespaces)
    assert read_results(path, sheet="each game") == {"李明": Luck(1, 3)}


@pytest.mark.parametrize("others", [["0/10", "0/10"], [date(2026, 2, 10), "0/10"]])
def test_a_fraction_that_became_a_date_is_named_as_the_cause(workbook, others):
    rows = zip(["Name", "Ivy", "Raj", "Tom"], ["Results", date(2026, 1, 10), *others], strict=True)
    with pytest.raises(ValueError, match=r"turns a typed 1/10 into a date.*cell B2"):
        read_results(workbook(a=rows))


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_date_is_known_in_every_kind_of_workbook(suffix):
    with pytest.raises(ValueError, match=r"'2027-03-02.*which is a date"):
        read_results(SAVED / f"class.{suffix}", sheet="Results", wins="Date", games=10)


@pytest.mark.parametrize("cell", ["01-Oct", "Jan-10", "01. Okt", "1/10/2026", "01.10.2026"])
def test_a_date_is_known_once_it_is_saved_as_text(read, cell):
    with pytest.raises(ValueError, match="turns a typed 1/10 into a date"):
        read(f"Name,Results / Ivy,{cell} / Raj,0/10")
