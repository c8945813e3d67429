"""Teaches savings: how each card turns out when all the seats play on without a thought.

That is roughly what a person sees at a glance, and what a program that samples games measures.
"""

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import NO_CARD, SUIT, Floats, Ints
from hearts_tui.players.neural.network import Offer
from hearts_tui.players.neural.simulator import Tables

RANDOM_DISCARDS = 0.2


def careless_cards(tables: Tables, rng: Generator) -> Ints:
    """Return a random legal card at each table. A discard is usually the queen or a heart."""
    cards = tables.legal()
    is_void = (tables.best != NO_CARD) & (cards & SUIT[tables.best] == 0)
    sheds = is_void & (rng.random(len(tables)) > RANDOM_DISCARDS)
    for points in tables.bit_rules.queens, tables.bit_rules.hearts:
        cards = np.where(sheds & (cards & points != 0), cards & points, cards)
    return bits.any_of(cards, rng.random(len(tables)))


class Playouts:
    """Copies of some positions, one for each card on offer, played on in step with the batch."""

    def __init__(self, tables: Tables, rng: Generator) -> None:
        self._rng = rng
        self._copies = tables.take(np.zeros(0, np.intp))
        self._begun: list[tuple[Floats, Ints]] = []

    def begin(self, tables: Tables, offer: Offer) -> Floats:
        """Start playouts, and return a zero for each card on offer, which `score` fills in."""
        points, copies = np.zeros(len(offer.card), np.float32), tables.take(offer.row)
        self._begun.append((points, copies.turn.copy()))
        copies.play(offer.card)
        self._play_to(copies.step)
        self._copies += copies
        return points

    def _play_to(self, step: int) -> None:
        if not len(self._copies):
            self._copies.step = step
        while self._copies.step < step:
            self._copies.play(careless_cards(self._copies, self._rng))

    def score(self) -> None:
        """Fill in the points that each card cost its player."""
        bit_rules = self._copies.bit_rules
        self._play_to(bit_rules.end)
        scores = self._copies.scores() / bit_rules.stakes.scale
        for points, seat in self._begun:
            points[:], scores = scores[np.arange(len(seat)), seat], scores[len(seat) :]


def savings_loss(savings: Tensor, points: Floats, row: Ints) -> Tensor:
    """Return the savings' mean squared error, counting only differences within a position."""
    errors, index, sizes = (
        savings + torch.from_numpy(points),
        torch.from_numpy(row),
        np.bincount(row),
    )
    means = torch.zeros(len(sizes)).index_add(0, index, errors) / torch.from_numpy(sizes)
    return (errors - means[index]).square().sum() / max(len(row), 1)
