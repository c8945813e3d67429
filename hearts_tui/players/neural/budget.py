"""How many moves and deals the expert tries. It counts cards played in imagination, never time."""

from hearts_tui.players.neural.sampling import cost_of_a_deal
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView

BUDGET = 16_000
HARD_BUDGET = 40_000
"""Cards for one decision, and for the few where much is still at stake after a first look."""
PARTNERS_SHARE = 0.7
"""Of the larger budget. Between partners a moon is so often on that hard decisions are not few."""
LOW_STAKE = 0.02
HIGH_STAKE = 0.5
"""Under the first, the search ends. Over the second, the decision is a hard one."""
ROUND_COST = 130
"""A round, however small, takes as long as this many more tables would."""
LEAST_MOVES = 3
FIRST_SHARE = 0.8
"""More moves are tried where this share of the budget pays for their first deals."""
FIRST_DEALS = 40
LEAST_DEALS = 32
MOST_DEALS = 800
GROWTH = 5
"""A round has at most this many deals for each one before it."""


class Budget:
    """Plans the rounds of one search. A table costs one for each card left to play on it."""

    def __init__(self, view: SeatView) -> None:
        played = sum(len(trick.cards) for trick in view.tricks)
        self.cards_left = (
            len(view.rules.pack) - played + PASS_SIZE * view.rules.seats * view.must_pass
        )
        self._dealing = cost_of_a_deal(view) / self.cards_left
        self._hard = int(HARD_BUDGET * (PARTNERS_SHARE if view.rules.partners else 1))
        self._tables = 0.0
        self._deals = 0

    @property
    def most_moves(self) -> int:
        tables = FIRST_SHARE * BUDGET / self.cards_left - ROUND_COST
        return max(LEAST_MOVES, int(tables / FIRST_DEALS - self._dealing))

    def first_round(self, moves: int) -> int:
        """Its deals. It takes the whole budget, unless enough would be left for a useful second."""
        both = self._cost(moves, FIRST_DEALS) + self._cost(2, 2 * LEAST_DEALS)
        if both * self.cards_left <= BUDGET:
            return self._spend(moves, FIRST_DEALS)
        return self._spend(moves, max(LEAST_DEALS, self._affordable(moves, BUDGET)))

    def next_round(self, moves: int, stake: float) -> int:
        """Its deals, or 0. The stake is the gain to expect from knowing the best move for sure."""
        affordable = self._affordable(moves, self._hard if stake > HIGH_STAKE else BUDGET)
        deals = min(GROWTH * self._deals, MOST_DEALS - self._deals, affordable)
        return self._spend(moves, deals) if stake > LOW_STAKE and deals >= LEAST_DEALS else 0

    def _cost(self, moves: int, deals: int) -> float:
        return ROUND_COST + deals * (moves + self._dealing)

    def _affordable(self, moves: int, budget: int) -> int:
        tables = budget / self.cards_left - self._tables - ROUND_COST
        return int(tables / (moves + self._dealing))

    def _spend(self, moves: int, deals: int) -> int:
        self._tables += self._cost(moves, deals)
        self._deals += deals
        return deals
