"""Tries moves on imagined deals, with the policy playing every seat to the end of the hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import BIT, Flags, Floats, Ints, Words
from hearts_tui.players.neural.habits import among_equals
from hearts_tui.players.neural.hard import equals_of, favourites, logits
from hearts_tui.players.neural.network import network_for, softmax
from hearts_tui.players.neural.position import relative, table_of
from hearts_tui.players.neural.sampling import sample_deals
from hearts_tui.players.neural.simulator import Tables
from hearts_tui.players.thinking import Stop, check
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView

PASS_BEAM = 8


def candidates(view: SeatView) -> dict[Cards, float]:
    """Return each distinct card, or the best passes, with the policy's chance, best first."""
    network, tables = network_for(view.rules), table_of(view)
    beam: dict[Cards, float] = {(): 1.0}
    for _ in range(PASS_SIZE if view.must_pass else 1):
        chances = softmax(logits(network, tables).astype(float))
        grown: dict[Cards, float] = {}
        paths = {}
        for row, (picked, chance) in enumerate(beam.items()):
            for number in np.flatnonzero(chances[row]).tolist():
                move = tuple(sorted((*picked, bits.CARD[number])))
                grown[move] = grown.get(move, 0) + chance * float(chances[row, number])
                paths[move] = row, number
        ranked = sorted(grown, key=grown.__getitem__, reverse=True)
        beam = {move: grown[move] for move in ranked[: PASS_BEAM if view.must_pass else None]}
        if view.must_pass:
            rows, numbers = np.array([paths[move] for move in beam]).T
            tables = tables.take(rows)
            tables.play(numbers)
    return beam


def stand_in(view: SeatView, card: Card) -> Card:
    """Return the candidate that stands for a card: the lowest of its run of equals."""
    return equals_of(view, card)[0]


@dataclass(frozen=True)
class Outcomes:
    """How one move ended on each imagined deal. Seats count from the mover."""

    scores: Ints
    moons: Flags

    def __add__(self, more: Self) -> Self:
        pairs = zip(vars(self).values(), vars(more).values(), strict=True)
        return type(self)(*(np.concatenate(pair) for pair in pairs))

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, deals: slice | Flags) -> Self:
        return type(self)(*(column[deals] for column in vars(self).values()))


@dataclass(frozen=True)
class Playouts(Outcomes):
    """Outcomes, with the tricks that led to them. The first column is the trick of the move.

    Once no points are left to take, the tricks are empty.
    """

    tricks: Words
    own_cards: Ints
    best_cards: Ints
    winners: Ints


class _Scribe:
    """Plays cards at the tables, and notes each trick."""

    def __init__(self, tables: Tables) -> None:
        self._tables, seats = tables, tables.bit_rules.seats
        self._first = max(tables.step, 0) // seats
        shape = tables.bit_rules.rules.hand_size - self._first, len(tables)
        self._tricks = np.zeros(shape, np.uint64)
        self._own, self._best, self._winners = np.zeros((3, *shape), np.intp)

    def play(self, card: Ints) -> None:
        tables = self._tables
        if tables.step >= 0:
            trick = tables.step // tables.bit_rules.seats - self._first
            np.copyto(self._own[trick], card, where=tables.turn == 0)
            if tables.place == tables.bit_rules.seats - 1:
                wins = BIT[card] & bits.ABOVE[tables.best] != 0
                self._tricks[trick] = tables.trick | BIT[card]
                self._best[trick] = np.where(wins, card, tables.best)
                self._winners[trick] = np.where(wins, tables.turn, tables.winner)
        tables.play(card)

    def playouts(self, view: SeatView) -> Playouts:
        scores = self._tables.scores(relative(view, view.scores), view.number)
        notes = self._tricks.T, self._own.T, self._best.T, self._winners.T
        return Playouts(scores, self._tables.moons(), *notes)


def try_moves(
    view: SeatView, moves: Sequence[Cards], deals: int, rng: Generator, stop: Stop
) -> dict[Cards, Playouts]:
    """Play each move out on the same imagined deals, so that luck cancels between them."""
    network = network_for(view.rules)
    tables = sample_deals(view, network, deals, rng)
    deal_at = np.tile(np.arange(deals), len(moves))
    tables = tables.take(deal_at)
    scribe = _Scribe(tables)
    for cards in zip(*moves, strict=True):
        scribe.play(np.repeat([bits.NUMBER[card] for card in cards], deals))
    while not tables.is_over and tables.points_left().any():
        check(stop)
        if tables.step < 0:
            # The others pick without seeing the mover's pass, so once for each deal will do.
            choice = favourites(network, tables.take(np.arange(deals)))[deal_at]
        else:
            choice = favourites(network, tables)
        scribe.play(among_equals(tables, choice, rng.random(deals)[deal_at]))
    played = scribe.playouts(view)
    return {move: played[n * deals : (n + 1) * deals] for n, move in enumerate(moves)}


def mean_and_error(samples: Floats | Ints) -> tuple[float, float]:
    return float(samples.mean()), float(samples.std() / np.sqrt(len(samples) - 1))
