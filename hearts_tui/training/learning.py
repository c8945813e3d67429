"""One pass over a batch of lessons: PPO for the policy, and plain fitting for the rest."""

from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import Ints
from hearts_tui.players.neural.network import CASUAL_SLOT, Offer
from hearts_tui.training.drills import drill_loss
from hearts_tui.training.models import Critic, Policy, fast_maths
from hearts_tui.training.muon import Muon
from hearts_tui.training.playouts import savings_loss
from hearts_tui.training.selfplay import TrainingBatch
from hearts_tui.training.watching import Sightings

CLIP = 0.2
STEPS_A_BATCH = 9
STEPS_A_SIGHTING = 4


def _is_hidden(parameter: Tensor) -> bool:
    return parameter.ndim == 2 and min(parameter.shape) > 4


def _offer_at(lessons: TrainingBatch | Sightings, rows: Ints) -> tuple[Offer, Ints]:
    """Return the offers at some positions, and the indices of their cards among all the cards."""
    sizes = np.bitwise_count(lessons.choices).astype(np.intp)
    row, card = bits.members(lessons.choices[rows])
    shift = np.cumsum(sizes)[rows] - np.cumsum(sizes[rows])
    places = np.arange(len(row)) + shift[row]
    return Offer(lessons.table[rows], row, card, lessons.card_features[places]), places


class Learner:
    """The networks being trained. Muon moves the hidden matrices, and Adam the rest."""

    def __init__(self, policy: Policy, critic: Critic) -> None:
        self.policy, self.critic = policy, critic
        groups = [list(policy.parameters()), list(critic.parameters())]
        hidden = [{"params": [p for p in group if _is_hidden(p)]} for group in groups]
        rest = [{"params": [p for p in group if not _is_hidden(p)]} for group in groups]
        self.optimisers: list[torch.optim.Optimizer] = [
            Muon(hidden),
            torch.optim.Adam(rest, fused=True),
        ]

    def _parts(self) -> list[torch.nn.Module | torch.optim.Optimizer]:
        return [self.policy, self.critic, *self.optimisers]

    def state(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts()]

    def restore(self, state: list[dict[str, Any]]) -> None:
        for part, saved in zip(self._parts(), state, strict=True):
            part.load_state_dict(saved)

    def study(
        self,
        lessons: TrainingBatch,
        rates: tuple[float, float],
        entropy_bonus: float,
        rng: Generator,
    ) -> dict[str, float]:
        """Learn from every lesson once, and return the mean losses.

        `rates` are the policy's and the critic's.
        """
        report = []
        for rows in np.array_split(rng.permutation(len(lessons.choices)), STEPS_A_BATCH):
            with fast_maths():
                gain, entropy = self._policy_terms(lessons, rows)
                values = self.critic(lessons.critic[rows])
                error = functional.mse_loss(values, torch.from_numpy(lessons.value[rows]))
            self._step(error - gain - entropy_bonus * entropy, rates)
            report.append([entropy.item(), error.item()])
        return dict(zip(("entropy", "critic"), np.mean(report, axis=0), strict=True))

    def observe(
        self, seen: Sightings, rates: tuple[float, float], rng: Generator
    ) -> dict[str, float]:
        """Learn guesses and savings. No gradient of theirs reaches the policy."""
        parts = np.array_split(rng.permutation(len(seen.choices)), STEPS_A_SIGHTING)
        clues = np.array_split(rng.permutation(len(seen.clues)), STEPS_A_SIGHTING)
        report = []
        for rows, clue_rows in zip(parts, clues, strict=True):
            offer, places = _offer_at(seen, rows)
            with fast_maths():
                savings = self.policy.with_savings(offer)[1]
                misjudged = savings_loss(savings, seen.careless_points[places], offer.row)
                surprise = self._guessing_loss(seen, clue_rows)
            self._step(misjudged + surprise, rates)
            report.append([misjudged.item(), surprise.item()])
        return dict(zip(("saving", "guess"), np.mean(report, axis=0), strict=True))

    def _step(self, loss: Tensor, rates: tuple[float, float]) -> None:
        torch.autograd.backward(loss)
        for optimiser in self.optimisers:
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()

    def _policy_terms(self, lessons: TrainingBatch, rows: Ints) -> tuple[Tensor, Tensor]:
        offer, places = _offer_at(lessons, rows)
        row, card = offer.row, offer.card
        log_chances = self.policy(offer)
        chosen = torch.from_numpy(np.flatnonzero(card == lessons.chosen[rows][row]))
        ratio = (log_chances[chosen] - torch.from_numpy(lessons.log_chance[rows])).exp()
        advantage = torch.from_numpy(lessons.advantage[rows])
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        preference = log_chances - log_chances[chosen][row]
        regret = drill_loss(preference, torch.from_numpy(lessons.drill_gains[places]))
        entropy = -(log_chances.exp() * log_chances).sum() / len(rows)
        return gain.mean() - regret / len(rows), entropy

    def _guessing_loss(self, seen: Sightings, rows: Ints) -> Tensor:
        holders = torch.from_numpy(bits.unpack(seen.holders[rows])).reshape(-1, 3, 64)
        logits = self.policy.guess(seen.clues[rows])
        about_players = functional.binary_cross_entropy_with_logits(
            logits[:, :, CASUAL_SLOT],
            torch.from_numpy(seen.casual[rows]).float(),
            reduction="sum",
        )
        return (about_players - (logits.log_softmax(dim=1) * holders).sum()) / holders.sum()
