"""How long each of the reference's everyday lines takes, for each game that it handles.

The unit is a student's loop that shuffles and plays one game, timed in the same run.

python -m benchmarks.lines [TEXT]    times only the lines that hold TEXT
"""

import gc
import pickle
import random
import statistics
import sys
import time
from collections import Counter

import numpy as np
import pandas as pd

import clock_widget
from benchmarks.simulation import plain_python
from clock_widget import Card, Deal, simulate

GAMES = 3000
ROUNDS = 5

# Each line, and the most units that it should take if it has a target.
LINES = {
    "x in t": 1,
    "t.count(x)": 1,
    "t.index(last)": 1,
    "x in own": 1,
    "same.count(x)": 1,
    "Tally(list(t))": 2,
    "Tally(list(own))": 2,
    "Tally(list(watch))": 2,
    "[play(pack) for pack in ranks]": 4,
    "[play(pack) for pack in array]": 4,
    "simulate(deals=codes)": 2,
    "simulate(deals=texts)": 2,
    "simulate(deals=signs)": 2,
    "simulate(deals=code_array)": 2,
    "simulate(deals=cards)": None,
    "simulate(deals=ranks)": None,
    "simulate(deals=deals)": None,
    "simulate(deals=typed)": None,
    "simulate(deals=list(t))": None,
    "simulate(deals=list(own))": None,
    "simulate(deals=frame)": None,
    "riffle(codes, 3)": None,
    "riffle(t, 3)": None,
    "[play(n) for n in numbers]": None,
    "[play(n, rules='watch') for n in numbers]": None,
    "[play(deal) for deal in deals]": None,
    "[play(pack) for pack in codes]": None,
    "[play(pack) for pack in texts]": None,
    "[play(pack) for pack in cards]": None,
    "[Deal.random() for _ in numbers]": None,
    "[Deal.from_piles(deal.piles) for deal in deals]": None,
    "[deal.loops() for deal in deals]": None,
    "[step_to_end(Game(deal)) for deal in deals]": None,
    "[outcome.moves for outcome in played]": None,
    "[outcome.won for outcome in t]": None,
    "[outcome.deal for outcome in t]": None,
    "[outcome.deal for outcome in own]": None,
    "Counter(outcome.last_card for outcome in t)": None,
    "[t[i] for i in range(len(t))]": None,
    "list(reversed(t))": None,
    "set(t)": None,
    "Tally(played)": None,
    "Tally(played_typed)": None,
    "own == own_again": None,
    "sum(Tally([outcome]) for outcome in played)": None,
    "pickle.loads(pickle.dumps(played))": None,
    "np.random.default_rng(1).choice(t)": None,
    "t.to_frame()": None,
}


def step_to_end(game: clock_widget.Game) -> None:
    while not game.over:
        game.step()


def inputs() -> dict[str, object]:
    """The names that the lines use. Each list has `GAMES` games, or their deals."""
    shuffler = random.Random(1)
    pack = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
    cards = [shuffler.sample(pack, len(pack)) for _ in range(GAMES)]
    codes = [[str(card) for card in shuffled] for shuffled in cards]
    ranks = [[card.rank for card in shuffled] for shuffled in cards]
    as_signs = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})
    numbers = range(1, GAMES + 1)
    deals = [Deal.numbered(number) for number in numbers]
    typed = [Deal.from_pack(shuffled) for shuffled in ranks]
    tally = simulate(GAMES, seed=1)
    return {
        **{name: getattr(clock_widget, name) for name in clock_widget.__all__},
        **{"np": np, "pickle": pickle, "Counter": Counter, "step_to_end": step_to_end},
        "cards": cards,
        "codes": codes,
        "code_array": np.array(codes),
        "texts": [" ".join(shuffled) for shuffled in codes],
        "signs": [", ".join(shuffled).translate(as_signs) for shuffled in codes],
        "ranks": ranks,
        "array": np.array(ranks),
        "frame": pd.DataFrame(codes),
        "numbers": numbers,
        "deals": deals,
        "typed": typed,
        "played": [clock_widget.play(deal) for deal in deals],
        "played_typed": [clock_widget.play(deal) for deal in typed],
        "t": tally,
        "watch": simulate(GAMES, seed=1, rules="watch"),
        "own": simulate(deals=ranks),
        "own_again": simulate(deals=typed),
        "same": simulate(deals=[2] * GAMES),
        "x": clock_widget.play(2),
        "last": tally[-1],
    }


def units(line: str, names: dict[str, object]) -> float:
    """The line takes turns with the loop, so that a slow moment is shared out."""
    program = compile(line, "<line>", "eval")
    ratios = []
    for _ in range(ROUNDS):
        start = time.process_time()
        plain_python(GAMES)
        between = time.process_time()
        eval(program, names)
        ratios.append((time.process_time() - between) / (between - start))
    return statistics.median(ratios)


if __name__ == "__main__":
    names = inputs()
    gc.freeze()  # Otherwise some lines would pay for a sweep of all the inputs and libraries.
    for line, most in LINES.items():
        if all(text in line for text in sys.argv[1:]):
            target = f"(at most {most})" if most else ""
            print(f"{line:52}{units(line, names):6.2f} {target}".rstrip(), flush=True)
