"""The dialogs of the Options menu, as the settings declare them."""

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.form import Form, Row
from hearts_tui.storage.settings import OPTIONS, Option

_THEMES_IN_BROWSER = {
    "lcd": "green",
    "backlit": "dark",
    "four-colour": "four colours",
    "mono": "grey",
}
"""The themes that a browser offers, and their names there. It has no background to show through."""


class OptionsDialog(Form):
    """A dialog of options. It leaves out those that mean nothing on the device in use."""

    def __init__(self, handheld: Handheld, title: str) -> None:
        super().__init__(handheld)
        self.title = title
        self.refresh()

    def refresh(self) -> None:
        device = self.handheld.capabilities
        has = {None: True, "keys": not device.touch, "browser": device.is_browser}
        self.rows = [
            self._row(key, option)
            for key, option in OPTIONS.items()
            if option.dialog == self.title and has[option.needs]
        ]
        if self.cursor >= len(self.rows):
            self.go(0)

    def _is_browser_theme(self, key: str) -> bool:
        return key == "theme" and self.handheld.capabilities.is_browser

    def _row(self, key: str, option: Option) -> Row:
        choices = tuple(_THEMES_IN_BROWSER if self._is_browser_theme(key) else option.notes)
        return Row(key, option.label, choices, {one: option.notes[one] for one in choices})

    def shown(self, row: Row) -> str:
        value = super().shown(row)
        return _THEMES_IN_BROWSER.get(value, value) if self._is_browser_theme(row.key) else value
