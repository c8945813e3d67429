"""What the totals make of a hand: fewer points are never worse, unless they change a place."""

import json
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.app.playing import Playing
from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.arena.daily import DAILY_RULES, for_own_points
from hearts_tui.coach.causes import points_of
from hearts_tui.coach.grading import grade
from hearts_tui.formats.record import Record, read_record, write_record
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.lookahead import Outcomes
from hearts_tui.players.neural.worth import worth, worth_of_the_standing
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.house import Rules
from tests.coaching import verdict_on
from tests.helpers import Run, awaited, cases, random_hand

RECORD = read_record(json.dumps(cases("coach")[0]["record"]))
LOST, WON = (63, 5, 9, 1), (1, 63, 70, 80)
OWN_MOON, MOONED = (0, 26, 26, 26), (26, 0, 26, 26)


def decisions():
    own = ((hand.view(0), move.cards) for hand, move in RECORD.game.hand.history() if not move.seat)
    return [(view, cards) for view, cards in own if len(view.legal) > 1]


def standing(totals, rules=DAILY_RULES, number=4):
    return replace(random_hand(rules, 0, 0).view(0), scores=totals, number=number)


def outcomes(*rows):
    scores = np.array(rows)
    moons = (scores == 0) & (scores.sum(axis=1, keepdims=True) == 78)
    return Outcomes(scores, moons)


def test_in_a_game_that_is_settled_the_fewest_points_are_best():
    for view, played in decisions()[-4:]:
        lost, won = (grade(replace(view, scores=totals), played) for totals in (LOST, WON))
        points = [choice.points for choice in lost.choices]
        assert points == sorted(points) == [choice.points for choice in won.choices]
        assert {choice.game for choice in lost.choices + won.choices} == {0}
        assert "game" not in verdict_on(view, lost)
        assert choose(view, "expert") == choose(replace(view, scores=WON), "expert")
        if played == parse_cards("TH"):
            equals = played, parse_cards("JH")
            assert (lost.choices[0].cards in equals, choose(view, "expert") in equals) == (
                True,
                True,
            )
            assert verdict_on(view, lost) == "A good choice."
            assert grade(view, parse_cards("KH")).loss > 2


splits = st.lists(st.integers(0, 25), min_size=3, max_size=3).map(
    lambda cuts: tuple(np.diff([0, *sorted(cuts), 26]).tolist())
)
ends = splits.filter(lambda scores: 26 not in scores) | st.sampled_from([OWN_MOON, MOONED])
short_games = st.sampled_from([(DAILY_RULES, 4), (Rules(max_hands=1), 1), (Rules(end_score=10), 3)])


@given(short_games, st.sampled_from([LOST, WON]), ends, ends)
def test_where_no_place_can_change_coach_and_expert_count_own_points_alone(game, totals, one, two):
    view, both = standing(totals, *game), outcomes(one, two)
    assert worth_of_the_standing(view, outcomes(one).scores, outcomes(two).scores).tolist() == [0]
    assert points_of(view, both).tolist() == [one[0], two[0]]
    assert np.sign(np.diff(worth(view, both)).round(6)) == np.sign(one[0] - two[0])


def test_points_that_win_the_game_are_worth_taking():
    view, wins, loses = standing((10, 5, 60, 60)), outcomes((5, 21, 0, 0)), outcomes((0, 0, 26, 0))
    assert worth_of_the_standing(view, wins.scores, loses.scores) > 26
    assert worth(view, wins) > worth(view, loses)


def test_a_moon_still_counts_for_more_where_it_changes_a_place_or_the_game_goes_on():
    for view in (standing((40, 5, 30, 60)), standing(LOST, number=3), standing(LOST, Rules())):
        assert points_of(view, outcomes(OWN_MOON)).tolist() == [-26]


def test_at_the_start_of_a_game_the_totals_add_nothing():
    view = standing((0, 0, 0, 0), Rules(), 1)
    added = worth_of_the_standing(view, outcomes(OWN_MOON).scores, outcomes((13, 4, 9, 0)).scores)
    assert added == pytest.approx([0])


@pytest.mark.parametrize("number", [1, 3, 4])
def test_a_daily_deal_is_judged_by_the_players_own_points(number):
    view = for_own_points(standing((10, 5, 60, 60), number=number))
    assert (
        worth_of_the_standing(view, outcomes((5, 21, 0, 0)).scores, outcomes((0, 0, 25, 1)).scores)
        == 0
    )
    assert points_of(view, outcomes(OWN_MOON, MOONED)).tolist() == [0, 26]


def test_an_exported_daily_deal_is_still_judged_so_and_its_practice_too(home, quick_coach):
    game = replace(RECORD.game, start_scores=(10, 5, 9, 1), hands=())
    game = replace(game, hands=(replace(RECORD.game.hand, before=game.start_scores),))
    games = []
    for day in (None, date(2026, 3, 18)):
        review = Review(Run(home), read_record(write_record(Record(game, daily=day))))
        awaited(review.analyse(0))
        games.append({c.game for grade in review.analyses[0].grades for c in grade.choices})
    assert (games[0] != {0}, games[1]) == (True, {0})
    for graded in review.analyses[0].grades:
        practice = Playing(Run(home), review.practice(Place(0, graded.step)))
        if not practice.seat.view.is_decided:
            assert awaited(practice.hint()).cards == graded.choices[0].cards
