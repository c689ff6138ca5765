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
    """How many screens the step has. Only the proof has several."""


STEPS: dict[LessonStep, StepRules] = {
    "show": StepRules(),
    "guess": StepRules(asks_for_guess=True),
    "play": StepRules(counts=True, class_plays=True, phones_play=True),
    "more": StepRules(counts=True),
    "reveal": StepRules(counts=True, shows_answer=True),
    "why": StepRules(counts=True, phones_play=True, shows_answer=True, pages=4),
}
FIRST_STEP = next(iter(STEPS))
PLAY_STEP = next(name for name, step in STEPS.items() if step.class_plays)
ANSWER_STEP = next(name for name, step in STEPS.items() if step.shows_answer)
MOST_PAGES = max(step.pages for step in STEPS.values())


def is_practice(step: LessonStep | None) -> bool:
    return step is not None and not STEPS[step].counts


def class_plays(step: LessonStep | None) -> bool:
    return step is not None and STEPS[step].class_plays


def is_after_play(step: LessonStep | None) -> bool:
    return step is not None and STEPS[step].counts and not STEPS[step].class_plays
