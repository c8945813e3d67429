"""The result of a game with other people: at its table, or later for someone who was away."""

from hearts_tui.club.results import Result
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, menu_item, unless
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.pages.club.latest import ResultInFull
from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.table.seat import Seat
from hearts_tui.text import club as words
from hearts_tui.text import wording


class SharedResult(GameOver):
    """The result of a game with other people, with what it counted as for each of them."""

    def __init__(self, handheld: Handheld, seat: Seat, play_again: Callback) -> None:
        super().__init__(handheld, seat, play_again)
        self._result = Result.at(seat)
        self.figures = self._result.summary

    def _show_in_full(self) -> None:
        self.handheld.open(ResultInFull(self.handheld, "What it counts as", self._result))

    def actions(self) -> list[Action]:
        about = "Show what the game counts as for each player"
        ratings = menu_item("View", "Ratings in this game", self._show_in_full, "T")
        return [*super().actions(), ratings._replace(about=about)]


class MissedResult(SharedResult):
    def __init__(self, handheld: Handheld, seat: Seat, visit: Visit) -> None:
        super().__init__(handheld, seat, self.close)
        visit.saw_result(seat.id)

    def news(self) -> str:
        return words.result_missed(self._seat.names)

    def next_game(self) -> Action:
        return Action("Esc", "Close", self.close)

    def exit_actions(self) -> list[Action]:
        return []

    def _enter(self) -> None:
        self.close()


class Rematch(SharedResult):
    """The result of a shared game, with the offer of a rematch.

    The rematch waits until all who are here have accepted, or until one of them starts it.
    """

    def __init__(self, handheld: Handheld, seat: Seat, visit: Visit) -> None:
        super().__init__(handheld, seat, visit.rematch)
        self._visit, self._table, self._tally = visit, visit.own_table, ""
        visit.saw_result(seat.id)

    async def read_tally(self) -> None:
        self._tally = await self._visit.tally()
        self.handheld.redraw()

    @property
    def _has_accepted(self) -> bool:
        return self._visit.person in self._table.seating.agreed and not self._table.is_in_play

    def news(self) -> str:
        table, person = self._table, self._visit.person
        if table.is_in_play:
            return "The others have begun a rematch."
        if self._has_accepted:
            return f"{table.waiting_line(person)}."
        if ready := [table.name_of(other) for other in sorted(table.seating.agreed)]:
            return f"Ready for a rematch: {wording.listed(ready)}."
        return self._tally

    def next_game(self) -> Action:
        visit = self._visit
        if self._has_accepted:
            why_not = unless(self._table.may_start(visit.person), "You cannot start it yet")
            return Action("P", "Start now", visit.start, why_not, about="Start without waiting")
        label = "Join them" if self._table.is_in_play else "Rematch"
        return Action("N", label, visit.rematch, about="Play again at this table")

    def exit_actions(self) -> list[Action]:
        if not self._visit.club.policy.has_room:
            return super().exit_actions()
        return [Action("Esc", "Leave", self._visit.leave_table, about="Go back to the room")]
