"""One hand, from the deal to the last trick."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from hearts_tui.engine.deal import Deal
from hearts_tui.rules.cards import Cards, first_repeat
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import check_play
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.scoring import Moon, Result, Scores, score_hand
from hearts_tui.rules.tricks import Tricks, cards_taken, whose_turn, with_card
from hearts_tui.rules.view import SeatView, WatcherView, check_seat


class Move(NamedTuple):
    seat: int
    cards: Cards
    is_pass: bool


@dataclass(frozen=True, slots=True)
class Hand:
    """One hand of a game, made with `Hand.dealt`. `before` holds the totals before it."""

    rules: Rules
    before: Scores
    direction: Direction
    deal: Deal
    held: tuple[Cards, ...]
    passes: tuple[Cards, ...]
    opener: int | None = None
    tricks: Tricks = ()
    number: int = 1

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        direction: Direction,
        deal: Deal,
        before: Scores = (),
        number: int = 1,
        opener: int | None = None,
    ) -> Self:
        """Return a hand that has just been dealt.

        `opener` is used only if the rules have no opening card. By default it moves on one seat
        with each hand.
        """
        _check_deal(rules, deal)
        held, holds = (
            tuple(tuple(sorted(cards)) for cards in deal),
            not rules.pass_offset(direction),
        )
        if rules.opening_card:
            opener = _opener(rules, held) if holds else None
        else:
            check_seat(rules, opener := (number - 1) % rules.seats if opener is None else opener)
        before, passes = before or (0,) * rules.seats, ((),) * rules.seats
        return cls(rules, before, Direction(direction), held, held, passes, opener, (), number)

    @property
    def as_dealt(self) -> Self:
        opener = self.opener
        return self.dealt(self.rules, self.direction, self.deal, self.before, self.number, opener)

    @property
    def is_passing(self) -> bool:
        return self.direction is not Direction.HOLD and not all(self.passes)

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that have a move to make: during the pass, all that have not chosen."""
        if self.is_passing:
            return tuple(seat for seat, cards in enumerate(self.passes) if not cards)
        turn = whose_turn(self.rules, self.opener, self.tricks)
        return () if turn is None else (turn,)

    @property
    def is_over(self) -> bool:
        return not any(self.held)

    def _result(self) -> Result:
        taken = cards_taken(self.rules, self.tricks)
        return score_hand(self.rules, self.before, taken, self.number)

    @property
    def scores(self) -> Scores:
        """The scores once the hand is over or a moon is shot, and until then the points so far."""
        result = self._result()
        return result.scores if self.is_over or result.moon else self.view(0).points

    @property
    def moon(self) -> Moon | None:
        return self._result().moon

    @property
    def shooters(self) -> tuple[int, ...]:
        """Who shot the moon: nobody, one seat, or two partners."""
        return moon.shooters if (moon := self.moon) else ()

    def view(self, seat: int | None) -> SeatView:
        """Return what a seat may know of the hand, and nothing more. `None` is a watcher."""
        if seat is None:
            public = self.rules, 0, self.before, self.direction
            return WatcherView(*public, (), (), (), self.opener, self.tricks, self.number)
        check_seat(self.rules, seat)
        return SeatView(
            rules=self.rules,
            seat=seat,
            scores=self.before,
            direction=self.direction,
            hand=self.held[seat],
            passed=self.passes[seat],
            received=() if self.is_passing else self.passes[self.rules.giver(seat, self.direction)],
            opener=self.opener,
            tricks=self.tricks,
            number=self.number,
        )

    def after(self, seat: int, cards: Cards) -> Self:
        """Return the hand after a seat passes or plays, or raise `IllegalMoveError`."""
        if len(cards) == 1 and not self.is_passing and self.due == (seat,):
            check_play(self.rules, self.held[seat], self.tricks, cards[0])  # a view costs far more
        else:
            self.view(seat).check(cards)
        given = tuple([card for card in self.held[seat] if card in cards])
        held = _put(self.held, seat, tuple([c for c in self.held[seat] if c not in given]))
        if not self.is_passing:
            return replace(self, held=held, tricks=with_card(self.rules, self.tricks, seat, *given))
        passes = _put(self.passes, seat, given)
        if not all(passes):
            return replace(self, held=held, passes=passes)
        givers = (self.rules.giver(seat, self.direction) for seat in range(len(held)))
        held = tuple(tuple(sorted(held[s] + passes[giver])) for s, giver in enumerate(givers))
        opener = _opener(self.rules, held) if self.opener is None else self.opener
        return replace(self, held=held, passes=passes, opener=opener)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The passes by seat, then every card in the order played."""
        passes = [Move(seat, cards, True) for seat, cards in enumerate(self.passes) if cards]
        plays = [Move(seat, (c,), False) for trick in self.tricks for seat, c in trick.plays()]
        return (*passes, *plays)

    def history(self) -> Iterator[tuple[Self, Move]]:
        """Yield each move, with the hand as it stood just before."""
        hand = self.as_dealt
        for move in self.moves:
            yield hand, move
            hand = hand.after(move.seat, move.cards)


def _check_deal(rules: Rules, deal: Deal) -> None:
    if [len(cards) for cards in deal] != [rules.hand_size] * rules.seats:
        sizes = ", ".join(str(len(cards)) for cards in deal[:9]) or "none"
        need = f"{rules.seats} seats need {rules.hand_size} cards each"
        raise HeartsError(f"{need}, but are dealt {sizes}")
    if twice := first_repeat(cards := sum(map(tuple, deal), ())):
        raise HeartsError(f"{twice} is dealt twice")
    if strangers := sorted(set(cards) - set(rules.pack)):
        raise HeartsError(f"{strangers[0]} is dealt, but these rules leave it out of the pack")


def _put(piles: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*piles[:seat], cards, *piles[seat + 1 :])


def _opener(rules: Rules, held: tuple[Cards, ...]) -> int:
    return next(seat for seat, cards in enumerate(held) if rules.opening_card in cards)
