"""Cards, and reading them as people type them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from typing import SupportsIndex

from .checks import whole_number
from .comparing import warn_if_number_or_text

KING = 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"

# Phones follow a suit sign with a variation selector, which nobody can see.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_CODE = re.compile(rf"(10|[{RANKS}])\s*([{SUITS}])")
_WORD = re.compile(rf"(?:10|[{RANKS}])\s+[{SUITS}]\b|[^\W_]+", re.IGNORECASE)
_NOT_A_NUMBER = "a Card never equals a number or text: compare card.rank, card.suit or str(card)"


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A playing card. ``str(card)`` gives its code, such as ``TH`` for the ten of hearts.

    Parameters
    ----------
    rank : int
        From 1 (Ace) to 13 (King).
    suit : {"C", "D", "H", "S"}
        Clubs, diamonds, hearts or spades.

    Examples
    --------
    >>> card = Card(12, "H")
    >>> card.rank, str(card)
    (12, 'QH')
    """

    rank: int
    suit: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "rank", whole_number(self.rank, "rank", 1, KING))
        if self.suit not in tuple(SUITS):
            raise ValueError(f"suit must be 'C', 'D', 'H' or 'S', not {self.suit!r}")

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read one card from its code.

        Parameters
        ----------
        text : str
            A rank and then a suit, in either case, such as "TH", "10h" or "10♥".

        Returns
        -------
        Card
            The card that the code names.

        Examples
        --------
        >>> Card.parse("10♥") == Card.parse("th") == Card(10, "H")
        True
        """
        if not isinstance(text, str):
            raise TypeError(f"a card must be a Card or a code such as 'QH', not {text!r}")
        code = _CODE.fullmatch(text.translate(_SUIT_LETTERS).strip().upper())
        if code is None:
            raise ValueError(
                f"{text!r} is not a card: write a rank (A, 2 to 10, J, Q or K) "
                "and then a suit (C, D, H or S), as in 'QH'"
            )
        return cls(RANKS.index(code[1].replace("10", "T")) + 1, code[2])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            warn_if_number_or_text(other, _NOT_A_NUMBER)
            return NotImplemented
        return self.rank == other.rank and self.suit == other.suit

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card({self.rank}, {self.suit!r})"


Cards = str | Iterable[Card | str | SupportsIndex]


def read_cards(cards: Cards) -> tuple[Card | int, ...]:
    """Read a list of cards, or one string with any separators. A rank alone becomes an int.

    >>> read_cards("qh, 10 ♣"), read_cards(["k", "10", 1])
    ((Card(12, 'H'), Card(10, 'C')), (13, 10, 1))
    """
    if isinstance(cards, str):
        cards = card_words(cards)
    if not isinstance(cards, Iterable):
        raise TypeError(f"cards must be a list of cards or a string such as 'QH 3C', not {cards!r}")
    return tuple(map(card_or_rank, cards))


def card_words(text: str) -> list[str]:
    """Split text into a word for each card."""
    words = text.replace(",", " ").split()
    if all(map(_is_card_or_rank, words)):  # The usual case, which is several times as quick.
        return words
    return _WORD.findall(text.translate(_SUIT_LETTERS))


def card_or_rank(card: Card | str | SupportsIndex) -> Card | int:
    """Read one item of a pack. A rank alone becomes an int."""
    if isinstance(card, Card) or (type(card) is int and 1 <= card <= KING):
        return card
    if isinstance(card, str):
        return _read_word(card)
    if isinstance(card, Integral) and card == 0:
        raise ValueError(
            "ranks run from 1 (Ace) to 13 (King), so there is no rank 0: "
            "if you counted from 0, add 1 to each"
        )
    return whole_number(card, "a card's rank", 1, KING)


@lru_cache(maxsize=1024)
def _read_word(text: str) -> Card | int:
    word = text.strip().upper()
    if word in tuple(RANKS):
        return RANKS.index(word) + 1
    return card_or_rank(int(word)) if word.isdecimal() else Card.parse(text)


@lru_cache(maxsize=1024)
def _is_card_or_rank(word: str) -> bool:
    try:
        _read_word(word)
    except ValueError:
        return False
    return True
