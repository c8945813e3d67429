"""The story of a hand: its turn is a real trick, and only a mistake is blamed."""

import re
from random import Random

import pytest

from hearts_tui.app.grades import decisions
from hearts_tui.coach.analysis import Cause, Choice, Grade, Part, Way
from hearts_tui.coach.plans import in_turn
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards
from hearts_tui.text.hand_story import story
from tests.coaching import NAMES, stored_hand
from tests.facts import FACE
from tests.helpers import cases, random_hand
from tests.test_reasons import RULES


def told(hand, seat=0, mistakes=None, **figures):
    """The story, from a coach who finds fault only at the tricks given, each with its part."""

    def graded(view, cards):
        trick = 0 if view.must_pass else view.rules.hand_size + 1 - len(view.hand)
        best = Choice(cards, 6, **figures)
        if part := (mistakes or {}).get(trick):
            played = Choice(cards, 14, 0.9, 0.05, 0.9, cause=Cause(part, Way.NOW))
            best = Choice(view.legal[-len(cards) :], 6, **figures)
            return view, Grade(0, played, (best, played), best)
        return view, Grade(0, best, (best,))

    return story(
        hand, seat, [*in_turn(graded(*pair) for pair in decisions(hand.view(seat)))], NAMES
    )


def test_a_queen_is_put_down_to_play_only_if_a_mistake_brought_her():
    hand = stored_hand("coach", 0)
    turn = "It turned at trick 12, when Edie put the queen on your J♥, and you scored 18"
    assert told(hand, queen=0.1) == (
        f"Your cards were middling, and promised about 6 points. {turn}; the game ended there, "
        "with you in 4th place. "
        "That was bad luck: just before, the risk was 10%."
    )
    assert told(hand, queen=0.8).endswith("That was the cards: you made no clear mistake.")
    assert told(hand, 0, {10: Part.QUEEN}, queen=0.1).endswith(
        "That was play: your 10♥ at trick 10 raised the risk from 10% to 90%."
    )
    assert told(hand, 0, {10: Part.HEARTS}, queen=0.1).endswith(
        "That was bad luck, though your 10♥ at trick 10 cost about 8 points."
    )


def test_a_queen_that_falls_late_is_the_turn_only_for_someone_who_was_still_in_danger():
    hand = stored_hand("whole-hands", 7)
    assert "The danger passed at trick 13, when the queen fell to Edie" in told(hand, queen=0.2)
    assert "You were out of danger by trick 1, the queen fell to Edie at trick 13" in told(hand)


def test_a_hand_lost_on_hearts_still_tells_of_the_queen_that_was_held():
    assert "; you got rid of the queen at trick 12." in told(stored_hand("whole-hands", 9))


def test_a_hand_with_a_stand_in_gets_no_verdict():
    words = story(stored_hand("coach", 0), 0, [], NAMES, had_stand_in=True)
    assert words.startswith("A stand-in played this hand for you. It turned at trick 12")
    assert words.count(". ") == 1


def test_a_moon_is_the_story_for_the_shooter_and_for_the_rest():
    hand = stored_hand("coach", 1)
    assert "You shot the moon" in told(hand, 1, own_moon=0.6)
    words = told(hand, 0, {5: Part.OTHER_MOON}, other_moon=0.1)
    assert "Wes shot the moon" in words
    assert words.endswith("That was play: your A♥ at trick 5 raised the risk from 10% to 90%.")


def test_a_moon_that_fails_is_told_at_the_trick_that_lost_it():
    words = told(stored_hand("moons", 1), own_moon=0.6)
    assert words.startswith("Your cards were strong enough for the moon (60% chance).")
    assert "Your moon failed at trick 11, when Nora's 7♣ won a point" in words


@pytest.mark.parametrize("seed", range(2 * len(RULES)))
def test_under_any_rules_a_story_is_three_sentences_and_names_only_what_was_played(seed):
    random, hands = Random(seed), [random_hand(RULES[seed % len(RULES)], seed)]
    hands.append(stored_hand("whole-hands", seed % len(cases("whole-hands"))))
    for hand in hands:
        for seat in range(hand.rules.seats):
            mistakes = {random.randrange(13): random.choice([*Part][:5]) for _ in range(2)}
            chance = random.choice((0, 0.3, 0.6))
            words = told(hand, seat, mistakes, queen=chance, other_moon=chance / 2)
            assert words.count(". ") == 2
            for number, event in re.findall(r"trick (\d+), when ([^.;]*)", words):
                cards = hand.tricks[int(number) - 1].cards
                assert {*parse_cards(" ".join(re.findall(FACE, event)))} <= {*cards}
                assert "queen" not in event or QUEEN_OF_SPADES in cards
