"""The settings of a clock: what each may be, and what follows from a step of the lesson."""

from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Any, cast, get_args

from ..engine.deal import Deal
from ..engine.rules import CLOCK, Rules, RulesName
from ..engine.size import FULL, Size
from .room_state import LessonStep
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
)
STEPS: tuple[LessonStep, ...] = get_args(LessonStep)
PRACTICE_STEPS = STEPS[: STEPS.index("play")]
ANSWER_STEPS = STEPS[STEPS.index("reveal") :]
_MOST_CLASS_GAMES = 10_000_000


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


def changed(settings: Settings, changes: Mapping[str, object]) -> Settings:
    """A lesson hides the odds as it starts, and shows them from the time it reaches Reveal."""
    new = cast(Settings, {**settings, **{name: checked(name, changes[name]) for name in changes}})
    if new["lesson"] != settings["lesson"]:
        if new["lesson"] in ANSWER_STEPS:
            new["show_odds"] = True
        elif settings["lesson"] is None:
            new["show_odds"] = False
    return new


_Allowed = tuple[str, Callable[[Any], bool], Callable[[Any], object]]
"""What would do, in words; a test for it; and what makes a plain value of one of NumPy's."""


def _one_of(*options: str) -> _Allowed:
    wanted = f"{', '.join(map(repr, options[:-1]))} or {options[-1]!r}"
    return wanted, lambda value: isinstance(value, str) and value in options, str


def _within(value: Any, kind: type[Any], low: float, high: float) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool) and bool(low <= value <= high)


def _is_total(value: Any) -> bool:
    match value:
        case [wins, games] if _within(games, Integral, 1, _MOST_CLASS_GAMES):
            return _within(wins, Integral, 0, games)
    return False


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
        f"(wins, games): whole numbers, with 1 to {_MOST_CLASS_GAMES:,} games and no more wins",
        _is_total,
        lambda total: tuple(map(int, total)),
    ),
}
