"""The coach: it judges only from what the player could know."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.coach import grading, par
from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.coach.causes import points_of
from hearts_tui.coach.grading import grade
from hearts_tui.formats.names import DEFAULT_NAMES
from hearts_tui.formats.protocol import read_request
from hearts_tui.formats.record import read_record
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.lookahead import Outcomes, Playouts
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards
from hearts_tui.rules.house import Rules
from hearts_tui.text.commentary import reason_for
from tests.coaching import advice_at, hint_at, verdict_on
from tests.helpers import awaited, cases, random_hand, seated


def position(kind):
    case = next(case for case in cases("tactics") if case["kind"] == kind)
    return read_request(json.dumps(case["request"])), parse_cards(case["avoid"])


def test_a_blunder_is_named_in_plain_words_and_the_right_card_is_not():
    view, (ace,) = position("duck the queen")
    blunder = grade(view, (ace,))
    assert [choice.cards for choice in blunder.choices][-1] == (ace,)
    assert len(blunder.choices) == len(view.legal)
    assert blunder.loss > 8
    assert "you take the queen 100% of the time" in verdict_on(view, blunder)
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
    assert "equal" in advice_at(view)


def moon_case(number, trick):
    """Seat 0's view at a trick of a stored hand, and what it played there. The pass is trick 0."""
    (hand,) = read_record(json.dumps(cases("moons")[number]["record"]).encode()).game.hands
    own = [(before.view(0), move.cards) for before, move in hand.history() if move.seat == 0]
    return own[trick]


def test_the_only_stopper_is_kept_and_throwing_it_is_a_mistake():
    view, thrown = moon_case(0, 8)
    assert thrown == parse_cards("QD")
    assert (graded := grade(view, thrown)).loss > 2
    assert "only stopper" in reason_for(view, graded.better, graded.played, DEFAULT_NAMES)
    assert thrown not in [
        graded.choices[0].cards,
        *(choose(view, "expert", seed) for seed in range(3)),
    ]


def test_a_lead_that_an_opponent_is_known_to_beat_is_no_moon():
    view, led = moon_case(1, 11)
    assert grade(view, led).played.own_moon < 1 / 3


def test_a_moon_is_not_given_up_against_a_player_who_has_thrown_a_stopper_away():
    views = (read_request(json.dumps(case["request"])) for case in cases("tactics"))
    view = next(view for view in views if view.hand == parse_cards("JC KC AC 8D KS"))
    assert hint_at(view).choice.cards != parse_cards("KS")


@pytest.mark.parametrize(("number", "trick"), [(1, 0), (0, 8), (1, 10)])
def test_the_hint_ranks_first_in_the_review_whatever_was_played(number, trick):
    view, played = moon_case(number, trick)
    given, graded = hint_at(view), grade(view, played)
    assert graded.choices[0] == given.choice
    assert pickle.loads(pickle.dumps(graded)) == graded


def made_up_trial(monkeypatch, loss, swing):
    """Every move but the first loses `loss`, give or take `swing`. Gives the deals and a grade."""
    view, _ = moon_case(0, 7)
    first, *_, other = odds = grading.candidates(view)
    deals_tried = []

    def made_up(view, moves, deals, rng, stop):
        deals_tried.append(deals)
        luck = loss + swing * (-1) ** np.arange(deals)
        scores = {move: np.outer(luck * (move != first), [1, 0, 0, 0]) for move in moves}
        moons, notes = np.zeros((deals, 4), bool), np.zeros((3, deals, 7), int)
        tricks = notes[0].astype(np.uint64)
        return {move: Playouts(taken, moons, tricks, *notes) for move, taken in scores.items()}

    monkeypatch.setattr(grading, "candidates", lambda view: dict.fromkeys(odds, 0.3))
    monkeypatch.setattr(grading, "try_moves", made_up)
    graded = grade(view, other)
    return sum(deals_tried), verdict_on(view, graded)


def test_a_large_uncertain_gap_gets_more_thought_and_is_never_called_fine(monkeypatch):
    few, plain = made_up_trial(monkeypatch, loss=3, swing=1)
    many, unclear = made_up_trial(monkeypatch, loss=3, swing=40)
    assert many > 5 * few
    assert plain.startswith("A mistake, costing about 3.0 points.")
    assert unclear.startswith("The coach cannot tell")


@pytest.mark.parametrize(
    ("points", "game", "error", "words"),
    [
        (0.1, 0, 0.2, "Any choice would have done."),
        (0.7, 0, 0.2, "Fine: 9♣ may be a little better."),
        (0.1, 0, 2.0, "The coach cannot tell. 9♣ may be no better, or may save up to 4 points."),
        (3.0, 0, 1.5, "The coach cannot tell. 9♣ may be no better, or may save up to 6 points."),
        (3.0, -2.9, 0.2, "9♣ saves 3.0 points, but does no more for your chance of the game."),
    ],
)
def test_a_move_that_is_no_mistake_is_fine_only_if_it_surely_loses_little(
    points, game, error, words
):
    view, card = moon_case(0, 8)
    best, played = Choice(parse_cards("9C")), Choice(card, points, game=game, error=error)
    assert verdict_on(view, Grade(0, played, (best, played))) == words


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
    monkeypatch.setattr("hearts_tui.coach.grading.USUAL_BUDGET", 0)
    monkeypatch.setattr("hearts_tui.coach.grading.LONGEST_BUDGET", 0)
    profile = seated(home, 56, rules=Rules(end_score=10))
    first = Review.at_table(profile, profile.seat)
    awaited(first.analyse(0))
    assert -10 <= first.par <= 26
    assert profile.statistics().overall.against_par == round(first.score(0) - first.par, 2)
    monkeypatch.setattr(Review, "_grades", None)
    again = Review.at_table(profile, profile.seat)
    awaited(again.analyse(0))
    assert again.analyses == first.analyses


def test_every_opponents_move_is_decided_again_alike_and_a_change_is_owned_up_to(home):
    profile = seated(home, 60)
    review = Review.at_table(profile, profile.seat)
    assert len(review.hands) == 1
    places = [Place(0, step) for step, move in enumerate(review.steps(0)) if move.seat]
    assert all(awaited(review.decide_again(place)).endswith("as in the game.") for place in places)
    older = Review(profile, replace(profile.saved.record, edition="0"))
    assert "have changed" in awaited(older.decide_again(places[0]))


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
    outcome = Outcomes(np.array([scores]), moons)
    assert points_of(random_hand(rules, 0, 0).view(0), outcome).tolist() == [points]


@pytest.mark.parametrize("preset", ["black-maria", "five", "partners", "spot"])
def test_a_hint_is_a_legal_move_with_words_under_other_rules(preset):
    hand = random_hand(Rules(preset), 3, len(Rules(preset).pack) - 12)
    views = (then.view(move.seat) for then, move in reversed([*hand.history()]))
    view = next(v for v in views if len({card.suit for card in v.legal}) > 1 and not v.is_decided)
    view.check(cards := (choices := grading.judge(view))[0].cards)
    assert (words := advice_at(view, choices)).startswith(f"Hint: {cards[0].face}")
    assert words.endswith(".")
