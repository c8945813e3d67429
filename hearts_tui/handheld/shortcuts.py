"""The actions that work on every page. Their pages are imported on use, for a quick start."""

from functools import partial

from hearts_tui.handheld.core.actions import Action, Shortcuts
from hearts_tui.handheld.core.handheld import Handheld


def shortcuts(handheld: Handheld, touch: bool, is_typing: bool) -> Shortcuts:
    return Shortcuts(
        menu=Action(
            "F10" if is_typing else "M",
            "Menu",
            partial(_toggle_menu, handheld),
            also=("m", "f10"),
            about="Open the menu, which has everything else",
        ),
        help=Action(
            "?",
            "Help",
            partial(_show_help, handheld),
            also=("f1",),
            menu="Help",
            menu_label="Taps" if touch else "Keys",
        ),
        quit=Action(
            "Q",
            "Quit",
            handheld.quit,
            menu="Game",
            about="Quit. The game is already saved",
            gives_way=5 if touch else 1,
        ),
        more=Action("+", "More", partial(_show_more, handheld)),
    )


def _toggle_menu(handheld: Handheld) -> None:
    from hearts_tui.handheld.pages.menu import Menu
    from hearts_tui.handheld.pages.menu_items import menus

    if menu := handheld.find(Menu):
        menu.close()
    else:
        handheld.open(Menu(handheld, menus(handheld)))


def _show_more(handheld: Handheld) -> None:
    from hearts_tui.handheld.pages.menu import MoreButtons

    if left_over := handheld.split_buttons(handheld.top)[1]:
        handheld.open(MoreButtons(handheld, {"More": left_over}))


def _show_help(handheld: Handheld) -> None:
    from hearts_tui.handheld.pages.help import Help

    if not handheld.top.takes_text:
        handheld.close_dialogs()
        handheld.open(Help(handheld))
