import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_widget import Deal, play

PACK = [rank for rank in range(1, 14) for _ in range(4)]
NAMES = {1: "A", 11: "J", 12: "q", 13: "K"}


@given(st.integers(1, 10**9), st.integers(2, 13), st.integers(1, 4))
def test_ranks_alone_make_a_whole_pack_that_plays_the_same(number, ranks, suits):
    size = {"ranks": ranks, "suits": suits}
    deal = Deal.numbered(number, **size)
    piles = np.array([[card.rank for card in pile] for pile in deal.piles])
    for typed in (Deal.from_piles(piles, **size), Deal.from_pack(piles.T[::-1].flat, **size)):
        assert [[card.rank for card in pile] for pile in typed.piles] == piles.tolist()
        assert sorted(map(str, sum(typed.piles, ()))) == sorted(map(str, sum(deal.piles, ())))
        assert play(typed).turned == play(deal).turned


@pytest.mark.parametrize(
    "typed",
    [
        np.array(PACK, dtype=np.uint8),
        str(PACK),
        [str(rank) for rank in PACK],
        [NAMES.get(rank, rank) for rank in PACK],
        " ".join(str(NAMES.get(rank, rank)) for rank in PACK),
        [rank for rank in "A23456789TJQK" for _ in range(4)],
    ],
)
def test_ranks_are_read_as_people_type_them(typed):
    assert Deal.from_pack(typed) == Deal.from_pack(PACK)


@pytest.mark.parametrize(
    ("pack", "size", "error", "words"),
    [
        (np.array(PACK) - 1, {}, ValueError, "counted from 0, add 1"),
        ("1 0", {"ranks": 2, "suits": 1}, ValueError, "counted from 0, add 1"),
        ([14, *PACK[1:]], {}, ValueError, "1 to 13, not 14"),
        ([1.5, *PACK[1:]], {}, TypeError, "not 1.5"),
        ([True, *PACK[1:]], {}, TypeError, "not True"),
        ([13, *PACK[1:]], {}, ValueError, "has 3 of rank 1 and 5 of rank 13"),
        ([1, 2, 3], {"ranks": 3, "suits": 1}, ValueError, "rank 3: .* the King is 13"),
        ("AC 2 KC", {"ranks": 3, "suits": 1}, ValueError, "AC has one, and 2 has not"),
    ],
)
def test_a_mistake_is_named(pack, size, error, words):
    with pytest.raises(error, match=words):
        Deal.from_pack(pack, **size)
