"""Plays the moves of a position out on imagined deals, and compares them."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.causes import Gap, points_of
from hearts_tui.coach.grading import SLIGHT, choice_of
from hearts_tui.players.neural.bits import Floats
from hearts_tui.players.neural.lookahead import mean_and_error, stand_in, try_moves
from hearts_tui.players.neural.worth import worth_of_the_standing
from hearts_tui.players.thinking import never, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

GAP = 2.0
"""Every good move beats every other by this many points."""
AS_GOOD = 0.8


class Trial:
    """The moves of a position, played out on the same imagined deals.

    A move's cost is as the coach counts it: its points, and what the totals add to them.
    """

    def __init__(self, view: SeatView, moves: Sequence[Cards], deals: int, seed: int) -> None:
        stands = {move: move if view.must_pass else (stand_in(view, move[0]),) for move in moves}
        rng = np.random.default_rng(stream_for(view, seed).getrandbits(64))
        tried = try_moves(view, list(dict.fromkeys(stands.values())), deals, rng, never)
        self.view, self.outcomes = view, {move: tried[stand] for move, stand in stands.items()}
        points = {move: points_of(view, outcomes) for move, outcomes in self.outcomes.items()}
        cheapest = self.outcomes[min(points, key=lambda move: points[move].mean())].scores
        self._costs: dict[Cards, Floats] = {
            move: points[move] - worth_of_the_standing(view, outcomes.scores, cheapest)
            for move, outcomes in self.outcomes.items()
        }

    def cost(self, move: Cards) -> float:
        return float(self._costs[move].mean())

    def points(self, move: Cards) -> float:
        return float(points_of(self.view, self.outcomes[move]).mean())

    @property
    def ranked(self) -> list[Cards]:
        """The moves, best first. Among equal cards, the highest is first."""
        return sorted(self._costs, key=lambda move: (self.cost(move), -move[-1].rank))

    @property
    def good(self) -> list[Cards]:
        ranked = self.ranked
        return [move for move in ranked if self.cost(move) <= self.cost(ranked[0]) + AS_GOOD]

    def choice(self, move: Cards) -> Choice:
        best, points = self.ranked[0], self.points(move)
        game = self.cost(move) - points - (self.cost(best) - self.points(best))
        choice = choice_of(self.view, move, points, self.outcomes[move], self.outcomes[best])
        game = round(game, 2) if abs(game) >= SLIGHT else 0
        return replace(choice, game=game, cause=self.gap(best, move).cause())

    def gap(self, good: Cards, bad: Cards) -> Gap:
        return Gap(self.view, self.outcomes[good], self.outcomes[bad])

    def is_clear(self, good: Sequence[Cards], margin: float = 0) -> bool:
        """Return whether the good moves beat the rest by `GAP` plus `margin` standard errors.

        They must also be twice that many errors ahead in all.
        """
        bad = [move for move in self._costs if move not in good]
        gaps = [mean_and_error(self._costs[b] - self._costs[g]) for g in good for b in bad]
        return bool(gaps) and all(g >= max(GAP + margin * e, 2 * margin * e) for g, e in gaps)

    def is_clear_in_points(self, good: Sequence[Cards]) -> bool:
        """Return whether the good moves beat the rest by `GAP` in points, ignoring the totals."""
        bad = [move for move in self._costs if move not in good]
        return min(map(self.points, bad)) - max(map(self.points, good)) >= GAP + 0.01
