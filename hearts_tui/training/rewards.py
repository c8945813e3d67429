"""What each style of play is trained to want."""

import numpy as np

from hearts_tui.players.neural.bits import Floats
from hearts_tui.players.neural.simulator import LearnedStyle, Tables

POINTS_PER_UNIT = 10
MOON_BONUS = 20


def rewards(tables: Tables) -> Floats:
    """Return the reward for each seat of each finished table."""
    scores, points, bit_rules = tables.scores(), tables.points(), tables.bit_rules
    opponents = ~bit_rules.allies / (~bit_rules.allies).sum(axis=0)
    lead, alone = scores @ opponents - scores, points @ opponents - points
    bonus = (
        MOON_BONUS
        * bit_rules.stakes.scale
        * tables.moons()
        * (tables.styles == LearnedStyle.HUNTER)
    )
    reward = np.where(tables.styles == LearnedStyle.LONER, alone, lead + bonus)
    unit = POINTS_PER_UNIT * bit_rules.stakes.scale * len(bit_rules.rules.side(0))
    return np.asarray(reward / unit, np.float32)
