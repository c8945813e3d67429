"""Watches a finished policy play, for lessons that leave it as it is: guesses and savings."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray

from hearts_tui.players.neural.bits import Flags, Floats, Ints, Words
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import CROWD, among_equals
from hearts_tui.players.neural.network import Offer
from hearts_tui.players.neural.simulator import Tables
from hearts_tui.training.models import Policy, fast_maths, open_hands
from hearts_tui.training.playouts import Playouts
from hearts_tui.training.selfplay import CASUAL, take_seats

CLUE_SHARE = 0.6
"""The share of the policy's own decisions that teach the guesser."""
PLAYOUT_SHARE = 0.04
"""The share of positions that teach a saving."""


@dataclass(frozen=True)
class Sightings:
    """Positions with their hidden hands, and others with what each card cost in careless play."""

    clues: Words
    holders: Words
    casual: Flags
    table: Words
    choices: Words
    card_features: Words
    careless_points: Floats


def _clues_at(tables: Tables) -> dict[str, NDArray[Any]]:
    """Return what the guesser is told, and the right answers."""
    encoder = Encoder(tables)
    casual = np.take_along_axis(tables.habits != 0, encoder.seats[:, 1:], axis=1)
    return {"clues": encoder.clues(), "holders": open_hands(encoder)[:, 1:], "casual": casual}


@torch.no_grad()
def watch_batch(tables: Tables, roles: Ints, policy: Policy, rng: Generator) -> Sightings:
    take_seats(tables, roles, CROWD, rng)
    playouts, seen = Playouts(tables, rng), list[dict[str, NDArray[Any]]]()
    with fast_maths():
        while not tables.is_over:
            choices, draws = tables.choices(), rng.random(len(tables))
            matters = tables.matters(choices)
            decides = matters & (roles[np.arange(len(tables)), tables.turn] != CASUAL)
            if tables.step > 0 and len(rows := np.flatnonzero(decides & (draws < CLUE_SHARE))):
                seen.append(_clues_at(tables.take(rows)))
            if len(rows := np.flatnonzero(matters & (draws < PLAYOUT_SHARE))):
                tried = tables.take(rows)
                offer = Offer.of(Encoder(tried), choices[rows])
                seen.append(
                    {
                        "table": offer.table,
                        "choices": choices[rows],
                        "card_features": offer.features,
                        "careless_points": playouts.begin(tried, offer),
                    }
                )
            tables.play(among_equals(tables, policy.favourites(tables), rng.random(len(tables))))
    playouts.score()
    names = Sightings.__dataclass_fields__
    return Sightings(**{n: np.concatenate([s[n] for s in seen if n in s]) for n in names})
