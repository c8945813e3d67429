"""A game: hand after hand until the rules say that it is over."""

from dataclasses import dataclass, replace
from typing import Self

from hearts_tui.engine.deal import Deal, deal, new_seed
from hearts_tui.engine.hand import Hand
from hearts_tui.rules import scoring
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.scoring import Scores


@dataclass(frozen=True, slots=True)
class Game:
    """A game of Hearts. It starts with no hand dealt, and every hand but the last is finished."""

    rules: Rules
    start_scores: Scores = ()
    hands: tuple[Hand, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise HeartsError(f"a game needs Rules, not {quoted(self.rules)}")
        scores = scoring.checked_scores(self.rules, self.start_scores or (0,) * self.rules.seats)
        object.__setattr__(self, "start_scores", scores)

    @property
    def hand(self) -> Hand:
        """The latest hand."""
        return self.hands[-1]

    @property
    def finished(self) -> Self:
        """The game without the hand in play, so that every card in it may be shown."""
        is_open = self.hands and not self.hand.is_over
        return replace(self, hands=self.hands[:-1]) if is_open else self

    @property
    def totals(self) -> Scores:
        """The totals after the finished hands."""
        if not self.hands:
            return self.start_scores
        before, is_over = self.hand.before, self.hand.is_over
        return scoring.totals_after(self.rules, before, self.hand.scores) if is_over else before

    @property
    def places(self) -> tuple[int, ...]:
        return scoring.places(self.totals)

    @property
    def is_over(self) -> bool:
        is_scored = bool(self.hands) and self.hand.is_over
        return is_scored and scoring.ends_game(self.rules, self.totals, len(self.hands))

    def with_deal(self, cards: Deal, direction: Direction, opener: int | None = None) -> Self:
        """Return the game with its next hand dealt as given."""
        if self.is_over:
            raise HeartsError(f"the game ended after hand {len(self.hands)}")
        if self.hands and not self.hand.is_over:
            raise HeartsError(f"hand {len(self.hands)} is not finished")
        hand = Hand.dealt(self.rules, direction, cards, self.totals, len(self.hands) + 1, opener)
        return replace(self, hands=(*self.hands, hand))

    def with_next_hand(self, seed: int | None) -> Self:
        """Return the game with its next hand dealt from the seed, or from a new seed if `None`."""
        number, seed = len(self.hands) + 1, new_seed() if seed is None else seed
        return self.with_deal(deal(self.rules, seed, number), self.rules.direction(number))

    def with_hand(self, hand: Hand) -> Self:
        """Return the game with its latest hand replaced."""
        return replace(self, hands=(*self.hands[:-1], hand))

    def after(self, seat: int, cards: Cards) -> Self:
        """Return the game after a seat passes or plays, or raise `IllegalMoveError`."""
        if not self.hands:
            raise HeartsError("no hand has been dealt")
        return self.with_hand(self.hand.after(seat, cards))
