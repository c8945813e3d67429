"""The Muon optimiser, at the precision that suits the processor.

torch's own always multiplies in sixteen bits, which takes most of a run's time on a processor
that has no instructions for them.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from hearts_tui.training.models import fast_maths

MOMENTUM = 0.9
WEIGHT_DECAY = 0.03
STEP_SIZE = 0.2
"""The root mean square of a step at a rate of one, which is about Adam's."""
QUINTIC = 3.4445, -4.775, 2.0315
"""Keller Jordan's polynomial; each application draws the singular values towards one."""


def _evened_out(matrix: Tensor) -> Tensor:
    """Return the matrix with all its singular values brought near one."""
    if matrix.shape[0] > matrix.shape[1]:
        return _evened_out(matrix.T).T
    linear, cubic, quintic = QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    with fast_maths():
        for _ in range(4):
            square = matrix @ matrix.T
            higher = torch.addmm(square, square, square, beta=cubic, alpha=quintic)
            matrix = torch.addmm(matrix, higher, matrix, beta=linear)
    return matrix.float()


class Muon(torch.optim.Optimizer):
    def __init__(self, groups: Iterable[dict[str, Any]]) -> None:
        super().__init__(groups, {"lr": 0.0})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weights in group["params"]:
                if weights.grad is None:
                    continue
                trend = self.state[weights].setdefault("trend", torch.zeros_like(weights))
                trend.lerp_(weights.grad, 1 - MOMENTUM)
                direction = _evened_out(weights.grad.lerp(trend, MOMENTUM))
                size = group["lr"] * STEP_SIZE * max(weights.shape) ** 0.5
                weights.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(direction, alpha=size)
