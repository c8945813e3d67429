"""Plays batches of hands and turns them into lessons."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import Floats, Ints, Words
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import among_equals, seat_casual_players
from hearts_tui.players.neural.network import Offer
from hearts_tui.players.neural.simulator import END, SEATS, SWITCHES, Style, Tables, switches_of
from hearts_tui.rules.house import PRESETS
from hearts_tui.training.drills import Drills
from hearts_tui.training.models import Critic, Policy, critic_features, fast_maths, open_hands
from hearts_tui.training.playouts import Playouts
from hearts_tui.training.rewards import rewards

CLUE_SHARE = 4
"""One position in this many also teaches the guesser."""
PRESET_SHARES = {"standard": 0.72, "psion": 0.09, "omnibus": 0.15, "shareware": 0.04}
SWITCH_FLIPS = 0.025
RIVAL, CASUAL = len(Style), len(Style) + 1
"""The role of a seat is one of the learner's styles, a frozen network, or that with habits."""


@dataclass(frozen=True)
class Lessons:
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
    careless_points: Floats
    """For each card on offer, what it cost in a careless playout; NaN where there was none."""
    clues: Words
    holders: Words
    casual: bits.Flags
    scores: Ints
    moons: bits.Flags


def deal(count: int, rng: Generator, *, varied: bool) -> Tables:
    """Fresh tables under the standard rules or, if varied, a mixture of presets and switches."""
    deck = bits.BIT[list(bits.CARD)]
    hands = rng.permuted(np.tile(deck, (count, 1)), axis=1).reshape(count, 4, 13).sum(axis=2)
    presets = [PRESETS[name] for name in PRESET_SHARES]
    which = rng.choice(len(presets), count, p=list(PRESET_SHARES.values())) * varied
    switches = np.array([switches_of(rules) for rules in presets])[which]
    switches ^= rng.random((count, len(SWITCHES))) < SWITCH_FLIPS * varied
    handicap = np.array([rules.handicap for rules in presets])[which]
    return Tables.deal(
        hands, rng.integers(4, size=count), switches, handicap[:, None] & (SEATS == 0)
    )


def take_seats(tables: Tables, roles: Ints, rng: Generator) -> None:
    tables.styles = np.where(roles >= RIVAL, Style.MAIN, roles).astype(np.uint8)
    seat_casual_players(tables, roles == CASUAL, rng)


@torch.no_grad()
def play_batch(
    tables: Tables,
    roles: Ints,
    networks: tuple[Policy, Critic, Policy],
    trace_decay: float,
    rng: Generator,
) -> Lessons:
    """Play the tables out. `networks` are the learner, its critic and the rival."""
    policy, critic, rival = networks
    take_seats(tables, roles, rng)
    steps: list[dict[str, NDArray[Any]]] = []
    drills, playouts = Drills(tables, rng), Playouts(tables, rng)
    with fast_maths():
        while tables.step < END:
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
                studied = (
                    rows[rng.integers(CLUE_SHARE) :: CLUE_SHARE] if tables.step > 0 else rows[:0]
                )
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
                        "careless_points": playouts.begin(encoder.tables, offer),
                        "critic": seen,
                        "value": critic(seen).numpy(),
                        **(clues_at(tables.take(studied)) if len(studied) else {}),
                    }
                )
            tables.play(among_equals(tables, card, rng.random(len(tables))))
            drills.play(policy)
    drills.score()
    playouts.score()
    _look_back(steps, rewards(tables), trace_decay)
    names = set(Lessons.__dataclass_fields__) - {"scores", "moons"}
    columns = {name: np.concatenate([s[name] for s in steps if name in s]) for name in names}
    return Lessons(**columns, scores=tables.scores(), moons=tables.moons())


def clues_at(tables: Tables) -> dict[str, NDArray[Any]]:
    """What the guesser is told, and the right answers."""
    encoder = Encoder(tables)
    casual = np.take_along_axis(tables.habits != 0, encoder.seats[:, 1:], axis=1)
    return {"clues": encoder.clues(), "holders": open_hands(encoder)[:, 1:], "casual": casual}


def _look_back(steps: Sequence[dict[str, NDArray[Any]]], outcome: Floats, decay: float) -> None:
    """Give each step its λ-return for all four seats, and the mover's advantage."""
    for step in reversed(steps):
        where = step["rows"][:, None], step["seats"]
        expected, step["value"] = step["value"], outcome[where]
        step["advantage"] = (step["value"] - expected)[:, 0]
        outcome[where] = decay * step["value"] + (1 - decay) * expected
