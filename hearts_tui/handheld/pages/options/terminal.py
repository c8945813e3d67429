"""The form in which a guest describes their terminal, since `ssh` tells the host little of it."""

from typing import get_args

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.themes import Depth
from hearts_tui.handheld.pages.form import Form, Row

_DEPTHS = {
    "truecolor": "Millions of colours, as most terminals now have.",
    "256": "The 256 colours that nearly every terminal has.",
    "16": "The terminal's own sixteen colours.",
    "none": "No colour at all.",
}


class YourTerminal(Form):
    title = "Your terminal"
    rows = (
        Row("depth", "Colours", get_args(Depth), _DEPTHS),
        Row("ascii_only", "ASCII only", note="For a terminal that garbles suits and blocks."),
    )

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self.values |= handheld.capabilities._asdict()

    def save(self) -> None:
        self.close()
        look = self.handheld.capabilities
        self.handheld.capabilities = look._replace(
            **{row.key: self.values[row.key] for row in self.rows}
        )
