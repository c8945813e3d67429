"""The networks in torch: the two that ship, and the critic, which exists only here."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor, nn

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import Flags, Floats, Ints, Words, suits
from hearts_tui.players.neural.features import Encoder, standing
from hearts_tui.players.neural.habits import follows_playouts, leanings
from hearts_tui.players.neural.network import CONTEXT, LAYERS, Network, Offer
from hearts_tui.players.neural.simulator import Pile, Tables
from hearts_tui.players.neural.slots import in_slots
from hearts_tui.players.neural.tallies import count, gauge

CRITIC_BITS = 13 * 64


_BYTES = bits.unpack(np.arange(256, dtype=np.uint64))[:, :8]
_BFLOAT_BYTES = _BYTES * np.int16(0x3F80)


def _padded(array: NDArray[Any]) -> NDArray[Any]:
    """Round the rows up to one of a few sizes: torch compiles a product for each new shape."""
    grain = max(1 << len(array).bit_length() >> 4, 32)
    return np.concatenate([array, np.zeros((-len(array) % grain, *array.shape[1:]), array.dtype)])


def inputs(words: Words) -> Tensor:
    """Return the bits of each row as numbers, followed by some rows of padding."""
    words = _padded(words)
    if not torch.is_autocast_enabled("cpu"):
        return torch.from_numpy(bits.unpack(words)).float()
    halves = _BFLOAT_BYTES.take(words.view(np.uint8), axis=0, mode="clip")
    return torch.from_numpy(halves.reshape(len(words), -1)).view(torch.bfloat16)


def fast_maths() -> torch.autocast:
    """Return a context that multiplies in sixteen bits, on processors where that is much faster."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def _best_places(offer: Offer, liking: Floats) -> Ints:
    """Return where in the offer each table's best-liked card is."""
    starts = np.flatnonzero(np.diff(offer.row, prepend=-1))
    is_top = liking == np.maximum.reduceat(liking, starts)[offer.row]
    return np.asarray(np.maximum.reduceat(np.arange(len(liking)) * is_top, starts))


