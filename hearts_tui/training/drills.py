"""Extra practice while a moon is on: every card on offer is tried on a copy of the table.

Such positions are rare, and one card can swing fifty points. A policy that learns only from the
cards that it plays grows sure of itself there before it has tried the others.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from hearts_tui.players.neural.bits import Flags, Floats, Ints
from hearts_tui.players.neural.network import Offer
from hearts_tui.players.neural.simulator import LearnedStyle, Pile, Tables
from hearts_tui.training.models import Policy
from hearts_tui.training.rewards import COST_OF_A_MOON_LET_THROUGH, rewards

FIRST_STEP = 20
LEAST_TAKEN = 2
"""A drill needs one side to have this many penalty cards, and the others none."""
SHARE = 0.5
HOUSE_SHARE = 0.12
"""The shares of such positions that are drilled. Under house rules they are less rare."""
WEIGHT = 0.35
SHARPNESS = 3.0
"""At its best, a card's log odds are this many times the log of its gains over its losses."""


class _Drill(NamedTuple):
    gains: Floats
    tried: Ints
    """The places in `gains` of the cards tried, one for each copy."""
    seat: Ints
    chosen: Ints
    """For each copy, the index of the copy on which the chosen card was tried."""


def _wants_drill(tables: Tables) -> Flags:
    bit_rules = tables.bit_rules
    taken = np.bitwise_count(tables.piles[:, : bit_rules.sides, Pile.TAKEN] & bit_rules.penalties)
    moon_is_on = taken.max(axis=1) == np.maximum(taken.sum(axis=1), LEAST_TAKEN)
    moon_is_on &= bit_rules.rules.can_shoot(1)
    is_main = tables.styles[np.arange(len(tables)), tables.turn] == LearnedStyle.MAIN
    return np.asarray(moon_is_on & is_main & (tables.step >= FIRST_STEP))


class Drills:
    """The copies of the tables on which drills are played, in step with the batch."""

    def __init__(self, tables: Tables, rng: Generator) -> None:
        self._rng = rng
        self._copies = tables.take(np.zeros(0, np.intp))
        self._first_cards: Ints = np.zeros(0, np.intp)
        self._drills: list[_Drill] = []

    def begin(self, tables: Tables, offer: Offer, chosen: Ints) -> Floats:
        """Start drills, and return a zero for each card on offer.

        `score` later fills in the gains of the cards that were tried.
        """
        gains = np.zeros(len(offer.card), np.float32)
        share = SHARE if tables.bit_rules.is_classic else HOUSE_SHARE
        drilled = _wants_drill(tables) & (self._rng.random(len(tables)) < share)
        tried = np.flatnonzero(drilled[offer.row])
        row, self._first_cards = offer.row[tried], offer.card[tried]
        is_chosen = np.flatnonzero(self._first_cards == chosen[row])
        partner = is_chosen[np.searchsorted(row[is_chosen], row)]
        self._drills.append(_Drill(gains, tried, tables.turn[row], partner))
        self._copies.step = tables.step
        self._copies += tables.take(row)
        return gains

    def play(self, policy: Policy) -> None:
        """Take one step: new copies play the card to be tried, and the rest the favourite."""
        if count := len(self._copies):
            older = count - len(self._first_cards)
            cards = policy.favourites(self._copies, np.arange(count) < older)
            cards[older:], self._first_cards = self._first_cards, self._first_cards[:0]
            self._copies.play(cards)

    def score(self, moon_cost: float = COST_OF_A_MOON_LET_THROUGH) -> None:
        sizes = np.cumsum([len(drill.tried) for drill in self._drills])
        for drill, reward in zip(
            self._drills, np.split(rewards(self._copies, moon_cost), sizes), strict=False
        ):
            own = reward[np.arange(len(reward)), drill.seat]
            drill.gains[drill.tried] = own - own[drill.chosen]


def drill_loss(preference: Tensor, gains: Tensor) -> Tensor:
    """Return a loss that pulls each card above or below the chosen one, by how it did."""
    wrong_way = functional.softplus(-gains.sign() * preference / SHARPNESS)
    return WEIGHT * SHARPNESS * (gains.abs() * wrong_way).sum()
