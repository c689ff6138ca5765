import warnings

import openpyxl
import pytest

from clock_widget import read_results


@pytest.fixture(autouse=True)
def _a_warning_must_be_expected():
    with warnings.catch_warnings(action="error", category=UserWarning):
        yield


@pytest.fixture
def read(tmp_path):
    """Reads text as a CSV file. A / with a space on each side ends a row."""

    def read(text, saved_as="utf-8", **keywords):
        (tmp_path / "7b.csv").write_bytes(text.replace(" / ", "\n").encode(saved_as))
        return read_results(tmp_path / "7b.csv", **keywords)

    return read


@pytest.fixture
def workbook(tmp_path):
    def save(name="7b.xlsx", **tabs):
        book = openpyxl.Workbook()
        for title, rows in tabs.items():
            tab = book.create_sheet(title)
            for row in rows:
                tab.append(row)
        book.save(tmp_path / name)
        return tmp_path / name

    return save
