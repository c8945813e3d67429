"""A hint opens with a plan, says when it changes, and gives only a reason that belongs to it."""

import pytest
from msgspec.structs import replace

from hearts_tui.app.grades import decisions
from hearts_tui.coach.analysis import Cause, Choice, Grade, Part, Way
from hearts_tui.coach.grading import grade
from hearts_tui.coach.plans import Plan, is_settled, outlook
from hearts_tui.rules.cards import parse_cards
from tests.coaching import advice_at, hint_at, stored_hand, verdict_on
from tests.test_reasons import position

DUCKING = position("4C 2D 3D 6D TD 2S 5S 9S 2H 4H 7H AH", "2C AC 3C 5C", "QD 5D")
RUN_BY_NORA = position("2D 3D 6D TD 5S 9S 4H 7H AH JH 2H", "2C AC 3C 5C", "AS QS 2S 4S", "KC 3H")
OWN_POINTS = position("AD KD 3D 5S 9S 4H 7H AH JH 2H KH", "2C 4C 3C AC", "AS 4S QS 2S")


def choice(card, points=0, part=None, way=Way.LATER, through="", **figures):
    cause = part and Cause(part, way, *parse_cards(through))
    return Choice(parse_cards(card), points, cause=cause, error=0.1 * bool(points), **figures)


def test_the_only_stopper_is_kept_under_a_plan_to_stop_the_moon():
    made = decisions(stored_hand("coach", 1).view(0))
    view, thrown = next(pair for pair in made if pair[1] == parse_cards("AH"))
    graded = grade(view, thrown)
    given = hint_at(view, graded.choices)
    assert (given.outlook.plan, given.choice.cards == thrown) == (Plan.STOP, False)
    assert "Stop Wes's moon" in (words := advice_at(view, graded.choices))
    assert "Keep the A♥" in words
    assert graded.better


def test_level_cards_will_all_do_and_get_no_reason_and_no_third_card():
    choices = choice("6D"), choice("TD", 0.1), choice("3D", 0.6, Part.HEARTS, Way.WINNING, "6D")
    words = "Hint: 6♦. Stay low. The 6♦ and 10♦ are equal here, so either will do."
    assert advice_at(DUCKING, choices) == words


def test_a_reason_that_would_prefer_another_card_is_not_given():
    choices = choice("6D"), choice("TD", 0.3), choice("3D", 2, Part.HEARTS, Way.WINNING, "6D")
    assert "higher" not in advice_at(DUCKING, choices)
    choices = choice("TD"), choice("6D", 2, Part.HEARTS, Way.WINNING, "TD"), choice("3D", 3)
    assert advice_at(DUCKING, choices) == (
        "Hint: 10♦. Stay low. The 10♦ and 6♦ both lose to the Q♦, so be rid of the higher. "
        "Kept, the 10♦ could win you hearts."
    )


def test_nobody_is_warned_against_leading_a_queen_that_does_not_tempt():
    view = position("5D 7D 8D 3S 5S 8S QS 4H 5H 6H 9H", "2C 4C 3C AC", "JS 4S 2S 6S")
    level = [choice(card, 0.5) for card in ("5D", "7D", "8D", "3S", "5S", "4H", "5H", "6H", "9H")]
    words = advice_at(view, (choice("8S"), *level, choice("QS", 9, Part.QUEEN, Way.NOW)))
    assert "Q♠" not in words
    assert "There is little between the 8♠ and" in words


def test_a_cause_that_is_not_clear_is_told_only_of_a_mistake():
    unsure = Cause(Part.HEARTS, Way.WINNING, *parse_cards("TD"), is_clear=False)
    for points, is_told in (0.6, False), (3, True):
        choices = choice("TD"), replace(choice("6D", points), cause=unsure)
        assert ("be rid of the higher" in advice_at(DUCKING, choices)) == is_told


@pytest.mark.parametrize(
    ("before", "chance", "plan", "words"),
    [
        (None, 0.4, Plan.SHOOT, "Play for the moon (40% chance)."),
        (Plan.LOW, 0.4, Plan.SHOOT, "New plan: you have every point, so play for the moon (40%"),
        (Plan.LOW, 0.15, Plan.LOW, "Stay low."),
        (Plan.SHOOT, 0.15, Plan.SHOOT, "Play for the moon (15% chance)."),
        (Plan.SHOOT, 0.01, Plan.LOW, "Your chance of the moon is now under 5%, so stay low."),
        (Plan.SHOOT, 1, Plan.SHOOT, "Finish the moon"),
    ],
)
def test_a_moon_is_not_lightly_taken_up_or_dropped_and_never_in_silence(
    before, chance, plan, words
):
    choices = choice("AD", own_moon=chance), choice("3D", 0.1, own_moon=chance)
    assert outlook(OWN_POINTS, choices, before).plan is plan
    assert advice_at(OWN_POINTS, choices, before).startswith(f"Hint: A♦. {words}")
    assert is_settled(OWN_POINTS, choices) == (chance != 0.15)
    said = verdict_on(OWN_POINTS, Grade(0, choices[0], choices), before)
    assert ("moon" in said) == (Plan.SHOOT in (before, plan))


def test_while_a_moon_runs_a_small_saving_in_hearts_is_no_reason():
    risk = {"other_moon": 0.6}
    choices = choice("JH", **risk), choice("AH", 0.6, Part.HEARTS, Way.WINNING, "JH", **risk)
    words = advice_at(RUN_BY_NORA, choices, Plan.LOW)
    assert words == (
        "Hint: J♥. New plan: Nora has every point, so stop the moon (60% risk). "
        "There is little between the J♥ and the A♥."
    )


def test_a_moon_that_the_best_card_stops_is_still_the_plan():
    slip = choice("AH", 9, Part.OTHER_MOON, Way.WINNING, "AH", other_moon=0.5)
    words = advice_at(RUN_BY_NORA, (choice("TD"), slip))
    assert "Stop Nora's moon (under 5% risk, or 50% if you slip). Keep the A♥" in words


def test_a_move_is_praised_only_if_the_usual_ones_are_costly():
    best = choice("TD")
    for points, is_praised in (1.2, False), (9, True):
        cards = (card for card in RUN_BY_NORA.legal if card not in best.cards)
        risk = {"other_moon": 0.5}
        others = [choice(str(c), points, Part.OTHER_MOON, Way.NOW, **risk) for c in cards]
        said = verdict_on(RUN_BY_NORA, Grade(0, best, (best, *others)))
        assert said.startswith("Well found") == is_praised
