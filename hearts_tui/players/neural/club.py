"""The `club` level: sound card play that wakes up late to a moon, and falls back on old habits."""

from hearts_tui.players import normal
from hearts_tui.players.neural import hard
from hearts_tui.players.neural.simulator import LearnedStyle
from hearts_tui.players.plain_errors import prudent
from hearts_tui.players.thinking import stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

BY_RULE_OF_THUMB = 0.45
"""The share of this level's moves that it makes as `normal` would, while it has no moon in mind."""
WAKES_AT = 4
"""This level notices a moon, its own or another's, once one side alone has this many penalties."""


def choose(view: SeatView, among: Cards, seed: int) -> Cards:
    count = Count(view)
    if count.moon_runner is not None and count.penalties[count.moon_runner] >= WAKES_AT:
        return hard.choose(view, among, seed)
    if stream_for(view, seed + 1).random() < BY_RULE_OF_THUMB:
        return normal.choose(count, prudent(view))
    return hard.choose(view, among, seed, LearnedStyle.LONER)
