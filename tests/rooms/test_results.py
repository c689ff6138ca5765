"""`read_results` on a live room."""

import pytest

from clock_widget import Luck, Tally, read_results
from tests.rooms.players import Pupil, Teacher


def test_a_rooms_link_gives_each_players_games_so_far(server, tmp_path):
    with pytest.raises(ValueError, match="there is no room '7b'"):
        read_results(f"{server.url}/rooms/7b")
    Teacher(server).start_round()
    assert read_results(f"{server.url}/rooms/7b") == {}
    ada, bo = Pupil(server, "Ada"), Pupil(server, "=Bo")
    ada.finish(3)
    bo.finish(2)
    expected = {"Ada": Tally(ada.outcomes).luck, "=Bo": Tally(bo.outcomes).luck}
    for page in ("7b", "7B/", "7b/projector", "7b/results.csv"):
        assert read_results(f"{server.url}/rooms/{page}") == expected
    (tmp_path / "absent.csv").write_text("name,wins,games\nCy,1,10\n")
    pooled = read_results(f"{server.url}/rooms/7b", tmp_path / "absent.csv")
    assert pooled == expected | {"Cy": Luck(1, 10)}


def test_a_link_that_gives_no_results_is_named_in_the_error(server):
    with pytest.raises(ValueError, match="a link like"):
        read_results(f"{server.url}/teacher")
    server.kill()
    with pytest.raises(ConnectionError, match=r"rooms/7b can't be read: .* can't be reached"):
        read_results(f"{server.url}/rooms/7b")


def test_the_unnamed_players_of_two_rooms_stay_apart(server):
    for room in ("7a", "7b"):
        Teacher(server, room).start_round(paced=True)
        Pupil(server, f"Pupil of {room}", room=room).finish()
    results = read_results(f"{server.url}/rooms/7a", f"{server.url}/rooms/7b")
    assert list(results) == ["player 1 in 7a", "player 1 in 7b"]


def test_a_room_counts_once_beside_its_own_link_or_download(server, tmp_path):
    Teacher(server).start_round(paced=True)
    Pupil(server, "Ada").finish(2)
    link = f"{server.url}/rooms/7b"
    assert read_results(link, f"{link}/projector") == read_results(link)
    (tmp_path / "room-7b.csv").write_bytes(server.call("/rooms/7b/results.csv")[1])
    with pytest.raises(ValueError, match="may hold the same games"):
        read_results(link, tmp_path)
