"""How many moves and deals a search tries. It counts cards played in imagination, never time."""

from hearts_tui.players.neural.sampling import cost_of_a_deal
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView

PARTNERS_SHARE = 0.7
"""The share of the larger budget used with partners, where moons make hard decisions common."""
ROUND_COST = 130
"""A round, however small, takes as long as this many more tables would."""
LEAST_MOVES = 3
FIRST_SHARE = 0.8
"""More moves are tried where this share of the budget pays for their first deals."""
FIRST_DEALS = 40
LEAST_DEALS = 32
GROWTH = 5
"""A round has at most this many deals for each one before it."""


class Budget:
    """Plans the rounds of one search. A table costs one for each card left to play on it.

    Any decision may spend `usual`, and a hard one `longest`. None has more than `most_deals`.
    """

    def __init__(self, view: SeatView, usual: int, longest: int, most_deals: int) -> None:
        played = sum(len(trick.cards) for trick in view.tricks)
        picks = PASS_SIZE * view.rules.seats if view.must_pass else 0
        self.cards_left = len(view.rules.pack) - played + picks
        self._dealing = cost_of_a_deal(view) / self.cards_left
        self._usual, self._most_deals = usual, most_deals
        self._longest = int(longest * (PARTNERS_SHARE if view.rules.partners else 1))
        self._tables = 0.0
        self._deals = 0

    @property
    def most_moves(self) -> int:
        tables = FIRST_SHARE * self._usual / self.cards_left - ROUND_COST
        return max(LEAST_MOVES, int(tables / FIRST_DEALS - self._dealing))

    def first_round(self, moves: int) -> int:
        """Return the number of deals for the first round.

        It takes the whole usual budget, unless enough would be left for a useful second round.
        """
        both = self._cost(moves, FIRST_DEALS) + self._cost(2, 2 * LEAST_DEALS)
        if both * self.cards_left <= self._usual:
            return self._spend(moves, FIRST_DEALS)
        return self._spend(moves, max(LEAST_DEALS, self._affordable(moves, self._usual)))

    def next_round(self, moves: int, *, is_hard: bool) -> int:
        """Return the number of deals for the next round, or 0 if the search should end."""
        affordable = self._affordable(moves, self._longest if is_hard else self._usual)
        deals = min(GROWTH * self._deals, self._most_deals - self._deals, affordable)
        return self._spend(moves, deals) if deals >= LEAST_DEALS else 0

    def _cost(self, moves: int, deals: int) -> float:
        return ROUND_COST + deals * (moves + self._dealing)

    def _affordable(self, moves: int, budget: int) -> int:
        tables = budget / self.cards_left - self._tables - ROUND_COST
        return int(tables / (moves + self._dealing))

    def _spend(self, moves: int, deals: int) -> int:
        self._tables += self._cost(moves, deals)
        self._deals += deals
        return deals
