"""A game's whole script, so that the browser needs no rules and never waits for a move.

A position counts half-moves: at 2k - 1 the kth card is turned and waits beside the clock, and at
2k it lies under its hour.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ..engine.cards import KING, Card, card_name
from ..engine.deal import Deal
from ..engine.game import Game, Outcome
from ..engine.numbering import daily_date
from ..engine.size import CENTRE, Size, pile_name
from ..engine.words import counted, listed

Json = dict[str, Any]

PRACTICE = "Practice: not counted"


@dataclass(frozen=True)
class Label:
    """What a game is called on screen, and a note on how it counts."""

    title: str
    note: str = ""

    @classmethod
    def of(cls, deal: Deal, note: str = "", *, daily: bool = False) -> "Label":
        if daily and (date := daily_date(deal.number)):
            return cls(f"Daily, {date.day} {date:%B %Y}", note)
        return cls("Typed-in deal" if deal.number is None else f"Deal {deal.number}", note)


def script(game_id: int, deal: Deal, label: Label) -> Json:
    size = Size.of(deal)
    game = Game(deal)
    kings = 0
    moves = []
    frames = [_frame(f"{label.title}. Start at the centre pile.", game.hint, CENTRE, 0, kings)]
    chances = []
    while (outcome := game.outcome) is None:
        chances.append(
            (float(game.chance), _still_down(size.suits - kings, size.cards - game.turned))
        )
        move = game.step()
        kings += move.card.rank == KING
        turned, hint, placed = _words(move.card, kings, size.suits)
        moves.append({"card": str(move.card), "source": move.source, "target": move.target})
        frames.append(_frame(turned, hint, move.target, game.score, kings))
        frames.append(_frame(placed, game.hint, move.target, game.score, kings))
    frames[-2:] = [_frame(_ending(outcome), game.hint, None, outcome.score, kings)] * 2
    chances.append((float(game.chance), "The game is over"))
    return {
        "game": game_id,
        "title": label.title,
        "note": label.note,
        "hours": size.hours,
        "piles": [[str(card) for card in pile] for pile in deal.piles],
        "moves": moves,
        "frames": frames,
        "chances": chances,
        "won": outcome.won,
        "why": _why(deal),
    }


def _frame(say: str, hint: str, lit: int | None, score: int, kings: int) -> Json:
    return {"say": say, "hint": hint, "lit": lit, "score": score, "kings": kings}


@cache
def _words(card: Card, kings: int, suits: int) -> tuple[str, str, str]:
    """What is said when a card is turned, as a hint while it waits, and once it is placed."""
    name, pile = card_name(card), pile_name(card.rank)
    warning = f", King {kings} of {suits}" if card.rank == KING else ""
    return (
        f"{name}{warning}: it goes under {pile}.",
        f"Put the {name} under {pile}.",
        f"The {name} is under {pile}. Turn the top card there.",
    )


@cache
def _still_down(kings: int, cards: int) -> str:
    return f"{counted(kings, 'King')} in {cards} face down"


def _ending(outcome: Outcome) -> str:
    cards = Size.of(outcome.deal).cards
    king = card_name(outcome.last_card)
    if outcome.won:
        return f"You won! The {king} was the last of all {cards} cards. Score {outcome.score:,}."
    left = counted(cards - outcome.turned, "card")
    return f"You lost: the {king} came up with {left} still face down. Score {outcome.score:,}."


def _why(deal: Deal) -> Json:
    """An arrow from each hour to the hour of its bottom card, and what the arrows show."""
    loops = deal.loops()
    targets = {hour: pile[-1].rank for hour, pile in enumerate(deal.piles[:-1], start=1)}

    def fate(start: int) -> str:
        hour = start
        for _ in targets:
            hour = targets.get(hour, CENTRE)
        if hour == CENTRE:
            return "home"
        return "loop" if any(start in loop for loop in loops) else "stuck"

    if loops:
        rounds = listed("\u00a0→\u00a0".join(map(str, (*loop, loop[0]))) for loop in loops)
        moral = f"{rounds} {'is a loop' if len(loops) == 1 else 'are loops'}, so the deal is lost."
    else:
        moral = "Every chain reaches the centre, so the deal is won."
    return {
        "say": f"Each hour points to the hour of its bottom card. {moral}",
        "arrows": [{"from": hour, "to": to, "fate": fate(hour)} for hour, to in targets.items()],
    }
