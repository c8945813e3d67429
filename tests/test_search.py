"""Where the expert spends its effort."""

from random import Random

import numpy as np
import pytest

from hearts_tui.players.neural import expert
from hearts_tui.players.neural.beliefs import Belief, stake
from hearts_tui.players.neural.expert import BUDGET, HARD_BUDGET
from hearts_tui.players.neural.lookahead import Outcomes, candidates, try_moves
from hearts_tui.players.thinking import never
from hearts_tui.rules.house import Rules
from tests.helpers import random_hand


def search(monkeypatch, moves, odds, points):
    """Search made-up moves that cost `points(move, deals)`. Gives the best, and each round."""
    hand, rounds = random_hand(Rules(), 1, moves), []

    def made_up(view, tried, deals, rng, stop):
        rounds.append((tried, deals))
        scores = {move: np.outer(points(move, deals), [1, 0, 0, 0]) for move in tried}
        return {move: Outcomes(taken, taken < 0) for move, taken in scores.items()}

    monkeypatch.setattr(expert, "candidates", lambda view: odds)
    monkeypatch.setattr(expert, "try_moves", made_up)
    beliefs = expert.weigh(hand.view(hand.due[0]), Random(0), never)
    return max(beliefs, key=beliefs.get), rounds


def toss_up(swing):
    """The other moves win or lose by turns, and come out level with the first."""
    return lambda move, deals: 13 + (move != "a") * swing * (-1) ** np.arange(deals)


def cards(rounds, moves):
    return sum(len(tried) * deals for tried, deals in rounds) * (56 - moves)


@pytest.mark.parametrize("moves", [20, 28, 36])
def test_only_a_close_choice_with_much_at_stake_gets_the_larger_budget(monkeypatch, moves):
    odds = dict.fromkeys("abcd", 0.25)
    _, calm = search(monkeypatch, moves, odds, toss_up(2))
    _, wild = search(monkeypatch, moves, odds, toss_up(13))
    assert cards(calm, moves) < BUDGET < cards(wild, moves) < HARD_BUDGET


def test_one_round_settles_a_clear_choice_even_against_the_policy(monkeypatch):
    odds = {"a": 0.999, "b": 0.001}
    best, rounds = search(monkeypatch, 36, odds, lambda move, deals: [13 * (move == "a")] * deals)
    assert (best, len(rounds)) == ("b", 1)


@pytest.mark.parametrize(("moves", "tried"), [(5, ["a", "b"]), (44, ["a", "b", "c"])])
def test_long_shots_are_tried_only_late_but_the_second_choice_always(monkeypatch, moves, tried):
    _, rounds = search(monkeypatch, moves, {"a": 1, "b": 1e-5, "c": 1e-6}, toss_up(1))
    assert rounds[0][0] == tried


def test_the_stake_is_the_gain_to_expect_from_knowing_the_best_move():
    gains = np.random.default_rng(0).normal(-0.5, 2, 100_000)
    expected = np.maximum(gains, 0).mean()
    assert stake([Belief(0, 0), Belief(-0.5, 2)]) == pytest.approx(expected, abs=0.01)
    assert stake([Belief(0, 0), Belief(0.5, 2)]) == pytest.approx(expected, abs=0.01)
    assert stake([Belief(0, 0), Belief(0, 0)]) == 0


@pytest.mark.parametrize("moves", [0, 9])
def test_a_move_turns_out_the_same_whichever_others_are_tried_with_it(moves):
    hand = random_hand(Rules(), 1, moves)
    view = hand.view(hand.due[0])
    first, *_, last = candidates(view)

    def scores(*tried):
        return try_moves(view, tried, 12, np.random.default_rng(0), never)[last].scores.tolist()

    assert scores(first, last) == scores(last)
