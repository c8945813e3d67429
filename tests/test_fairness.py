"""Two tables differ in every card that a seat cannot see. All that reaches the seat must agree."""

from dataclasses import replace
from functools import partial

import pytest

from hearts_tui.app.profile import HomeProfile
from hearts_tui.engine.hand import Hand
from hearts_tui.plain.game import PlainGame
from hearts_tui.plain.table import PlainTable
from hearts_tui.players.levels import LEVELS, player
from hearts_tui.rules.passing import Direction
from hearts_tui.table.seat import Seat
from tests.coaching import hint_at
from tests.guests import until
from tests.helpers import Typist, awaited, make_move
from tests.screens import in_loop, playing
from tests.twins import Twins

POSITIONS = [(0, 0, 0), (1, 2, 9), (2, 3, 22), (3, 1, 37)]
"""The seed, the seat and the number of moves to play."""


def events(twins, table, *, watching=False):
    seat, told = Seat(table, None if watching else twins.seat), []
    for _ in twins.replay(table):
        told += [*iter(seat.next_event, None), seat.participants, seat.can_undo]
    return told


def plain_text(twins, table, home):
    profile, seat = HomeProfile(home), Seat(table, twins.seat)
    typist = Typist(profile, seat, twins.own_moves(table))

    async def play():
        front = PlainTable(profile, typist, seat, {})
        async with front.running():
            while len(table.game.hand.moves) < len(twins.moves(table)):
                await front.step()

    awaited(play())
    PlainGame(profile, typist, seat, {}).greet("", resumed=True)
    return typist.said


async def screens(twins, table, home):
    """The table and the tricks so far, at each of the seat's turns."""
    seat, pictures = Seat(table, twins.seat), []
    async with playing(HomeProfile(home, {"speed": "instant"}), seat=seat) as screen:
        pacer = screen.handheld.top.pacer
        for cards in [*twins.own_moves(table), None]:
            turn = await until(lambda: (shown := pacer.turn) == seat.turn and shown)
            for keys in (["right", "left"], ["l"], ["escape"]):
                await screen.press(*keys)
                pictures.append((screen.text, screen.canvas.inks))
            if cards:
                seat.move(turn, cards)
    return pictures


def hinted(twins, table):
    *_, _ = twins.replay(table)
    return hint_at(Seat(table, twins.seat).turn.view)


def choices(twins, table, level):
    *_, _ = twins.replay(table)
    table._players = {twins.seat: player(level)}
    make_move(table)
    return [move.cards for move in table.game.hand.moves if move.seat == twins.seat]


@pytest.mark.parametrize("position", POSITIONS)
class TestASeatCannotTell:
    def test_from_its_events(self, position):
        twins = Twins(*position)
        assert events(twins, twins.one) == events(twins, twins.other)

    def test_nor_can_a_watcher(self, position):
        twins = Twins(*position)
        one, other = (events(twins, table, watching=True) for table in twins.tables)
        assert one == other

    def test_from_plain_mode(self, position, home):
        twins = Twins(*position)
        one, other = (plain_text(twins, table, home) for table in twins.tables)
        assert one == other

    @in_loop
    async def test_from_its_screens(self, position, home):
        twins = Twins(*position)
        assert await screens(twins, twins.one, home) == await screens(twins, twins.other, home)

    def test_from_a_hint(self, position):
        twins = Twins(*position)
        assert hinted(twins, twins.one) == hinted(twins, twins.other)

    @pytest.mark.parametrize("level", LEVELS)
    def test_and_a_computer_in_it_moves_alike(self, position, level):
        twins = Twins(*position)
        assert choices(twins, twins.one, level) == choices(twins, twins.other, level)


def leaky(hand, seat, honest=Hand.view):
    """Here a view's totals and number give away how many red cards the next seat holds."""
    red = sum(card.suit.is_red for card in hand.held[((seat or 0) + 1) % 4])
    return replace(honest(hand, seat), scores=(99 * (red % 2), red, 0, 0), number=1 + red)


def test_a_planted_leak_is_caught(home, monkeypatch):
    def differs(observe):
        twins = Twins(*POSITIONS[2])
        return observe(twins, twins.one) != observe(twins, twins.other)

    monkeypatch.setattr(Hand, "view", leaky)
    assert differs(events)
    assert differs(partial(events, watching=True))
    assert differs(partial(plain_text, home=home))
    assert differs(hinted)
    assert differs(lambda twins, table: awaited(screens(twins, table, home)))


def test_a_planted_leak_changes_a_computers_move(monkeypatch):
    """Here a view gives away three cards of the next seat's, as if they had been passed."""

    def peeking(hand, seat, honest=Hand.view):
        view, left = honest(hand, seat), hand.held[(seat + 1) % 4]
        return replace(view, direction=Direction.LEFT, passed=left[-3:]) if hand.tricks else view

    monkeypatch.setattr(Hand, "view", peeking)
    pairs = (Twins(seed, 0, 22) for seed in range(30))
    assert any(choices(t, t.one, "hard") != choices(t, t.other, "hard") for t in pairs)
