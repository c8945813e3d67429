"""Two moves side by side, with what their seat can work out about them under any rules."""

from hearts_tui.coach.analysis import Cause, Part, Way
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import QUEEN, QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.scoring import bonus_at_stake, points
from hearts_tui.rules.view import SeatView

HIGH, LOW = 0.6, 0.34
"""The shares of the others' cards in its suit that a high card beats, and a low one."""


def fears_queen(view: SeatView) -> bool:
    """Return whether the queen of spades costs enough under these rules to be played around."""
    return QUEEN_OF_SPADES in stakes_of(view.rules).queens


class Comparison(Count):
    """Two cards that could be played now: `card` is the good one, and `other` the bad one."""

    def __init__(self, view: SeatView, card: Card, other: Card, cause: Cause) -> None:
        super().__init__(view)
        self.card, self.other, self.cause = card, other, cause
        self.rules, self.trick, self.side = view.rules, view.trick, view.rules.side(view.seat)
        self.leads = self.trick is None
        self.follows = bool(self.trick and self.trick.suit is self.card.suit)
        self.left = tuple(held for held in view.hand if held != self.card)
        """The hand after the good card."""
        self.queen = QUEEN_OF_SPADES if fears_queen(view) else None
        self.queen_out = self.queen in self.out
        self.guards = tuple(c for c in in_suit(view.hand, Suit.SPADES) if c.rank < QUEEN)

    def fact(
        self, motif: Motif, cards: Cards = (), seat: int | None = None, number: int = 0
    ) -> Fact:
        return Fact(motif, self.card, self.other, cards, seat, number, self.cause.parts)

    @property
    def is_now(self) -> bool:
        return self.cause.way is Way.NOW

    @property
    def blamed(self) -> Cards:
        """The card through which the gap mostly comes, with its equals, if there is one."""
        return self.run_of(self.cause.card) if self.cause.card else ()

    @property
    def feared(self) -> Cards:
        """The penalty cards that the gap is about."""
        stakes, parts = stakes_of(self.rules), self.cause.parts
        return stakes.queens * (Part.QUEEN in parts) + stakes.hearts * (Part.HEARTS in parts)

    def cost(self, *cards: Card) -> int:
        return points(self.rules, self.view.seat, cards)

    @property
    def on_table(self) -> Cards:
        return self.trick.cards if self.trick else ()

    @property
    def best(self) -> Cards:
        """The card that is winning the trick, if one has been led."""
        return (self.trick.best,) if self.trick else ()

    def tops(self, card: Card) -> bool:
        """Return whether the card would be the best of the trick so far."""
        return self.trick is None or (card.suit is self.trick.suit and card > self.trick.best)

    def loses(self, card: Card) -> bool:
        """Return whether the card is sure to lose the trick."""
        return self.is_exit(card) if self.leads else not self.tops(card)

    def is_exit(self, card: Card) -> bool:
        """Return whether the card would be sure to lose if it were led."""
        return bool(self.higher(card)) and not self.lower(card)

    def height(self, card: Card) -> float:
        """Return the share of the others' cards in its suit that the card beats."""
        return len(self.lower(card)) / max(len(self.out_in(card.suit)), 1)

    def under(self, card: Card) -> Cards:
        """Return the seat's own lower cards in the card's suit."""
        return tuple(held for held in in_suit(self.view.hand, card.suit) if held < card)

    def catches(self, card: Card) -> bool:
        """Return whether the card is a spade on which another seat could drop the queen."""
        return self.queen_out and card.suit is Suit.SPADES and card.rank > QUEEN

    @property
    def catchers(self) -> Cards:
        """The spades that could catch the queen and are still held after the good card."""
        return tuple(filter(self.catches, self.left))

    @property
    def queen_behind(self) -> tuple[int, ...]:
        """The seats still to play that may hold the queen."""
        holders = self.holders(QUEEN_OF_SPADES) if self.queen_out else ()
        return tuple(seat for seat in holders if seat in self.behind)

    @property
    def queen_passed_to(self) -> int | None:
        """Who has the queen, if this seat passed her and she has not been played."""
        return self.view.receiver if self.queen_out and self.queen in self.view.passed else None

    def voids_behind(self, card: Card) -> tuple[int, ...]:
        """Return the opponents still to play who have shown that they lack the card's suit."""
        return tuple(s for s in self.behind if card.suit in self.voids[s] and s not in self.side)

    def all_may_follow(self, card: Card) -> bool:
        """Return whether so many of the suit are out that the seats to come can probably follow."""
        out = self.out_in(card.suit)
        is_void = any(card.suit in self.voids[seat] for seat in self.behind)
        holders = sum(card.suit not in self.voids[seat] for seat in self.others)
        return not is_void and len(out) >= 2 * holders - (len(self.behind) < holders)

    @property
    def points_out(self) -> bool:
        return not self.rules.penalty_cards.isdisjoint(self.out)

    @property
    def opponent_wins(self) -> bool:
        """Whether an opponent has the best card of the trick so far."""
        return self.trick is not None and self.trick.winner not in self.side

    @property
    def is_free_trick(self) -> bool:
        """Whether this is a first trick, on which points are barred."""
        tricks = len(self.view.tricks) + self.leads
        return tricks == 1 and not self.rules.points_on_first_trick

    @property
    def may_take_no_trick(self) -> bool:
        """Whether the bonus for no tricks is still to be had, so that no trick is free."""
        return bonus_at_stake(self.rules, self.view.tricks, self.view.seat) > 0
