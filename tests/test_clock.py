"""Who a shared table waits for, and for how long."""

from math import inf

from hearts_tui.app.friends.clock import Clock
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import player
from hearts_tui.players.thinking import never
from hearts_tui.rules.house import Rules
from hearts_tui.table.table import Table


class Evening:
    """People in seats 0 and 1, both here, and a clock that the test winds."""

    def __init__(self, timer=0):
        self.now, easy = 0.0, player("easy")
        self.table = Table(Game(Rules()).with_next_hand(7), 7, {2: easy, 3: easy})
        self.clock = Clock(self.table, {0: easy, 1: easy}, timer, lambda: self.now)
        self.clock.arrive(0)
        self.clock.arrive(1)
        self.after(0)

    def after(self, seconds):
        """The seats that are then awaited."""
        self.now += seconds
        while not (wait := self.clock.advance(never)):
            pass
        self.wait = wait
        return self.table.game.hand.due

    def move(self, seat):
        turn = self.table.turn(seat)
        self.table.submit(turn, player("easy")(turn.view, never))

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
    evening.clock.leave(1)
    assert (evening.after(29), evening.wait) == ((0, 1), 1)
    assert evening.after(1) == (0,)
    for _ in range(4):
        evening.move(0)
        assert evening.after(0) == (0,)
    evening.clock.arrive(1)
    evening.move(0)
    assert evening.after(1000) == (1,)


def test_the_turn_timer_plays_one_move_and_starts_afresh():
    evening = Evening(timer=20)
    evening.move(0)
    assert (evening.after(19), evening.clock.seconds_left(1)) == ((1,), 1)
    (due,) = evening.after(1)
    assert not evening.table.game.hand.is_passing
    assert evening.clock.seconds_left(due) == 20


def test_with_everyone_away_the_game_stands_still_and_the_first_back_waits_for_the_rest():
    evening = Evening(timer=45)
    evening.clock.leave(0)
    evening.clock.leave(1)
    assert evening.after(3600) == (0, 1)
    evening.clock.arrive(0)
    assert evening.after(0) == evening.after(29) == (0, 1)
    assert evening.after(1) == (0,)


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


def test_the_scores_do_not_wait_for_a_seat_that_a_computer_holds():
    evening = Evening()
    evening.clock.leave(1, for_good=True)
    evening.finish_the_hand()
    evening.table.go_on(0)
    assert evening.after(0) == (0,)
