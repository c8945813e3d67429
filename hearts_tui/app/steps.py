"""The steps through a finished hand: the deal, and then each move."""

from typing import NamedTuple

from hearts_tui.engine.hand import Hand
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

THE_DEAL = -1
"""The step before a hand's first move, at which its story is told."""


class Place(NamedTuple):
    """A step of the game: the index of its hand, and the index of a move in that hand."""

    hand: int
    step: int = THE_DEAL


class Step(NamedTuple):
    """A move with every hand open, and the reviewed seat's view before and after it.

    The deal is a step too, with no cards and nobody's seat.
    """

    seat: int
    cards: Cards
    is_pass: bool
    held: tuple[Cards, ...]
    before: SeatView
    after: SeatView
    by_stand_in: bool

    @property
    def moment(self) -> str:
        if not self.cards:
            return "the deal"
        return "the pass" if self.is_pass else f"trick {len(self.after.tricks)}"

    @property
    def is_own_choice(self) -> bool:
        is_own = self.seat == self.before.reader and not self.by_stand_in
        return is_own and len(self.before.legal) > 1


def deal_of(hand: Hand, seat: int | None) -> Step:
    view = hand.as_dealt.view(seat)
    return Step(-1, (), True, hand.deal, view, view, False)


def steps_of(
    hands: tuple[Hand, ...], seat: int | None, stand_ins: frozenset[object], index: int
) -> list[Step]:
    history, whole = list(hands[index].history()), hands[index]
    views = [*(hand.view(seat) for hand, _ in history), whole.view(seat)]
    steps = []
    for (hand, move), before, after in zip(history, views, views[1:], strict=False):
        by_stand_in = (index + 1, move.seat, len(after.tricks)) in stand_ins
        steps.append(
            Step(*move, hand.deal if move.is_pass else hand.held, before, after, by_stand_in)
        )
    return steps
