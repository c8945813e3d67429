"""The deals and the players that look-ahead imagines."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.ai.counting import Count
from hearts_tui.ai.learned import bits, imagination
from hearts_tui.ai.learned.habits import seat_casual_players
from hearts_tui.ai.learned.hard import favourites
from hearts_tui.ai.learned.imagination import imagine_deals
from hearts_tui.ai.learned.network import shipped_network
from hearts_tui.ai.learned.position import table_of
from hearts_tui.ai.learned.simulator import Pile
from hearts_tui.engine.game import Game
from hearts_tui.rules.house import Rules
from tests.helpers import any_rules, play_hand, random_hand, seeds


@given(any_rules, seeds, st.integers(0, 50))
def test_imagined_deals_fit_everything_that_the_seat_knows(rules, seed, moves):
    hand = random_hand(rules, seed, moves)
    view = hand.view(hand.due[0])
    tables = imagine_deals(view, shipped_network(), 20, np.random.default_rng(seed))
    held = tables.piles[:, :, Pile.HELD]
    assert (held.sum(axis=1) + tables.gone == bits.ALL).all()
    assert not (held & tables.piles[:, :, Pile.VOID]).any()
    still_out = bits.word(view.passed) & ~tables.gone
    assert (held[:, view.direction.offset] & still_out == still_out).all()
    if not view.must_pass:
        sizes = [len(hand.held[(view.seat + step) % 4]) for step in range(4)]
        assert (np.bitwise_count(held) == sizes).all()


def middle_positions(level, hands):
    for seed in range(hands):
        hand = play_hand(Game(Rules()).with_next_hand(seed), level).hand
        for before, move in list(hand.history())[-36:-16:3]:
            yield before, before.view(move.seat)


def cards_placed_rightly(positions):
    """The mean number of unseen cards that the imagined deals put in the right hand."""
    rng, right = np.random.default_rng(0), []
    for hand, view in positions:
        truth = np.array([bits.word(hand.held[(view.seat + step) % 4]) for step in (1, 2, 3)])
        held = imagine_deals(view, shipped_network(), 24, rng).piles[:, 1:, Pile.HELD]
        right.append(np.bitwise_count(held & truth).sum(axis=1).mean())
    return np.mean(right)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_guessing_beats_dealing_blind_even_against_players_unlike_the_policy(level, monkeypatch):
    positions = list(middle_positions(level, 12))
    monkeypatch.setattr(imagination, "PROPOSALS", 1)
    guessed = cards_placed_rightly(positions)
    monkeypatch.setattr(imagination, "BLIND_SHARE", 0.99)
    assert guessed > cards_placed_rightly(positions) + 0.5


def test_weighing_the_play_of_a_seat_that_may_shoot_the_moon_places_more_cards(monkeypatch):
    positions = [
        (hand, view)
        for hand, view in middle_positions("hard", 20)
        if Count(view).moon_runner not in (None, view.seat)
    ]
    weighed = cards_placed_rightly(positions)
    monkeypatch.setattr(imagination, "PROPOSALS", 1)
    assert weighed > cards_placed_rightly(positions) + 0.1


def test_casual_players_choose_other_cards_than_the_policy_but_legal_ones():
    tables = table_of(random_hand(Rules(), 1, 0).view(0)).take(np.zeros(200, np.intp))
    casual = np.zeros((200, 4), bool)
    casual[100:, 0] = True
    seat_casual_players(tables, casual, np.random.default_rng(0))
    cards = favourites(shipped_network(), tables)
    assert len(set(cards[:100])) == 1
    assert len(set(cards[100:])) > 3
    assert (bits.BIT[cards] & tables.legal()).all()
