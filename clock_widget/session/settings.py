"""The settings of a clock: what each may be, and what follows from a step of the lesson."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, NamedTuple, TypedDict, cast, get_args, get_type_hints

from ..engine.rules import CLOCK, Rules
from .allowed import SPREAD, SWITCH, TOTAL, TYPING, Allowed, one_of, seconds, up_to
from .lesson import GAMES_EACH, MOST_PAGES, STEPS, LessonStep

Controls = Literal["pile", "anywhere"]
View = Literal["both", "clock", "charts", "table"]


class Setting(NamedTuple):
    """A setting's default, allowed values and help. If the default is None, None is allowed."""

    default: object
    allowed: Allowed
    help: str
    in_address: bool = False
    """Whether the site's address may give it."""
    liked: bool = False
    """Whether the site remembers it from one visit to the next."""


class Settings(TypedDict):
    """The settings, which both Python and the browser write. Each is declared here, once."""

    controls: Annotated[
        Controls,
        Setting(
            "pile",
            one_of(*get_args(Controls)),
            '"pile" to tap the lit pile, or "anywhere" to tap anywhere twice.',
            in_address=True,
            liked=True,
        ),
    ]
    pace: Annotated[
        float,
        Setting(
            0.8, seconds(0.001, 60), "Seconds a card in auto-play.", in_address=True, liked=True
        ),
    ]
    show_odds: Annotated[
        bool,
        Setting(
            True, SWITCH, "False to ask for a guess, and keep the answer back.", in_address=True
        ),
    ]
    guess: Annotated[
        int | None, Setting(None, up_to(100), "How many of 100 games the player expects to win.")
    ]
    view: Annotated[
        View,
        Setting(
            "both",
            one_of(*get_args(View)),
            '"both", "clock", "charts", or "table", which has no buttons.',
            in_address=True,
        ),
    ]
    sound: Annotated[bool, Setting(False, SWITCH, "True for quiet sounds.", liked=True)]
    lesson: Annotated[
        LessonStep | None,
        Setting(None, one_of(*STEPS), 'The lesson\'s step: "show" starts it.', in_address=True),
    ]
    class_total: Annotated[
        tuple[int, int] | None,
        Setting(None, TOTAL, "The class's own (wins, games), to mark on the chart."),
    ]
    class_spread: Annotated[
        tuple[int, ...] | None,
        Setting(None, SPREAD, "How many pupils had 0, 1, 2 ... wins. It sets class_total."),
    ]
    _page: Annotated[int, Setting(0, up_to(MOST_PAGES - 1), "Which picture of the proof shows.")]
    _typed: Annotated[
        dict[str, str], Setting({}, TYPING, "Each box's text that is not yet a valid entry.")
    ]


DECLARED: dict[str, Setting] = {
    name: get_args(hint)[-1] for name, hint in get_type_hints(Settings, include_extras=True).items()
}
DEFAULTS = cast(Settings, {name: setting.default for name, setting in DECLARED.items()})


def checked(name: str, value: Any) -> Any:
    """Return a setting's value as it is stored, or raise a ValueError that says what would do.

    >>> checked("class_total", [21, 280])
    (21, 280)
    """
    if name not in DECLARED:
        raise ValueError(f"there is no setting called {name!r}")
    wanted, allows, tidy = DECLARED[name].allowed
    if value is None and DECLARED[name].default is None:
        return None
    if not allows(value):
        raise ValueError(f"{name} must be {wanted}, not {value!r}")
    return tidy(value)


def usable(given: Mapping[str, object]) -> dict[str, Any]:
    """The valid ones among some stored settings. A user can't mend the others, so they go."""
    kept = {}
    for name, value in given.items():
        with suppress(ValueError):
            kept[name] = checked(name, value)
    return kept


def check_lesson(step: object, rules: Rules, in_room: bool) -> None:
    if step is None:
        return
    if in_room:
        raise ValueError("lesson can't be used with room: the room's projector runs its lesson")
    if rules != CLOCK:
        this = f"rules={rules.name!r}" if rules.size == CLOCK.size else f"a clock of {rules.size}"
        raise ValueError(f"lesson is about Clock with a full pack, so it can't be used with {this}")


def changed(settings: Settings, given: Mapping[str, object]) -> Settings:
    """The settings after some changes, and after all that follows from them."""
    changes = {name: checked(name, value) for name, value in given.items()}
    follows = _after_a_step(settings, changes) | _after_a_count(settings, changes)
    return cast(Settings, settings | changes | follows)


def _after_a_step(settings: Settings, changes: dict[str, Any]) -> dict[str, object]:
    """The settings that follow from a new step: a lesson hides the odds until it reaches Reveal."""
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
    """The settings that follow from a new `class_spread` or `class_total`, so that they agree."""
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
