"""A game: hand after hand until somebody reaches the end score."""

from dataclasses import dataclass, replace
from typing import Self

from hearts_tui.engine.deal import Deal, deal
from hearts_tui.engine.hand import Hand
from hearts_tui.rules import scoring
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.scoring import NO_SCORES, Scores
from hearts_tui.rules.seats import Direction


@dataclass(frozen=True, slots=True)
class Game:
    """Every hand but the last is finished. A game starts with none dealt."""

    rules: Rules
    start_scores: Scores = NO_SCORES
    hands: tuple[Hand, ...] = ()

    @property
    def hand(self) -> Hand:
        """The latest hand."""
        return self.hands[-1]

    @property
    def finished_hands(self) -> tuple[Hand, ...]:
        return self.hands[:-1] if self.hands and not self.hand.is_over else self.hands

    @property
    def totals(self) -> Scores:
        """The totals after the finished hands."""
        if not self.hands:
            return self.start_scores
        hand = self.hand
        return scoring.add_scores(hand.before, hand.scores) if hand.is_over else hand.before

    @property
    def places(self) -> tuple[int, ...]:
        return scoring.places(self.totals)

    @property
    def is_over(self) -> bool:
        return bool(self.hands) and self.hand.is_over and scoring.ends_game(self.rules, self.totals)

    def with_deal(self, cards: Deal, direction: Direction) -> Self:
        """The game with its next hand dealt as given."""
        if self.is_over:
            raise HeartsError(f"the game ended after hand {len(self.hands)}")
        if self.hands and not self.hand.is_over:
            raise HeartsError(f"hand {len(self.hands)} is not finished")
        hand = Hand.dealt(self.rules, direction, cards, self.totals)
        return replace(self, hands=(*self.hands, hand))

    def with_next_hand(self, seed: int) -> Self:
        """The game with its next hand dealt from the seed."""
        number = len(self.hands) + 1
        return self.with_deal(deal(seed, number), self.rules.direction(number))

    def with_hand(self, hand: Hand) -> Self:
        """The game with its latest hand replaced."""
        return replace(self, hands=(*self.hands[:-1], hand))

    def after(self, seat: int, cards: Cards) -> Self:
        """The game after a seat passes or plays; `IllegalMoveError` if it may not."""
        return self.with_hand(self.hand.after(seat, cards))
