"""Tricks, and what follows from the ones on the table."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.house import Rules
from hearts_tui.rules.seats import HAND_SIZE


class Trick(NamedTuple):
    """One to four cards, from the leader on."""

    leader: int
    cards: Cards

    @property
    def suit(self) -> Suit:
        return self.cards[0].suit

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def best(self) -> Card:
        """The card that is winning."""
        return max(in_suit(self.cards, self.suit))

    @property
    def winner(self) -> int:
        """The seat that took the trick, or is winning it so far."""
        return (self.leader + self.cards.index(self.best)) % 4

    def plays(self) -> Iterator[tuple[int, Card]]:
        """Each seat with its card, in the order played."""
        return (((self.leader + place) % 4, card) for place, card in enumerate(self.cards))


Tricks = tuple[Trick, ...]


def open_trick(tricks: Tricks) -> Trick | None:
    """The trick that still lacks cards."""
    return tricks[-1] if tricks and not tricks[-1].is_complete else None


def complete_tricks(tricks: Tricks) -> Tricks:
    return tricks[:-1] if open_trick(tricks) else tricks


def whose_turn(opener: int | None, tricks: Tricks) -> int | None:
    """The seat due to play a card; nobody is during the pass or after the last trick."""
    if not tricks:
        return opener
    last = tricks[-1]
    if not last.is_complete:
        return (last.leader + len(last.cards)) % 4
    return last.winner if len(tricks) < HAND_SIZE else None


def with_card(tricks: Tricks, seat: int, card: Card) -> Tricks:
    """The tricks after a seat plays a card."""
    if trick := open_trick(tricks):
        return (*tricks[:-1], Trick(trick.leader, (*trick.cards, card)))
    return (*tricks, Trick(seat, (card,)))


def cards_played(tricks: Tricks) -> Cards:
    return tuple([card for trick in tricks for card in trick.cards])


def cards_taken(tricks: Tricks) -> tuple[Cards, ...]:
    """What each seat has won."""
    taken: list[Cards] = [(), (), (), ()]
    for trick in complete_tricks(tricks):
        taken[trick.winner] += trick.cards
    return tuple(taken)


def hearts_broken(rules: Rules, tricks: Tricks) -> bool:
    return any(
        card.suit is Suit.HEARTS or (rules.queen_breaks_hearts and card == QUEEN_OF_SPADES)
        for trick in tricks
        for card in trick.cards
    )
