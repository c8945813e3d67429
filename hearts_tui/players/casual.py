"""The `casual` level: `normal` with a short memory, and a mind that wanders."""

from random import Random

from hearts_tui.players import easy, normal
from hearts_tui.players.plain_errors import prudent
from hearts_tui.rules.cards import QUEEN, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.tricks import cards_played
from hearts_tui.rules.view import SeatView

TRICKS_REMEMBERED = 3
WANDERING = 0.18
"""The share of this level's moves that it makes as `easy` would."""


class _ShortMemory(Count):
    """A count that forgets the small cards and the voids of older tricks."""

    def __init__(self, view: SeatView) -> None:
        super().__init__(view)
        older = cards_played(view.tricks[:-TRICKS_REMEMBERED])
        forgotten = [c for c in older if c.rank < QUEEN and abs(view.rules.value(c)) < 5]
        self.out = tuple(sorted((*self.out, *forgotten)))
        self._out = {suit: in_suit(self.out, suit) for suit in Suit}
        self.voids = [set() for _ in self.voids]
        for trick in view.tricks[-TRICKS_REMEMBERED:]:
            for seat, card in trick.plays():
                if card.suit is not trick.suit:
                    self.voids[seat].add(trick.suit)


def choose(view: SeatView, stream: Random) -> Cards:
    among = prudent(view)
    if stream.random() < WANDERING:
        return easy.choose(view, among, stream)
    return normal.choose(_ShortMemory(view), among)
