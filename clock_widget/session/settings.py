"""The settings of a clock: what each may be, and what follows from a step of the lesson."""

from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Any, cast

from ..engine.deal import Deal
from ..engine.rules import CLOCK, Rules, RulesName
from ..engine.size import FULL, Size
from .lesson import GAMES_EACH, MOST_CLASS_GAMES, MOST_PAGES, MOST_PUPILS, STEPS
from .state import Settings

DEFAULTS = Settings(
    controls="pile",
    pace=0.8,
    show_odds=True,
    guess=None,
    view="both",
    sound=False,
    lesson=None,
    class_total=None,
    class_spread=None,
    _page=0,
)


def checked(name: str, value: Any) -> Any:
    """The value as it is kept. Raises ValueError, which says what would do.

    >>> checked("class_total", [21, 280])
    (21, 280)
    """
    if name not in _ALLOWED:
        raise ValueError(f"there is no setting called {name!r}")
    wanted, allows, tidy = _ALLOWED[name]
    if value is None and DEFAULTS.get(name) is None:
        return None
    if not allows(value):
        raise ValueError(f"{name} must be {wanted}, not {value!r}")
    return tidy(value)


def chosen_rules(name: RulesName, deal: object, ranks: int | None, suits: int | None) -> Rules:
    """The size is the one asked for, or else the deal's own."""
    own = deal.size if isinstance(deal, Deal) else FULL
    return Rules(
        name, Size(own.ranks if ranks is None else ranks, own.suits if suits is None else suits)
    )


def check_lesson(step: object, rules: Rules, in_room: bool) -> None:
    if step is None:
        return
    if in_room:
        raise ValueError("lesson can't be used with room: the room's projector runs its lesson")
    if rules != CLOCK:
        this = f"rules={rules.name!r}" if rules.size == CLOCK.size else f"a clock of {rules.size}"
        raise ValueError(f"lesson is about Clock with a full pack, so it can't be used with {this}")


def all_checked(given: Mapping[str, object]) -> dict[str, Any]:
    return {name: checked(name, value) for name, value in given.items()}


def changed(settings: Settings, given: Mapping[str, object]) -> Settings:
    """The settings after some changes, and after all that follows from them."""
    changes = all_checked(given)
    follows = _after_a_step(settings, changes) | _after_a_count(settings, changes)
    return cast(Settings, settings | changes | follows)


def _after_a_step(settings: Settings, changes: dict[str, Any]) -> dict[str, object]:
    """A lesson hides the odds as it starts, and shows them from the time it reaches Reveal."""
    step = changes.get("lesson", settings["lesson"])
    if step == settings["lesson"]:
        return {}
    follows: dict[str, object] = {"_page": changes.get("_page", 0)}
    if step and STEPS[step].shows_answer:
        follows["show_odds"] = True
    elif settings["lesson"] is None:
        follows["show_odds"] = False
    return follows


def _after_a_count(settings: Settings, changes: dict[str, Any]) -> dict[str, object]:
    """The class's spread and its total never disagree."""
    spread, total = changes.get("class_spread"), changes.get("class_total")
    if spread:
        if total not in (None, _total_of(spread)):
            raise ValueError(
                f"class_spread comes to {_total_of(spread)}, and class_total is {total}: "
                "give one or the other"
            )
        return {"class_total": _total_of(spread)}
    if "class_spread" in changes and settings["class_spread"]:
        return {"class_total": total}
    if "class_total" in changes and total != settings["class_total"]:
        return {"class_spread": None}
    return {}


def _total_of(spread: tuple[int, ...]) -> tuple[int, int]:
    """
    >>> _total_of((13, 11, 4, 1))
    (22, 290)
    """
    all_wins = sum(wins * pupils for wins, pupils in enumerate(spread))
    return all_wins, GAMES_EACH * sum(spread)


_Allowed = tuple[str, Callable[[Any], bool], Callable[[Any], object]]
"""What would do, in words; a test for it; and what makes a plain value of one of NumPy's."""


def _one_of(*options: str) -> _Allowed:
    wanted = f"{', '.join(map(repr, options[:-1]))} or {options[-1]!r}"
    return wanted, lambda value: isinstance(value, str) and value in options, str


def _within(value: Any, kind: type[Any], low: float, high: float) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool) and bool(low <= value <= high)


def _is_total(value: Any) -> bool:
    match value:
        case [wins, games] if _within(games, Integral, 1, MOST_CLASS_GAMES):
            return _within(wins, Integral, 0, games)
    return False


def _is_spread(value: Any) -> bool:
    is_a_row = isinstance(value, list | tuple) or getattr(value, "ndim", 0) == 1
    if not is_a_row or len(value) > GAMES_EACH + 1:
        return False
    are_counts = all(_within(pupils, Integral, 0, MOST_PUPILS) for pupils in value)
    return are_counts and bool(1 <= sum(map(int, value)) <= MOST_PUPILS)


_SWITCH: _Allowed = "True or False", lambda v: isinstance(v, int) and v in (0, 1), bool
_ALLOWED: dict[str, _Allowed] = {
    "controls": _one_of("pile", "anywhere"),
    "pace": ("a number of seconds from 0.001 to 60", lambda v: _within(v, Real, 0.001, 60), float),
    "show_odds": _SWITCH,
    "guess": ("None or a whole number from 0 to 100", lambda v: _within(v, Integral, 0, 100), int),
    "view": _one_of("both", "clock", "charts"),
    "sound": _SWITCH,
    "lesson": _one_of(*STEPS),
    "class_total": (
        f"(wins, games): whole numbers, with 1 to {MOST_CLASS_GAMES:,} games and no more wins",
        _is_total,
        lambda total: tuple(map(int, total)),
    ),
    "class_spread": (
        f"how many pupils had 0, 1, 2 ... {GAMES_EACH} wins, such as (13, 11, 4, 1), "
        f"with 1 to {MOST_PUPILS:,} pupils in all",
        _is_spread,
        lambda spread: tuple(map(int, spread)),
    ),
    "_page": ("a page of the proof", lambda v: _within(v, Integral, 0, MOST_PAGES - 1), int),
}
