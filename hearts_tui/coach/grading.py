"""Grades a decision by playing each choice out on deals that fit what the player knew."""

from collections.abc import Sequence

import numpy as np

from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.coach.comparison import fears_queen, first_place
from hearts_tui.players.neural.bits import Flags, Ints
from hearts_tui.players.neural.lookahead import (
    Outcomes,
    candidates,
    mean_and_error,
    stand_in,
    try_moves,
    worth,
)
from hearts_tui.players.neural.sampling import cost_of_a_deal
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, never, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

SEED = 1
"""Not the expert's seed, so that the grader is a second opinion."""
PASSES_SHOWN = 5
FIRST_BUDGET = 12_000
SECOND_BUDGET = 22_000
"""Cards played in imagination: on every choice, then on those that look better than the move."""
CLOSER_LOOKS = 2
BEYOND_DOUBT = 4
"""The second budget is spent in parts, and not on a loss already this many errors clear."""
LEAST_LOSS = 1.0
CLEAR = 2.5
"""A mistake loses a point in 26 or more, by at least this many standard errors."""


def grade(view: SeatView, played: Cards, stop: Stop = never, also: Sequence[Cards] = ()) -> Grade:
    """Every card is tried; of the passes, the one made, the policy's best and those in `also`."""
    rng = np.random.default_rng(stream_for(view, SEED).getrandbits(64))
    cards_left, least = len(view.hand) + len(view.out), LEAST_LOSS * stakes_of(view.rules).scale
    if view.must_pass:
        tried_as = {move: move for move in (played, *list(candidates(view))[:PASSES_SHOWN], *also)}
    else:
        tried_as = {(card,): (stand_in(view, card),) for card in view.legal}
    own, moves = tried_as[played], list(dict.fromkeys(tried_as.values()))

    def deals(budget: int, moves: list[Cards]) -> int:
        return min(max(budget // (len(moves) * cards_left + cost_of_a_deal(view)), 40), 400)

    tried = try_moves(view, moves, deals(FIRST_BUDGET, moves), rng, stop)
    gains = {move: gain_of(view, tried[own], tried[move]) for move in moves if move != own}
    rivals = sorted(gains, key=gains.__getitem__, reverse=True)[:2]
    for _ in range(CLOSER_LOOKS):
        rivals = [move for move in rivals if gains[move][0] + 2 * gains[move][1] > least]
        if not rivals or gains[rivals[0]][0] - BEYOND_DOUBT * gains[rivals[0]][1] > least:
            break
        closer = [own, *rivals]
        count = deals(SECOND_BUDGET, closer) // CLOSER_LOOKS
        for move, more in try_moves(view, closer, count, rng, stop).items():
            tried[move] += more
        gains |= {move: gain_of(view, tried[own], tried[move]) for move in rivals}

    baseline = float(points_of(view, tried[own]).mean())
    choices = {
        move: choice_of(view, move, baseline - gains.get(stand, (0, 0))[0], tried[stand])
        for move, stand in tried_as.items()
    }
    ranked = tuple(sorted(choices.values(), key=lambda choice: choice.order))
    for move in sorted(rivals, key=gains.__getitem__, reverse=True):
        gain, error = gains[move]
        # A card that costs points can still be the way to win the game.
        game_gain, game_error = mean_and_error(worth(view, tried[move]) - worth(view, tried[own]))
        if gain >= max(least, CLEAR * error) and game_gain > game_error:
            better = next(choice for choice in ranked if tried_as[choice.cards] == move)
            return Grade(0, choices[played], ranked, better)
    return Grade(0, choices[played], ranked)


def points_of(view: SeatView, outcomes: Outcomes) -> Ints:
    """The player's score. A moon always counts off for its shooter, and on for the rest."""
    rules, scores, moons = view.rules, outcomes.scores, outcomes.moons
    sides = rules.seats // len(rules.side(0))
    bonuses = sum(rules.values.values()) - rules.moon_points
    excess = scores[:, :sides].sum(axis=1) - bonuses  # what a moon has put on or taken off in all
    shift = np.where(moons[:, 0], -np.maximum(excess, 0) // (sides - 1), np.maximum(-excess, 0))
    return np.asarray(scores[:, 0] + shift * moons.any(axis=1))


def gain_of(view: SeatView, own: Outcomes, other: Outcomes) -> tuple[float, float]:
    """The points that the other move saves, over the deals that both have met."""
    return mean_and_error(points_of(view, own) - points_of(view, other))


def choice_of(view: SeatView, cards: Cards, points: float, outcomes: Outcomes) -> Choice:
    own_moon = outcomes.moons[:, 0]
    other_moon, leader = outcomes.moons.any(axis=1) & ~own_moon, first_place(view)
    queen = outcomes.took_queen & ~own_moon & fears_queen(view)
    columns: list[Flags | Ints] = [queen, own_moon, other_moon]
    if leader is not None:
        columns.append(outcomes.scores[:, view.rules.clockwise(view.seat).index(leader)])
    return Choice(cards, round(points, 2), *(round(float(each.mean()), 2) for each in columns))
