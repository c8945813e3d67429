"""The coach: it judges only from what the player could know."""

import json
from dataclasses import replace

import numpy as np
import pytest

from hearts_tui.app.review import Place, Review
from hearts_tui.coach import par
from hearts_tui.coach.grading import grade, points_of
from hearts_tui.coach.hints import hint
from hearts_tui.formats.names import DEFAULT_NAMES
from hearts_tui.formats.protocol import read_request
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import expert
from hearts_tui.players.neural.lookahead import Outcomes
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards
from hearts_tui.rules.house import Rules
from hearts_tui.text.commentary import advice, verdict
from tests.helpers import cases, random_hand, seated


def position(kind):
    case = next(case for case in cases("tactics") if case["kind"] == kind)
    return read_request(json.dumps(case["request"])), parse_cards(case["avoid"])


def test_a_blunder_is_named_in_plain_words_and_the_right_card_is_not():
    view, (ace,) = position("duck the queen")
    blunder = grade(view, (ace,))
    assert [choice.cards for choice in blunder.choices][-1] == (ace,)
    assert len(blunder.choices) == len(view.legal)
    assert blunder.loss > 8
    assert "you take the queen 100% of the time" in verdict(view, blunder, DEFAULT_NAMES)
    assert grade(view, blunder.better.cards).better is None


def test_a_hint_says_when_the_cards_are_equal():
    hands = (hand for hand, _ in random_hand(Rules(), 5).history())
    view = next(
        v
        for h in hands
        if len((v := h.view(h.due[0])).legal) == 2
        and v.legal[1] == (v.legal[0].suit, v.legal[0].rank + 1)
        and QUEEN_OF_SPADES not in v.legal
    )
    assert "equal" in advice(view, hint(view), DEFAULT_NAMES)[1]


def test_a_hint_is_never_a_move_that_the_review_would_mark(monkeypatch):
    view, bad = position("duck the queen")
    monkeypatch.setattr(expert, "weigh", lambda *_: {bad: expert.Belief(0, 0)})
    assert hint(view).cards == grade(view, bad).better.cards


@pytest.mark.parametrize("seed", range(3))
def test_a_hand_played_as_par_would_play_it_is_level_with_par(seed, monkeypatch):
    """Here the opponents really played at random, which no replay of theirs would repeat."""
    monkeypatch.setattr(par, "candidates", lambda view: {view.legal[:1]: 1})
    hand = random_hand(Rules(passing="none"), seed, 0)
    while hand.due:
        cards = choose(hand.view(hand.due[0]), "random") if hand.due[0] else hand.view(0).legal[:1]
        hand = hand.after(hand.due[0], cards)
    assert par.par(hand, 0, dict.fromkeys((1, 2, 3), "hard")) == hand.scores[0]


def test_an_analysis_is_kept_and_gives_the_game_its_par(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.coach.grading.FIRST_BUDGET", 0)
    monkeypatch.setattr("hearts_tui.coach.grading.CLOSER_LOOKS", 0)
    profile = seated(home, 56, rules=Rules(end_score=10))
    first = Review.at_table(profile, profile.seat)
    first.analyse(0)
    assert -10 <= first.par <= 26
    assert profile.games.summaries()[0].par == first.par
    monkeypatch.setattr(Review, "_work_out", None)
    again = Review.at_table(profile, profile.seat)
    again.analyse(0)
    assert again.analyses == first.analyses


def test_every_opponents_move_is_decided_again_alike_and_a_change_is_owned_up_to(home):
    profile = seated(home, 60)
    review = Review.at_table(profile, profile.seat)
    assert len(review.hands) == 1
    places = [Place(0, step) for step, move in enumerate(review.steps(0)) if move.seat]
    assert all(review.decide_again(place).endswith("as in the game.") for place in places)
    older = Review(profile, replace(profile.saved.record, edition="0"))
    assert "have changed" in older.decide_again(places[0])


@pytest.mark.parametrize(
    ("rules", "scores", "moon", "points"),
    [
        (Rules(), (0, 26, 26, 26), 0, -26),
        (Rules(), (3, 13, 10, 0), None, 3),
        (Rules(moon="subtract"), (0, -26, 0, 0), 1, 26),
        (Rules("omnibus"), (16, 0, 26, 26), 1, 16),
        (Rules("omnibus", moon="subtract"), (-10, -26, 0, 0), 1, 16),
        (Rules(sun=True), (0, 52, 52, 52), 0, -52),
        (Rules("partners"), (0, 26, 0, 26), 0, -26),
        (Rules("black-maria"), (0, 43, 43), 0, -43),
    ],
)
def test_a_moon_counts_alike_however_it_is_scored(rules, scores, moon, points):
    shooters = rules.side(moon) if moon is not None else ()
    moons = np.array([[seat in shooters for seat in range(rules.seats)]])
    outcome = Outcomes(np.array([scores]), moons, np.array([False]))
    assert points_of(random_hand(rules, 0, 0).view(0), outcome).tolist() == [points]


@pytest.mark.parametrize("preset", ["black-maria", "five", "partners", "spot"])
def test_a_hint_is_a_legal_move_with_words_under_other_rules(preset):
    hand = random_hand(rules := Rules(preset), 3, len(Rules(preset).pack) - 12)
    views = (then.view(move.seat) for then, move in reversed([*hand.history()]))
    view = next(v for v in views if len({card.suit for card in v.legal}) > 1 and not v.is_decided)
    view.check((given := hint(view)).cards)
    heading, words = advice(view, given, DEFAULT_NAMES[: rules.seats])
    assert given.cards[0].face in heading
    assert words.endswith(".")
