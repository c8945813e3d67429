"""The `easy` level: a beginner who ducks, sheds high cards and counts nothing."""

from random import Random

from hearts_tui.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView


def choose(view: SeatView, stream: Random) -> Cards:
    def dread(card: Card) -> int:
        if card == JACK_OF_DIAMONDS and view.rules.jack_of_diamonds:
            return 0
        return 20 if card == QUEEN_OF_SPADES else card.rank + (view.rules.value(card) > 0)

    cards = sorted(view.legal, key=dread)
    if view.must_pass:
        return tuple(sorted(cards[-PASS_SIZE:]))
    trick = view.trick
    if trick is None:
        return (stream.choice([card for card in cards if card != QUEEN_OF_SPADES][:3]),)
    if cards[0].suit is not trick.suit:
        return (cards[-1],)
    ducks = [card for card in cards if card < trick.best]
    return (ducks[-1] if ducks else cards[0],)
