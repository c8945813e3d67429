"""The guided first hand, at the real table. Play waits while there is something to read."""

from collections.abc import Iterator, Mapping

from hearts_tui.app.learning import Course
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.lcd_buttons import draw_answer
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.table.side_game import SideGamePage
from hearts_tui.handheld.themes import Ink
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import guide, lessons

_HOW = {
    "open": "Press Enter.",
    "choose": "Use ← → and Enter.",
    "passing": "Pick each with ← → and Enter.",
    "hint": "H gives the best card and the reason, and U takes a card back.",
}
_HOW_BY_TOUCH = {
    "open": "Tap it.",
    "choose": "Tap a card to raise it, and again to play it.",
    "passing": "Tap each of them.",
    "hint": "Hint gives the best card and the reason, and Undo takes a card back.",
}


class GuidedTable(SideGamePage):
    """It takes the first of `tables`, and hands the rest on."""

    def __init__(self, handheld: Handheld, course: Course, tables: Iterator[Seat]) -> None:
        super().__init__(handheld, next(tables))
        self._course, self._tables = course, tables
        how = _HOW_BY_TOUCH if handheld.capabilities.touch else _HOW
        self._guide, self._tip = guide.Guide(self.seat.terms.names, how), ""
        self._cover: Page | None = None

    def opened(self) -> None:
        super().opened()
        self._wait_with(guide.PASSING if self.seat.view.must_pass else guide.AIM)

    def closed(self) -> None:
        if self._cover:
            self.handheld.close(self._cover)

    def _cover_with(self, page: Page) -> None:
        self._cover = page
        self.handheld.open(page)

    def _wait_with(self, words: str) -> None:
        if words:
            self._cover_with(Pause(self, words))

    def aside(self) -> str:
        is_hidden = self._cover in self.handheld.pages or self._advice or self._confirming
        return "" if is_hidden or not self.pacer.turn else self._tip

    def keep_up(self) -> None:
        """That there is no pass means nothing to someone who has not met one."""
        super().keep_up()
        if not (self.pacer.shown.view.tricks or self.pacer.shown.view.passed):
            self.pacer.shown.banner = ""

    def turn_opened(self, turn: Turn) -> None:
        super().turn_opened(turn)
        self._tip = self._guide.at_turn(turn.view)

    def shown(self, event: Event) -> None:
        super().shown(event)
        view = event.view
        if event.kind is Kind.PLAYED and view.trick is None:
            self._wait_with(self._guide.after_trick(view))
        elif event.is_result:
            result = guide.result(event.finished.hand.scores, self.seat.terms.names)
            self._cover_with(_Interlude(self, "Your first hand", result, self._go_on_to_the_pass))
        elif event.kind is Kind.RECEIVED:
            self._course.finish_guided_hand()
            ready = [self.pacer.shown.banner, *guide.READY]
            self._cover_with(_Interlude(self, "You are ready to play", ready, self.close))

    def _go_on_to_the_pass(self) -> None:
        self.handheld.open(GuidedTable(self.handheld, self._course, self._tables))
        self.close()

    def terms(self) -> list[str]:
        return [lessons.GUIDED, "It does not count"]


class Pause(Page):
    """Words over the table. Being on top, it holds the play."""

    stays = True

    def __init__(self, table: GuidedTable, words: str) -> None:
        super().__init__(table.handheld)
        self._table, self._words = table, words

    def draw(self, lcd: Canvas) -> None:
        self._table.scene().draw_notice(lcd, [(self._words, Ink.TEXT)])
        lcd.on_click(lcd.box, self.close)
        if not (lcd.touch or lcd.is_narrow):
            status = self._table.scene().felt.status
            lcd.fill(Box(0, status.y, lcd.width))
            draw_answer(lcd, status.x, status.y, self.buttons()[0])

    def keys(self) -> Mapping[str, Action]:
        return {"enter": self.close, "space": self.close, "escape": self._table.close}

    def buttons(self) -> list[Button]:
        return [Button("Enter", "Go on", self.close), Button("Esc", "Leave", self._table.close)]


class _Interlude(Message):
    stays = True

    def __init__(self, table: GuidedTable, title: str, words: list[str], then: Action) -> None:
        super().__init__(table.handheld, title, words)
        self._then = then

    def close(self) -> None:
        super().close()
        self._then()
