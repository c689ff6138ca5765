"""Time and memory of `read_results`, beside plain baselines: python -m benchmarks.sheets"""

import csv
import subprocess
import sys
import tempfile
import time
import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

import openpyxl
from openpyxl.styles import PatternFill

from clock_widget import read_results, simulate

GAMES = 300_000
PLAYERS = 1_000
CLASS = 30
FIRST_READING = """
import sys, time, clock_widget.sheets.pool
from clock_widget import read_results
start = time.process_time()
assert len(read_results(sys.argv[1])) == int(sys.argv[2])
print(time.process_time() - start)
"""
PEAK = """
import pathlib, re, sys, clock_widget
assert clock_widget.read_results(sys.argv[1])["Ada"].wins == 2
print(re.search(r"VmHWM:\\s+(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


def seconds(run: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        run()
        times.append(time.process_time() - start)
    return min(times)


def megabytes(run: Callable[[], object]) -> float:
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def export(path: Path) -> None:
    tally = simulate(GAMES, seed=1)
    tally.to_csv(path)
    assert read_results(path) == {path.stem: tally.luck}

    def count_wins() -> int:
        with path.open(newline="") as file:
            return sum(row["won"] == "1" for row in csv.DictReader(file))

    ours, plain = seconds(lambda: read_results(path), 2), seconds(count_wins, 2)
    peak, size = megabytes(lambda: read_results(path)), path.stat().st_size / 1e6
    print(f"An export of {GAMES:,} games, {size:.0f} MB")
    print(f"  {ours:.1f} s of CPU: {ours / plain:.2f} times a csv.DictReader loop that counts wins")
    print(f"  {peak:.1f} MB at the peak: {peak / size:.3f} times the file's size")


def workbook(path: Path, far_cell: bool) -> float:
    book = openpyxl.Workbook()
    tab = book.worksheets[0]
    tab.append(["Name", "Wins", "Games"])
    for n in range(PLAYERS):
        tab.append([f"Player {n}", n % 4, 20])
        if far_cell:
            tab[f"XFD{n + 2}"].fill = PatternFill("solid", fgColor="FFFF00")
    book.save(path)
    assert len(read_results(path)) == PLAYERS
    return seconds(lambda: read_results(path), 9)


def stray_cell(path: Path, address: str) -> float:
    """The peak memory, in MB, of a new Python that reads a tiny sheet with one stray cell."""
    book = openpyxl.Workbook()
    tab = book.worksheets[0]
    for row in (["Name", "Wins", "Games"], ["Ada", 2, 20]):
        tab.append(row)
    tab[address] = "."
    book.save(path)
    return float(subprocess.check_output([sys.executable, "-W", "ignore", "-c", PEAK, path])) / 1e3


def tall(rows: int) -> list[str]:
    return ["Name,Wins,Games", *(f"Pupil {n},{int(n % 13 == 0)},1" for n in range(rows))]


def wide(games: int) -> list[str]:
    headings = ",".join(f"Game {n + 1}" for n in range(games))
    marks = ",".join("W" if n % 13 == 0 else "L" for n in range(games))
    return [f"Name,{headings}", *(f"Pupil {n},{marks}" for n in range(CLASS))]


def growth(path: Path, sheet: Callable[[int], list[str]], size: int, what: str) -> None:
    """Each reading is in a new Python, so that none finds its cells in a cache."""
    times = []
    for lines in (sheet(size // 10), sheet(size)):
        path.write_text("\n".join(lines))
        command = [sys.executable, "-c", FIRST_READING, path, str(len(lines) - 1)]
        times.append(min(float(subprocess.check_output(command)) for _ in range(5)))
    small, large = times
    print(f"A sheet of {size:,} {what}")
    print(f"  {large:.2f} s of CPU: {large / small:.1f} times a tenth as many (at most 15)")


def one_export(path: Path, nth: int) -> None:
    simulate(10, first=1 + 10 * nth).to_csv(path / f"games ({nth}).csv")


def one_lesson(path: Path, nth: int) -> None:
    """The same class each time, with different results."""
    rows = [f"Pupil {n},{int((n + nth) % 3 == 0)},{10 + nth}" for n in range(10)]
    (path / f"lesson {nth}.csv").write_text("\n".join(["Name,Wins,Games", *rows]))


def folder_growth(write: Callable[[Path, int], None], files: int, what: str) -> None:
    times = []
    for count in (files // 10, files):
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            for nth in range(count):
                write(Path(folder), nth)
            times.append(seconds(partial(read_results, folder), 3))
    small, large = times
    print(f"A folder of {files:,} {what}")
    print(f"  {large:.2f} s of CPU: {large / small:.1f} times a tenth as many (at most 15)")


def main() -> None:
    folder_growth(one_export, 2_000, "exports")
    folder_growth(one_lesson, 2_000, "sheets of one class")
    with tempfile.TemporaryDirectory() as folder:
        growth(Path(folder, "tall.csv"), tall, 30_000, "rows")
        growth(Path(folder, "wide.csv"), wide, 1_000, f"game columns, for {CLASS} pupils")
        export(Path(folder, "Ada.csv"))
        plain, far = (workbook(Path(folder, "7b.xlsx"), far_cell) for far_cell in (False, True))
        near, corner = (stray_cell(Path(folder, "7c.xlsx"), at) for at in ("E5", "XFD1048576"))
    print(f"A workbook of {PLAYERS:,} players, with a formatted empty cell at each row's far right")
    print(f"  {far:.2f} s of CPU: {far / plain:.2f} times the same workbook without them")
    print("A tiny workbook with a stray cell in its far corner")
    print(f"  {corner:.0f} MB at the peak: {corner / near:.2f} times the same cell at E5")


if __name__ == "__main__":
    main()
