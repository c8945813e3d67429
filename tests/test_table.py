"""The table: what it stores, what it tells each seat, and who may move."""

import asyncio
import re
from concurrent.futures import Future
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial

import pytest

from hearts_tui.app.profile import HomeProfile
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import DEFAULT_NAMES
from hearts_tui.plain.solo import PlainSolo
from hearts_tui.players.levels import choose
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.table.contest import Conditions, Contest, Participant
from hearts_tui.table.events import Kind
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import REMEMBERED, Table, unstored, with_newcomer
from hearts_tui.tasks import alongside
from tests.guests import until
from tests.helpers import Typist, advance, awaited, deal_next, make_move, resumed, seated
from tests.screens import in_loop, playing


def dealt(people=(0, 1, 2, 3), rules=None, store=unstored, **conditions):
    names = ("Ada", *DEFAULT_NAMES[1:4])
    seated = (Participant(n, person=n if seat in people else None) for seat, n in enumerate(names))
    game = Game(rules or Rules()).with_next_hand(7)
    return Table(Contest(game, 7, tuple(seated), Conditions(**conditions)), store)


def heard(seat):
    return list(iter(seat.next_event, None))


class SlowDisk(list):
    """A store that answers when the test says so."""

    def __call__(self, contest):
        self.append((answer := Future(), contest))
        return answer

    def answer(self, table, instead=None):
        answer, contest = self.pop(0)
        answer.set_result(instead or contest)
        table.announce_stored()


def test_a_move_closes_its_turn_at_once_and_is_announced_only_when_it_is_stored():
    table = dealt(store=(disk := SlowDisk()))
    heard(seat := Seat(table, 0))
    for mover in (seat, Seat(table, 1)):
        mover.move(mover.turn, choose(mover.view))
    assert (seat.turn, heard(seat), table.game.hand.moves, table.due) == (None, [], (), [2, 3])
    for actor in (0, 1):
        disk.answer(table)
        assert [(event.kind, event.actor) for event in heard(seat)] == [(Kind.PASSED, actor)]


def test_changes_that_another_terminal_overtakes_give_way_but_an_amendment_is_made_again():
    table, elsewhere = dealt(store=(disk := SlowDisk())), dealt()
    heard(seat := Seat(table, 0))
    elsewhere.submit(turn := elsewhere.turn(3), choose(turn.view))
    seat.move(seat.turn, choose(seat.view))
    table.amend(lambda contest: contest.with_participant(0, name="Zoë"))
    disk.answer(table, replace(elsewhere.contest, revision=9))
    assert [event.kind for event in heard(seat)] == [Kind.RESUMED]
    while disk:
        disk.answer(table)
    assert (table.game, seat.names[0], bool(seat.turn)) == (elsewhere.game, "Zoë", True)


async def at_once(player, view):
    return player(view, bool)


@in_loop
async def test_alone_a_computer_player_moves_only_when_the_front_end_asks():
    heard(seat := Seat(table := dealt(people=[0]), 0))
    async with alongside(partial(seat.drive, at_once, print)):
        for moves in (1, 2, 3):
            assert seat.let_others_play()
            await until(lambda: heard(seat))
            await asyncio.sleep(0.01)
            assert len(table.game.hand.moves) == moves
        assert not seat.let_others_play()


@in_loop
async def test_an_undo_stops_the_thinking_about_the_move_that_followed():
    seat, stopped = Seat(table := dealt(people=[0]), 0), asyncio.Event()

    async def for_ever(player, view):
        try:
            seat.undo()
            await asyncio.Future()
        finally:
            stopped.set()

    async with alongside(partial(seat.drive, for_ever, print)):
        seat.move(seat.turn, choose(seat.view))
        heard(seat), seat.let_others_play()
        await stopped.wait()
    assert not table.game.hand.moves


def test_an_illegal_move_changes_and_stores_nothing():
    stored = []
    table = dealt(store=stored.append)
    before = table.game
    with pytest.raises(IllegalMoveError):
        table.submit(table.turn(0), before.hand.held[1][:3])
    assert (table.game, stored) == (before, [])


def test_all_may_pass_at_once_but_nobody_twice():
    table = dealt()
    turns = [table.turn(seat) for seat in (2, 0, 3, 1)]
    taken = [table.submit(turn, choose(turn.view)) for turn in turns * 2]
    assert taken == [True] * 4 + [False] * 4


def test_a_hand_is_told_in_numbered_events_and_a_pass_only_to_its_maker():
    table = dealt(people=())
    events = heard(seat := Seat(table, 2))
    while make_move(table):
        events += heard(seat)
    deal_next(table)
    events += heard(seat)
    trick = [*[Kind.PLAYED] * 4, Kind.TRICK_TAKEN]
    start = [Kind.RESUMED, *[Kind.PASSED] * 4, Kind.RECEIVED]
    assert [e.kind for e in events] == [*start, *trick * 13, Kind.HAND_SCORED, Kind.DEALT]
    assert [e.number for e in events] == list(range(len(events)))
    assert [len(e.cards) for e in events[1:5]] == [0, 0, 3, 0]
    assert [e.kind for e in events if e.is_result] == [Kind.HAND_SCORED]


def test_a_seat_that_is_far_behind_takes_the_game_up_as_it_stands():
    table = dealt(people=())
    heard(seat := Seat(table, 1))
    for _ in range(REMEMBERED):
        make_move(table) or deal_next(table)
    assert [(event.kind, event.view) for event in heard(seat)] == [(Kind.RESUMED, seat.view)]


