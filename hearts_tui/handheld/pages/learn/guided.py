"""The guided first hand, at the real table. Play waits while there is something to read."""

from collections.abc import Sequence

from hearts_tui.app.learn.course import Course
from hearts_tui.app.learn.guided import GuidedHand
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import READ_ON, Lcd
from hearts_tui.handheld.drawing.canvas import Callback, Spot
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.table.side_game import SideGamePage
from hearts_tui.handheld.table.picture import Words
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.text import lessons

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


def _how(handheld: Handheld) -> dict[str, str]:
    return _HOW_BY_TOUCH if handheld.capabilities.touch else _HOW


def first_table(handheld: Handheld, course: Course) -> "GuidedTable":
    names = handheld.profile.settings.names
    return GuidedTable(handheld, GuidedHand(course, names, _how(handheld)))


class GuidedTable(SideGamePage):
    has_lessons = True

    def __init__(self, handheld: Handheld, guided: GuidedHand) -> None:
        super().__init__(handheld, guided.seat)
        self._guided, self._guide, self._tip = guided, guided.tips, ""
        self._cover: Page | None = None

    def opened(self) -> None:
        super().opened()
        self._wait_with(self._guided.opening)

    def closed(self) -> None:
        super().closed()
        if self._cover:
            self.handheld.close(self._cover)

    def _cover_with(self, page: Page) -> None:
        self._cover = page
        self.handheld.open(page)

    def _wait_with(self, words: str) -> None:
        if words:
            self._cover_with(Pause(self, words))

    def aside(self) -> str:
        is_hidden = self._cover in self.handheld.pages or self.chooser.has_picked_all
        return "" if is_hidden or not self.pacer.turn else self._tip

    def refresh(self) -> None:
        """Hide the "No pass" banner, which means nothing to someone who has not met passing."""
        super().refresh()
        if not (self.pacer.shown.view.tricks or self.pacer.shown.view.passed):
            self.pacer.shown.banner = ""

    def turn_opened(self, turn: Turn) -> None:
        super().turn_opened(turn)
        self._guide.how = _how(self.handheld)  # they may have changed to another device
        self._tip = self._guide.at_turn(turn.view)

    def shown(self, event: Event) -> None:
        super().shown(event)
        view = event.view
        if event.kind is Kind.PLAYED and view.trick is None:
            self._wait_with(self._guide.after_trick(view))
        elif ending := self._guided.ending(event):
            words = [self.pacer.shown.banner, *ending.paragraphs]
            self._cover_with(_Interlude(self, ending.title, words, self._go_on))

    def _go_on(self) -> None:
        if self._guided.go_on():
            self.handheld.open(GuidedTable(self.handheld, self._guided))
        self.close()

    def terms(self) -> list[str]:
        return [lessons.GUIDED, "It does not count"]


class Pause(Page):
    """A page of words over the table. Play waits for as long as it is on top."""

    layer = Layer.SCREEN

    def __init__(self, table: GuidedTable, words: str) -> None:
        super().__init__(table.handheld)
        self._table, self._words = table, words

    def draw(self, lcd: Lcd) -> None:
        offer = self.actions()[0]
        self._table.draw_with(lcd, Words([(self._words, Ink.TEXT)], offer=offer, must_be_read=True))
        # A tap anywhere goes on, except on words that have another page to read.
        lcd.spots = [Spot(lcd.box, self.close), *(s for s in lcd.spots if s.name == READ_ON)]

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        return self._table.how_to_move()

    def actions(self) -> list[Action]:
        go_on = Action("Enter", "Go on", self.close, also=("space",))
        return [go_on, Action("Esc", "Leave", self._table.close)]


class _Interlude(Message):
    layer = Layer.SHEET

    def __init__(self, table: GuidedTable, title: str, words: list[str], then: Callback) -> None:
        super().__init__(table.handheld, title, words)
        self._then = then

    def close(self) -> None:
        super().close()
        self._then()
