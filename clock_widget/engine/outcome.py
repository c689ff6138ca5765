"""How a game ended."""

from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, NoReturn

from .cards import Card
from .comparing import warn_if_number_or_text
from .deal import Deal
from .rules import Rules, RulesName
from .table import CardTable, Move

NOT_A_NUMBER = (
    "an Outcome never equals a number, text, True or False: compare outcome.won, outcome.turned "
    "or outcome.score. A tally has an array of each, as in tally.won"
)

_compared_fields = attrgetter("turned", "won", "score", "rules", "swap", "deal", "last_card")


class _LazyDeal:
    """A slot that is no field, for the function that makes a lazy outcome's deal."""

    __slots__ = ("_make_deal",)


@dataclass(frozen=True, slots=True)
class Outcome(_LazyDeal):
    """How one game ended. `play` returns one, and a `Tally` is a sequence of them.

    An outcome is neither true nor false, so ``if outcome:`` raises an error. Use `won`.

    Parameters
    ----------
    deal : Deal
        The deal that was played.
    won : bool
        Whether every card was turned.
    turned : int
        How many cards were face up at the end.
    score : int
        10 for each card turned, and 500 for a win.
    last_card : Card
        The King that ended the game.
    rules : {"clock", "watch"}, default "clock"
        Which game was played.
    swap : int, optional
        The hour that was chosen in Watch. It is None if the game had no choice.

    Examples
    --------
    >>> from clock_widget import play
    >>> outcome = play(25)
    >>> outcome.won, outcome.turned, outcome.score
    (False, 51, 510)
    """

    deal: Deal
    won: bool
    turned: int
    score: int
    last_card: Card
    rules: RulesName = field(default="clock", kw_only=True)
    swap: int | None = field(default=None, kw_only=True)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move of the game, in order.

        Examples
        --------
        >>> from clock_widget import play
        >>> [str(move.card) for move in play(74461).moves]
        ['KH', 'KS', 'KD', 'KC']
        """
        table = CardTable(self.deal)
        moves = _moves_to_last_king(table)
        if self.swap:
            moves.append(table.swap_king(self.swap))
            moves += _moves_to_last_king(table)
        return tuple(moves)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Outcome):
            warn_if_number_or_text(other, NOT_A_NUMBER)
            return NotImplemented
        return self.turned == other.turned and _compared_fields(self) == _compared_fields(other)

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "an Outcome is neither true nor false: to ask whether the game was won, use "
            "outcome.won (or tally.won), and to ask whether it is over, `outcome is not None`"
        )

    if not TYPE_CHECKING:  # A type checker would take any name at all for an attribute.

        def __getattr__(self, name: str) -> object:
            """Fill in a lazy outcome's field when it is first read."""
            if name == "deal":
                object.__setattr__(self, name, self._make_deal())
            elif name == "last_card":
                object.__setattr__(self, name, _last_card(self.deal, self.swap))
            return object.__getattribute__(self, name)


def lazy_outcome(
    make_deal: Callable[[], Deal], rules: Rules, turned: int, swap: int | None
) -> Outcome:
    """An outcome whose `deal` and `last_card` are worked out only if they are read.

    It behaves as any other, and lets a loop or NumPy run through a long tally in a moment.
    """
    outcome = object.__new__(Outcome)
    set_field = object.__setattr__
    set_field(outcome, "_make_deal", make_deal)
    set_field(outcome, "won", rules.won(turned))
    set_field(outcome, "turned", turned)
    set_field(outcome, "score", rules.score(turned))
    set_field(outcome, "rules", rules.name)
    set_field(outcome, "swap", swap)
    return outcome


def deal_maker(outcome: Outcome) -> Callable[[], Deal] | None:
    """The function that `lazy_outcome` was given, or None for any other outcome."""
    return getattr(outcome, "_make_deal", None)


def _moves_to_last_king(table: CardTable) -> list[Move]:
    moves = []
    while table.can_turn:
        moves.append(table.turn_one())
    return moves


def _last_card(deal: Deal, swap: int | None) -> Card:
    table = CardTable(deal)
    table.turn_cards()
    if swap:
        table.swap_king(swap)
        table.turn_cards()
    return table.face_up[-1]