@in_loop
async def test_the_next_hand_waits_for_every_person():
    table = dealt(people=(1, 3))
    while due := table.game.hand.due:
        table.submit(turn := table.turn(due[0]), choose(turn.view))
    hands = []
    async with alongside(partial(Seat(table, 1).drive, at_once, print)):
        for seat in (1, 1, 3):
            table.go_on(seat)
            await asyncio.sleep(0.01)
            hands.append(len(table.game.hands))
    assert hands == [1, 1, 2]


def test_an_answer_from_before_an_undo_or_for_another_or_a_closed_table_is_dropped():
    table = dealt(people=[0])
    table.submit(mine := table.turn(0), choose(mine.view))
    late = table.turn(1)
    table.undo(0)
    assert not table.submit(late, choose(late.view))
    assert not dealt().submit(table.turn(1), choose(late.view))
    last = table.turn(1)
    table.close()
    assert not table.submit(last, choose(last.view))


def test_undo_goes_back_choice_by_choice_to_the_pass_and_is_saved(home):
    profile = seated(home, 56 + 30)
    start = profile.game.hand.as_dealt
    while profile.seat.can_undo:
        heard(profile.seat)
        profile.seat.undo()
        awaited(profile.seat.until_stored())
        (event,) = heard(profile.seat)
        assert set(event.cards) < set(profile.seat.turn.view.legal)
        assert resumed(home).game == profile.game
    assert (profile.game.hand, len(profile.game.hands)) == (start, 2)
    assert resumed(home).seat.is_assisted


def test_a_finished_hand_cannot_be_taken_back(home):
    profile = seated(home, 55)
    assert profile.seat.can_undo
    with pytest.raises(HeartsError, match="no move to take back"):
        advance(profile, 1).seat.undo()
    assert (profile.game.hand.is_over, profile.seat.is_assisted) == (True, False)


def test_the_table_itself_refuses_a_hint_or_an_undo_that_it_does_not_allow():
    table, advised = dealt(hints=False, undo=False), []
    seat, before = Seat(table, 0), table.contest
    with pytest.raises(HeartsError, match="no hints"):
        awaited(seat.hint(advised.append))
    seat.move(seat.turn, choose(seat.view))
    with pytest.raises(HeartsError, match="no undo"):
        seat.undo()
    assert (advised, seat.can_undo, table.contest.participants) == ([], False, before.participants)


def test_a_seat_has_any_number_of_readers_and_a_watcher_is_told_no_card_of_a_pass():
    table = dealt(people=())
    one, other, watcher = Seat(table, 2), Seat(table, 2), Seat(table, None)
    told = {seat: heard(seat) for seat in (one, other, watcher)}
    for _ in range(12):
        make_move(table)
        told[one] += heard(one)
    assert told[one] == told[other] + heard(other)
    watched = heard(watcher)
    assert [event.kind for event in watched] == [event.kind for event in told[one][1:]]
    assert not any(e.view.hand + e.view.passed + e.view.received + e.view.legal for e in watched)
    assert ([len(event.cards) for event in watched[:6]], watcher.turn) == ([0] * 5 + [1], None)


def test_a_seat_cannot_answer_for_another():
    table = dealt()
    turn = Seat(table, 1).turn
    for number in (0, None):
        Seat(table, number).move(turn, choose(turn.view))
    assert not table.game.hand.moves


def test_the_game_knows_which_moves_were_not_the_persons_own():
    table = dealt(people=(0,))
    table.submit(turn := table.turn(0), choose(turn.view), by_stand_in=True)
    while len(table.game.hand.moves) < 12:
        make_move(table) or table.submit(turn := table.turn(0), choose(turn.view))
    table.amend(lambda contest: with_newcomer(contest, 2, Participant("Cy", person="cy")))
    assert table.contest.stand_ins == ((1, 0, 0), (1, 2, 0), (1, 2, 1), (1, 2, 2))
    assert [p.came_late for p in table.contest.participants] == [False, False, True, False]


@in_loop
async def test_two_screens_and_a_plain_front_end_play_one_game_to_its_end(home):
    table = dealt(people=(1, 2, 3), rules=Rules(end_score=30))
    profiles = [HomeProfile(home / str(seat), {"speed": "instant"}) for seat in range(3)]

    async def play(screen, name):
        await screen.until("0 of 3")
        assert name not in "".join(line[:58] for line in screen.lines[:8])  # the other seats
        assert f"│ {name}" in screen.lines[5]
        while "Game over" not in await screen.until("▼", "is over", "Game over"):
            await screen.press("enter", "right")
        return screen.text

    async with AsyncExitStack() as stack:
        screens = [
            await stack.enter_async_context(playing(profiles[n], seat=Seat(table, n)))
            for n in (1, 2)
        ]
        typist = Typist(profiles[0], seat := Seat(table, 3))
        lines = PlainSolo(profiles[0], typist, seat, resumed=False).run()
        *endings, _ = await asyncio.gather(*map(play, screens, ("Wes", "Nora")), lines)
    said = typist.said
    assert table.game.is_over
    assert (
        f"You pass {' '.join(card.face for card in table.game.hands[0].passes[3])} to Ada" in said
    )
    for seat, ending in enumerate([*endings, said[said.index("Game over") :]], 1):
        is_told_of_a_win = re.search(r"You win!|You\b[^.]+ share the win", ending) is not None
        assert is_told_of_a_win == (table.game.places[seat] == 1)
