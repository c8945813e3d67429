"""The deals and the players that look-ahead imagines."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.engine.game import Game
from hearts_tui.players.neural import bits, sampling
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import CROWD, among_equals, seat_casual_players
from hearts_tui.players.neural.hard import favourites
from hearts_tui.players.neural.network import network_for
from hearts_tui.players.neural.position import table_of
from hearts_tui.players.neural.sampling import sample_deals
from hearts_tui.players.neural.simulator import Pile
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView
from tests.helpers import any_rules, play_hand, random_hand, seeds


@given(any_rules, seeds, st.integers(0, 49))
def test_imagined_deals_fit_everything_that_the_seat_knows(rules, seed, moves):
    hand = random_hand(rules, seed, moves)
    view = hand.view(hand.due[0])
    tables = sample_deals(view, network_for(rules), 20, np.random.default_rng(seed))
    held = tables.piles[:, :, Pile.HELD]
    assert (held.sum(axis=1) + tables.gone == bits.ALL).all()
    assert not (held & tables.piles[:, :, Pile.VOID]).any()
    still_out = bits.word(view.passed) & ~tables.gone
    assert (held[:, view.rules.pass_offset(view.direction)] & still_out == still_out).all()
    if not view.must_pass:
        sizes = [len(hand.held[seat]) for seat in rules.clockwise(view.seat)]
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
        held = sample_deals(view, network_for(Rules()), 24, rng).piles[:, 1:, Pile.HELD]
        right.append(np.bitwise_count(held & truth).sum(axis=1).mean())
    return np.mean(right)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_guessing_beats_dealing_blind_even_against_players_unlike_the_policy(level, monkeypatch):
    positions = list(middle_positions(level, 12))
    monkeypatch.setattr(sampling, "PROPOSALS", 1)
    guessed = cards_placed_rightly(positions)
    monkeypatch.setattr(sampling, "BLIND_SHARE", 0.99)
    assert guessed > cards_placed_rightly(positions) + 0.5


def test_weighing_the_play_of_a_seat_that_may_shoot_the_moon_places_more_cards(monkeypatch):
    positions = [
        (hand, view)
        for hand, view in middle_positions("hard", 20)
        if Count(view).moon_runner not in (None, view.seat)
    ]
    weighed = cards_placed_rightly(positions)
    monkeypatch.setattr(Count, "moon_runner", None)
    assert weighed > cards_placed_rightly(positions) + 0.3


def test_casual_players_choose_other_cards_than_the_policy_but_legal_ones():
    tables = table_of(random_hand(Rules(), 1, 0).view(0)).take(np.zeros(200, np.intp))
    casual = np.zeros((200, 4), bool)
    casual[100:, 0] = True
    seat_casual_players(tables, casual, np.random.default_rng(0))
    cards = favourites(network_for(Rules()), tables)
    assert len(set(cards[:100])) == 1
    assert len(set(cards[100:])) > 3
    assert (bits.BIT[cards] & tables.legal()).all()


def table_after(*tricks, hand="4H 5H 6H"):
    """Seat 0 is on turn after the tricks, each given as its leader and cards."""
    tricks = tuple(Trick(leader, parse_cards(cards)) for leader, cards in tricks)
    return table_of(
        SeatView(Rules(), 0, (0,) * 4, Direction.HOLD, parse_cards(hand), tricks=tricks)
    )


@pytest.mark.parametrize(
    ("trick", "seat", "doubted"),
    [
        ((3, "6D"), 3, "7D"),
        ((3, "6C"), 3, "8C"),
        ((3, "JS"), 3, ""),
        ((2, "9D 6D"), 3, "7D 8D"),
        ((2, "9D 8D"), 3, ""),
        ((2, "4D 9D"), 3, "TD"),
        ((2, "4D JH"), 3, "QH KH AH QS"),
    ],
)
def test_a_play_casts_doubt_on_the_higher_cards_that_would_have_done_as_well(trick, seat, doubted):
    before, after = table_after((3, "2C 3C AC 7C")), table_after((3, "2C 3C AC 7C"), trick)
    new = (after.piles ^ before.piles)[0, seat]
    assert new[Pile.DOUBTED] | new[Pile.NEXT_UP] == bits.word(parse_cards(doubted))


def test_only_the_guesser_is_told_of_the_card_above_each_one_played():
    table = table_after((3, "2C 3C AC 7C"), (3, "6D"))
    told, table.piles[:, :, Pile.NEXT_UP] = Encoder(table), 0
    untold = Encoder(table)
    assert np.array_equal(told.table(), untold.table())
    assert np.array_equal(told.likely, untold.likely)
    assert not np.array_equal(told.clues(), untold.clues())


def test_a_doubted_card_counts_against_its_holder_only_if_it_comes_later():
    def surprises(first, second):
        piles = table_after((3, f"AD 2D {first} 3D"), (3, f"KD 4D {second} 5D")).piles[0, 1]
        return int(np.bitwise_count(piles[Pile.PLAYED] & piles[Pile.DOUBTED]))

    assert (surprises("JD", "8D"), surprises("8D", "JD")) == (0, 1)


def test_most_casual_players_shed_the_highest_of_equal_cards_and_the_policy_any():
    tables = table_after((3, "2C")).take(np.zeros(CROWD, np.intp))
    choice, draws = np.full(CROWD, bits.lowest(tables.held)[0]), np.linspace(0, 0.999, CROWD)
    by_policy = np.bincount(among_equals(tables, choice, draws) - choice)
    assert by_policy == pytest.approx([CROWD / 3] * 3, abs=1)
    tables.habits[:, 0] = np.arange(CROWD)
    lowest, middle, highest = np.bincount(among_equals(tables, choice, draws) - choice)
    assert 0 < middle < lowest < CROWD / 2 < highest
