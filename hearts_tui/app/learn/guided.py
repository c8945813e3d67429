"""The guided first hand: a fixed deal with no pass, and then a second deal to learn the pass on."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from hearts_tui.app.learn.course import Course
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names, names_for
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Cards, parse_cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import PASS_SIZE, Direction
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import Contest, Participant
from hearts_tui.table.events import Event, Kind
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.text import guide

_PLAY = (
    "2C 6C 3D 8D AD 2S 5S 9S QS 2H 4H 7H QH",
    "AC 5D KC QC 5H 9D JD 7S 4C 3S JS KH 9H",
    "TC QD 8C 3C 8H KD 6D KS 2D 4S TH AH 3H",
    "JC TD 9C 7C 6H 7D 4D AS 5C 6S 8S TS JH",
)
"""The first deal. Each opponent plays the first legal card in its row.

The order soon gives the player a chance to throw the queen.
"""
_PASS = (
    "3C 5C 9C 2D 4D 7D 3S QS KS AS 2H 3H 5H",
    "4C 6D 7H 2C TC 9D KD 2S 7S TS 6H 9H QH",
    "6C 8C JC AC 3D 8D JD 4S 6S 9S 4H TH KH",
    "TD 7C 5S QC KC 5D QD AD 8S JS AH 8H JH",
)
"""The second deal. The guide names the cards to pass, and the hint must agree with it."""


def _by_rote(order: Cards, view: SeatView, stop: Stop) -> Cards:
    cards = [card for card in (*order, *view.hand) if card in view.legal]
    return tuple(cards[: PASS_SIZE if view.must_pass else 1])


def _seat(rows: tuple[str, ...], direction: Direction, names: Names) -> Seat:
    deal = tuple(map(parse_cards, rows))
    contest = Contest(Game(Rules()).with_deal(deal, direction), 0, tuple(map(Participant, names)))
    players = {seat: partial(_by_rote, deal[seat]) for seat in (1, 2, 3)}
    return Seat(Table(contest, players=players), 0)


class Ending(NamedTuple):
    title: str
    paragraphs: Sequence[str]


class GuidedHand:
    """The guided hand, which has two tables in turn. Neither is stored.

    `how` has a front end's words for how to do things.
    """

    def __init__(self, course: Course, names: Names, how: Mapping[str, str]) -> None:
        self._course, self._names, self._how = course, names_for(4, names), how
        self._sit(_PLAY, Direction.HOLD, guide.AIM)

    def _sit(self, rows: tuple[str, ...], direction: Direction, opening: str) -> None:
        self.seat, self.opening = _seat(rows, direction, self._names), opening
        self.tips = guide.Guide(self._names, self._how)

    def ending(self, event: Event) -> Ending | None:
        """Return what to say if this event ends the current table, or else `None`."""
        if event.is_result:
            return Ending("Your first hand", guide.result(event.finished.hand.scores, self._names))
        if event.kind is Kind.RECEIVED:
            self._course.finish_guided_hand()
            return Ending("You are ready to play", guide.READY)
        return None

    def go_on(self) -> bool:
        """Move to the second table. Return `False` if this was the second already."""
        if is_first := self.seat.view.direction is Direction.HOLD:
            self._sit(_PASS, Direction.LEFT, guide.PASSING)
        return is_first
