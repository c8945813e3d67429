"""What each style of play is trained to want."""

import numpy as np

from hearts_tui.players.neural.bits import Floats
from hearts_tui.players.neural.simulator import Style, Tables

POINTS_PER_UNIT = 10
MOON_BONUS = 20


def rewards(tables: Tables) -> Floats:
    """For each seat of each finished table."""
    scores, points, layout = tables.scores(), tables.points(), tables.layout
    opponents = ~layout.allies / (~layout.allies).sum(axis=0)
    lead, alone = scores @ opponents - scores, points @ opponents - points
    bonus = MOON_BONUS * layout.stakes.scale * tables.moons() * (tables.styles == Style.HUNTER)
    reward = np.where(tables.styles == Style.LONER, alone, lead + bonus)
    unit = POINTS_PER_UNIT * layout.stakes.scale * len(layout.rules.side(0))
    return np.asarray(reward / unit, np.float32)
