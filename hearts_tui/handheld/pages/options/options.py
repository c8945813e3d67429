"""The dialogs of the Options menu, as the settings declare them."""

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.form import Form, Row
from hearts_tui.storage.settings import OPTIONS


class OptionsDialog(Form):
    def __init__(self, handheld: Handheld, title: str) -> None:
        super().__init__(handheld)
        self.title = title
        self.rows = [
            Row(key, option.label, tuple(option.notes), option.notes)
            for key, option in OPTIONS.items()
            if option.dialog == title
        ]
