"""Seats the computer players."""

from collections.abc import Callable, Sequence

from hearts_tui.players import levels
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView
from hearts_tui.table.table import Table


def seat_computers(table: Table, seats: Sequence[int], tell: Callable[[str], object]) -> None:
    """They play at the table's levels, in this order. `tell` hears if the weights are lost."""

    def play(view: SeatView, stop: Stop) -> Cards:
        level = levels.lineup(table.terms.level, seats)[view.seat]
        try:
            return levels.choose(view, level, stop=stop)
        except WeightsError as error:
            tell(f"The {str(error).removeprefix('the ')}. This game goes on at the normal level.")
            table.amend(level="normal")  # the edition stays, so a review owns up to the change
            return play(view, stop)

    table.players |= dict.fromkeys(seats, play)
