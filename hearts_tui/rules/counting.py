"""What a seat can work out by counting cards."""

from collections.abc import Iterable
from functools import cached_property
from math import prod

from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.rules.view import SeatView


class Count:
    """The cards still out, who is void, and where the passed cards went."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.out, rules = view, view.out, view.rules
        self.others = rules.clockwise(view.seat)[1:]
        self.voids: list[set[Suit]] = [set() for _ in range(rules.seats)]
        self.sizes = [rules.hand_size] * rules.seats
        for trick in view.tricks:
            for seat, card in trick.plays():
                self.sizes[seat] -= 1
                if card.suit is not trick.suit:
                    self.voids[seat].add(trick.suit)
        taken = cards_taken(rules, view.tricks)
        self.penalties = [len(rules.penalty_cards.intersection(cards)) for cards in taken]
        self._out = {suit: in_suit(self.out, suit) for suit in Suit}

    def out_in(self, suit: Suit) -> Cards:
        return self._out[suit]

    def higher(self, card: Card) -> Cards:
        return tuple(other for other in self._out[card.suit] if other > card)

    def lower(self, card: Card) -> Cards:
        return tuple(other for other in self._out[card.suit] if other < card)

    def run_of(self, card: Card) -> Cards:
        """Return the held cards that play as this one does, itself among them, lowest first."""
        view, values = self.view, self.view.rules.values
        held = in_suit(view.hand, card.suit)
        bars = [*self._out[card.suit], *([view.trick.best] if view.trick else [])]
        bars += [each for each in held if each == QUEEN_OF_SPADES or values[each] != values[card]]
        return tuple(
            other
            for other in held
            if other == card or not any(min(card, other) <= bar <= max(card, other) for bar in bars)
        )

    @property
    def behind(self) -> tuple[int, ...]:
        """The seats that play to this trick after this one."""
        trick = self.view.trick
        return self.others[: -len(trick.cards)] if trick else self.others

    def holders(self, card: Card) -> tuple[int, ...]:
        """Return the other seats that may hold a card."""
        if card not in self._out[card.suit]:
            return ()
        if card in self.view.passed:
            return (self.view.receiver,)
        return tuple(s for s in self.others if card.suit not in self.voids[s] and self.sizes[s])

    @cached_property
    def _chances(self) -> list[dict[Card, float]]:
        groups = [tuple(c for c in out if c not in self.view.passed) for out in self._out.values()]
        groups.append(tuple(card for card in self.view.passed if card in self.out))
        chances: list[dict[Card, float]] = [{} for _ in self.sizes]
        for cards in filter(None, groups):
            holders = self.holders(cards[0])
            room = sum(self.sizes[seat] for seat in holders)
            for seat in holders:
                chances[seat] |= dict.fromkeys(cards, self.sizes[seat] / room)
        return chances

    def chance(self, seat: int, card: Card) -> float:
        """Estimate the chance that a seat holds a card."""
        return self._chances[seat].get(card, 0.0)

    def chance_of_none(self, seat: int, cards: Iterable[Card]) -> float:
        chances = self._chances[seat]
        return prod([1 - chances.get(card, 0.0) for card in cards])

    @property
    def moon_runner(self) -> int | None:
        """The seat that has taken every penalty card so far, if there are any.

        If two partners have, this is the view's own seat or else the first of them after it.
        """
        rules = self.view.rules
        takers = [seat for seat in rules.clockwise(self.view.seat) if self.penalties[seat]]
        alone = len(takers) == len(rules.side(0)) and rules.can_shoot(takers[0])
        return takers[0] if alone else None
