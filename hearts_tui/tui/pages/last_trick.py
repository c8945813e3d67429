"""Another look at the last trick, and at the cards passed and received."""

from collections.abc import Mapping

from hearts_tui.formats.names import Names
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.text import wording
from hearts_tui.tui import art
from hearts_tui.tui.canvas import Action, Canvas, shorten
from hearts_tui.tui.handheld import Handheld
from hearts_tui.tui.pages.dialog import Dialog, panel
from hearts_tui.tui.table_picture import tag_of
from hearts_tui.tui.themes import Ink

_COLUMN = 13


class LastTrick(Dialog):
    def __init__(self, handheld: Handheld, view: SeatView, names: Names) -> None:
        super().__init__(handheld)
        self._view, self._names = view, names

    @staticmethod
    def has_news(view: SeatView) -> bool:
        return bool(view.passed or complete_tricks(view.tricks))

    def draw(self, lcd: Canvas) -> None:
        view, names = self._view, self._names
        tricks, passes = complete_tricks(view.tricks), wording.passes(view, names)
        title = f"Trick {len(tricks)}" if tricks else "The pass"
        room = panel(
            lcd,
            title,
            view.rules.seats * _COLUMN + 4,
            8 * bool(tricks) + len(passes) + 1,
            self.buttons(),
        )
        if tricks:
            for place, (seat, card) in enumerate(tricks[-1].plays()):
                middle = room.x + 2 + _COLUMN * place + _COLUMN // 2
                lcd.centre(middle, room.y, shorten(names[seat], _COLUMN - 1))
                art.card(lcd, middle - 2, room.y + 1, card, tag=tag_of(tricks[-1], seat))
            result = wording.trick_result(view, tricks[-1], names)
            lcd.centre(room.middle, room.y + 6, result, Ink.BOLD)
        for y, line in enumerate(passes, room.bottom - 1 - len(passes)):
            lcd.centre(room.middle, y, line)

    def keys(self) -> Mapping[str, Action]:
        return {**super().keys(), "l": self.close}
