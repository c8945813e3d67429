"""Two tables differ in every card that a seat cannot see. All that reaches the seat must agree."""

from dataclasses import replace

import pytest

from hearts_tui.app.profile import Profile
from hearts_tui.coach.hints import hint
from hearts_tui.engine.hand import Hand
from hearts_tui.plain.table import PlainTable
from hearts_tui.players.levels import LEVELS, player
from hearts_tui.table.seat import Seat
from tests.helpers import Typist
from tests.screens import in_loop, playing
from tests.twins import Twins

POSITIONS = [(0, 0, 0), (1, 2, 9), (2, 3, 22), (3, 1, 37)]
"""The seed, the seat and the number of moves to play."""


def events(twins, table):
    seat, told = Seat(table, twins.seat), []
    for _ in twins.replay(table):
        told += [*iter(seat.next_event, None), seat.terms, seat.can_undo]
    return told


def plain_text(twins, table, home):
    profile, seat = Profile(home), Seat(table, twins.seat)
    typist = Typist(profile, seat, twins.own_moves(table))
    front = PlainTable(profile, typist, seat, {})
    while len(table.game.hand.moves) < len(twins.moves(table)):
        front.step()
    return typist.said


async def screens(twins, table, home):
    """The table and the tricks so far, at each of the seat's turns."""
    seat, pictures = Seat(table, twins.seat), []
    async with playing(Profile(home, {"speed": "instant"}), seat=seat) as screen:
        for cards in [*twins.own_moves(table), None]:
            while screen.handheld.top.pacer.turn != seat.turn or not seat.turn:
                await screen.pilot.pause(0.002)
            for keys in (["right", "left"], ["l"], ["escape"]):
                await screen.press(*keys)
                pictures.append((screen.text, screen.app.lcd.canvas.inks))
            if cards:
                seat.move(seat.turn, cards)
    return pictures


def choices(twins, table, level):
    *_, _ = twins.replay(table)
    table.players = {twins.seat: player(level)}
    table.step()
    return Seat(table, twins.seat).view


@pytest.mark.parametrize("position", POSITIONS)
class TestASeatCannotTell:
    def test_from_its_events(self, position):
        twins = Twins(*position)
        assert events(twins, twins.one) == events(twins, twins.other)

    def test_from_plain_mode(self, position, home):
        twins = Twins(*position)
        one, other = (plain_text(twins, table, home) for table in twins.tables)
        assert one == other

    @in_loop
    async def test_from_its_screens(self, position, home):
        twins = Twins(*position)
        assert await screens(twins, twins.one, home) == await screens(twins, twins.other, home)

    def test_from_a_hint(self, position):
        twins, hints = Twins(*position), []
        for table in twins.tables:
            *_, _ = twins.replay(table)
            hints.append(hint(Seat(table, twins.seat).turn.view))
        assert hints[0] == hints[1]

    @pytest.mark.parametrize("level", LEVELS)
    def test_and_a_computer_in_it_moves_alike(self, position, level):
        twins = Twins(*position)
        assert choices(twins, twins.one, level) == choices(twins, twins.other, level)


def leaky(hand, seat, honest=Hand.view):
    """Here a view's totals give away how many red cards the next seat holds."""
    red = sum(card.suit.is_red for card in hand.held[(seat + 1) % 4])
    return replace(honest(hand, seat), scores=(99 * (red % 2), red, 0, 0))


@in_loop
async def test_a_planted_leak_is_caught(home, monkeypatch):
    def twins():
        return Twins(*POSITIONS[2])

    monkeypatch.setattr(Hand, "view", leaky)
    pair = twins()
    assert events(pair, pair.one) != events(pair, pair.other)
    pair = twins()
    assert await screens(pair, pair.one, home) != await screens(pair, pair.other, home)
