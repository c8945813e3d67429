"""The engine beside an independent referee, move by move, under the switches that both have."""

from itertools import product
from random import Random

import pytest

from hearts_tui.engine.deal import deal
from hearts_tui.engine.hand import Hand
from hearts_tui.players.levels import choose
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import Direction

pyspiel = pytest.importorskip("pyspiel")

DIRECTIONS = [Direction.HOLD, Direction.LEFT, Direction.ACROSS, Direction.RIGHT]


def action(card):
    return 4 * (card.rank - 2) + "CDHS".index(card.suit.letter)


@pytest.mark.parametrize("switches", product([False, True], repeat=5))
def test_both_referees_agree(switches):
    first, must_break, queen_breaks, instead, jack = switches
    rules = Rules("standard", "rotate", *switches)
    theirs = pyspiel.load_game(
        "hearts",
        {
            "no_pts_on_first_trick": not first,
            "must_break_hearts": must_break,
            "qs_breaks_hearts": queen_breaks,
            "can_lead_hearts_instead_of_qs": instead,
            "jd_bonus": jack,
        },
    )
    random = Random(str(switches))
    for number in range(24):
        hand = Hand.dealt(rules, DIRECTIONS[number % 4], deal(Rules(), random.getrandbits(32), 1))
        state = theirs.new_initial_state()
        state.apply_action(number % 4)
        for cards in zip(*hand.deal, strict=True):
            for card in cards:
                state.apply_action(action(card))
        while hand.due:
            view = hand.view(hand.due[0])
            assert state.current_player() == view.seat
            assert state.legal_actions() == sorted(map(action, view.legal))
            cards = choose(view, "random")
            if number % 3 == 0 and view.seat == 1 and not view.must_pass:  # to see some moons
                cards = (max(view.legal, key=lambda card: card.rank),)
            elif number % 3 == 0:
                cards = choose(view, "easy")
            hand = hand.after(view.seat, cards)
            for card in cards:
                state.apply_action(action(card))
        assert state.is_terminal()
        assert tuple(26 - score for score in state.returns()) == hand.scores
