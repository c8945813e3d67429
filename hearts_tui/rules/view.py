"""What one seat may know."""

from dataclasses import dataclass

from hearts_tui.rules.cards import Cards, first_repeat
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError, Reason, check_play, legal_cards
from hearts_tui.rules.passing import PASS_SIZE, Direction, parse_direction
from hearts_tui.rules.scoring import Scores, checked_scores, points
from hearts_tui.rules.tricks import Trick, Tricks, cards_played, cards_taken, open_trick, whose_turn


def check_seat(rules: Rules, seat: int) -> None:
    if seat not in range(rules.seats):
        raise HeartsError(f"there is no seat {quoted(seat)}: they run from 0 to {rules.seats - 1}")


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's own cards and the public facts: all that a player ever decides from.

    `scores` are the totals before this hand, and `number` counts hands from 1. `opener` is `None`
    while the pass could still change it. `hand`, `passed` and `received` are sorted.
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
    number: int = 1

    def __post_init__(self) -> None:
        check_seat(self.rules, self.seat)
        object.__setattr__(self, "scores", checked_scores(self.rules, self.scores))
        object.__setattr__(self, "direction", parse_direction(self.direction))
        object.__setattr__(self, "hand", tuple(sorted(self.hand)))
        if len(self.rules.values.keys() & self.hand) != len(self.hand):
            raise HeartsError("a hand must hold different cards, all from the pack")

    @property
    def reader(self) -> int | None:
        """The seat that is called "you"."""
        return self.seat

    @property
    def must_pass(self) -> bool:
        return self.direction is not Direction.HOLD and not self.passed

    @property
    def is_passing(self) -> bool:
        """Whether anyone has still to pass."""
        if self.direction is Direction.HOLD or self.received or self.tricks:
            return False
        return self.must_pass or self.opener is None or self.rules.opening_card is None

    @property
    def receiver(self) -> int:
        return self.rules.receiver(self.seat, self.direction)

    @property
    def giver(self) -> int:
        return self.rules.giver(self.seat, self.direction)

    @property
    def turn(self) -> int | None:
        """The seat due to play a card."""
        return None if self.is_passing else whose_turn(self.rules, self.opener, self.tricks)

    @property
    def trick(self) -> Trick | None:
        """The trick under way; `None` when a card is to be led."""
        return open_trick(self.tricks)

    @property
    def out(self) -> Cards:
        """The cards that the other seats hold between them."""
        seen = {*self.hand, *cards_played(self.tricks)}
        return tuple([card for card in self.rules.pack if card not in seen])

    @property
    def points(self) -> Scores:
        """What each seat has taken so far in this hand."""
        taken = cards_taken(self.rules, self.tricks)
        return tuple(points(self.rules, seat, cards) for seat, cards in enumerate(taken))

    @property
    def legal(self) -> Cards:
        """The cards to choose from now; none when it is another seat's turn."""
        if self.must_pass:
            return self.hand
        return legal_cards(self.rules, self.hand, self.tricks) if self.turn == self.seat else ()

    @property
    def is_decided(self) -> bool:
        """Whether the scores are settled: no points are left, or this seat must take the rest."""
        if self.turn is None:
            return False
        rules, out, trick = self.rules, self.out, self.trick or Trick(self.turn, ())
        left = (*self.hand, *out, *trick.cards)
        if not (rules.tricks_score or any(rules.value(card, 0) for card in left)):
            return True
        if trick.leader != self.seat:
            return False
        leads, others = self.hand + trick.cards[:1], out + trick.cards[1:]
        return not any(card.suit is lead.suit and card > lead for lead in leads for card in others)

    def check(self, cards: Cards) -> None:
        """Raise `IllegalMoveError` unless the seat may pass or play these cards now."""
        if self.must_pass:
            if len(cards) != PASS_SIZE or first_repeat(cards):
                raise IllegalMoveError(Reason.PASS_THREE_CARDS, cards)
            if strangers := tuple(card for card in cards if card not in self.hand):
                raise IllegalMoveError(Reason.NOT_HELD, strangers[:1])
        elif self.is_passing or len(cards) == PASS_SIZE:
            raise IllegalMoveError(Reason.NO_PASS_DUE, cards)
        elif len(cards) != 1:
            raise IllegalMoveError(Reason.PLAY_ONE_CARD, cards)
        elif self.turn != self.seat:
            raise IllegalMoveError(Reason.NOT_YOUR_TURN, cards)
        else:
            check_play(self.rules, self.hand, self.tricks, cards[0])


class WatcherView(SeatView):
    """The view of a watcher, who holds no cards. `seat` only sets where the table is seen from."""

    __slots__ = ()

    @property
    def reader(self) -> None:
        return None

    @property
    def must_pass(self) -> bool:
        return False

    @property
    def legal(self) -> Cards:
        return ()

    @property
    def is_decided(self) -> bool:
        return False
