"""The batched simulator is a second copy of the rules, so it is held to the engine."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from hearts_tui.engine.deal import deal
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.record import read_record
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bit_rules import bit_rules_of
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.hard import equals_of
from hearts_tui.players.neural.position import table_of
from hearts_tui.players.neural.worth import chance_of_winning
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.scoring import score_hand
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView
from tests.helpers import any_rules, cases, play_on, random_hand, seeds
from tests.simulated import replay


def hands_with_each_pass(rules, seed):
    ways = [way for way in Direction if way != "across" or rules.seats == 4]
    dealt = [Hand.dealt(rules, way, deal(rules, seed, n), (), n) for n, way in enumerate(ways, 1)]
    return [play_on(hand, Random(seed)) for hand in dealt]


def assert_agreement(hands):
    for tables, views in replay(hands):
        assert tables.turn.tolist() == [view.seat for view in views]
        assert tables.legal().tolist() == [bits.word(view.legal) for view in views]
    for row, hand in enumerate(hands):
        assert tuple(tables.scores(np.array(hand.before), hand.number)[row]) == hand.scores


@settings(max_examples=25)
@given(any_rules, seeds)
def test_it_agrees_with_the_engine_move_by_move_under_any_rules(rules, seed):
    assert_agreement(hands_with_each_pass(rules, seed))


def test_it_agrees_in_the_corner_cases_and_on_every_kind_of_moon():
    for case in cases("rules") + cases("house-rules"):
        if "error" not in case["expect"]:
            hand = read_record(json.dumps(case["record"])).game.hand
            assert_agreement([play_on(hand, Random(1))])


@given(any_rules, seeds)
def test_it_scores_like_the_engine_where_one_side_takes_nearly_all_as_the_game_ends(rules, seed):
    luck, bit_rules = Random(seed), bit_rules_of(rules)
    for _ in range(10):
        greedy, taken = luck.randrange(rules.seats), [()] * rules.seats
        for card in rules.pack:
            for seat in rules.side(greedy if luck.random() < 0.98 else luck.randrange(rules.seats)):
                taken[seat] += (card,)
        near = 0, rules.end_score - 1, rules.end_score - rules.moon_points
        before = tuple(luck.choices(near, k=bit_rules.sides) * len(rules.side(0)))
        handicapped = np.array([[rules.is_handicapped(seat) for seat in range(rules.seats)]])
        words = np.array([[bits.word(cards) for cards in taken]])
        scores = bit_rules.scores(words, handicapped, np.array(before), 2)
        assert tuple(scores[0]) == score_hand(rules, before, taken, 2).scores


@settings(max_examples=8)
@given(any_rules, seeds)
def test_a_view_alone_gives_the_features_of_the_table_with_all_its_hands(rules, seed):
    for tables, views in replay([random_hand(rules, seed), random_hand(rules, seed + 1)]):
        whole = Encoder(tables)
        row, card = bits.members(tables.legal())
        for index, view in enumerate(views):
            alone, mine = Encoder(table_of(view)), card[row == index]
            assert (alone.clues()[0] == whole.clues()[index]).all()
            assert (alone.cards(0 * mine, mine) == whole.cards(row, card)[row == index]).all()


def test_cards_of_different_worth_are_never_equal_and_a_removed_card_parts_none():
    def runs(rules, hand, first):
        tricks = (Trick(rules.seats - 1, parse_cards(first), rules.seats),)
        view = SeatView(rules, 0, (0,) * rules.seats, "hold", parse_cards(hand), tricks=tricks)
        return len({equals_of(view, card) for card in view.legal})

    assert runs(PRESETS["spot"], "4H 5H 6H", "2H") == 3
    assert runs(PRESETS["black-maria"], "TS JS KS AS", "2S") == 3
    assert runs(Rules("three", removed="5D"), "4D 6D", "9D") == 1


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
    assert chance_of_winning(Rules(), totals, 9) == pytest.approx([0.25, 1, 0, 0.5])
    assert 0.3 < chance_of_winning(Rules(play_on_ties=True), totals, 9)[3] < 0.5
    pairs = np.array([[0, 0, 0, 0], [20, 21, 20, 21]])
    assert chance_of_winning(Rules("partners", max_hands=9), pairs, 9) == pytest.approx([0.5, 1])
