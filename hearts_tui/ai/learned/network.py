"""The trained networks, run with NumPy, and their file."""

import json
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from hearts_tui.ai.learned import bits
from hearts_tui.ai.learned.bits import Floats, Ints, Words
from hearts_tui.ai.learned.features import CARD_BITS, CLUE_BITS, TABLE_BITS, Sight
from hearts_tui.ai.levels import WEIGHTS_FILE, WeightsError

FORMAT = 1
CONTEXT = 64
LAYERS = {
    "table1": (TABLE_BITS, 256),
    "table2": (256, 256),
    "context": (256, 4 * CONTEXT),
    "card1": (CARD_BITS, CONTEXT),
    "card2": (CONTEXT, 64),
    "card3": (64, 1),
    "guess1": (CLUE_BITS, 256),
    "guess2": (256, 256),
    "guess3": (256, 3 * 64),
}
"""Inputs and outputs of each layer. The table gives each suit a context for its cards."""


class Offer(NamedTuple):
    """The cards to choose among at each table, flattened, with their features."""

    table: Words
    row: Ints
    card: Ints
    features: Words

    @classmethod
    def of(cls, sight: Sight, choices: Words) -> Self:
        row, card = bits.members(choices)
        return cls(sight.table(), row, card, sight.cards(row, card))

    def spread(self, merits: Floats) -> Floats:
        """One merit for each card as a row of 64 for each table."""
        grid = np.full((len(self.table), 64), -np.inf, np.float32)
        grid[self.row, self.card] = merits
        return grid


def softmax(merits: Floats) -> Floats:
    odds = np.exp(merits - merits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@dataclass(frozen=True)
class Network:
    """The policy, which rates cards, and the guesser, which places the unseen ones."""

    arrays: Mapping[str, Floats]
    origin: Mapping[str, Any]
    """The commands, seeds and numbers of deals that made the weights."""

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with path.open("rb") as stream, np.load(stream, allow_pickle=False) as file:
                origin = json.loads(str(file["origin"]))
                if origin["format"] != FORMAT:
                    raise ValueError(f"format {origin['format']}")
                arrays = {}
                for name, shape in LAYERS.items():
                    arrays[name] = file[name].astype(np.float32).reshape(shape)
                    arrays[name + "_bias"] = file[name + "_bias"].astype(np.float32)
        except FileNotFoundError:
            raise WeightsError(path, "missing") from None
        except (OSError, EOFError, ValueError, LookupError, RuntimeError) as error:
            raise WeightsError(path, "damaged") from error
        except (zipfile.BadZipFile, zlib.error) as error:
            raise WeightsError(path, "damaged") from error
        return cls(arrays, origin)

    def save(self, path: Path) -> None:
        halves: dict[str, Any] = {name: a.astype(np.float16) for name, a in self.arrays.items()}
        draft = path.with_suffix(".part.npz")
        np.savez_compressed(draft, origin=json.dumps({**self.origin, "format": FORMAT}), **halves)
        draft.replace(path)

    def _linear(self, name: str, inputs: Floats | Ints) -> Floats:
        outputs: Floats = inputs.astype(np.float32, copy=False) @ self.arrays[name]
        outputs += self.arrays[name + "_bias"]
        return outputs

    def _layer(self, name: str, inputs: Floats | Ints) -> Floats:
        outputs = self._linear(name, inputs)
        return np.maximum(outputs, 0, out=outputs)

    def merits(self, offer: Offer) -> Floats:
        """The policy's logit for each of the 64 card numbers at each table."""
        table = self._layer("table1", bits.unpack(offer.table))
        table += self._layer("table2", table)
        context = self._linear("context", table).reshape(-1, CONTEXT)
        card = self._linear("card1", bits.unpack(offer.features))
        card += context.take(offer.row * 4 + (offer.card >> 4), axis=0)
        card = self._layer("card2", np.maximum(card, 0, out=card))
        return offer.spread(self._linear("card3", card)[:, 0])

    def whereabouts(self, sight: Sight) -> Floats:
        """The chance that each other seat holds each card: table, card number, seat - 1."""
        hidden = self._layer("guess1", bits.unpack(sight.clues()))
        hidden += self._layer("guess2", hidden)
        logits = self._linear("guess3", hidden).reshape(-1, 3, 64)
        return softmax(logits.transpose(0, 2, 1))


@cache
def shipped_network() -> Network:
    return Network.load(WEIGHTS_FILE)
