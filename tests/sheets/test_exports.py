"""Reading back what `to_csv` wrote."""

import csv
import random

import pytest

from clock_widget import Deal, Luck, Tally, play, read_results, simulate
from clock_widget.sheets import files, sheet
from tests.sheets.calls import follow_each


def test_one_players_overlapping_exports_count_each_deal_once(tmp_path):
    for week, games in [("one", 10), ("two", 20)]:
        (tmp_path / week).mkdir()
        simulate(games, seed=1).to_csv(tmp_path / week / "Ada.csv")
    with pytest.warns(UserWarning, match="counted once"):
        assert read_results(*tmp_path.iterdir()) == {"Ada": simulate(20, seed=1).luck}


def test_exports_pool_by_file_name_without_their_dailies(tmp_path):
    daily = Tally([play(Deal.numbered(20261213))])
    tallies = {"Ada": simulate(100, seed=1), "Bo": simulate(50, seed=2), "Cy": Tally()}
    for name, tally in tallies.items():
        (daily + tally).to_csv(tmp_path / f"{name}.csv")
    with pytest.warns(UserWarning, match=r"Ada\.csv, Bo\.csv and Cy\.csv: 3 daily games"):
        results = read_results(tmp_path, tmp_path / "Ada.csv")
    assert results == {name: tally.luck for name, tally in tallies.items()}


def test_an_export_reads_the_same_after_a_spreadsheet_has_saved_it(tmp_path, workbook):
    tally = simulate(60, seed=1, ranks=4, suits=2)
    tally.to_csv(tmp_path / "Ada.csv")
    rows = list(csv.reader((tmp_path / "Ada.csv").read_text().splitlines()))
    typed = [[float(cell) if cell.isdigit() else cell for cell in row] for row in rows]
    assert read_results(workbook("Ada.xlsx", games=typed)) == {"Ada": tally.luck}


def test_exports_that_share_deals_are_a_question(tmp_path):
    simulate(30, seed=1).to_csv(tmp_path / "Ada.csv")
    simulate(20, seed=1).to_csv(tmp_path / "Bo.csv")
    with pytest.raises(ValueError, match=r"Ada\.csv and Bo\.csv share 20 deals") as question:
        read_results(tmp_path)
    [added] = follow_each(question.value)
    assert [luck.games for luck in added.values()] == [30, 20]


def test_the_warning_about_simulated_games_has_the_line_that_counts_them_all(tmp_path):
    tally = Tally([play(2), play(3)]) + simulate(1000, seed=1)
    tally.to_csv(tmp_path / "Ada.csv")
    with pytest.warns(UserWarning, match="To count them all") as warned:
        assert read_results(tmp_path)["Ada"].games == 2
    assert eval(str(warned[0].message).splitlines()[-1].strip()) == tally.luck


def test_clocks_of_different_sizes_are_refused(tmp_path):
    simulate(3).to_csv(tmp_path / "Ada.csv")
    simulate(3, suits=2).to_csv(tmp_path / "Bo.csv")
    with pytest.raises(ValueError, match=r"Bo\.csv, row 2: .*different sizes"):
        read_results(tmp_path)


def test_an_export_may_be_longer_than_any_other_file(tmp_path, monkeypatch):
    monkeypatch.setattr(sheet, "_MOST_BYTES", 1000)
    monkeypatch.setattr(files, "_OPENING_BYTES", 500)
    tally = simulate(2000, seed=1)
    tally.to_csv(tmp_path / "Ada.csv")
    assert read_results(tmp_path) == {"Ada": tally.luck}


def test_an_export_beside_a_tab_of_players_is_a_question(workbook):
    games = [["deal", "kind", "ranks", "suits", "won"], ["#2", "played", 13, 4, 1]]
    path = workbook(games=games, players=[["Name", "Wins", "Games"], ["Ada", 1, 1]])
    with pytest.raises(ValueError, match="'games' and 'players' each have results"):
        read_results(path)
    assert read_results(path, sheet="games") == {"7b": Luck(1, 1)}


def test_exports_of_watch_alone_are_read_as_watch(tmp_path):
    tally = simulate(50, seed=1, rules="watch")
    tally.to_csv(tmp_path / "Ada.csv")
    assert read_results(tmp_path) == {"Ada": Luck(tally.wins, 50, rules="watch")}


