"""Two deals differ in every card that a seat cannot see. Every byte sent must be the same."""

import asyncio
import threading
from functools import partial
from math import inf

import pytest

from hearts_tui.club import seating
from hearts_tui.engine import game
from hearts_tui.engine.hand import Hand
from hearts_tui.handheld import remote_screen as far_screen
from hearts_tui.rules.cards import write_cards
from hearts_tui.table.timing import Clock
from tests.guests import club_at, until
from tests.screens import in_loop
from tests.test_fairness import leaky
from tests.twins import Twins

SCREEN = 80, 24
SIZES = pytest.mark.parametrize("size", [None, SCREEN], ids=["plain", "screen"])


@pytest.fixture(autouse=True)
def every_frame_and_no_clock(monkeypatch):
    """Each change is painted at once, so that how busy the machine is changes no byte."""

    monkeypatch.setattr(far_screen, "ANSWER_SECONDS", inf)
    monkeypatch.setattr(far_screen.FrameQueue, "add", lambda _, screen: None)
    monkeypatch.setattr("hearts_tui.handheld.core.notice.SECONDS", 600)
    monkeypatch.setattr("hearts_tui.handheld.pages.club.shared_table.REMARK_SECONDS", 600)
    monkeypatch.setattr(Clock, "until_computer", lambda _: inf)
    monkeypatch.setattr(seating, "new_seed", lambda: 7)


async def at_rest(club, step=lambda: None):
    """The disk answers only between rounds, so that its speed changes the order of nothing."""
    writer = club.club.saver.writer
    for first in (step, str, str):
        writer.submit((disk := threading.Event()).wait)
        try:
            first()
            for _ in range(30):
                await asyncio.sleep(0)
        finally:
            disk.set()
        writer.flush()


async def streams(folder, twins, table, size, monkeypatch):
    """All that a player and a watcher get, while the moves of one twin are made one by one."""
    monkeypatch.setattr(game, "deal", lambda *_: table.game.hand.deal)
    async with club_at(folder) as club:
        guests = player, watcher = await club.come("Ada", size), await club.come("Bo", size)
        ada, bo = (club.club.visits[guest.person] for guest in guests)
        for step in (
            ada.open_table,
            lambda: ada.move_seat(twins.seat),
            lambda: bo.watch(1),
            ada.start,
        ):
            await at_rest(club, step)
        for move in twins.moves(table):
            if move.seat == twins.seat and not size:
                player.send(write_cards(move.cards) + "\n")
                await until(lambda move=move: move in club.game().game.hand.moves)
                await at_rest(club)
            else:
                turn = club.game().turn(move.seat)
                await at_rest(club, partial(club.game().submit, turn, move.cards))
        for guest in (watcher, player):
            guest.send(
                "l\rs\rq" if size else "last\nscores\nout\nvoids\nfair\nwho\nreview\ngames\nquit\n"
            )
            await guest.until_gone()
            await at_rest(club)
        return [guest.output for guest in guests]


async def compared(home, size, monkeypatch):
    """Whether the player's stream is the same for both deals, and whether the watcher's is."""
    monkeypatch.setattr("hearts_tui.text.statistics.last_played", lambda game: "today")
    twins = Twins(2, 3, 22)
    one, other = [
        await streams(home / str(n), twins, t, size, monkeypatch)
        for n, t in enumerate(twins.tables)
    ]
    return [a == b for a, b in zip(one, other, strict=True)]


@SIZES
@in_loop
async def test_no_byte_sent_to_a_player_or_a_watcher_depends_on_a_hidden_card(
    home, monkeypatch, size
):
    assert await compared(home, size, monkeypatch) == [True, True]


@SIZES
@in_loop
async def test_a_planted_leak_changes_both_streams(home, monkeypatch, size):
    monkeypatch.setattr(Hand, "view", leaky)
    assert await compared(home, size, monkeypatch) == [False, False]
