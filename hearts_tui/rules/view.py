"""What one seat may know."""

from dataclasses import dataclass

from hearts_tui.rules.cards import Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import legal_cards
from hearts_tui.rules.scoring import Scores, points
from hearts_tui.rules.seats import Direction
from hearts_tui.rules.tricks import Trick, Tricks, cards_taken, open_trick, whose_turn


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's own cards and the public facts: all that a player ever decides from.

    `scores` are the totals before this hand, and `opener` is `None` during the pass.
    `hand`, `passed` and `received` are sorted.
    """

    rules: Rules
    seat: int
    scores: Scores
    direction: Direction
    hand: Cards
    passed: Cards = ()
    received: Cards = ()
    opener: int | None = None
    tricks: Tricks = ()

    @property
    def must_pass(self) -> bool:
        return self.direction is not Direction.HOLD and not self.passed

    @property
    def turn(self) -> int | None:
        """The seat due to play a card."""
        return whose_turn(self.opener, self.tricks)

    @property
    def trick(self) -> Trick | None:
        """The trick under way; `None` when a card is to be led."""
        return open_trick(self.tricks)

    @property
    def points(self) -> Scores:
        """What each seat has taken so far in this hand."""
        taken = cards_taken(self.tricks)
        return tuple(points(self.rules, seat, cards) for seat, cards in enumerate(taken))

    @property
    def legal(self) -> Cards:
        """The cards to choose from now; none when it is another seat's turn."""
        if self.must_pass:
            return self.hand
        return legal_cards(self.rules, self.hand, self.tricks) if self.turn == self.seat else ()
