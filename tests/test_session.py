import pytest

from hearts_tui.ai.levels import choose
from hearts_tui.engine.game import Game
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.session import Session
from tests.helpers import advance, resumed, seated


def dealt(store=lambda game: None):
    return Session(Game(Rules()).with_next_hand(7), 7, store)


def test_a_move_is_stored_before_it_becomes_the_game():
    seen = []
    session = dealt(lambda game: seen.append((game, session.game)))
    before, turn = session.game, session.next_turn()
    session.submit(turn, choose(turn.view))
    assert seen == [(session.game, before)]


def test_an_illegal_move_changes_and_stores_nothing():
    stored = []
    session = dealt(stored.append)
    before = session.game
    with pytest.raises(IllegalMoveError):
        session.submit(session.turn(0), before.hand.held[1][:3])
    assert (session.game, stored) == (before, [])


def test_all_four_may_pass_at_once_but_nobody_twice():
    session = dealt()
    turns = [session.turn(seat) for seat in (2, 0, 3, 1)]
    assert [session.submit(turn, choose(turn.view)) for turn in turns * 2] == [True] * 4 + [
        False
    ] * 4


def test_an_answer_from_before_an_undo_or_from_another_game_is_dropped():
    session = dealt()
    mine = session.turn(0)
    session.submit(mine, choose(mine.view))
    late = session.turn(1)
    session.undo()
    assert not session.submit(late, choose(late.view))
    assert not dealt().submit(session.turn(1), choose(late.view))


def test_undo_goes_back_choice_by_choice_to_the_pass_and_is_saved(home):
    sitting = seated(home, 56 + 30)
    start, _ = next(sitting.game.hand.history())
    while cards := sitting.undo():
        assert set(cards) < set(sitting.session.next_turn().view.legal)
        assert resumed(home).game == sitting.game
    assert (sitting.game.hand, len(sitting.game.hands)) == (start, 2)
    assert resumed(home).saved.assisted


def test_a_finished_hand_cannot_be_taken_back(home):
    sitting = seated(home, 55)
    assert sitting.session.can_undo
    assert advance(sitting, 1).undo() == ()
    assert not sitting.saved.assisted
