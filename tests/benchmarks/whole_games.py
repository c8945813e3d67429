"""Whole games between levels, for the benchmarks of the club's ratings and seasons."""

from functools import cache

from hearts_tui.engine.game import Game
from hearts_tui.players.levels import choose

MINDLESS = "first legal card"


@cache
def totals(rules, players, seed):
    """The final totals of a game with these players, in seat order."""
    game = Game(rules)
    while not game.is_over:
        game = game.with_next_hand(seed)
        while due := game.hand.due:
            view, player = game.hand.view(due[0]), players[due[0]]
            first = view.legal[: 3 if view.must_pass else 1]
            game = game.after(due[0], first if player == MINDLESS else choose(view, player))
    return game.totals
