"""The title, which opens a new game for a moment."""

import asyncio
from collections.abc import Mapping

from hearts_tui.handheld import art
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas
from hearts_tui.handheld.cards import draw_card
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.cards import parse_cards
from hearts_tui.table.seat import Seat
from hearts_tui.text.wording import rules_name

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
        middle, rules, layout = lcd.box.middle, self._seat.view.rules, self.handheld.layout
        face, scale = layout.face, 1 + (lcd.width >= 120)
        y = (lcd.height - 3 * scale - face.height - 7) // 2
        art.logo(lcd, middle, y, ascii_only=self.handheld.capabilities.ascii_only, scale=scale)
        y += 3 * scale + 2
        for place, card in enumerate(parse_cards("AC JD QS KH AH"), -2):
            x = middle - face.width // 2 + (face.width + 1) * place
            draw_card(lcd, x, y + abs(place), card, face)
        level = self._seat.terms.level.replace(",", ", ")
        terms = f"{rules_name(rules)} rules · {level} opponents · to {rules.end_score}"
        lcd.paragraph(Box(1, y + face.height + 4, lcd.width - 2, 2), terms, Ink.FAINT, centred=True)
        lcd.on_click(lcd.box, self.close)

    def keys(self) -> Mapping[str, Action]:
        return {}

    def other_key(self, key: str) -> None:
        self.close()

    def buttons(self) -> list[Button]:
        return []
