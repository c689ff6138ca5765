import os
import stat
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pytest

from clock_widget import Deal, Tally, play, simulate
from clock_widget.stats import export

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and file modes")


def test_a_tally_becomes_a_table_and_a_file(tmp_path):
    tally = Tally(play(Deal.numbered(n)) for n in (2, 20261225)) + simulate(1, first=10**15 - 1)
    tally.to_csv(tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_text().splitlines() == [
        "deal,kind,ranks,suits,won,turned,score",
        "#2,played,13,4,1,52,1020",
        "#20261225,daily,13,4,0,42,420",
        "#999999999999999,simulated,13,4,0,51,510",
    ]
    assert tally.to_frame().iloc[2].tolist() == [10**15 - 1, "simulated", 13, 4, False, 51, 510]
    assert list(Tally().to_frame()) == ["deal", "kind", "ranks", "suits", "won", "turned", "score"]


@pytest.mark.parametrize("rules", ["clock", "watch"])
def test_the_table_and_the_file_agree_on_every_game(tmp_path, rules):
    typed = Tally([play(Deal.from_piles(Deal.numbered(2).piles), rules=rules)])
    tally = typed + simulate(3, rules=rules) + typed + simulate(70_000, first=1, rules=rules)
    tally.to_csv(tmp_path / "games.csv")
    read = pd.read_csv(tmp_path / "games.csv", dtype={"won": bool})
    read["deal"] = read["deal"].str.removeprefix("#").astype("Int64")
    pd.testing.assert_frame_equal(tally.to_frame(), read)
    assert read["deal"][5:].tolist() == list(range(1, 70_001))
    assert read["deal"].isna().to_numpy().nonzero()[0].tolist() == [0, 4]


def test_an_export_of_watch_says_so(tmp_path):
    played = Tally(play(Deal.numbered(n), rules="watch") for n in (3, 11))
    (played + simulate(1, first=2, rules="watch")).to_csv(tmp_path / "games.csv")
    kept = Path(__file__).parents[1] / "formats" / "export-watch-1.csv"
    assert (tmp_path / "games.csv").read_text() == kept.read_text()


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), OSError("the disk is full")])
def test_a_save_that_stops_halfway_changes_nothing(tmp_path, monkeypatch, trouble):
    def stop_halfway(rules, blocks, file):
        file.write("deal,kind")
        file.flush()
        raise trouble

    monkeypatch.setattr(export, "write_csv", stop_halfway)
    (tmp_path / "old.csv").write_text("last week's games")
    for name in ("old.csv", "new.csv"):
        with pytest.raises(type(trouble)) as raised:
            simulate(3).to_csv(tmp_path / name)
        assert raised.value is trouble
    assert {f.name: f.read_text() for f in tmp_path.iterdir()} == {"old.csv": "last week's games"}


STOPS_HALFWAY = """
import sys
from clock_widget import simulate
from clock_widget.stats import export

export.write_csv = lambda *_: input("writing")
simulate(3).to_csv(sys.argv[1])
"""


def test_a_killed_saves_draft_goes_with_the_next_save_but_a_live_one_stays(tmp_path):
    def drafts_after_a_save():
        simulate(3).to_csv(tmp_path / "other.csv")
        return len(list(tmp_path.glob("*.part"))) - 1

    (tmp_path / ".a download.part").touch()
    command = [sys.executable, "-c", STOPS_HALFWAY, tmp_path / "games.csv"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as saving:
        assert saving.stdout.read(7) == b"writing"
        assert drafts_after_a_save() == 1
        saving.kill()
    assert drafts_after_a_save() == 0


def test_a_missing_folder_is_named_as_it_was_typed(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        simulate(3).to_csv(tmp_path / "nowhere" / "games.csv")
    assert raised.value.filename == str(tmp_path / "nowhere" / "games.csv")


@posix
def test_saving_keeps_links_and_permissions(tmp_path):
    real, link, new, plain = (tmp_path / name for name in ("real", "link", "new", "plain"))
    real.touch(0o640)
    plain.touch()
    link.symlink_to(real)
    for path in (link, new):
        simulate(3, first=1).to_csv(path)
    assert link.is_symlink()
    assert real.read_text() == new.read_text()
    assert (stat.S_IMODE(real.stat().st_mode), new.stat().st_mode) == (0o640, plain.stat().st_mode)


@posix
def test_a_read_only_file_is_not_replaced():
    tally, user = simulate(3), os.geteuid()
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        (folder / "kept.csv").touch(0o444)
        os.seteuid(user or 65534)  # Root may write to any file, so act as an ordinary user.
        try:
            tally.to_csv(folder / "new.csv")
            with pytest.raises(PermissionError, match=r"kept\.csv"):
                tally.to_csv(folder / "kept.csv")
        finally:
            os.seteuid(user)
        assert sorted(file.name for file in folder.iterdir()) == ["kept.csv", "new.csv"]
        assert (folder / "kept.csv").read_text() == ""


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        simulate(3).to_csv(tmp_path / "pipe")
        assert len(pipe.readlines()) == 4
