"""Who a shared table waits for, and for how long."""

from math import inf

from hearts_tui.engine.game import Game
from hearts_tui.players.opponents import Opponent
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Contest, Participant
from hearts_tui.table.driver import Driver
from hearts_tui.table.table import Table
from hearts_tui.table.timing import Clock

EASY, BOTH = Opponent("easy"), {"ada", "bo"}


class Evening:
    """Ada and Bo in seats 0 and 1, both here, and a clock that the test winds."""

    def __init__(self, timer=0):
        people = tuple(Participant("", EASY, person) for person in ("ada", "bo", None, None))
        self.now, self.table = 0.0, Table(Contest(Game(Rules()).with_next_hand(7), 7, people))
        self.clock, self.away = Clock(self.table, timer, lambda: self.now), {}
        self.here(*BOTH)
        self.after(0)

    def here(self, *people):
        self.away = {other: self.away.get(other, self.now) for other in BOTH - set(people)}
        self.clock.update_presence(BOTH, self.away)

    def after(self, seconds):
        """Does all that the driver finds due, and gives the seats that are then awaited."""
        self.now += seconds
        while (due := Driver(self.table, self.clock, None, print)._next())[0] <= 0:
            if due[1]:
                turn, player, is_stand_in = due[1]
                self.table.submit(turn, player(turn.view), by_stand_in=is_stand_in)
            else:
                self.table.deal()
        self.wait = due[0]
        return self.table.game.hand.due

    def move(self, seat):
        self.table.submit(turn := self.table.turn(seat), EASY(turn.view))

    def finish_the_hand(self):
        while due := self.after(0):
            self.move(due[0])


def test_everyone_passes_at_once_and_people_who_are_here_may_take_all_night():
    evening = Evening()
    assert (evening.after(50_000), evening.wait) == ((0, 1), inf)
    evening.move(1)
    assert evening.after(0) == (0,)


def test_a_dropped_seat_is_awaited_for_30_seconds_and_then_held_until_they_are_back():
    evening = Evening()
    evening.here("ada")
    assert (evening.after(29), evening.wait) == ((0, 1), 1)
    assert evening.after(1) == (0,)
    for _ in range(4):
        evening.move(0)
        assert evening.after(0) == (0,)
    evening.here(*BOTH)
    evening.move(0)
    assert evening.after(1000) == (1,)
    assert {move.seat for move in evening.table.contest.stand_ins} == {1}


def test_the_turn_timer_plays_one_move_and_starts_afresh():
    evening = Evening(timer=20)
    evening.move(0)
    assert (evening.after(19), evening.clock.seconds_left(1)) == ((1,), 1)
    (due,) = evening.after(1)
    assert (evening.clock.seconds_left(due), evening.table.contest.stand_ins) == (20, ((1, 1, 0),))


def test_once_everyone_has_been_away_it_waits_for_all_or_until_someone_plays_on():
    evening = Evening(timer=45)
    evening.here()
    assert (evening.after(3600), evening.wait) == ((0, 1), inf)
    evening.here("ada")
    assert (evening.after(3600), evening.wait) == ((0, 1), inf)
    evening.here(*BOTH)
    assert (evening.after(0), evening.wait) == ((0, 1), 45)
    evening.here(), evening.after(30), evening.here("ada"), evening.clock.play_on()
    assert evening.after(0) == (0,)


def test_the_scores_stay_for_20_seconds_or_until_all_have_gone_on():
    evening = Evening()
    evening.finish_the_hand()
    evening.table.go_on(0)
    assert evening.after(19) == ()
    assert evening.after(1) == (0, 1)
    evening.finish_the_hand()
    evening.table.go_on(0)
    evening.table.go_on(1)
    assert (evening.after(0), evening.table.game.hand.number) == ((0, 1), 3)


def test_nothing_waits_for_someone_who_has_given_up():
    evening = Evening()
    evening.clock.update_presence({"ada"}, {})
    evening.finish_the_hand()
    evening.table.go_on(0)
    assert evening.after(0) == (0,)


def test_the_30_seconds_begin_when_the_table_starts_to_wait_for_the_one_who_is_away():
    evening = Evening()
    evening.move(1), evening.here("ada"), evening.after(600), evening.move(0)
    while evening.after(0) == (0,):
        evening.move(0)
    assert (evening.after(0), evening.wait, evening.table.contest.stand_ins) == ((1,), 30, ())


def test_the_turn_timer_does_not_run_out_while_the_table_stands_still():
    evening = Evening(timer=20)
    evening.here(), evening.after(25), evening.here(*BOTH)
    assert (evening.after(0), evening.wait) == ((0, 1), 20)


def test_a_reload_by_the_only_player_who_is_here_does_not_adjourn_the_table():
    evening = Evening()
    evening.here("ada"), evening.after(30), evening.here()
    assert (evening.after(2), evening.wait) == ((0,), inf)
    evening.here("ada")
    for _ in range(3):
        evening.move(0)
        assert evening.after(0) == (0,)


def test_a_nudge_gives_two_minutes_and_then_ten_seconds_a_move_until_they_make_one():
    evening = Evening()
    evening.move(0)
    assert [evening.clock.hurry(seat) for seat in (0, 1, 1)] == [False, True, False]
    assert (evening.after(119), evening.wait) == ((1,), 1)

    def to_their_next_turn():
        while evening.after(0) == (0,):
            evening.move(0)
        return evening.wait

    for seconds in (1, 10):
        evening.after(seconds)
        assert to_their_next_turn() == 10
    evening.move(1)
    assert (to_their_next_turn(), len(evening.table.contest.stand_ins)) == (inf, 2)