class Policy(nn.Module):
    """The trainable twin of `Network`; a test holds the two together."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleDict({name: nn.Linear(*shape) for name, shape in LAYERS.items()})

    @classmethod
    def of(cls, network: Network) -> Self:
        policy = cls()
        state = policy.layers.state_dict()
        for name in LAYERS.keys() & network.arrays.keys():
            state[f"{name}.weight"] = torch.tensor(network.arrays[name].T)
            state[f"{name}.bias"] = torch.tensor(network.arrays[f"{name}_bias"])
        policy.layers.load_state_dict(state)
        return policy

    def to_network(self, origin: Mapping[str, Any]) -> Network:
        state, arrays = self.layers.state_dict(), {}
        for name in LAYERS:
            arrays[name] = state[f"{name}.weight"].numpy().T.copy()
            arrays[f"{name}_bias"] = state[f"{name}.bias"].numpy().copy()
        return Network(arrays, origin)

    def forward(self, offer: Offer) -> Tensor:
        """Return the log of the chance of choosing each card on offer."""
        return self._log_chances(offer, self._look(offer)[0])

    def with_savings(self, offer: Offer) -> tuple[Tensor, Tensor]:
        """Return each card's log chance and its saving. The savings do not train the policy."""
        card, features = self._look(offer)
        hidden = self.layers["saving1"](torch.cat([card.detach(), features], dim=1)).relu_()
        savings = self.layers["saving2"](hidden)[: len(offer.row), 0].float()
        return self._log_chances(offer, card), savings

    def _look(self, offer: Offer) -> tuple[Tensor, Tensor]:
        """Return each card's hidden values, which take in its table, and its own features."""
        layers = self.layers
        table = layers["table1"](inputs(offer.table)).relu_()
        table = table + layers["table2"](table).relu_()
        context = layers["context"](table).reshape(-1, CONTEXT)
        own_suit = torch.from_numpy(_padded(offer.row * 4 + (offer.card >> 4)))
        features = inputs(offer.features)
        return layers["card1"](features).add_(context.index_select(0, own_suit)).relu_(), features

    def _log_chances(self, offer: Offer, card: Tensor) -> Tensor:
        row, zeros = torch.from_numpy(offer.row), torch.zeros(len(offer.table))
        card = self.layers["card2"](card).relu_()
        logits: Tensor = self.layers["card3"](card)[: len(row), 0].float()
        top = zeros.scatter_reduce(0, row, logits.detach(), "amax", include_self=False)
        logits = logits - top[row]
        return logits - zeros.index_add(0, row, logits.exp()).log().index_select(0, row)

    def draw(self, offer: Offer, rng: Generator) -> tuple[Ints, Floats]:
        """Draw a card at each table by the policy's chances, and return it with its log chance."""
        log_chances = self(offer).numpy()
        chosen = _best_places(offer, log_chances + rng.gumbel(size=len(offer.card)))
        return offer.card[chosen], log_chances[chosen]

    def favourites(self, tables: Tables, asked: Flags | bool = True) -> Ints:
        """Return the favourite card at the tables asked about, and a legal card at the rest."""
        choices = tables.choices()
        cards = bits.lowest(choices) & 63
        if len(rows := np.flatnonzero(tables.matters(choices) & asked)):
            encoder = Encoder(tables.take(rows))
            offer = Offer.of(encoder, choices[rows])
            if follows_playouts(encoder.tables).any():
                log_chances, savings = (column.numpy() for column in self.with_savings(offer))
            else:
                log_chances, savings = self(offer).numpy(), np.zeros(len(offer.row), np.float32)
            liking = log_chances + leanings(encoder.tables, offer, savings)
            cards[rows] = offer.card[_best_places(offer, liking)]
        return cards

    def guess(self, clues: Words) -> Tensor:
        """Return the logits of who holds each card, indexed by table, seat - 1 and card number."""
        hidden = self.layers["guess1"](inputs(clues)).relu_()
        hidden = hidden + self.layers["guess2"](hidden).relu_()
        logits: Tensor = self.layers["guess3"](hidden)
        return logits[: len(clues)].float().reshape(-1, 3, 64)


class Critic(nn.Module):
    """A network that sees every hand and predicts each seat's reward, from the seat on turn."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(CRITIC_BITS, 256)
        self.second = nn.Linear(256, 256)
        self.third = nn.Linear(256, 128)
        self.last = nn.Linear(128, 4)

    def forward(self, words: Words) -> Tensor:
        hidden = self.first(inputs(words)).relu_()
        hidden = hidden + self.second(hidden).relu_()
        values: Tensor = self.last(self.third(hidden).relu_())
        return values[: len(words)].float()


def open_hands(encoder: Encoder) -> Words:
    """Return the cards in each of the four slots. Picked cards count as received."""
    tables = encoder.tables
    hands = tables.piles[:, :, Pile.HELD]
    if tables.step < 0:
        hands = hands | tables.incoming()
    return in_slots(np.take_along_axis(hands, encoder.clockwise, axis=1))


def critic_features(encoder: Encoder, table: Words, roles: Ints) -> Words:
    """Return the critic's input: every hand, the players, the moment, and who sits where."""
    hands = open_hands(encoder)
    lengths = gauge(count(suits(hands)), *range(1, 9)).astype(np.uint8).reshape(len(hands), 16)
    seated = np.uint16(1) << np.take_along_axis(roles, encoder.seats, axis=1).astype(np.uint16)
    seated |= (
        np.uint16(256)
        * (count(encoder.tables.piles[:, :, Pile.PASSED]) == 3)[
            np.arange(len(hands))[:, None], encoder.seats
        ]
    )
    in_play = (encoder.held | encoder.out)[:, None]
    return np.column_stack(
        [
            hands,
            standing(hands, in_play),
            lengths.view(np.uint64),
            table[:, -2:],
            seated.view(np.uint64)[:, 0] | encoder.house(),
        ]
    )
