"""The menu bar, which shows only on demand."""

from collections.abc import Mapping, Sequence
from functools import partial

from hearts_tui.handheld.core import menu_bar
from hearts_tui.handheld.core.actions import Action, Offered
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.canvas import Callback


class Menu(Page):
    def __init__(self, handheld: Handheld, menus: Mapping[str, Sequence[Action]]) -> None:
        super().__init__(handheld)
        self.menus = menus
        self._show(0)

    @property
    def _items(self) -> Sequence[Action]:
        return list(self.menus.values())[self._column]

    def _show(self, column: int) -> None:
        self._column, self._row = column % len(self.menus), -1
        self._move(1)

    def _move(self, step: int) -> None:
        """Move on to the next item that can be chosen, if there is one."""
        for _ in self._items:
            self._row = (self._row + step) % len(self._items)
            if not self._items[self._row].why_not:
                break

    def _choose(self, item: Action) -> None:
        self.handheld.close_dialogs()
        item.do()

    def draw(self, lcd: Lcd) -> None:
        lcd.on_click(lcd.box, self.close)
        x = menu_bar.draw_bar(lcd, list(self.menus), self._column, self._show)
        menu_bar.draw_items(lcd, x, self._items, self._row, self._choose)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {
            "left": partial(self._show, self._column - 1),
            "right": partial(self._show, self._column + 1),
            "up": partial(self._move, -1),
            "down": partial(self._move, 1),
        }

    def actions(self) -> list[Action]:
        here, items = self._items[self._row], (one for some in self.menus.values() for one in some)
        offered = Offered.BY_KEY if self.touch else Offered.ON_CASE
        return [
            Action("Esc", "Close", self.close),
            Action(
                "Enter",
                "Choose",
                partial(self._choose, here),
                here.why_not,
                also=("space",),
                offered=offered,
            ),
            *(
                Action(
                    item.key,
                    item.label,
                    partial(self._choose, item),
                    item.why_not,
                    offered=Offered.BY_KEY,
                )
                for item in items
                if item.key
            ),
        ]


class MoreButtons(Menu):
    """The buttons that the case has no room for. The page that they belong to stays open."""

    def _choose(self, item: Action) -> None:
        self.close()
        item.do()
