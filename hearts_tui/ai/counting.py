"""What a seat can work out by counting cards."""

from collections.abc import Iterable
from math import prod

from hearts_tui.rules.cards import DECK, Card, Cards, Suit, in_suit
from hearts_tui.rules.scoring import is_handicapped
from hearts_tui.rules.seats import HAND_SIZE, SEATS
from hearts_tui.rules.tricks import cards_played, cards_taken
from hearts_tui.rules.view import SeatView


class Count:
    """The cards still out, who is void, and where the passed cards went."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        seen = {*view.hand, *cards_played(view.tricks)}
        self.out: Cards = tuple(card for card in DECK if card not in seen)
        self.others = tuple((view.seat + step) % 4 for step in (1, 2, 3))
        self.voids: list[set[Suit]] = [set() for _ in SEATS]
        self.sizes = [HAND_SIZE] * 4
        for trick in view.tricks:
            for seat, card in trick.plays():
                self.sizes[seat] -= 1
                if card.suit is not trick.suit:
                    self.voids[seat].add(trick.suit)
        self.penalties = [sum(c.is_penalty for c in cards) for cards in cards_taken(view.tricks)]
        self._out = {suit: in_suit(self.out, suit) for suit in Suit}

    def out_in(self, suit: Suit) -> Cards:
        return self._out[suit]

    def higher(self, card: Card) -> Cards:
        return tuple(other for other in self._out[card.suit] if other > card)

    def lower(self, card: Card) -> Cards:
        return tuple(other for other in self._out[card.suit] if other < card)

    @property
    def behind(self) -> tuple[int, ...]:
        """The seats that play to this trick after this one."""
        trick = self.view.trick
        return self.others[: 3 - len(trick.cards)] if trick else self.others

    def holders(self, card: Card) -> tuple[int, ...]:
        """The other seats that may hold a card."""
        if card not in self._out[card.suit]:
            return ()
        if card in self.view.passed:
            return (self.view.direction.receiver(self.view.seat),)
        return tuple(s for s in self.others if card.suit not in self.voids[s] and self.sizes[s])

    def chance(self, seat: int, card: Card) -> float:
        """Roughly, the chance that a seat holds a card."""
        holders = self.holders(card)
        return self.sizes[seat] / sum(self.sizes[s] for s in holders) if seat in holders else 0.0

    def chance_of_none(self, seat: int, cards: Iterable[Card]) -> float:
        return prod(1 - self.chance(seat, card) for card in cards)

    @property
    def moon_runner(self) -> int | None:
        """The seat that has taken every penalty card so far, if there are any."""
        takers = [seat for seat in SEATS if self.penalties[seat]]
        alone = len(takers) == 1 and not is_handicapped(self.view.rules, takers[0])
        return takers[0] if alone else None