@pytest.mark.parametrize("folder", ["a", "z"])
def test_watch_is_never_added_to_clock(tmp_path, folder):
    for name, rules in [("m", "clock"), (folder, "watch")]:
        (tmp_path / name).mkdir()
        simulate(50, seed=1, rules=rules).to_csv(tmp_path / name / "Ada.csv")
    with pytest.warns(UserWarning, match=rf"{folder}.Ada\.csv: those games are Watch"):
        assert read_results(*sorted(tmp_path.iterdir())) == {"Ada": simulate(50, seed=1).luck}


def test_watch_is_not_added_to_a_teachers_sheet(tmp_path):
    simulate(50, seed=1, rules="watch").to_csv(tmp_path / "Ada.csv")
    (tmp_path / "7b.csv").write_text("name,wins,games\nAda,1,10")
    with pytest.warns(UserWarning, match="those games are Watch"):
        assert read_results(tmp_path) == {"Ada": Luck(1, 10)}


@pytest.mark.parametrize("headings", ["", "deal,kind,ranks,suits,won,turned,score,rules\n"])
def test_watch_pasted_under_clock_is_refused(read, headings):
    clock = "deal,kind,ranks,suits,won,turned,score\n#2,played,13,4,1,52,1020\n"
    with pytest.raises(ValueError, match="different rules"):
        read(f"{clock}{headings}#11,played,13,4,1,52,1020,watch")


def test_exports_stacked_under_names_keep_their_rules_and_lose_their_dailies(read):
    rows = "Ada,#11,played,13,4,1,watch / Ada,#20261225,daily,13,4,0,watch"
    with pytest.warns(UserWarning, match="row 3 was left out .*daily"):
        results = read(f"name,deal,kind,ranks,suits,won,rules / {rows}")
    assert results == {"Ada": Luck(1, 1, rules="watch")}


def test_shared_deals_are_counted_once_however_many_have_them(tmp_path):
    chance, sets = random.Random(1), []
    for name in "abcde":
        sets.append(
            {n for first in chance.sample(range(1, 90), 4) for n in range(first, first + 7)}
        )
        Tally(play(Deal.numbered(n)) for n in sorted(sets[-1])).to_csv(tmp_path / f"{name}.csv")
    shared = sum(sum(n in own for own in sets) > 1 for n in range(100))
    with pytest.raises(ValueError, match=f"share {shared} deals"):
        read_results(tmp_path)


def test_simulated_games_are_left_out_beside_played_ones_in_any_file(tmp_path):
    played = Tally(play(Deal.numbered(n)) for n in range(1, 11))
    (played + simulate(1000, seed=1)).to_csv(tmp_path / "Ada.csv")
    with pytest.warns(UserWarning, match=r"1,000 games left out of .*Ada\.csv: .*simulated"):
        assert read_results(tmp_path) == {"Ada": played.luck}
    simulate(500, seed=2).to_csv(tmp_path / "Bo.csv")
    with pytest.warns(UserWarning, match=r"1,500 games left out of .*Bo\.csv"):
        assert read_results(tmp_path) == {"Ada": played.luck}


def test_simulated_games_are_left_out_of_stacked_exports_too(read):
    rows = "Ada,#2,played,13,4,1 / Ada,#3,simulated,13,4,0"
    with pytest.warns(UserWarning, match="1 game left out"):
        assert read(f"name,deal,kind,ranks,suits,won / {rows}") == {"Ada": Luck(1, 1)}


def test_an_export_that_was_downloaded_twice_is_a_question(tmp_path):
    simulate(10, seed=1).to_csv(tmp_path / "Ada.csv")
    simulate(20, seed=1).to_csv(tmp_path / "Ada (1).csv")
    with pytest.raises(ValueError, match="may hold the same games"):
        read_results(tmp_path)
    simulate(20, seed=2).to_csv(tmp_path / "Ada (1).csv")
    assert len(read_results(tmp_path)) == 2


def test_skip_leaves_out_an_export(tmp_path):
    simulate(10, seed=1).to_csv(tmp_path / "Ada.csv")
    simulate(10, seed=2).to_csv(tmp_path / "Mr Hill.csv")
    assert list(read_results(tmp_path, skip="mr hill")) == ["Ada"]
