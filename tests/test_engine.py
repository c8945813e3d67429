import json
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.cli import main
from hearts_tui.engine.deal import deal, fingerprint
from hearts_tui.engine.game import Game
from hearts_tui.formats.record import Record, read_record, write_record
from hearts_tui.formats.spoken import parse_spoken_cards
from hearts_tui.rules.cards import DECK, parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.legality import IllegalMoveError, Reason
from hearts_tui.rules.scoring import places
from hearts_tui.rules.tricks import cards_played
from hearts_tui.text import wording
from tests.helpers import (
    any_rules,
    case_named,
    cases,
    play_on,
    random_hand,
    seeds,
    whole_game,
)


@pytest.mark.parametrize(
    "case", cases("rules") + cases("house-rules"), ids=lambda case: case["name"]
)
def test_score_gives_the_expected_result(case, tmp_path, capsys):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(case["record"]))
    status = main(["score", "--json", str(path)])
    result = json.loads(capsys.readouterr().out)
    if "error" in case["expect"]:
        assert (status, list(result)) == (1, ["error"])
    else:
        assert status == 0
        assert {key: result[key] for key in case["expect"]} == case["expect"]


@given(any_rules, seeds)
def test_each_card_is_played_once_and_the_totals_follow_from_the_hands(rules, seed):
    game = whole_game(rules, seed)
    totals = [0] * rules.seats
    for hand in game.hands:
        assert sorted(cards_played(hand.tricks)) == list(rules.pack)
        assert list(hand.before) == totals
        totals = [total + score for total, score in zip(totals, hand.scores, strict=True)]
        totals = [t // 2 if rules.exact_reset and t == rules.end_score else t for t in totals]
    assert list(game.totals) == totals
    assert max(totals) >= rules.end_score or 0 < rules.max_hands <= len(game.hands)


@given(any_rules, seeds, st.integers(0, 56))
def test_a_record_replays_to_the_same_state(rules, seed, moves):
    game = whole_game(rules, seed)
    start, _ = next(game.hand.history())
    names = ("Zoë", "[/]", "李雷", "x", "y")[: rules.seats]
    record = Record(game.with_hand(play_on(start, Random(seed), moves)), names)
    assert read_record(write_record(record)) == record


@given(any_rules, seeds, st.integers(5, 49))
def test_exactly_the_legal_cards_are_accepted_and_each_refusal_has_words(rules, seed, moves):
    hand = random_hand(rules, seed, moves)
    (seat,) = hand.due
    accepted, refusals = [], []
    for card in DECK:
        try:
            hand.after(seat, (card,))
            accepted.append(card)
        except IllegalMoveError as error:
            refusals.append(wording.refusal(error))
    assert tuple(accepted) == hand.view(seat).legal
    assert all(text.endswith(".") and "{" not in text for text in refusals)


@pytest.mark.parametrize(
    ("case", "seat", "cards", "reason"),
    [
        ("the two of clubs leads when there is no pass", 2, "5C", Reason.MUST_OPEN_WITH_TWO),
        ("the two of clubs leads when there is no pass", 0, "3C", Reason.NOT_YOUR_TURN),
        ("the two of clubs leads when there is no pass", 2, "AS", Reason.NOT_HELD),
        ("the two of clubs leads when there is no pass", 2, "2C 5C 9C", Reason.NO_PASS_DUE),
        ("the two of clubs leads when there is no pass", 2, "2C 5C", Reason.PLAY_ONE_CARD),
        ("no points on the first trick", 2, "QS", Reason.NO_POINTS_ON_FIRST_TRICK),
        ("hearts and the queen on lead: the queen is forced", 1, "2H", Reason.HEARTS_NOT_BROKEN),
    ],
)
def test_a_refusal_carries_its_reason(case, seat, cards, reason):
    game = read_record(json.dumps(case_named(case))).game
    with pytest.raises(IllegalMoveError) as refusal:
        game.after(seat, parse_cards(cards))
    assert refusal.value.reason is reason


def test_a_pass_is_three_different_cards():
    game = Game(Rules()).with_next_hand(1)
    first, second, *_ = game.hand.held[0]
    for cards in ((first, second), (first, first, second)):
        with pytest.raises(IllegalMoveError, match="three different"):
            game.after(0, cards)


def test_nobody_sees_received_cards_before_all_have_passed():
    assert [random_hand(Rules(), 1, 3).view(seat).received for seat in range(4)] == [()] * 4


@given(any_rules, seeds)
def test_a_decided_hand_scores_the_same_however_it_is_played_out(rules, seed):
    hand = random_hand(rules, seed)
    for before, _ in hand.history():
        if any(before.view(seat).is_decided for seat in range(rules.seats)):
            assert {play_on(before, Random(n)).scores for n in range(3)} == {hand.scores}


def test_the_pass_rotates_left_right_across_hold():
    assert [Rules().direction(n) for n in range(1, 6)] == [
        "left",
        "right",
        "across",
        "hold",
        "left",
    ]
    assert {PRESETS["psion"].direction(n) for n in range(1, 6)} == {"left"}
    assert replace(Rules(), passing="none").direction(1) == "hold"


def test_seat_order_never_decides_a_place():
    for totals, expected in (((40, 72, 55, 103), (1, 3, 2, 4)), ((40, 40, 55, 103), (1, 1, 3, 4))):
        for order in permutations(range(4)):
            assert places(tuple(totals[i] for i in order)) == tuple(expected[i] for i in order)


def test_a_seed_gives_the_same_deal_for_ever():
    assert write_cards(deal(Rules(), 7, 1)[0]) == "3C 6C 7C 2D 4D 2S 9S JS AS 2H 6H 8H QH"
    assert fingerprint(7) == "7902699be42c8a8e46fbbb4501726517"
    assert deal(Rules(), 7, 1) != deal(Rules(), 7, 2) != deal(Rules(), 8, 2)


@pytest.mark.parametrize(
    "text",
    [
        "qs 10h",
        "Q♠, T♥\ufe0f",
        "queen of spades and ten of hearts",
        "The Queen Spades, 10 h",
        "q s t h",
    ],
)
def test_cards_are_read_as_people_say_them(text):
    assert write_cards(parse_spoken_cards(text)) == "QS TH"


@pytest.mark.parametrize("text", ["1S", "queen", "QX", "11H", "Q♠♠", "\x1b[2J"])
def test_what_is_no_card_is_named_safely(text):
    with pytest.raises(HeartsError, match="is not a card") as refusal:
        parse_spoken_cards(text)
    assert "\x1b" not in str(refusal.value)
