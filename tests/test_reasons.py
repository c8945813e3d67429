"""Every reason's facts are checked against the real hands, under many rules and in every seat."""

from dataclasses import replace
from itertools import permutations
from random import Random

import msgspec
import pytest

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.ideas import advise, explain, tempting
from hearts_tui.coach.puzzles import StoredPuzzle, shipped
from hearts_tui.coach.reasons import Fact, Idea, Motif
from hearts_tui.engine.game import Game
from hearts_tui.rules.cards import QUEEN_OF_SPADES as Q
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView
from hearts_tui.text.reasons import LONGEST, WORDS, in_words
from tests.facts import CHECKS, NAMES, untrue
from tests.helpers import cases, play_on

RULES = [
    *PRESETS.values(),
    Rules(seats=3, points_on_first_trick=True),
    Rules(seats=5, opening="dealers_left", no_tricks_bonus=True),
    Rules(partners=True, jack_of_diamonds=True),
    Rules(card_points={"QS": 0, "AH": 5, "KC": 7, "3C": -2, "4D": -5, "9D": -5}, moon="none"),
]


def comparisons(seed):
    """Pairs of moves from a random hand, some with made-up odds that bring in the big ideas."""
    random, rules = Random(seed), RULES[seed % len(RULES)]
    totals = random.choices([0, 20, 40, rules.end_score - 9, rules.end_score - 2], k=rules.seats)
    scores = tuple(totals[rules.side(seat)[0]] for seat in range(rules.seats))
    dealt = Game(rules, scores).with_next_hand(seed).hand
    holder = next(seat for seat, cards in enumerate(dealt.deal) if Q in cards)
    if seed % 2:  # the queen goes to first place
        side = rules.side(rules.receiver(holder, dealt.direction))
        dealt = replace(dealt, before=tuple(30 * (s not in side) for s in range(rules.seats)))
        dealt = dealt.after(holder, (Q, *[c for c in dealt.deal[holder] if c != Q][:2]))
    for hand, move in play_on(dealt, random).history():
        view = hand.view(move.seat)
        moves = [(card,) for card in view.legal]
        if move.is_pass:
            moves = [tuple(sorted(random.sample(view.hand, 3))) for _ in range(3)]
        pairs = list(permutations(moves, 2))
        pairs = random.sample(pairs, min(len(pairs), 3)) + [p for p in pairs if (Q,) in p][::3]
        for good, bad in pairs:
            shoots, stops, aims = (random.random() < 0.2 for _ in range(3))
            aims |= bad == (Q,)
            queen = 0.1 * (random.random() < 0.5)
            yield (
                hand,
                view,
                Choice(good, own_moon=random.choice((0.15, 0.5)) * shoots, leader=9 * aims),
                Choice(bad, points=2, queen=queen, other_moon=0.4 * stops, game=aims),
            )


def puzzles():
    """Those that ship, and a few positions for sentences that are seldom said."""
    for mined in (*shipped(), *msgspec.convert(cases("rare-reasons"), list[StoredPuzzle])):
        hand, puzzle = mined.hand, mined.puzzle
        for answer in puzzle.offered:
            yield hand, puzzle.view, *puzzle.pair(answer)


def test_the_facts_of_every_reason_are_true_of_the_real_hands():
    used = set()
    for source in (puzzles(), *map(comparisons, range(39))):
        for hand, view, good, bad in source:
            for facts in filter(None, {explain(view, good, bad), advise(view, good, bad)}):
                assert not untrue(hand, view.seat, good, bad, facts)
                assert len(in_words(view, facts, NAMES)) <= LONGEST
                used |= {fact.motif for fact in facts}
    assert used == set(Motif) == CHECKS.keys() == WORDS.keys()
    assert {motif.idea for motif in used} == {*Idea, None}


def test_the_check_catches_a_wrong_count():
    hand = Game(Rules()).with_next_hand(1).hand
    good, card = Choice(hand.held[0][:3]), hand.held[0][-1]
    lower = sum(held.suit is card.suit for held in hand.held[0][3:-1])
    for count in range(9):
        fact = Fact(Motif.EXIT_PASS_COVERED, card, card, number=count)
        assert bool(untrue(hand, 0, good, good, [fact])) == (count != lower)


def test_no_reason_fits_both_cards():
    for seed in range(8):
        for _, view, good, bad in comparisons(seed):
            pairs = permutations((Choice(good.cards), Choice(bad.cards)))
            forth, back = ({fact.motif for fact in explain(view, *pair)} for pair in pairs)
            assert view.must_pass or not forth & back


def choice(cards, points=0):
    return Choice(tuple(sorted(parse_cards(cards))), points)


def position(hand, *tricks, passed=""):
    """Seat 0's turn. It passed to the left, and each trick's winner led the next."""
    played, leader = [], 1
    for cards in tricks:
        played.append(Trick(leader, parse_cards(cards)))
        leader = played[-1].winner
    direction = "left" if passed or not tricks else "hold"
    facts = {"passed": parse_cards(passed), "opener": 1 if tricks else None}
    return SeatView(Rules(), 0, (0,) * 4, direction, parse_cards(hand), tricks=(*played,), **facts)


@pytest.mark.parametrize(
    ("hand", "passed", "parts"),
    [
        ("2C 5C 9C JD KD AD 3S 6S 9S 2H 4H 7H 8H", "JD KD AD", ["empties your diamonds"]),
        (
            "7C AC 2D 9D TD QD 4S 8S 9S JS QS 5H 8H",
            "7C AC QD",
            ["queen stays, guarded by your 4 other spades", "clubs, so you can throw the Q♠"],
        ),
        (
            "2C 5C 9C TC 8D 9D 4S QS 2H 4H 7H 8H 9H",
            "8D 9D QS",
            ["only one guard", "empties your diamonds"],
        ),
    ],
)
def test_a_pass_is_explained_as_a_whole(hand, passed, parts):
    view = position(hand)
    words = in_words(view, advise(view, choice(passed), None), NAMES)
    assert all(part in words for part in parts), words
    assert "moon" not in words


def test_winning_a_trick_is_explained_against_the_duck():
    view = position("4C 3D QD KD 2S 5S 9S 2H 4H 7H 8H 9H", "2C AC 3C 5C", "8D 4D")
    queen, others = choice("QD"), [choice("KD", 0.1), choice("3D", 1)]
    assert (duck := tempting(view, queen, others)) == others[1]
    assert in_words(view, explain(view, queen, duck), NAMES) == (
        "Spend the Q♦ now: the others hold 8 diamonds, and are likely to follow. "
        "Keep the 3♦ for a trick that you need to lose."
    )


def test_a_reason_knows_where_the_queen_was_passed():
    hand, tricks = "4C 3D QD KD 2S 5S KS 2H 4H 7H 8H 9H", ("2C 3C AC 5C", "6S")
    known, unknown = (position(hand, *tricks, passed=cards) for cards in ("QS AH KH", "JH AH KH"))
    words = [in_words(v, explain(v, choice("5S"), choice("KS")), NAMES) for v in (known, unknown)]
    assert f"{NAMES[1]} has the queen that you passed" in words[0]
    assert "The queen could be dropped under the K♠" in words[1]
