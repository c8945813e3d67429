"""The `easy` level: a beginner who ducks, sheds high cards and counts nothing."""

from random import Random

from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView


def choose(view: SeatView, among: Cards, stream: Random) -> Cards:
    rules, queens = view.rules, stakes_of(view.rules).queens

    def dread(card: Card) -> int:
        value = rules.value(card)
        return 0 if value < 0 else 20 + value if card in queens else card.rank + (value > 0)

    cards = sorted(among, key=dread)
    if view.must_pass:
        return tuple(sorted(cards[-PASS_SIZE:]))
    trick, harmless = view.trick, [card for card in cards if card not in queens] or cards[:1]
    if trick is None:
        return (stream.choice(harmless[:3]),)
    if trick.winner in rules.side(view.seat):
        cards = [card for card in harmless if rules.value(card) <= 0] or harmless
    if cards[0].suit is not trick.suit:
        return (cards[-1],)
    ducks = [card for card in cards if card < trick.best]
    return (ducks[-1] if ducks else cards[0],)
