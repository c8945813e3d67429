"""Plays the moves of a position out on imagined deals, and compares them."""

from collections.abc import Sequence

import numpy as np

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.grading import choice_of, points_of
from hearts_tui.players.neural.bits import Floats
from hearts_tui.players.neural.lookahead import mean_and_error, stand_in, try_moves, worth
from hearts_tui.players.thinking import never, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

GAP, ERRORS = 2.0, 3.0
"""Every good move beats every other by this many points, and this many standard errors."""
AS_GOOD = 0.8


class Trial:
    """A move costs its points; or, `for_the_game`, what it loses of the game's worth in points."""

    def __init__(
        self, view: SeatView, moves: Sequence[Cards], deals: int, seed: int, for_the_game: bool
    ) -> None:
        stands = {move: move if view.must_pass else (stand_in(view, move[0]),) for move in moves}
        rng = np.random.default_rng(stream_for(view, seed).getrandbits(64))
        tried = try_moves(view, list(dict.fromkeys(stands.values())), deals, rng, never)
        self.view, self.outcomes = view, {move: tried[stand] for move, stand in stands.items()}
        self._costs: dict[Cards, Floats] = {
            move: -worth(view, outcomes) if for_the_game else points_of(view, outcomes) * 1.0
            for move, outcomes in self.outcomes.items()
        }

    def cost(self, move: Cards) -> float:
        return float(self._costs[move].mean())

    @property
    def ranked(self) -> list[Cards]:
        """Best first; and of equal cards the highest."""
        return sorted(self._costs, key=lambda move: (self.cost(move), -move[-1].rank))

    @property
    def good(self) -> list[Cards]:
        ranked = self.ranked
        return [move for move in ranked if self.cost(move) <= self.cost(ranked[0]) + AS_GOOD]

    def choice(self, move: Cards) -> Choice:
        outcomes = self.outcomes[move]
        return choice_of(self.view, move, float(points_of(self.view, outcomes).mean()), outcomes)

    def is_clear(self, good: Sequence[Cards], margin: float = 0) -> bool:
        """Whether these beat the rest by the whole gap, with `margin` standard errors to spare."""
        bad = [move for move in self._costs if move not in good]
        gaps = [mean_and_error(self._costs[b] - self._costs[g]) for g in good for b in bad]
        return bool(gaps) and all(g >= max(GAP + margin * e, ERRORS * e) for g, e in gaps)

    def is_best_for_the_game(self, good: Sequence[Cards]) -> bool:
        gains = {move: worth(self.view, tried).mean() for move, tried in self.outcomes.items()}
        return bool(min(gains[m] for m in good) > max(gains[m] for m in gains if m not in good))
