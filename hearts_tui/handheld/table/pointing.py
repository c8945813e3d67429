"""Where each key sends the arrow."""

from collections.abc import Callable, Mapping
from functools import partial

from hearts_tui.rules.cards import QUEEN, RANK_LETTERS, Card, Cards, in_suit

Jump = Callable[[Cards, Cards, Card], Card | None]
"""A function from the hand as shown, the playable cards and the arrow's card to its next card."""


def _onward(cards: Cards, arrow: Card, way: int = 1) -> Cards:
    """Return the cards in order round the hand, starting beside the arrow and ending on it."""
    cards = cards[::way]
    place = cards.index(arrow) + 1
    return cards[place:] + cards[:place]


def _step(way: int, cards: Cards, playable: Cards, arrow: Card) -> Card:
    return _onward(cards, arrow, way)[0]


def _end(place: int, cards: Cards, playable: Cards, arrow: Card) -> Card:
    return cards[place]


def _playable(way: int, cards: Cards, playable: Cards, arrow: Card) -> Card:
    return next(card for card in _onward(cards, arrow, way) if card in playable)


def _suit(way: int, cards: Cards, playable: Cards, arrow: Card) -> Card:
    other = next((c for c in _onward(cards, arrow, way) if c.suit is not arrow.suit), arrow)
    return in_suit(cards, other.suit)[0]


def _rank(rank: int, cards: Cards, playable: Cards, arrow: Card) -> Card | None:
    alike = sorted((c for c in cards if c.rank == rank), key=lambda card: card not in playable)
    if arrow in alike:
        return _onward(tuple(alike), arrow)[0]
    return alike[0] if alike else None


RANK_KEYS = {letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS, 2) if letter != "Q"}
RANK_KEYS |= {"0": 10, "Q": QUEEN}
JUMPS: Mapping[str, Jump] = {
    "left": partial(_step, -1),
    "right": partial(_step, 1),
    **dict.fromkeys(("home", "ctrl+left", "alt+left", "<"), partial(_end, 0)),
    **dict.fromkeys(("end", "ctrl+right", "alt+right", ">"), partial(_end, -1)),
    "up": partial(_suit, -1),
    "down": partial(_suit, 1),
    "shift+tab": partial(_playable, -1),
    "tab": partial(_playable, 1),
    **{key: partial(_rank, rank) for key, rank in RANK_KEYS.items()},
}
