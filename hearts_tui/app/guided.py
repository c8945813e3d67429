"""The guided first hand: a fixed deal with no pass, and then a second deal to learn the pass on."""

from collections.abc import Iterator

from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names, names_for
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Cards, parse_cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import PASS_SIZE, Direction
from hearts_tui.rules.view import SeatView
from hearts_tui.table.events import Terms
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table

_PLAY = (
    "2C 6C 3D 8D AD 2S 5S 9S QS 2H 4H 7H QH",
    "AC 5D KC QC 5H 9D JD 7S 4C 3S JS KH 9H",
    "TC QD 8C 3C 8H KD 6D KS 2D 4S TH AH 3H",
    "JC TD 9C 7C 6H 7D 4D AS 5C 6S 8S TS JH",
)
"""An opponent plays the first card of its row that it may. Soon the player can throw the queen."""
_PASS = (
    "3C 5C 9C 2D 4D 7D 3S QS AS 2H 5H 6H AH",
    "4C 6D 7H 2C TC 9D KD 2S 7S TS 3H 9H QH",
    "6C 8C JC AC 3D 8D JD 4S 6S 9S 4H TH KH",
    "TD 7C 5S QC KC 5D QD AD 8S JS KS 8H JH",
)


def _seat(rows: tuple[str, ...], direction: Direction, names: Names) -> Seat:
    deal = tuple(map(parse_cards, rows))

    def by_rote(view: SeatView, stop: Stop) -> Cards:
        cards = [card for card in (*deal[view.seat], *view.hand) if card in view.legal]
        return tuple(cards[: PASS_SIZE if view.must_pass else 1])

    game, terms = Game(Rules()).with_deal(deal, direction), Terms(names_for(4, names))
    return Seat(Table(game, 0, dict.fromkeys((1, 2, 3), by_rote), terms), 0)


def guided_tables(names: Names) -> Iterator[Seat]:
    """Neither is stored."""
    yield _seat(_PLAY, Direction.HOLD, names)
    yield _seat(_PASS, Direction.LEFT, names)
