"""Deal numbers. This is a permanent format: see docs/reference.md before you change it."""

import datetime as dt
import secrets

from .seeds import whole_seed

LAST_NUMBER = 10**15 - 1

GOLDEN = 0x9E3779B97F4A7C15
MIX_1 = 0xBF58476D1CE4E5B9
MIX_2 = 0x94D049BB133111EB
_MASK = 2**64 - 1

DAILY_NUMBERS = range(10**7, 10**8)
_FRESH_NUMBERS = range(10**8, 10**9)  # Nine digits: never a daily, and never a seed's deal.


def _mix(z: int) -> int:
    """SplitMix64's finaliser."""
    z &= _MASK
    z = (z ^ (z >> 30)) * MIX_1 & _MASK
    z = (z ^ (z >> 27)) * MIX_2 & _MASK
    return z ^ (z >> 31)


def shuffled(number: int, cards: int) -> list[int]:
    """The order that a deal number gives to cards 0, 1, 2 and so on."""
    order = list(range(cards))
    state = _mix(number)
    for i in range(1, cards):
        state += GOLDEN
        j = (_mix(state) >> 8) * (i + 1) >> 56
        order[i], order[j] = order[j], order[i]
    return order


def fresh_number() -> int:
    return secrets.choice(_FRESH_NUMBERS)


def first_of_seed(seed: object) -> int:
    """The number of a seed's first deal. With no seed, one is drawn."""
    whole = secrets.randbits(64) if seed is None else whole_seed(seed)
    return 10**9 + _mix(whole + GOLDEN) % (10**15 - 2 * 10**9)


def today() -> dt.date:
    """The date in UTC, so that the whole world has the same daily."""
    return dt.datetime.now(dt.UTC).date()


def daily_number(date: dt.date) -> int:
    return date.year * 10_000 + date.month * 100 + date.day


def todays_daily() -> int:
    return daily_number(today())


def daily_date(number: int | None) -> dt.date | None:
    """The date whose daily has this number, if there is one."""
    if number is None or number not in DAILY_NUMBERS:
        return None
    try:
        return dt.date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None
