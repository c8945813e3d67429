"""The table: what it stores, what it tells each seat, and who may move."""

import asyncio
from contextlib import AsyncExitStack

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
from hearts_tui.table.table import REMEMBERED, Keeper, Table, with_newcomer
from tests.helpers import Typist, advance, awaited, resumed, seated
from tests.screens import in_loop, playing


def dealt(people=(0, 1, 2, 3), rules=None, store=None, **conditions):
    names = ("Ada", *DEFAULT_NAMES[1:4])
    seated = (Participant(n, person=n if seat in people else None) for seat, n in enumerate(names))
    game, keeper = Game(rules or Rules()).with_next_hand(7), Keeper()
    keeper.store = store or keeper.store
    return Table(Contest(game, 7, tuple(seated), Conditions(**conditions)), keeper)


def heard(seat):
    return list(iter(seat.next_event, None))


def test_a_move_is_stored_before_it_is_announced():
    seen = []
    table = dealt(store=lambda contest: seen.append((contest.game, heard(seat))) or contest)
    heard(seat := Seat(table, 0))
    seat.move(seat.turn, choose(seat.view))
    assert seen == [(table.game, [])]
    assert [event.kind for event in heard(seat)] == [Kind.PASSED]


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
    while table.step():
        events += heard(seat)
    table.deal()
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
        table.step() or table.deal()
    assert [(event.kind, event.view) for event in heard(seat)] == [(Kind.RESUMED, seat.view)]


def test_the_next_hand_waits_for_every_person():
    table = dealt(people=(1, 3))
    while due := table.game.hand.due:
        table.submit(turn := table.turn(due[0]), choose(turn.view))
    hands = []
    for seat in (1, 1, 3):
        table.go_on(seat)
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
        table.step()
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
        table.step() or table.submit(turn := table.turn(0), choose(turn.view))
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
        assert ("You win!" in ending) == (table.game.places[seat] == 1)
