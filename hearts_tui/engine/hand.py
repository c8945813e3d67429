"""One hand, from the deal to the last trick."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from hearts_tui.engine.deal import Deal
from hearts_tui.rules import scoring
from hearts_tui.rules.cards import TWO_OF_CLUBS, Card, Cards, first_repeat
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError, Reason, check_play
from hearts_tui.rules.scoring import NO_SCORES, Scores
from hearts_tui.rules.seats import HAND_SIZE, PASS_SIZE, SEATS, Direction
from hearts_tui.rules.tricks import Trick, Tricks, cards_taken, open_trick, whose_turn, with_card
from hearts_tui.rules.view import SeatView

_NO_PASSES: tuple[Cards, ...] = ((), (), (), ())


class Move(NamedTuple):
    """Three cards passed, or one played."""

    seat: int
    cards: Cards

    @property
    def is_pass(self) -> bool:
        return len(self.cards) == PASS_SIZE


@dataclass(frozen=True, slots=True)
class Hand:
    """Make one with `Hand.dealt`. `before` are the totals that the players brought to it."""

    rules: Rules
    before: Scores
    direction: Direction
    deal: Deal
    held: tuple[Cards, ...]
    passes: tuple[Cards, ...] = _NO_PASSES
    opener: int | None = None
    tricks: Tricks = ()

    @classmethod
    def dealt(
        cls, rules: Rules, direction: Direction, deal: Deal, before: Scores = NO_SCORES
    ) -> Self:
        if twice := first_repeat(card for cards in deal for card in cards):
            raise HeartsError(f"{twice} is dealt twice")
        if [len(cards) for cards in deal] != [HAND_SIZE] * len(SEATS):
            sizes = ", ".join(str(len(cards)) for cards in deal) or "none"
            raise HeartsError(f"four seats need {HAND_SIZE} cards each, but are dealt {sizes}")
        held = tuple(tuple(sorted(cards)) for cards in deal)
        opener = _opener(held) if direction is Direction.HOLD else None
        return cls(rules, before, direction, held, held, opener=opener)

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that have a move to make: during the pass, all that have not chosen."""
        if self.opener is None:
            return tuple(seat for seat in SEATS if not self.passes[seat])
        turn = whose_turn(self.opener, self.tricks)
        return () if turn is None else (turn,)

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == HAND_SIZE and self.tricks[-1].is_complete

    @property
    def scores(self) -> Scores:
        """The scores of a finished hand, or the points so far."""
        return scoring.score_hand(self.rules, self.before, cards_taken(self.tricks))

    @property
    def shooter(self) -> int | None:
        return scoring.shooter(self.rules, cards_taken(self.tricks))

    @property
    def is_decided(self) -> bool:
        """No choice can change the scores: no points are left, or the leader must take all."""
        if self.opener is None or self.is_over:
            return False
        trick = open_trick(self.tricks) or Trick(self.due[0], ())
        left = [card for cards in (*self.held, trick.cards) for card in cards]
        if not any(scoring.points(self.rules, 0, [card]) for card in left):
            return True
        leads = self.held[trick.leader] + trick.cards[:1]
        others = [card for card in left if card not in leads]
        return not any(card.suit is lead.suit and card > lead for lead in leads for card in others)

    def view(self, seat: int) -> SeatView:
        """Built from the facts that the seat may know, and no others."""
        exchanged = self.opener is not None
        return SeatView(
            rules=self.rules,
            seat=seat,
            scores=self.before,
            direction=self.direction,
            hand=self.held[seat],
            passed=self.passes[seat],
            received=self.passes[self.direction.giver(seat)] if exchanged else (),
            opener=self.opener,
            tricks=self.tricks,
        )

    def after(self, seat: int, cards: Cards) -> Self:
        """The hand after a seat passes or plays; `IllegalMoveError` if it may not."""
        if self.opener is None:
            return self._passed(seat, cards)
        if len(cards) != 1:
            reason = Reason.NO_PASS_DUE if len(cards) == PASS_SIZE else Reason.PLAY_ONE_CARD
            raise IllegalMoveError(reason, cards)
        return self._played(seat, cards[0])

    def _passed(self, seat: int, cards: Cards) -> Self:
        if seat not in self.due:
            raise IllegalMoveError(Reason.NO_PASS_DUE, cards)
        if len(cards) != PASS_SIZE or first_repeat(cards):
            raise IllegalMoveError(Reason.PASS_THREE_CARDS, cards)
        if strangers := tuple(card for card in cards if card not in self.held[seat]):
            raise IllegalMoveError(Reason.NOT_HELD, strangers[:1])
        passes = _put(self.passes, seat, tuple(sorted(cards)))
        held = _put(self.held, seat, tuple(c for c in self.held[seat] if c not in cards))
        if not all(passes):
            return replace(self, held=held, passes=passes)
        held = tuple(tuple(sorted(held[s] + passes[self.direction.giver(s)])) for s in SEATS)
        return replace(self, held=held, passes=passes, opener=_opener(held))

    def _played(self, seat: int, card: Card) -> Self:
        if seat != whose_turn(self.opener, self.tricks):
            raise IllegalMoveError(Reason.NOT_YOUR_TURN, (card,))
        cards = self.held[seat]
        check_play(self.rules, cards, self.tricks, card)
        place = cards.index(card)
        held = _put(self.held, seat, cards[:place] + cards[place + 1 :])
        return replace(self, held=held, tricks=with_card(self.tricks, seat, card))

    @property
    def moves(self) -> tuple[Move, ...]:
        """The passes by seat, then every card in the order played."""
        passes = [Move(seat, cards) for seat, cards in enumerate(self.passes) if cards]
        plays = [Move(seat, (card,)) for trick in self.tricks for seat, card in trick.plays()]
        return (*passes, *plays)

    def offers_choice(self, seat: int) -> bool:
        """Whether the seat is to move, and has more than one card that it may use."""
        return len(self.view(seat).legal) > 1

    def history(self) -> Iterator[tuple[Self, Move]]:
        """Each move, with the hand as it stood just before."""
        hand = self.dealt(self.rules, self.direction, self.deal, self.before)
        for move in self.moves:
            yield hand, move
            hand = hand.after(*move)


def _put(piles: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*piles[:seat], cards, *piles[seat + 1 :])


def _opener(held: tuple[Cards, ...]) -> int:
    return next(seat for seat in SEATS if TWO_OF_CLUBS in held[seat])
