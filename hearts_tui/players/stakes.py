"""The scoring cards of any rules, grouped by whether they act as the queen, hearts or the jack."""

from functools import lru_cache
from statistics import fmean, median_low
from typing import NamedTuple

from hearts_tui.rules.cards import Cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.switches import SWITCHES

USUAL_MOON = 26
USUAL_QUEEN = 13
MOON_IN_SIGHT = 1 / 3
"""With this share of the penalty cards, one side alone is visibly going for the moon."""
STANDS_OUT = 3
"""A card counts as a queen if it is worth this many times the median penalty card."""
CLASSIC_SWITCHES = {
    *("passing", "removed", "points_on_first_trick", "jack_of_diamonds", "handicap", "moon", "sun"),
    *("must_break_hearts", "queen_breaks_hearts", "hearts_instead_of_queen"),
    *("end_score", "exact_reset", "play_on_ties", "max_hands"),
}
"""The game is still the classic one however these are set."""


class Stakes(NamedTuple):
    """The cards that act as the queen, the hearts and the jack under some rules."""

    queens: Cards
    hearts: Cards
    jacks: Cards
    heart_value: float
    """The mean value of the `hearts`."""
    scale: float
    """The points at stake in a hand, as a multiple of the standard game's."""


@lru_cache(maxsize=32)
def stakes_of(rules: Rules) -> Stakes:
    values = rules.values
    penalties = sorted(rules.penalty_cards)
    middle = median_low([values[card] for card in penalties] or [1])
    bar = STANDS_OUT * middle if len(penalties) > 4 else 5
    queens = tuple(card for card in penalties if values[card] >= bar)
    hearts = tuple(card for card in penalties if card not in queens)
    jacks = tuple(card for card in rules.pack if values[card] < 0)
    at_stake = rules.moon_points or -sum(values.values()) or USUAL_MOON
    heart_value = fmean([values[card] for card in hearts] or [0])
    return Stakes(queens, hearts, jacks, heart_value, at_stake / USUAL_MOON)


@lru_cache(maxsize=32)
def is_classic(rules: Rules) -> bool:
    """Return whether four play alone, with the usual points, a moon and the 2♣ to open."""
    standard, others = PRESETS["standard"], set(SWITCHES) - CLASSIC_SWITCHES
    return rules.moon != "none" and all(getattr(rules, s) == getattr(standard, s) for s in others)
