"""What each style of play is trained to want."""

import numpy as np

from hearts_tui.players.neural.bits import Floats
from hearts_tui.players.neural.simulator import Style, Tables

POINTS_PER_UNIT = 10
MOON_BONUS = 20


def rewards(tables: Tables) -> Floats:
    """For each seat of each finished table."""
    scores, points = tables.scores(), tables.points()
    lead = (scores.sum(axis=1, keepdims=True) - scores) / 3 - scores
    alone = (points.mean(axis=1, keepdims=True) - points) * 4 / 3
    bonus = MOON_BONUS * tables.moons() * (tables.styles == Style.HUNTER)
    reward = np.where(tables.styles == Style.LONER, alone, lead + bonus)
    return np.asarray(reward / POINTS_PER_UNIT, np.float32)
