"""The keys that work on every page. Their pages are imported on use, for a quick start."""

from hearts_tui.handheld.core.canvas import Action
from hearts_tui.handheld.core.handheld import Handheld


def shortcuts(handheld: Handheld) -> dict[str, Action]:
    def toggle_menu() -> None:
        from hearts_tui.handheld.pages.menu import Menu

        if menu := handheld.find(Menu):
            menu.close()
        else:
            handheld.open(Menu(handheld))

    def show_help() -> None:
        from hearts_tui.handheld.pages.help import Help

        if not handheld.top.takes_text:
            handheld.close_dialogs()
            handheld.open(Help(handheld))

    return {
        **dict.fromkeys(("m", "f10"), toggle_menu),
        **dict.fromkeys(("?", "f1"), show_help),
        "q": handheld.quit,
    }
