"""Defines the bits that tell the networks about a card, a trick and the rules.

"Queens", "hearts" and "jacks" are whichever cards play those parts under the rules in force.
"""

from functools import lru_cache

import numpy as np

from hearts_tui.players.neural.bit_rules import BitRules
from hearts_tui.players.neural.bits import ABOVE, ALL, BELOW, BIT, JACK, SUIT
from hearts_tui.players.neural.tallies import ANY, Tallies

OTHERS = 1, 2, 3
SPARE_BITS = np.array(
    [1 << 16 * suit + bit for suit in range(4) for bit in (13, 14, 15)], np.uint64
)
"""The bits that no card uses. Beside a set of cards, they describe rules that are not classic."""
_SWITCH_SHIFT = 2
_CLOCK_SHIFT = 34


class FeatureBits:
    """The layout of the features under one set of rules. Get one from `feature_bits_of`."""

    def __init__(self, bit_rules: BitRules) -> None:
        rules = bit_rules.rules
        self.jacks = bit_rules.jacks or JACK
        """Where no card is a bonus, the J♦ is still marked, and a switch says that it is plain."""
        self.card = _about_a_card(bit_rules.queens, self.jacks)
        self.trick = _about_the_best_card(bit_rules.queens, bit_rules.hearts, self.jacks)
        switches = (
            rules.points_on_first_trick,
            rules.must_break_hearts,
            rules.queen_breaks_hearts,
            rules.hearts_instead_of_queen,
            bool(bit_rules.jacks),
        )
        self.switches = sum(on << bit for bit, on in enumerate(switches, _SWITCH_SHIFT))
        house = (
            rules.seats == 3,
            rules.seats == 5,
            rules.partners,
            len({rules.values[card] for card in bit_rules.stakes.hearts}) > 1,
            len(bit_rules.stakes.queens) > 1,
            not rules.can_shoot(1),
            rules.no_tricks_bonus,
        )
        self.house = np.array(house) @ SPARE_BITS[: len(house)]


feature_bits_of = lru_cache(maxsize=32)(FeatureBits)


def clock(step: int, place: int, trick: int) -> int:
    """Return the bits for the pick of the pass, or for the place in the trick and its number."""
    moment = 1 << step % 3 if step < 0 else 8 << place
    return (moment | ((1 << trick) - 1) << 7 | (step < 0) << 19) << _CLOCK_SHIFT


def _about_a_card(queens: np.uint64, jacks: np.uint64) -> Tallies:
    return Tallies(
        ("out", BELOW & jacks, ANY),
        ("held", SUIT & queens, ANY),
        ("out", BELOW & queens, ANY),
        ("out", ABOVE & queens, ANY),
        ("passed", BELOW, ANY),
        ("passed", ABOVE, ANY),
        ("received", BIT, ANY),
        ("highest duck", BIT, ANY),
        ("leads", BIT, ANY),
        ("follows", BIT, ANY),
        ("sure to win", BIT, ANY),
        ("beats", BIT, ANY),
        *((f"likely {seat}", BELOW, ANY) for seat in OTHERS),
        *((f"likely {seat}", ABOVE, ANY) for seat in OTHERS),
        *((f"possible {seat}", SUIT, ANY) for seat in OTHERS),
        ("out", SUIT, (1, 2, 3, 4, 6, 8)),
        ("held", BELOW, (1, 2, 3, 4)),
        ("held", ABOVE, (1, 2, 3)),
        ("out", BELOW, (1, 2, 3, 4, 5, 7)),
        ("out", ABOVE, (1, 2, 3, 4, 6)),
        ("all", BIT & jacks, ANY),
        ("all", BIT & queens, ANY),
        ("all", BELOW, tuple(range(1, 14))),
        *(("all", BIT & SUIT[16 * suit], ANY) for suit in range(4)),
    )


def _about_the_best_card(queens: np.uint64, hearts: np.uint64, jacks: np.uint64) -> Tallies:
    """Return the tallies for a trick's best card.

    The bits of the style and the switches lie below these, and those of the clock above.
    """
    return Tallies(
        ("breakers", ALL, ANY),
        ("received and held", queens, ANY),
        ("trick", jacks, ANY),
        ("trick", queens, ANY),
        ("trick", hearts, (1, 2, 3)),
        ("all", BELOW, (3, 6, 9, 11)),
        ("held", BELOW, (1, 2)),
        ("held", ABOVE, (1, 2)),
        ("out", BELOW, (1, 2, 3, 5)),
        ("out", ABOVE, (1, 2, 3, 5)),
        *(("all", BIT & SUIT[16 * suit], ANY) for suit in range(4)),
        start=7,
    )
