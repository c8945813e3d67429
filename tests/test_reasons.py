"""Every reason's facts are checked against the real hands, under many rules and in every seat."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from hearts_tui.coach.analysis import PENALTIES, Cause, Choice, Part, Way
from hearts_tui.coach.ideas import explain, names_the_cause
from hearts_tui.coach.puzzles import shipped
from hearts_tui.coach.reasons import Fact, Idea, Motif
from hearts_tui.coach.temptations import temptations
from hearts_tui.engine.game import Game
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import QUEEN_OF_SPADES as Q
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView
from hearts_tui.text.commentary import ROOM
from hearts_tui.text.reasons import WORDS, in_words
from tests.facts import CHECKS, NAMES, untrue
from tests.helpers import play_on

RULES = [
    *PRESETS.values(),
    Rules(seats=3, points_on_first_trick=True),
    Rules(seats=5, opening="dealers_left", no_tricks_bonus=True),
    Rules(partners=True, jack_of_diamonds=True),
    Rules(card_points={"QS": 0, "AH": 5, "KC": 7, "3C": -2, "4D": -5, "9D": -5}, moon="none"),
]
RARE_SEEDS = 74, 76, 196, 294, 900, 970
"""These hands have a rare motif, or tempt one to overreach: to call a low card a winner, to name
the wrong partner, to count on the lowest card's holding a trick, or to run too long."""


def comparisons(seed):
    """Pairs of moves from a random hand, each with a cause."""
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
            for cause in causes(view, good, bad, random):
                yield hand, view, Choice(good), Choice(bad, points=2, cause=cause)


def causes(view, good, bad, random):
    """A few made-up causes, of the kinds that play-outs could find in the position."""
    count, rules = Count(view), view.rules
    stakes, live = stakes_of(rules), {*view.hand, *view.out, *(view.trick or ((), ()))[1]}
    winners = [card for card in (*good, *bad, random.choice(view.hand), Q) if card in view.hand]
    winners = [card for card in winners if count.lower(card)]
    ways = [(Way.LATER, None), *((Way.WINNING, card) for card in winners)]
    ways += [(Way.NOW, None)] * (0 if view.must_pass else 3)
    parts = [part for part, cards in zip(PENALTIES, stakes, strict=False) if live & {*cards}]
    found = [Cause(part, *random.choice(ways)) for part in parts]
    if len(parts) > 1:
        found.append(Cause(Part.QUEEN, *random.choice(ways), is_shared=True))
    is_open, runner = not any(count.penalties) and rules.moon != "none", count.moon_runner
    held = (*good, *bad, random.choice(view.hand))
    if (is_open or runner == view.seat) and rules.can_shoot(view.seat):
        losers = [(Way.LOSING, card) for card in held if count.higher(card)]
        found.append(Cause(Part.OWN_MOON, *random.choice(ways + losers)))
    if is_open or runner not in (None, view.seat):
        thrown = [(Way.LOSING, card) for card in held if card in rules.penalty_cards]
        found.append(Cause(Part.OTHER_MOON, *random.choice(ways + thrown)))
    found = random.sample(found, min(len(found), 2))
    if stakes.jacks or rules.no_tricks_bonus:
        found.append(Cause(Part.BONUS, Way.LATER))
    rivals = [seat for seat in count.others if seat not in rules.side(view.seat)]
    rival = (count.holders(Q) or rivals)[0] if random.random() < 0.5 else random.choice(rivals)
    if rival in rivals:
        found.append(Cause(Part.STANDING, Way.LATER, None, rival, random.choice((-2, 1, 5))))
    return found


def puzzles():
    for mined in shipped():
        hand, puzzle = mined.hand, mined.puzzle
        for answer in puzzle.offered:
            yield hand, puzzle.view, *puzzle.pair(answer)


def test_the_facts_of_every_reason_are_true_of_the_real_hands_and_name_the_cause():
    used = set()
    for source in (puzzles(), *map(comparisons, (*range(26), *RARE_SEEDS))):
        for hand, view, good, bad in source:
            facts = explain(view, good, bad)
            assert not untrue(hand, view.seat, good, bad, facts)
            assert len(in_words(view, facts, NAMES)) <= ROOM
            assert names_the_cause(facts)
            assert {fact.parts for fact in facts} == {bad.cause.parts}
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


