"""The batched simulator is a second copy of the rules, so it is held to the engine."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from hearts_tui.formats.record import read_record
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.hard import equals_of
from hearts_tui.players.neural.lookahead import chance_of_winning
from hearts_tui.players.neural.position import table_of
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView
from tests.helpers import cases, play_on, random_hand
from tests.simulated import hands_under_every_switch, replay


def assert_agreement(hands):
    for tables, views in replay(hands):
        assert tables.turn.tolist() == [view.seat for view in views]
        assert tables.legal().tolist() == [bits.word(view.legal) for view in views]
    for row, hand in enumerate(hands):
        scores = tables.scores(hand.rules, np.array(hand.before))[row]
        assert tuple(scores) == hand.scores


def test_it_agrees_with_the_engine_move_by_move_under_every_switch():
    assert_agreement(hands_under_every_switch())


def test_it_agrees_in_the_corner_cases_and_on_every_kind_of_moon():
    records = [case["record"] for case in cases("rules") if "error" not in case["expect"]]
    hands = [read_record(json.dumps(record)).game.hand for record in records]
    assert_agreement([play_on(hand, Random(1)) for hand in hands])


def test_a_view_alone_gives_the_features_of_the_table_with_all_its_hands():
    rules = [Rules(), Rules(passing="none", jack_of_diamonds=True), Rules(handicap=True)]
    for tables, views in replay([random_hand(r, seed) for seed, r in enumerate(rules * 2)]):
        whole = Encoder(tables)
        row, card = bits.members(tables.legal())
        for index, view in enumerate(views):
            alone, mine = Encoder(table_of(view)), card[row == index]
            assert (alone.clues()[0] == whole.clues()[index]).all()
            assert (alone.cards(0 * mine, mine) == whole.cards(row, card)[row == index]).all()


@pytest.mark.parametrize(
    ("hand", "trick", "jack", "distinct"),
    [
        ("3S 4S 9S JS QS KS AS", "2S", False, "3S 4S, 9S, JS, QS, KS AS"),
        ("4D 6D 7D", "5D", False, "4D, 6D 7D"),
        ("4D 6D 7D", "9D 5D", False, "4D 6D 7D"),
        ("TD JD QD", "2D", True, "TD, JD, QD"),
        ("KC AC 2D 3D", "2H", False, "KC AC, 2D 3D"),
    ],
)
def test_equal_cards_are_one_choice(hand, trick, jack, distinct):
    tricks = (Trick(0, parse_cards("2C 3C 4C 5C")), Trick(3, parse_cards(trick)))
    seat = (3 + len(tricks[1].cards)) % 4
    view = SeatView(Rules(jack_of_diamonds=jack), seat, (0,) * 4, Direction.HOLD, parse_cards(hand))
    view = replace(view, opener=0, tricks=tricks)
    table, runs = table_of(view), [parse_cards(run) for run in distinct.split(",")]
    assert [equals_of(view, run[-1]) for run in runs] == runs
    assert table.choices()[0] == bits.word(run[0] for run in runs)
    for run in runs:
        assert table.equals(np.array([bits.NUMBER[run[0]]]))[0] == bits.word(run)


@pytest.mark.parametrize("cards", ["2C", "AS", "2C AH", "2C 3C AC 2D QS AS 2H AH"])
def test_a_card_is_drawn_evenly_from_a_set(cards):
    cards = parse_cards(cards)
    draws = (np.arange(3 * len(cards)) + 0.5) / (3 * len(cards))
    drawn = bits.any_of(np.full(len(draws), bits.word(cards), np.uint64), draws)
    assert drawn.tolist() == sorted(3 * [bits.NUMBER[card] for card in cards])


def test_an_empty_set_gives_no_card_and_leaves_the_other_draws_alone():
    sets = np.array([0, bits.QUEEN, 0, bits.JACK, 0], np.uint64)
    assert (bits.BIT[bits.any_of(sets, np.full(5, 0.99))] == sets).all()


def test_the_chance_of_winning_is_certain_at_the_end_and_even_at_the_start():
    totals = np.array([[0, 0, 0, 0], [40, 41, 60, 100], [41, 40, 60, 100], [40, 40, 60, 100]])
    assert chance_of_winning(totals, 100) == pytest.approx([0.25, 1, 0, 0.5])
