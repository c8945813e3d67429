"""A table that is not the real game's."""

from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.pages.table.table import TablePage


class SideGamePage(TablePage):
    """It has no scores or review, and Esc leaves it."""

    way_out = "Leave"

    def go_back(self) -> None:
        if self.picked:
            super().go_back()
        else:
            self.close()

    def buttons(self) -> list[Button]:
        table = [button for button in super().buttons() if button.key not in "SR"]
        return [*table, Button("Esc", self.way_out, self.close)]