def test_no_reason_about_penalty_cards_fits_both_cards():
    for seed in range(4):
        for _, view, good, bad in comparisons(seed):
            if bad.cause.part in PENALTIES and not view.must_pass:
                forth = {fact.motif for fact in explain(view, good, bad) if fact.motif.idea}
                back = explain(view, bad, Choice(good.cards, cause=bad.cause))
                assert forth.isdisjoint(fact.motif for fact in back)


def reason(view, good, bad, part, way=Way.LATER, card=""):
    cause = Cause(part, way, *parse_cards(card))
    good, bad = (tuple(sorted(parse_cards(cards))) for cards in (good, bad))
    return in_words(view, explain(view, Choice(good), Choice(bad, cause=cause)), NAMES)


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
    ("hand", "good", "bad", "part", "words"),
    [
        (
            "7C AC 2D 9D TD QD 4S 8S 9S JS QS 5H 8H",
            "7C AC QD",
            "QS AC QD",
            Part.QUEEN,
            "The queen stays, guarded by your 4 other spades. "
            "The pass empties your clubs, so you can throw the Q♠ on them.",
        ),
        (
            "2C 5C 9C TC 8D 9D 4S QS 2H 4H 7H 8H KH",
            "TC QS KH",
            "8D 9D 9C",
            Part.QUEEN,
            "With only one guard, spade leads would soon force out your Q♠. "
            "The 10♣ could win you the queen.",
        ),
        (
            "2C 5C 9C TC 8D 9D 4S QS 2H 4H 7H 8H KH",
            "TC QS KH",
            "8D 9D 9C",
            Part.HEARTS,
            "The 10♣ and K♥ could win you hearts.",
        ),
        (
            "2C 5C AC 3D KD 4S 3H 5H 7H 9H JH KH AH",
            "2C 5C 3D",
            "AC KH AH",
            Part.OWN_MOON,
            "Your 7 hearts, headed by the A♥, K♥ and J♥, can draw the rest and then win trick "
            "after trick. The 2♣, 5♣ and 3♦ would lose tricks that you must win.",
        ),
    ],
)
def test_a_pass_is_explained_by_the_part_that_it_saves(hand, good, bad, part, words):
    assert reason(position(hand), good, bad, part) == words


def test_winning_a_trick_is_explained_against_the_duck():
    view = position("4C 3D QD KD 2S 5S 9S 2H 4H 7H 8H 9H", "2C AC 3C 5C", "8D 4D")
    assert temptations(view, parse_cards("QD"))[0] == parse_cards("3D")
    assert reason(view, "QD", "3D", Part.QUEEN, Way.WINNING, "KD") == (
        "Play the Q♦, not the 3♦. Spend the Q♦ now: the others hold 8 diamonds, and are likely to "
        "follow. Kept, it could win you the queen."
    )


def test_the_same_two_cards_get_another_reason_for_another_cause():
    view = position("4C 3D QD KD 2S 5S KS 2H 4H 7H 8H AH", "2C AC 3C 5C", "JS 4S 3S")
    words = {
        "could on a later one": reason(view, "KS", "5S", Part.QUEEN, Way.WINNING, "KS"),
        "your A♥ more often wins you hearts": reason(
            view, "KS", "5S", Part.HEARTS, Way.WINNING, "AH"
        ),
        "can win this trick": reason(view, "KS", "5S", Part.OWN_MOON, Way.NOW),
    }
    assert all(wanted in said for wanted, said in words.items()), words
    assert "queen" not in words["your A♥ more often wins you hearts"]


def test_a_reason_knows_where_the_queen_was_passed():
    hand, tricks = "4C 3D QD KD 2S 5S KS 2H 4H 7H 8H 9H", ("2C 3C AC 5C", "6S")
    known, unknown = (position(hand, *tricks, passed=cards) for cards in ("QS AH KH", "JH AH KH"))
    words = [reason(view, "5S", "KS", Part.QUEEN, Way.NOW) for view in (known, unknown)]
    assert f"{NAMES[1]} has the queen that you passed" in words[0]
    assert "The queen could be dropped under the K♠" in words[1]
