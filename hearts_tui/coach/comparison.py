"""Two moves side by side, with what their seat can work out about them under any rules."""

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.reasons import Point, Reason
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import QUEEN, QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.rules.view import SeatView

CLEAR_LEAD = 8
"""First place is worth aiming at when it is this far ahead of every other total."""
NOISE = 0.02


def fears_queen(view: SeatView) -> bool:
    """Whether the queen of spades stands out enough, under these rules, to be played around."""
    return QUEEN_OF_SPADES in stakes_of(view.rules).queens


def first_place(view: SeatView) -> int | None:
    """The opponent who is well ahead in the game, if one is."""
    rules, scores = view.rules, view.scores
    seat = scores.index(min(scores))
    rest = min(total for other, total in enumerate(scores) if other not in rules.side(seat))
    is_clear = rest - scores[seat] >= CLEAR_LEAD * stakes_of(rules).scale
    return seat if is_clear and view.seat not in rules.side(seat) else None


class Comparison(Count):
    """`card` is in the good move alone and `other` in the bad one alone, even of two passes."""

    def __init__(self, view: SeatView, good: Choice, bad: Choice, card: Card, other: Card) -> None:
        super().__init__(view)
        self.good, self.bad, self.card, self.other = good, bad, card, other
        self.rules, self.trick, self.passes = view.rules, view.trick, view.must_pass
        self.leads = not self.passes and not self.trick
        self.follows = bool(self.trick and self.trick.suit is card.suit)
        self.sheds = not self.leads and not self.follows
        self.side = view.rules.side(view.seat)
        self.left = tuple(held for held in view.hand if held not in good.cards)
        """The hand after the good move."""
        self.queen = QUEEN_OF_SPADES if fears_queen(view) else None
        self.queen_out = self.queen in self.out
        self.guards = tuple(c for c in in_suit(view.hand, Suit.SPADES) if c.rank < QUEEN)
        self.spares_queen = good.queen <= bad.queen + NOISE
        """A reason about the queen is not given against the evidence of the look-ahead."""

    def reason(
        self, point: Point, *numbers: int, seat: int | None = None, cards: Cards = ()
    ) -> Reason:
        return Reason(point, self.card, self.other, seat, cards, numbers)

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
        """Whether it would be the best card of the trick so far."""
        if self.trick is None:
            return self.leads
        return card.suit is self.trick.suit and card > self.trick.best

    def loses(self, card: Card) -> bool:
        """Whether it is sure to lose the trick."""
        return self.is_exit(card) if self.leads else not self.passes and not self.tops(card)

    def is_exit(self, card: Card) -> bool:
        """Whether it would be sure to lose if it were led."""
        return bool(self.higher(card)) and not self.lower(card)

    def height(self, card: Card) -> float:
        """The share of its suit's cards still out that it beats."""
        return len(self.lower(card)) / max(len(self.out_in(card.suit)), 1)

    def standing(self, card: Card) -> tuple[int, int]:
        """How many cards still out it beats, and how many there are of its suit."""
        return len(self.lower(card)), len(self.out_in(card.suit))

    def length(self, card: Card) -> int:
        return len(in_suit(self.view.hand, card.suit))

    def catches(self, card: Card) -> bool:
        """Whether it is a spade on which another seat could drop the queen."""
        may_be_out = self.queen_out or (self.passes and self.queen in self.good.cards)
        return may_be_out and card.suit is Suit.SPADES and card.rank > QUEEN

    @property
    def catchers(self) -> Cards:
        """Those left after the good move."""
        return tuple(filter(self.catches, self.left))

    @property
    def queen_behind(self) -> bool:
        return self.queen_out and any(s in self.behind for s in self.holders(QUEEN_OF_SPADES))

    def void_behind(self, card: Card) -> int | None:
        """An opponent still to play who has shown that it has none of the card's suit."""
        seats = (s for s in self.behind if card.suit in self.voids[s] and s not in self.side)
        return next(seats, None)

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
        """Whether the bonus for that is still to be had, so that no trick is free."""
        taken = cards_taken(self.rules, self.view.tricks)[self.view.seat]
        return self.rules.no_tricks_bonus and not taken
