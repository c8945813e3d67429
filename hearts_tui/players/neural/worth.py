"""What the end of a hand is worth to the mover: its points, and what they do to the game."""

import numpy as np

from hearts_tui.players.neural.bit_rules import bit_rules_of
from hearts_tui.players.neural.bits import Flags, Floats, Ints
from hearts_tui.players.neural.lookahead import Outcomes
from hearts_tui.players.neural.network import softmax
from hearts_tui.players.neural.position import relative
from hearts_tui.rules.house import Rules
from hearts_tui.rules.view import SeatView

POINTS_A_HAND = 8.5
"""How fast the highest total tends to climb."""
SPREAD_A_HAND = 6.5
"""How far one more hand tends to shuffle the totals, as the scale of a softmax.

Both are for the standard game, and grow with the points at stake for each side."""
WORTH_OF_A_WIN = 55
WORTH_OF_A_POINT = 0.45
"""The worth of one point of lead over the others.

Judging by the chance of winning alone, one of four equal players would gamble too much, and play
would be aimless once the game is won or lost.
"""
WORTH_OF_A_MOON_STOPPED = 7
"""The extra cost of letting another seat shoot the moon.

A moon sets the other seats back too, so by the totals alone it is no worse than the queen. A player
who reasons so lets moons through that any person would stop.
"""
WORTH_OF_OWN_POINT = 1.2
"""What one point fewer is worth to the mover early in a game, given the figures above."""
MOST_FOR_A_CHANCE = 2
"""A better chance may also make up for the points that it costs, up to this multiple of itself."""


def chance_of_winning(rules: Rules, totals: Ints, number: int | None) -> Floats:
    """Return the chance that each row's first seat wins, after the hand with this number.

    A tie shares the win. With no number, the game goes on whatever the totals are, and has no limit
    of hands.
    """
    bit_rules = bit_rules_of(rules)
    scale = bit_rules.stakes.scale * 4 / bit_rules.sides
    hands_to_go = (rules.end_score - totals.max(axis=1, keepdims=True)) / (POINTS_A_HAND * scale)
    if number and rules.max_hands:
        hands_to_go = np.minimum(hands_to_go, rules.max_hands - number - 0.5)
    spread = SPREAD_A_HAND * scale * np.sqrt(np.maximum(hands_to_go, 0) + 0.5)
    if number:
        spread[bit_rules.ends_game(totals, number)] = 0.01
    return softmax(-totals[:, : bit_rules.sides] / spread)[:, 0]


def worth(view: SeatView, outcomes: Outcomes) -> Floats:
    """Return what each outcome is worth to the mover, in units of about a point early in a game."""
    scores, bit_rules = outcomes.scores, bit_rules_of(view.rules)
    is_idle, own = idle_moons(view, outcomes), scores[:, 0]
    left_to_each = (sum(view.rules.values.values()) - own) / (bit_rules.sides - 1)
    lead = np.where(is_idle, left_to_each, scores[:, ~bit_rules.allies[0]].mean(axis=1)) - own
    is_mooned = outcomes.moons.any(axis=1) & ~outcomes.moons[:, 0] & ~is_idle
    moon = np.where(is_mooned, WORTH_OF_A_MOON_STOPPED * bit_rules.stakes.scale, 0)
    return np.asarray(WORTH_OF_A_POINT * lead + _worth_of_winning(view, scores) - moon)


def idle_moons(view: SeatView, outcomes: Outcomes) -> Flags:
    """Return which outcomes are moons that count only for the mover's own score.

    The game ends with this hand anyway, and the points that such a moon gives the others do not
    change the mover's place.
    """
    bit_rules, totals = bit_rules_of(view.rules), relative(view, view.scores)
    after = bit_rules.totals_after(totals, outcomes.scores)
    without = bit_rules.totals_after(totals, outcomes.scores * bit_rules.allies[0])
    ends = bit_rules.ends_game(after, view.number) & bit_rules.ends_game(without, view.number)
    is_same = np.sign(after - after[:, :1]) == np.sign(without - without[:, :1])
    return np.asarray(outcomes.moons.any(axis=1) & ends & is_same.all(axis=1))


def worth_of_the_standing(view: SeatView, scores: Ints, other: Ints) -> Floats:
    """Return the points that the totals add to one move's gain over another, on each shared deal.

    Points already stand for the chance that they would bring at the start of a game, so that is
    taken off. What is left only ever counts for the move that really has the better chance, and
    where the chance is the same either way nothing is added.
    """
    deals = min(len(scores), len(other))
    ends = scores[:deals], other[:deals]
    gain = np.subtract(*(_worth_of_winning(view, end) for end in ends))
    usual = np.subtract(*(chance_of_winning(view.rules, end, None) for end in ends))
    usual *= WORTH_OF_A_WIN * bit_rules_of(view.rules).stakes.scale
    most = MOST_FOR_A_CHANCE * gain
    beyond = np.clip(gain - usual, np.minimum(most, 0), np.maximum(most, 0))
    return np.asarray(beyond / WORTH_OF_OWN_POINT)


def _worth_of_winning(view: SeatView, scores: Ints) -> Floats:
    bit_rules = bit_rules_of(view.rules)
    after = bit_rules.totals_after(relative(view, view.scores), scores)
    chance = chance_of_winning(view.rules, after, view.number)
    return WORTH_OF_A_WIN * bit_rules.stakes.scale * chance
