"""What each style of play is trained to want."""

import numpy as np

from hearts_tui.players.neural.bits import Floats
from hearts_tui.players.neural.simulator import LearnedStyle, Tables

POINTS_PER_UNIT = 10
MOON_BONUS = 20
COST_OF_A_MOON_LET_THROUGH = 11
"""What another's moon costs beyond the lead that it takes away.

By the lead over the mean of the others, it is no worse than the queen. But a game is won by beating
the best of them, which makes the moon about four points worse. The rest makes a seat stop it at
the price of twenty points, as a person would, and not leave it to the other two. With fewer than
four sides there is less to add, and with two the lead is all that counts.
"""


def rewards(tables: Tables, moon_cost: float = COST_OF_A_MOON_LET_THROUGH) -> Floats:
    """Return the reward for each seat of each finished table."""
    scores, points, bit_rules = tables.scores(), tables.points(), tables.bit_rules
    opponents = ~bit_rules.allies / (~bit_rules.allies).sum(axis=0)
    lead, alone = scores @ opponents - scores, points @ opponents - points
    moons = tables.moons()
    bonus = MOON_BONUS * (moons & (tables.styles == LearnedStyle.HUNTER))
    cost = moon_cost * (moons.any(axis=1, keepdims=True) & ~moons)
    cost = cost * min(bit_rules.sides / 2 - 1, 1)
    lead += (bonus - cost) * bit_rules.stakes.scale
    reward = np.where(tables.styles == LearnedStyle.LONER, alone, lead)
    unit = POINTS_PER_UNIT * bit_rules.stakes.scale * len(bit_rules.rules.side(0))
    return np.asarray(reward / unit, np.float32)
