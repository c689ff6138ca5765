"""The numbers behind the charts. They are no larger for a million games than for a thousand."""

import math
from collections.abc import Callable
from functools import cache
from itertools import count

from ..engine.exact import expectation
from ..engine.rules import Rules
from ..stats import binomial, curves
from ..stats.tally import Tally, ledger_of, words_of
from .lesson import GAMES_EACH
from .state import Band, Chart, Curve, Odds

_POINTS = 100


def chart(tally: Tally, *, with_odds: bool, class_games: int = 0) -> Chart:
    ledger = ledger_of(tally)
    is_judged = with_odds and tally.games > 0
    return Chart(
        scope=None,
        games=tally.games,
        wins=tally.wins,
        usual=tally.luck.usual_wins() if is_judged and not ledger.is_picked else None,
        verdict=words_of(tally).verdict if is_judged else None,
        is_picked=ledger.is_picked,
        curve=curve(tally.games, lambda games: ledger.wins_after(games).tolist(), class_games),
        turned=ledger.counts.tolist(),
        records=None,
    )


def curve(games: int, wins_after: Callable[[list[int]], list[int]], room_for: int = 0) -> Curve:
    plain_reach = curves.plain_reach(max(games, room_for))
    # A million and a few more games would fill only six of an axis's seven powers of ten.
    reaches = (times * 10**power for power in count(3) for times in (1, 2))
    reach = plain_reach or next(reach for reach in reaches if reach >= max(games, room_for))
    counts = curves.checkpoints(1, games, plain_reach or _POINTS)
    return Curve(reach=reach, plain=bool(plain_reach), games=counts, wins=wins_after(counts))


@cache
def band(reach: int, rules: Rules) -> Band:
    if curves.plain_reach(reach):
        counts = sorted({1, *range(reach, 0, -math.ceil(reach / _POINTS))})
    else:
        counts = curves.checkpoints(1, reach, _POINTS)
    low, high = binomial.usual_wins(counts, float(expectation(rules).win))
    return Band(games=counts, low=low.tolist(), high=high.tolist())


@cache
def odds(rules: Rules) -> Odds:
    exact = expectation(rules)
    return Odds(
        win=float(exact.win),
        one_in=exact.win.denominator if exact.win.numerator == 1 else None,
        turned=[round(float(exact.turned.get(n, 0)), 6) for n in range(rules.size.cards + 1)],
        wins_each=binomial.chances(GAMES_EACH, exact.win),
    )
