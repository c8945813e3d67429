"""Play on from here: the rest of a reviewed hand, which leaves the real game alone."""

from hearts_tui import wording
from hearts_tui.study import Practice
from hearts_tui.ui.canvas import Box, Canvas
from hearts_tui.ui.case import Button
from hearts_tui.ui.handheld import Handheld
from hearts_tui.ui.pages.dialog import Message
from hearts_tui.ui.pages.table import Table
from hearts_tui.ui.themes import Ink


class PracticeTable(Table):
    def __init__(self, handheld: Handheld, practice: Practice) -> None:
        super().__init__(handheld, practice)
        self._practice = practice

    def hand_ended(self) -> None:
        moon = wording.moon(self.play.session.game.hand, self.play.names)
        news = [*filter(None, [moon]), self._practice.result()]
        self.handheld.open(Message(self.handheld, "Practice is over", news))
        self.close()

    def go_back(self) -> None:
        if self.picked:
            super().go_back()
        else:
            self.close()

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Review", self.close), *super().buttons()]

    def draw_terms(self, lcd: Canvas, box: Box) -> None:
        lcd.write(box.x, box.y, " PRACTICE ", Ink.INVERSE)
        lcd.write(box.x, box.y + 1, "It does not count", Ink.FAINT)
