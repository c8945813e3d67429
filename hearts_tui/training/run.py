"""A training run: its plan, its population, and its checkpoints."""

import copy
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from hearts_tui.players.neural.bits import Ints
from hearts_tui.players.neural.network import Network
from hearts_tui.players.neural.simulator import LearnedStyle, Tables
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.training.learning import Learner
from hearts_tui.training.mixtures import rules_for
from hearts_tui.training.models import Critic, Policy
from hearts_tui.training.rewards import COST_OF_A_MOON_LET_THROUGH
from hearts_tui.training.selfplay import CASUAL, RIVAL, TrainingBatch, deal, play_batch
from hearts_tui.training.watching import watch_batch

CHECKPOINT_EVERY = 40
"""How many batches are played between checkpoints."""
PARTS = 2
"""The policy learns from this many sets of rules in each batch."""
SNAPSHOTS = 24
"""How many copies of itself a run adds to its population."""
RECENT_SNAPSHOTS = 8
WARMING_UP = 8
"""How many batches the learning rates take to rise at the start."""
CATCHING_UP = 80
"""How many batches a new critic has before a trained policy moves at its full rate."""
WATCHED_PART = 10
"""A run ends by watching its finished policy for one batch in this many."""
CRITIC_RATE = 0.003
LAST_TRACE_DECAY = 0.85
"""The λ at the end of a run.

Leaning on the critic learns fastest, but trusting outcomes more at the end sheds its bias.
"""
SELF_PLAY_SHARE = 0.2
HOUSE_SELF_PLAY_SHARE = 0.45
"""The shares of tables at which the learner has every seat. A short run learns more from those."""
MIXED_TABLE = {
    LearnedStyle.MAIN: 0.42,
    LearnedStyle.HUNTER: 0.08,
    LearnedStyle.LONER: 0.02,
    RIVAL: 0.3,
    CASUAL: 0.18,
}


