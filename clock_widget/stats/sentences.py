"""Wins against a chance, in words and as a table. The verdict on luck is worded only here."""

from dataclasses import dataclass
from typing import NamedTuple

from ..engine.words import wins_in_games
from . import binomial
from .baseline import Baseline, rounded

_ORDINARY = 0.1
_UNUSUAL = binomial.tail_outside(binomial.LEVEL)
_HARDLY_EVER = 1e-6
_NONE_PICKED = "No game was picked out, so there is no rate to give."
HOW_TO_GET_GAMES = (
    "clock.run(1_000) plays games now. clock.autoplay() plays them only on screen, where each "
    "counts as it ends."
)


class _Terms(NamedTuple):
    """The words for too few wins or too many, and what could explain an extreme result."""

    run: str
    runs: str
    mood: str
    advice: str


@dataclass(frozen=True)
class _Measured:
    """What can be said of some games with no chance to compare them with."""

    wins: int
    games: int

    @property
    def result(self) -> str:
        return f"{wins_in_games(self.wins, self.games)} ({self._percent(self.wins / self.games)})"

    @property
    def _interval(self) -> str:
        return " to ".join(map(self._percent, binomial.clopper_pearson(self.wins, self.games)))

    def _table(self, expected: dict[str, str], remark: str) -> str:
        columns = {
            "Games": f"{self.games:,}",
            "Wins": f"{self.wins:,}",
            "Win rate": self._percent(self.wins / self.games) if self.games else "none yet",
            **expected,
            f"{binomial.LEVEL:.0%} interval for the chance": self._interval,
        }
        heads = "".join(f"<th>{head}</th>" for head in columns)
        cells = "".join(f"<td>{cell}</td>" for cell in columns.values())
        return (
            f'<table style="margin-left:0"><thead><tr>{heads}</tr></thead>'
            f"<tbody><tr>{cells}</tr></tbody></table><p>{remark}</p>"
        )

    def _percent(self, share: float) -> str:
        """More games earn more decimal places, so that the ends of an interval stay apart."""
        return f"{share:.{1 if self.games < 10**4 else 2 if self.games < 10**7 else 3}%}"


class PickedSentences(_Measured):
    """The sentences for games that were picked out. They give an interval, and no verdict."""

    @property
    def verdict(self) -> str:
        return f"For games like these, the chance is {self._interval} (95% interval)."

    def as_text(self) -> str:
        return f"{self.result}, picked out. {self.verdict}" if self.games else _NONE_PICKED

    def as_html(self) -> str:
        if not self.games:
            return f"<p>{_NONE_PICKED}</p>"
        return self._table({}, "These games were picked out, so their chance may be their own.")


@dataclass(frozen=True)
class Sentences(_Measured):
    baseline: Baseline

    @property
    def summary(self) -> str:
        """The wins beside the prediction, with no statistics."""
        if self.games:
            return f"{wins_in_games(self.wins, self.games)}. {self._predicts} {self._expected}."
        whose = "With best play, the" if self.baseline.best_play else "The"
        return f"No games yet. {whose} chance of a win is {self.baseline.name}."

    @property
    def comparison(self) -> str:
        """The wins beside the prediction and the usual range."""
        if not self.games:
            return self.summary
        if self._leaves_no_luck:
            always = "every game" if self.baseline.chance else "no game"
            return f"{self.result}. A chance of {self.baseline.percent} means that {always} is won."
        return f"{self.result}. {self._predicts} {self._expected}, and {self._usual} is usual."

    @property
    def verdict(self) -> str:
        """Whether this is usual. It speaks only of games played, and never of the next one."""
        if not self.games:
            return ""
        if self._leaves_no_luck:
            fits = self.wins == self.games * self.baseline.chance
            real = "higher" if self._is_high else "lower"
            return (
                "There is no luck in that."
                if fits
                else f"The chance for games like these is {real}."
            )
        if self._tail > _ORDINARY:
            return f"That is ordinary luck{' for best play' if self.baseline.best_play else ''}."
        if self._tail >= _UNUSUAL:
            return f"{self._terms.mood.capitalize()}, but within the usual range."
        return f"Unusually {self._terms.mood}."

    @property
    def explained_verdict(self) -> str:
        """The verdict, and how often luck alone strays so far."""
        if self._tail > _ORDINARY or self._leaves_no_luck:
            return self.verdict
        run, runs, _, advice = self._terms
        tail, how = self._tail, "well or better" if self._is_high else "badly or worse"
        if tail < _HARDLY_EVER:
            rarity = f"fewer than 1 {run} in a million does this {how}, so {advice}"
        elif self._tail >= _UNUSUAL:
            rarity = f"{tail:.1%} of {runs} do this {how}"
        else:
            rarity = f"about 1 {run} in {float(rounded(1 / tail, 2)):,.0f} does this {how}"
        return f"{self.verdict.removesuffix('.')}: {rarity}."

    def as_text(self) -> str:
        return f"{self.comparison} {self._verdict_with_p_value}".rstrip()

    def as_html(self) -> str:
        expected = {
            self._predicts: f"{self._expected} wins",
            f"Usual wins ({binomial.LEVEL:.0%} of runs)": self._usual,
        }
        return self._table(expected, self._verdict_with_p_value)

    @property
    def _verdict_with_p_value(self) -> str:
        """Wherever the verdict quotes one tail, say why `p_value` is a different number."""
        if not _HARDLY_EVER <= self._tail <= _ORDINARY:
            return self.explained_verdict
        return (
            f"{self.explained_verdict} The p-value, {rounded(2 * self._tail, 3)}, is twice that, "
            "because it counts luck in both directions."
        )

    @property
    def _terms(self) -> _Terms:
        """The words for this result. They must be true of games that someone chose, too."""
        high = self._is_high
        if self.baseline.best_play:
            cause = "chosen or miscounted" if high else "chosen, miscounted or not played best"
            advice = f"these games were probably {cause}"
            return _Terms("best-play run", "best-play runs", "lucky" if high else "low", advice)
        if self.baseline.rules:
            advice = "these games were probably chosen, badly shuffled or miscounted"
            return _Terms("fair run", "fair runs", "lucky" if high else "unlucky", advice)
        advice = f"the chance for games like these is probably {'higher' if high else 'lower'}"
        return _Terms("run", "runs with that chance", "high" if high else "low", advice)

    @property
    def _predicts(self) -> str:
        name = self.baseline.name
        if self.baseline.best_play:
            return f"Best play ({name}) predicts"
        return f"A chance of {name} predicts" if name.endswith("%") else f"{name} predicts"

    @property
    def _expected(self) -> str:
        wins = float(self.games * self.baseline.chance)
        return f"{wins:,.{1 if wins < 1000 else 0}f}"

    @property
    def _usual(self) -> str:
        low, high = binomial.usual_wins(self.games, self.baseline.chance)
        return f"{low:,} to {high:,}"

    @property
    def _leaves_no_luck(self) -> bool:
        """Whether a win is impossible, or certain."""
        return self.baseline.chance in (0, 1)

    @property
    def _is_high(self) -> bool:
        return self.wins > self.games * self.baseline.chance

    @property
    def _tail(self) -> float:
        return binomial.p_value(self.wins, self.games, self.baseline.chance) / 2
