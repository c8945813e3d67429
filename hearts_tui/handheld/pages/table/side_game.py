"""A table that is not the real game's."""

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.pages.table.table import TablePage


class SideGamePage(TablePage):
    """A table with no scores or review, which Esc leaves."""

    way_out = "Leave"

    def exit_actions(self) -> list[Action]:
        leave = Action("Esc", self.way_out, self.close, about="Go back to where you were")
        return [*super().exit_actions(), leave]
