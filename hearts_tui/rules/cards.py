"""Cards, and how they are written."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from hearts_tui.rules.errors import HeartsError, quoted


class Suit(IntEnum):
    """The suits in the order of a sorted hand: black, red, black, red."""

    CLUBS = 0
    DIAMONDS = 1
    SPADES = 2
    HEARTS = 3

    @property
    def letter(self) -> str:
        return "CDSH"[self]

    @property
    def symbol(self) -> str:
        return "♣♦♠♥"[self]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


TEN, JACK, QUEEN, KING, ACE = range(10, 15)
_RANK_LETTERS = "23456789TJQKA"
_RANK_WORDS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)


class Card(NamedTuple):
    """A playing card. Ranks run from 2 to 14, the ace; `str` gives the written form, `QS`."""

    suit: Suit
    rank: int

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank - 2] + self.suit.letter

    def __repr__(self) -> str:
        return str(self)

    @property
    def index_mark(self) -> str:
        """The rank as printed in the corner of a card."""
        return "10" if self.rank == TEN else _RANK_LETTERS[self.rank - 2]

    @property
    def face(self) -> str:
        """The card as a player sees it: `Q♠`, `10♥`."""
        return self.index_mark + self.suit.symbol

    @property
    def spoken(self) -> str:
        return f"{_RANK_WORDS[self.rank - 2]} of {self.suit.plural}"

    @property
    def is_penalty(self) -> bool:
        return self.suit is Suit.HEARTS or self == QUEEN_OF_SPADES


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in range(2, ACE + 1))
TWO_OF_CLUBS = Card(Suit.CLUBS, 2)
JACK_OF_DIAMONDS = Card(Suit.DIAMONDS, JACK)
QUEEN_OF_SPADES = Card(Suit.SPADES, QUEEN)

_WRITTEN = {str(card): card for card in DECK}
_SYMBOLS = str.maketrans("♣♦♠♥♧♢♤♡,", "CDSHCDSH ", "\ufe0e\ufe0f")


def parse_cards(text: str) -> Cards:
    """Read cards written as `QS 10h, 2♣`."""
    cards = []
    for word in text.replace(",", " ").split():
        card = _WRITTEN.get(word) or _WRITTEN.get(
            word.translate(_SYMBOLS).upper().replace("10", "T")
        )
        if card is None:
            raise HeartsError(f"{quoted(word)} is not a card (write rank then suit, as in QS)")
        cards.append(card)
    return tuple(cards)


def parse_spoken_cards(text: str) -> Cards:
    """Read cards as people say them: `qs`, `10 hearts`, `the queen of spades and 2 of clubs`."""
    letters = dict(zip(_RANK_WORDS, _RANK_LETTERS, strict=True)) | {"deuce": "2"}
    for suit in Suit:
        letters[suit.plural] = letters[suit.plural[:-1]] = suit.letter
    words = text.translate(_SYMBOLS).lower().replace(".", " ").split()
    short = " ".join(letters.get(w, w) for w in words if w not in ("the", "of", "and"))
    return parse_cards(re.sub(r"(?i)\b(10|[2-9tjqka]) ([cdhs])\b", r"\1\2", short))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def in_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return tuple([card for card in cards if card.suit is suit])


def first_repeat(cards: Iterable[Card]) -> Card | None:
    """The first card that appears a second time."""
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None
