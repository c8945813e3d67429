"""The menu bar, which shows only on demand."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from hearts_tui.app.daily import DailySeries
from hearts_tui.handheld.core import menu_bar
from hearts_tui.handheld.core.canvas import Action, Canvas
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.pages import help as help_pages
from hearts_tui.handheld.pages.daily.table import show_calendar, show_day
from hearts_tui.handheld.pages.options.house_rules import HouseRules
from hearts_tui.handheld.pages.options.names import PlayerNames
from hearts_tui.handheld.pages.options.options import OptionsDialog
from hearts_tui.handheld.pages.options.terminal import YourTerminal
from hearts_tui.handheld.pages.play.cast import show_cast
from hearts_tui.handheld.pages.play.games import ResumeList, ReviewList
from hearts_tui.handheld.pages.play.ladder import show_ladder
from hearts_tui.handheld.pages.play.live import LiveTable, show_guided_hand, show_table
from hearts_tui.handheld.pages.play.new_game import NewGame
from hearts_tui.handheld.pages.play.statistics import show_statistics
from hearts_tui.handheld.pages.table.table import TablePage
from hearts_tui.storage.settings import AIDS, SCREEN, SOUNDS


class Item(NamedTuple):
    """With no action, the item cannot be chosen just now."""

    label: str
    action: Action | None
    key: str = ""


def _learn(handheld: Handheld) -> None:
    from hearts_tui.handheld.pages.learn.course import show_course

    show_course(handheld)


def _menus(handheld: Handheld) -> dict[str, list[Item]]:
    def opens(page: Callable[[Handheld], Page]) -> Action:
        return lambda: handheld.open(page(handheld))

    # The table's commands are on offer only while no review or final score covers it.
    screen = next(page for page in reversed(handheld.pages) if page.layer.stays)
    commands = screen.commands() if isinstance(screen, TablePage) else {}
    live, in_company = handheld.find(LiveTable), handheld.base.game_menu()
    review = Item("Review a game", partial(ReviewList.show, handheld))
    if in_company is None:
        series = DailySeries(handheld.profile.saver)
        view = [
            Item("Calendar", partial(show_calendar, handheld, series)),
            Item("The cast", partial(show_cast, handheld)),
        ]
        game = [
            Item("New game", opens(NewGame)),
            Item("Resume", partial(ResumeList.show, handheld)),
            review,
            Item("Today's deal", partial(show_day, handheld, series)),
            Item("Ladder", partial(show_ladder, handheld, show_table)),
            Item("Play with friends", handheld.invite_friends),
        ]
        edit = [Item("Player names", opens(PlayerNames)), Item("Undo", commands.get("u"), "U")]
    else:
        game, edit = [*(Item(label, action, key) for key, label, action in in_company), review], []
        view = []
    options = [
        Item(title, opens(partial(OptionsDialog, title=title))) for title in (SCREEN, AIDS, SOUNDS)
    ]
    if handheld.profile.is_guest and not handheld.capabilities.is_browser:
        options[-1] = Item("Your terminal", opens(YourTerminal))
    if handheld.profile.rules_are_for:
        options.insert(0, Item("House rules", opens(HouseRules)))
    menus = {
        "Game": [
            *game,
            Item("Learn", partial(_learn, handheld)),
            Item("Quit", handheld.quit, "Q"),
        ],
        "Edit": [*edit, Item("Finish the hand", commands.get("f"), "F")],
        "View": [
            Item("Scores", live.show_scores if live else None, "S"),
            Item("Tricks and the pass", commands.get("l"), "L"),
            Item("Review", live.commands().get("r") if live else None, "R"),
            Item("Statistics", partial(show_statistics, handheld)),
            *view,
        ],
        "Options": options,
        "Help": [
            Item(
                "Taps" if handheld.capabilities.touch else "Keys",
                opens(partial(help_pages.Help, topic=0)),
                "?",
            ),
            Item("Rules of this game", opens(partial(help_pages.Help, topic=1))),
            Item("Advice", opens(partial(help_pages.Help, topic=2))),
            Item("Glossary", opens(partial(help_pages.Help, topic=3))),
            Item("Guided first hand", partial(show_guided_hand, handheld)),
            Item("Hint", commands.get("h"), "H"),
            Item(
                "Fair play", opens(partial(help_pages.fair_play, seat=live.seat)) if live else None
            ),
            Item("About", opens(help_pages.About)),
        ],
    }
    return {title: items for title, items in menus.items() if any(item.action for item in items)}


class Menu(Page):
    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self._menus = _menus(handheld)
        self._show(0)

    @property
    def _items(self) -> list[Item]:
        return list(self._menus.values())[self._column]

    def _show(self, column: int) -> None:
        self._column, self._row = column % len(self._menus), -1
        self._move(1)

    def _move(self, step: int) -> None:
        self._row = (self._row + step) % len(self._items)
        if not self._items[self._row].action:
            self._move(step)

    def _choose(self, item: Item) -> None:
        if item.action:
            self.handheld.close_dialogs()
            item.action()

    def draw(self, lcd: Canvas) -> None:
        lcd.on_click(lcd.box, self.close)
        x = menu_bar.draw_bar(lcd, list(self._menus), self._column, self._show)
        items = [Button(i.key, i.label, i.action and partial(self._choose, i)) for i in self._items]
        menu_bar.draw_items(lcd, x, items, self._row)

    def keys(self) -> Mapping[str, Action]:
        items = (item for items in self._menus.values() for item in items if item.key)
        return {
            **{item.key.lower(): partial(self._choose, item) for item in items},
            "escape": self.close,
            **dict.fromkeys(("enter", "space"), partial(self._choose, self._items[self._row])),
            "left": partial(self._show, self._column - 1),
            "right": partial(self._show, self._column + 1),
            "up": partial(self._move, -1),
            "down": partial(self._move, 1),
        }

    def buttons(self) -> list[Button]:
        close, choose = Button("Esc", "Close", self.close), self.keys()["enter"]
        touch = self.handheld.capabilities.touch
        return [close] if touch else [close, Button("Enter", "Choose", choose)]
