"""Cards, and their names."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple, Self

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
RANKS = range(2, ACE + 1)
RANK_LETTERS = "23456789TJQKA"
RANK_WORDS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)


class _SuitAndRank(NamedTuple):
    suit: Suit
    rank: int


class Card(_SuitAndRank):
    """A playing card. Ranks run from 2 to 14, the ace; `str` gives the written form, `QS`."""

    __slots__ = ()

    def __new__(cls, suit: Suit | int, rank: int) -> Self:
        if suit not in range(len(Suit)):
            raise HeartsError(f"{quoted(suit)} is not a suit; the suits are numbered 0 to 3")
        if rank not in RANKS:
            raise HeartsError(f"{quoted(rank)} is not a rank; ranks run from 2 to 14, the ace")
        return super().__new__(cls, Suit(suit), int(rank))

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        """Build a checked card. `_replace` calls this, and would otherwise skip the checks."""
        return cls(*iterable)

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + self.suit.letter

    @property
    def index_mark(self) -> str:
        """The rank as printed in the corner of a card."""
        return "10" if self.rank == TEN else RANK_LETTERS[self.rank - 2]

    @property
    def face(self) -> str:
        """The card as a player sees it: `Q♠`, `10♥`."""
        return self.index_mark + self.suit.symbol

    @property
    def spoken(self) -> str:
        return f"{RANK_WORDS[self.rank - 2]} of {self.suit.plural}"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in RANKS)
TWO_OF_CLUBS = Card(Suit.CLUBS, 2)
JACK_OF_DIAMONDS = Card(Suit.DIAMONDS, JACK)
QUEEN_OF_SPADES = Card(Suit.SPADES, QUEEN)

SYMBOLS_AS_LETTERS = str.maketrans("♣♦♠♥♧♢♤♡,", "CDSHCDSH ", "\ufe0e\ufe0f")
_WRITTEN = {str(card): card for card in DECK}


def parse_cards(text: str) -> Cards:
    """Read cards written as `QS 10h, 2♣`."""
    cards = []
    for word in text.replace(",", " ").split():
        card = _WRITTEN.get(word) or _WRITTEN.get(
            word.translate(SYMBOLS_AS_LETTERS).upper().replace("10", "T")
        )
        if card is None:
            raise HeartsError(f"{quoted(word)} is not a card (write rank then suit, as in QS)")
        cards.append(card)
    return tuple(cards)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def in_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return tuple([card for card in cards if card.suit is suit])


def first_repeat(cards: Cards) -> Card | None:
    """Return the first card that appears a second time."""
    return next((card for place, card in enumerate(cards) if card in cards[:place]), None)
