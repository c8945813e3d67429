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

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import Flags, Floats, Ints, Words
from hearts_tui.players.neural.features import CARD_BITS, CLUE_BITS, TABLE_BITS, Encoder
from hearts_tui.players.neural.weights import HOUSE_WEIGHTS_FILE, WEIGHTS_FILE, WeightsError
from hearts_tui.players.stakes import is_classic
from hearts_tui.rules.house import Rules

FORMAT = 1
CONTEXT = 64
CASUAL_SLOT = 15
"""A number that no card has. There the guesser says whether the seat plays by habit."""
LAYERS = {
    "table1": (TABLE_BITS, 256),
    "table2": (256, 256),
    "context": (256, 4 * CONTEXT),
    "card1": (CARD_BITS, CONTEXT),
    "card2": (CONTEXT, 64),
    "card3": (64, 1),
    "saving1": (CONTEXT + CARD_BITS, 48),
    "saving2": (48, 1),
    "guess1": (CLUE_BITS, 256),
    "guess2": (256, 256),
    "guess3": (256, 3 * 64),
}
"""Inputs and outputs of each layer. The table gives each suit a context for its cards."""
OPTIONAL_LAYERS = "saving1", "saving2"
"""Weights that lack these layers can still play at `hard`, be a rival, or start a run."""
_STORED_AS = {"saving1": "hunch1", "saving2": "hunch2"}


class Offer(NamedTuple):
    """The cards to choose among at each table, flattened, with their features."""

    table: Words
    row: Ints
    card: Ints
    features: Words

    @classmethod
    def of(cls, encoder: Encoder, choices: Words) -> Self:
        row, card = bits.members(choices)
        return cls(encoder.table(), row, card, encoder.cards(row, card))

    def spread(self, logits: Floats) -> Floats:
        """Spread the offered cards' logits into a row of 64 for each table, with -inf elsewhere."""
        grid = np.full((len(self.table), 64), -np.inf, np.float32)
        grid[self.row, self.card] = logits
        return grid


class Guess(NamedTuple):
    """The guesser's chances for the three other seats, which are the last axis."""

    holds: Floats
    """The chance of holding each card, indexed by table, card number and seat."""
    casual: Floats
    """The chance of playing by habit and not like the policy, indexed by table and seat."""


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def _rectify(outputs: Floats) -> Floats:
    """Zero the negative outputs in place. An array of zeros is several times faster than a 0."""
    return np.maximum(outputs, np.zeros(outputs.shape, np.float32), out=outputs)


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
                    stored = _STORED_AS.get(name, name)
                    if name in OPTIONAL_LAYERS and stored not in file:
                        continue
                    arrays[name] = file[stored].astype(np.float32).reshape(shape)
                    arrays[name + "_bias"] = file[stored + "_bias"].astype(np.float32)
        except FileNotFoundError:
            raise WeightsError(path, "missing") from None
        except (OSError, EOFError, ValueError, LookupError, RuntimeError) as error:
            raise WeightsError(path, "damaged") from error
        except (zipfile.BadZipFile, zlib.error) as error:
            raise WeightsError(path, "damaged") from error
        return cls(arrays, origin)

    def save(self, path: Path) -> None:
        halves: dict[str, Any] = {
            _STORED_AS.get(name, name) + part: self.arrays[name + part].astype(np.float16)
            for name in LAYERS.keys() & self.arrays.keys()
            for part in ("", "_bias")
        }
        draft = path.with_suffix(".part.npz")
        np.savez_compressed(draft, origin=json.dumps({**self.origin, "format": FORMAT}), **halves)
        draft.replace(path)

    def _linear(self, name: str, inputs: Floats | Ints) -> Floats:
        outputs: Floats = inputs.astype(np.float32, copy=False) @ self.arrays[name]
        outputs += self.arrays[name + "_bias"]
        return outputs

    def _layer(self, name: str, inputs: Floats | Ints) -> Floats:
        return _rectify(self._linear(name, inputs))

    def _first_layer(self, name: str, words: Words) -> Floats:
        """Apply a layer to bits. Those that are the same in every row are added up only once."""
        weights, always = self.arrays[name], np.bitwise_and.reduce(words, keepdims=True)
        common = weights.compress(bits.unpack(always)[0], axis=0)
        outputs: Floats = np.ones((1, len(common)), np.float32) @ common
        outputs += self.arrays[name + "_bias"]
        if len(words) > 1:
            varying = np.flatnonzero(bits.unpack(np.bitwise_or.reduce(words) ^ always))
            inputs = bits.unpack(words)[:, varying].astype(np.float32)
            outputs = outputs + inputs @ weights.take(varying, axis=0)
        return _rectify(outputs)

    def _look(self, offer: Offer) -> tuple[Floats, Floats]:
        """Return each card's hidden values, which take in its table, and its own features."""
        table = self._first_layer("table1", offer.table)
        table += self._layer("table2", table)
        context = self._linear("context", table).reshape(-1, CONTEXT)
        features = bits.unpack(offer.features).astype(np.float32)
        card = self._linear("card1", features)
        card += context.take(offer.row * 4 + (offer.card >> 4), axis=0)
        return _rectify(card), features

    def _logits(self, card: Floats) -> Floats:
        return self._linear("card3", self._layer("card2", card))[:, 0]

    def logits(self, offer: Offer) -> Floats:
        """Return the policy's logit for each card on offer."""
        return self._logits(self._look(offer)[0])

    def logits_and_savings(self, offer: Offer, asked: Flags) -> tuple[Floats, Floats]:
        """Return the logit and the saving of each card on offer.

        A saving is the points that a card would save if everyone played on without a thought. It is
        left at 0 except at the tables asked about.
        """
        card, features = self._look(offer)
        (places,), savings = asked[offer.row].nonzero(), np.zeros(len(card), np.float32)
        seen = np.concatenate([card.take(places, axis=0), features.take(places, axis=0)], axis=1)
        savings[places] = self._linear("saving2", self._layer("saving1", seen))[:, 0]
        return self._logits(card), savings

    def guess(self, encoder: Encoder) -> Guess:
        hidden = self._first_layer("guess1", encoder.clues())
        hidden += self._layer("guess2", hidden)
        logits = self._linear("guess3", hidden).reshape(-1, 3, 64)
        return Guess(
            softmax(logits.transpose(0, 2, 1)), 1 / (1 + np.exp(-logits[:, :, CASUAL_SLOT]))
        )


_loaded = cache(Network.load)


def network_for(rules: Rules) -> Network:
    return _loaded(WEIGHTS_FILE if is_classic(rules) else HOUSE_WEIGHTS_FILE)