@dataclass(frozen=True)
class Plan:
    """What a run does. It is kept in the checkpoint and in the weights."""

    deals: int
    seed: int = 1
    batch: int = 1024
    rate: float = 0.003
    entropy_bonus: float = 0.025
    trace_decay: float = 0.7
    start: str | None = None
    rivals: tuple[str, ...] = ()
    exploit: bool = False
    keep_policy: bool = False
    house: bool = False
    mostly: str | None = None

    @property
    def batches(self) -> int:
        return -(-self.deals // self.batch)

    @property
    def played(self) -> int:
        """How many of the batches teach the policy. The rest teach the guesser and the savings."""
        if self.keep_policy:
            return 0
        return self.batches - (0 if self.exploit else self.batches // WATCHED_PART)


class Run:
    """Trains in a folder, and carries on from the checkpoint there if it finds one."""

    def __init__(self, folder: Path, plan: Plan, command: str) -> None:
        self.folder, self.plan, self.command = folder, plan, command
        torch.manual_seed(plan.seed)
        self.learner = Learner(Policy(), Critic())
        self.rivals = [Policy.of(Network.load(Path(path))) for path in plan.rivals]
        self.earlier: list[dict[str, Any]] = []
        self.batches_done = 0
        if plan.start:
            self._start_from(Path(plan.start))
        if (folder / "checkpoint.pt").exists():
            saved = _read_checkpoint(folder)
            if Plan(*saved["plan"].values()) != plan:
                raise HeartsError(f"{folder} holds a run with other settings: {saved['command']}")
            self.learner.restore(saved["learner"])
            self.batches_done = saved["batches_done"]
        folder.mkdir(parents=True, exist_ok=True)
        self.snapshots = [
            Policy.of(Network.load(path)) for path in sorted(folder.glob("snapshot-*[0-9].npz"))
        ]

    def _start_from(self, start: Path) -> None:
        """Begin with another run's networks, or with bare weights and a new critic."""
        network = Network.load(start / "weights.npz" if start.is_dir() else start)
        self.earlier = list(network.origin.get("runs", []))
        self.learner.policy.load_state_dict(Policy.of(network).state_dict())
        if start.is_dir():
            self.learner.critic.load_state_dict(_read_checkpoint(start)["learner"][1])

    def train(self) -> Iterator[dict[str, float]]:
        """Play and learn batch after batch, yielding a report on each."""
        plan = self.plan
        while self.batches_done < plan.batches:
            rng = np.random.default_rng([plan.seed, self.batches_done])
            report = self._play(rng) if self.batches_done < plan.played else self._watch(rng)
            self.batches_done += 1
            if self.batches_done % max(plan.batches // SNAPSHOTS, 1) == 0:
                self._snapshot()
            if self.batches_done % CHECKPOINT_EVERY == 0 or self.batches_done == plan.batches:
                self.save()
            yield report

    def _play(self, rng: np.random.Generator) -> dict[str, float]:
        """Teach the policy from one batch. A trained one waits for a new critic to catch up."""
        plan, learner, done = self.plan, self.learner, self.batches_done
        left, parts = 1 - done / plan.played, []
        decay = left * plan.trace_decay + (1 - left) * LAST_TRACE_DECAY
        moon_cost = 0 if plan.exploit else COST_OF_A_MOON_LET_THROUGH  # an exploiter wants points
        for part in range(done * PARTS, (done + 1) * PARTS):
            tables, roles, rival = self._deal(part, plan.batch // PARTS, rng)
            networks = learner.policy, learner.critic, rival
            parts.append(play_batch(tables, roles, networks, decay, rng, moon_cost))
        lessons, pace = TrainingBatch.joined(parts), _pace(done, plan.played)
        waits = Path(plan.start or "").suffix == ".npz"
        policy_pace = min(pace, ((done + 1) / CATCHING_UP) ** 3) if waits else pace
        rates = plan.rate * policy_pace, CRITIC_RATE * pace
        report = learner.study(lessons, rates, plan.entropy_bonus * (0.15 + 0.85 * left), rng)
        return report | {"moons": float(lessons.moons.mean())}

    def _watch(self, rng: np.random.Generator) -> dict[str, float]:
        plan = self.plan
        tables, roles, _ = self._deal(self.batches_done, plan.batch, rng)
        roles[roles == RIVAL] = CASUAL  # look-ahead imagines every stranger as one of the crowd
        seen = watch_batch(tables, roles, self.learner.policy, rng)
        pace = _pace(self.batches_done - plan.played, plan.batches - plan.played)
        return self.learner.observe(seen, (plan.rate * pace, 0), rng)

    def _deal(self, part: int, count: int, rng: np.random.Generator) -> tuple[Tables, Ints, Policy]:
        """Return some tables, who sits where, and which frozen network is the rival."""
        if self.plan.exploit:
            arrangements = rng.integers(1, 15, size=(count, 1)) >> np.arange(4) & 1
            return (
                deal(Rules(), count, rng),
                np.where(arrangements, LearnedStyle.MAIN, RIVAL),
                self.rivals[0],
            )
        rules = rules_for(part, rng, house=self.plan.house, mostly=self.plan.mostly)
        tables = deal(rules, count, rng)
        roles = rng.choice(list(MIXED_TABLE), tables.styles.shape, p=list(MIXED_TABLE.values()))
        share = HOUSE_SELF_PLAY_SHARE if self.plan.house else SELF_PLAY_SHARE
        roles[rng.random(count) < share] = LearnedStyle.MAIN
        frozen = self.snapshots[-RECENT_SNAPSHOTS:]
        if self.rivals and (not frozen or rng.random() < 0.5):
            frozen = self.rivals
        return tables, roles, frozen[rng.integers(len(frozen))] if frozen else self.learner.policy

    def _network(self) -> Network:
        deals = self.batches_done * self.plan.batch
        run = {"command": self.command, "seed": self.plan.seed, "deals": deals}
        return self.learner.policy.to_network({"runs": [*self.earlier, run]})

    def _snapshot(self) -> None:
        self._network().save(self.folder / f"snapshot-{self.batches_done:06}.npz")
        self.snapshots.append(copy.deepcopy(self.learner.policy))

    def save(self) -> None:
        self._network().save(self.folder / "weights.npz")
        saved = {
            "plan": asdict(self.plan),
            "command": self.command,
            "batches_done": self.batches_done,
            "learner": self.learner.state(),
        }
        draft = self.folder / "checkpoint.part"
        torch.save(saved, draft)
        draft.replace(self.folder / "checkpoint.pt")


def _pace(done: int, batches: int) -> float:
    """Return the share of a learning rate in force. It rises quickly, then falls to nothing."""
    return min((done + 1) / WARMING_UP, 1.01 - done / batches)


def _read_checkpoint(folder: Path) -> dict[str, Any]:
    try:
        return dict(torch.load(folder / "checkpoint.pt", weights_only=True))
    except Exception as error:  # torch raises half a dozen kinds for a damaged file
        raise HeartsError(f"the checkpoint in {folder} is missing or damaged") from error
