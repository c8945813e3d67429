"""Tricks, and what follows from the ones on the table."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Self

from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.house import Rules


class _LeaderAndCards(NamedTuple):
    leader: int
    cards: Cards


class Trick(_LeaderAndCards):
    """A trick: the seat that led, and the cards in the order played.

    It unpacks and compares as that pair, without `seats`.
    """

    seats: int = 4

    def __new__(cls, leader: int, cards: Cards, seats: int = 4) -> Self:
        trick = super().__new__(cls, leader, cards)
        trick.seats = seats
        return trick

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**{**self._asdict(), **changes}, seats=self.seats)

    @property
    def suit(self) -> Suit:
        return self.cards[0].suit

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == self.seats

    @property
    def best(self) -> Card:
        """The card that is winning."""
        return max(in_suit(self.cards, self.suit))

    @property
    def winner(self) -> int:
        """The seat that took the trick, or is winning it so far."""
        return (self.leader + self.cards.index(self.best)) % self.seats

    def plays(self) -> Iterator[tuple[int, Card]]:
        """Yield each seat with its card, in the order played."""
        return ((seat % self.seats, card) for seat, card in enumerate(self.cards, self.leader))


Tricks = tuple[Trick, ...]


def open_trick(tricks: Tricks) -> Trick | None:
    """Return the trick that still lacks cards, if there is one."""
    return tricks[-1] if tricks and not tricks[-1].is_complete else None


def complete_tricks(tricks: Tricks) -> Tricks:
    return tricks[:-1] if open_trick(tricks) else tricks


def whose_turn(rules: Rules, opener: int | None, tricks: Tricks) -> int | None:
    """Return the seat due to play once the pass is over, or `None` after the last trick."""
    if not tricks:
        return opener
    last = tricks[-1]
    if not last.is_complete:
        return (last.leader + len(last.cards)) % rules.seats
    return last.winner if len(tricks) < rules.hand_size else None


def with_card(rules: Rules, tricks: Tricks, seat: int, card: Card) -> Tricks:
    """Return the tricks after a seat plays a card."""
    if trick := open_trick(tricks):
        return (*tricks[:-1], Trick(trick.leader, (*trick.cards, card), rules.seats))
    return (*tricks, Trick(seat, (card,), rules.seats))


def cards_played(tricks: Tricks) -> Cards:
    return tuple([card for trick in tricks for card in trick.cards])


def cards_taken(rules: Rules, tricks: Tricks) -> tuple[Cards, ...]:
    """Return the cards that each seat has won. Partners each have all of the pair's tricks."""
    taken: list[Cards] = [()] * rules.seats
    for trick in complete_tricks(tricks):
        for seat in rules.side(trick.winner):
            taken[seat] += trick.cards
    return tuple(taken)


def hearts_broken(rules: Rules, tricks: Tricks) -> bool:
    return any(
        card.suit is Suit.HEARTS or (rules.queen_breaks_hearts and card == QUEEN_OF_SPADES)
        for trick in tricks
        for card in trick.cards
    )
