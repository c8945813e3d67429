"""The title, which opens a new game for a moment."""

import asyncio
from collections.abc import Mapping

from hearts_tui.rules.cards import parse_cards
from hearts_tui.table.seat import Seat
from hearts_tui.text.wording import rules_name
from hearts_tui.tui import art
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Canvas
from hearts_tui.tui.handheld import WHOLE_LCD, Handheld, Page
from hearts_tui.tui.themes import Ink

SECONDS = 1.4


class Title(Page):
    fills_lcd = True

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self._seat = seat

    def opened(self) -> None:
        self.handheld.start(self._linger(), self)

    async def _linger(self) -> None:
        await asyncio.sleep(SECONDS)
        self.close()

    def draw(self, lcd: Canvas) -> None:
        middle, rules = WHOLE_LCD.middle, self._seat.view.rules
        art.logo(lcd, middle, 3, ascii_only=self.handheld.look.ascii_only)
        for place, card in enumerate(parse_cards("2C JD QS AH KH")):
            art.card(lcd, middle - 10 + 4 * place, 9 - (place == 2), card)
        terms = (
            f"{rules_name(rules)} rules · {self._seat.terms.level} opponents · to {rules.end_score}"
        )
        lcd.centre(middle, 15, terms, Ink.FAINT)
        lcd.on_click(WHOLE_LCD, self.close)

    def keys(self) -> Mapping[str, Action]:
        return {}

    def other_key(self, key: str) -> None:
        self.close()

    def buttons(self) -> list[Button]:
        return []
