"""Plays batches of hands and turns them into lessons."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import Floats, Ints, Words
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import FIRST_PLAYOUT_PLAYER, among_equals, seat_casual_players
from hearts_tui.players.neural.network import Offer
from hearts_tui.players.neural.simulator import LearnedStyle, Tables
from hearts_tui.rules.house import Rules
from hearts_tui.training.drills import Drills
from hearts_tui.training.models import Critic, Policy, critic_features, fast_maths
from hearts_tui.training.rewards import COST_OF_A_MOON_LET_THROUGH, rewards

RIVAL, CASUAL = len(LearnedStyle), len(LearnedStyle) + 1
"""The role of a seat is one of the learner's styles, a frozen network, or that with habits."""


@dataclass(frozen=True)
class TrainingBatch:
    """The learner's decisions in one batch of hands, and how they turned out."""

    table: Words
    choices: Words
    card_features: Words
    chosen: Ints
    log_chance: Floats
    critic: Words
    value: Floats
    advantage: Floats
    drill_gains: Floats
    """For each card on offer in a drill, how much better it did than the one chosen."""
    moons: bits.Flags
    """For each seat in the main style, whether it shot the moon."""

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*map(np.concatenate, columns))


def deal(rules: Rules, count: int, rng: Generator) -> Tables:
    """Return fresh tables, each with any pass of the rules' cycle and any dealer."""
    pack = np.tile(bits.BIT[[bits.NUMBER[card] for card in rules.pack]], (count, 1))
    hands = rng.permuted(pack, axis=1).reshape(count, rules.seats, -1).sum(axis=2)
    offsets = rng.choice([rules.pass_offset(way) for way in rules.pass_cycle], count)
    return Tables.deal(rules, hands, offsets, rng.integers(rules.seats, size=count))


def take_seats(tables: Tables, roles: Ints, crowd: int, rng: Generator) -> None:
    """Give each seat its role. Those who play by habit come from the first of the crowd."""
    tables.styles = np.where(roles >= RIVAL, LearnedStyle.MAIN, roles).astype(np.uint8)
    seat_casual_players(tables, roles == CASUAL, rng, crowd)


@torch.no_grad()
def play_batch(
    tables: Tables,
    roles: Ints,
    networks: tuple[Policy, Critic, Policy],
    trace_decay: float,
    rng: Generator,
    moon_cost: float = COST_OF_A_MOON_LET_THROUGH,
) -> TrainingBatch:
    """Play the tables out. `networks` are the learner, its critic and the rival.

    The learner never meets those who go by playouts. They resemble the programs that it is measured
    against, and a policy trained to beat them would spoil that measure.
    """
    policy, critic, rival = networks
    take_seats(tables, roles, FIRST_PLAYOUT_PLAYER, rng)
    steps: list[dict[str, NDArray[Any]]] = []
    drills = Drills(tables, rng)
    with fast_maths():
        while not tables.is_over:
            choices = tables.choices()
            is_rival = roles[np.arange(len(tables)), tables.turn] >= RIVAL
            card = rival.favourites(tables, is_rival)
            rows = np.flatnonzero(tables.matters(choices) & ~is_rival)
            if len(rows):
                encoder = Encoder(tables.take(rows))
                offer = Offer.of(encoder, choices[rows])
                card[rows], log_chance = policy.draw(offer, rng)
                gains = drills.begin(encoder.tables, offer, card[rows])
                seen = critic_features(encoder, offer.table, roles[rows])
                steps.append(
                    {
                        "rows": rows,
                        "seats": encoder.seats,
                        "table": offer.table,
                        "choices": choices[rows],
                        "card_features": offer.features,
                        "chosen": card[rows],
                        "log_chance": log_chance,
                        "drill_gains": gains,
                        "critic": seen,
                        "value": critic(seen).numpy(),
                    }
                )
            tables.play(among_equals(tables, card, rng.random(len(tables))))
            drills.play(policy)
    drills.score(moon_cost)
    _look_back(steps, rewards(tables, moon_cost), trace_decay)
    names = set(TrainingBatch.__dataclass_fields__) - {"moons"}
    columns = {name: np.concatenate([step[name] for step in steps]) for name in names}
    return TrainingBatch(**columns, moons=tables.moons()[roles == LearnedStyle.MAIN])


def _look_back(steps: Sequence[dict[str, NDArray[Any]]], outcome: Floats, decay: float) -> None:
    """Store in each step its λ-return for all four slots, and the mover's advantage."""
    for step in reversed(steps):
        where = step["rows"][:, None], step["seats"]
        expected, step["value"] = step["value"], outcome[where]
        step["advantage"] = (step["value"] - expected)[:, 0]
        outcome[where] = decay * step["value"] + (1 - decay) * expected
