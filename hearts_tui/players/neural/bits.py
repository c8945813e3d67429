"""Sets of cards as 64-bit words: sixteen bits a suit, with the two in the lowest."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts_tui.rules.cards import DECK, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, in_suit

Words = NDArray[np.uint64]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

NUMBER = {card: card.suit * 16 + card.rank - 2 for card in DECK}
CARD = {number: card for card, number in NUMBER.items()}
NO_CARD = 63
"""An unused bit, in no suit: the best card of a trick that has not been led."""


def mask(cards: Iterable[Card]) -> int:
    return sum([1 << NUMBER[card] for card in cards])


def word(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(mask(cards))


def _for_each_card(sets: dict[Card, Iterable[Card]]) -> Words:
    table = np.zeros(64, np.uint64)
    for card, cards in sets.items():
        table[NUMBER[card]] = word(cards)
    return table


NOTHING = word(())
ALL = word(DECK)
HEARTS = word(in_suit(DECK, Suit.HEARTS))
QUEEN = word([QUEEN_OF_SPADES])
JACK = word([JACK_OF_DIAMONDS])

# Indexed by a card's number.
BIT = _for_each_card({card: [card] for card in DECK})
SUIT = _for_each_card({card: in_suit(DECK, card.suit) for card in DECK})
BELOW = SUIT & (BIT - np.uint64(1))
ABOVE = SUIT & ~BELOW & ~BIT

_BELOW_TOP = np.array([(1 << max(s.bit_length() - 1, 0)) - 1 for s in range(1 << 13)], np.uint16)


def below_top(cards: Words) -> Words:
    """Return, in each suit, every card that is lower than the highest of these."""
    return np.asarray(_BELOW_TOP.take(cards.view(np.uint16)).view(np.uint64))


def narrowed(cards: Words, allowed: Words | np.uint64) -> Words:
    """Return the cards that are allowed, or all of them where none is."""
    left = cards & allowed
    return np.where(left == 0, cards, left)


def suits(words: Words) -> NDArray[np.uint16]:
    """Return each word as its four suits, along a new last axis."""
    return np.ascontiguousarray(words)[..., None].view(np.uint16)


def unpack(words: Words) -> NDArray[np.uint8]:
    """Return each row of words as a row of zeros and ones."""
    as_bytes = np.ascontiguousarray(words).view(np.uint8)
    return np.unpackbits(as_bytes, bitorder="little").reshape(len(words), -1)


def members(words: Words) -> tuple[Ints, Ints]:
    """Return the row and the number of every card in a column of sets, row by row."""
    (places,) = unpack(words).view(np.bool_).ravel().nonzero()
    return places >> 6, places & 63


def any_of(words: Words, draws: Floats) -> Ints:
    """Return the number of a card from each set: the lowest for a draw of 0, the highest near 1.

    An empty set gives `NO_CARD`.
    """
    sizes = np.bitwise_count(words).astype(np.intp)
    ends = (sizes + 1).cumsum()
    places = ends - 1 - sizes + (draws * sizes).astype(np.intp)
    _, numbers = members(words | np.uint64(1 << NO_CARD))
    return np.asarray(numbers[places])


def lowest(words: Words) -> Ints:
    """Return the number of the first card in each set."""
    return np.bitwise_count(~words & (words - np.uint64(1))).astype(np.intp)
