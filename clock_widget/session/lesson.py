"""The lesson's steps, and what each allows. js/write_types.py makes JavaScript's copy.

A new step needs a row here, its words in js/words/lesson.js and its view in js/lesson/views.js.
"""

from typing import Annotated, NamedTuple

LessonStep = Annotated[str, "LessonStep"]
"""A key of `STEPS`."""

GAMES_EACH = 10
MOST_CLASS_GAMES = 10_000_000
MOST_PUPILS = MOST_CLASS_GAMES // GAMES_EACH


class StepRules(NamedTuple):
    asks_for_guess: bool = False
    counts: bool = False
    """Whether games on the clock count. Before that they are practice, and guesses are secret."""
    class_plays: bool = False
    """Whether the class plays its own games, which count for a room's round."""
    phones_play: bool = False
    shows_answer: bool = False
    pages: int = 1
    """More than one are the pictures of the proof."""


STEPS: dict[LessonStep, StepRules] = {
    "show": StepRules(),
    "guess": StepRules(asks_for_guess=True),
    "play": StepRules(counts=True, class_plays=True, phones_play=True),
    "more": StepRules(counts=True),
    "reveal": StepRules(counts=True, shows_answer=True),
    "why": StepRules(counts=True, phones_play=True, shows_answer=True, pages=4),
}
FIRST_STEP = next(iter(STEPS))
MOST_PAGES = max(step.pages for step in STEPS.values())


def is_practice(step: LessonStep | None) -> bool:
    return step is not None and not STEPS[step].counts


def class_plays(step: str | None) -> bool:
    return step is not None and step in STEPS and STEPS[step].class_plays


def turned(step: LessonStep, page: int, by: int) -> tuple[LessonStep, int]:
    """Where Next or Back leads: through a step's pages, and then to its neighbour's first.

    >>> turned("reveal", 0, 1), turned("why", 0, 1), turned("why", 3, 1)
    (('why', 0), ('why', 1), ('why', 3))
    """
    if 0 <= page + by < STEPS[step].pages:
        return step, page + by
    order = list(STEPS)
    at = order.index(step) + by
    return (order[at], 0) if 0 <= at < len(order) else (step, page)
