"""Two real deals that give one seat the same cards, and the same moves to watch."""

from random import Random

from hearts_tui.engine.game import Game
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.table.contest import Contest
from hearts_tui.table.table import Table
from tests.helpers import play_on, random_hand


def redealt(hand, seat, random):
    """Swap hidden cards at random, for as long as the engine accepts the moves that were seen."""
    view = hand.view(seat)
    hidden = [card for card in view.out if card not in view.passed]
    for _ in range(40):
        one, other = random.sample(hidden, 2)

        def swapped(cards, swap={one: other, other: one}):  # noqa: B006
            return tuple(swap.get(card, card) for card in cards)

        twin = Game(hand.rules).with_deal(tuple(map(swapped, hand.deal)), hand.direction).hand
        try:
            for move in hand.moves:
                twin = twin.after(move.seat, swapped(move.cards))
        except IllegalMoveError:
            continue
        hand = twin if twin.due == hand.due else hand
    return hand


class Twins:
    """Each table stands at its deal. The other seats repeat their moves up to the seat's turn."""

    def __init__(self, seed, seat, moves):
        hand, random = random_hand(Rules(), seed, moves), Random(seed)
        while seat not in hand.due:
            hand = play_on(hand, random, 1)
        twin = redealt(hand, seat, random)
        assert twin.held != hand.held
        self.seat, self._hands = seat, {self._table(h, seat): h for h in (hand, twin)}
        self.tables = self.one, self.other = tuple(self._hands)

    @staticmethod
    def _table(hand, seat):
        script = {(before.tricks, move.seat, move.is_pass): move for before, move in hand.history()}

        def repeat(view, stop):
            return script[view.tricks, view.seat, view.must_pass].cards

        others = dict.fromkeys(hand.rules.clockwise(seat)[1:], repeat)
        game = Game(hand.rules, hands=(hand.as_dealt,))
        return Table(Contest(game, 0, id="twin", began=0), players=others)

    def moves(self, table):
        return self._hands[table].moves

    def own_moves(self, table):
        return [move.cards for move in self.moves(table) if move.seat == self.seat]

    def replay(self, table):
        yield
        for move in self.moves(table):
            assert table.submit(table.turn(move.seat), move.cards)
            yield
