"""The title, which opens a new game for a moment."""

import asyncio
from collections.abc import Mapping

from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Canvas
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.layout import CardSize
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.table.cards import draw_card
from hearts_tui.rules.cards import parse_cards
from hearts_tui.table.seat import Seat
from hearts_tui.text.house_rules import rules_title
from hearts_tui.text.wording import opposition

SECONDS = 1.4


class Title(Page):
    layer = Layer.LIST

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self._seat = seat

    def opened(self) -> None:
        self.handheld.start(self._linger(), self)

    async def _linger(self) -> None:
        await asyncio.sleep(SECONDS)
        self.close()

    def draw(self, lcd: Canvas) -> None:
        middle, rules = lcd.box.middle, self._seat.view.rules
        size, scale = self.handheld.layout.card, 2 if lcd.width >= 120 else 1
        if lcd.is_narrow and lcd.height >= 24:
            size = CardSize(6, 7)
        y = (lcd.height - 3 * scale - size.height - 7) // 2
        art.logo(lcd, middle, y, scale=scale)
        y += 3 * scale + 2
        for place, card in enumerate(parse_cards("AC JD QS KH AH"), -2):
            x = middle - size.width // 2 + (size.width + 1) * place
            draw_card(lcd, x, y + abs(place), card, size)
        terms = f"{rules_title(rules)} · {opposition(self._seat.lineup)} · to {rules.end_score}"
        terms = terms.replace(" · ", "\n") if len(terms) > lcd.width - 2 else terms
        lcd.paragraph(lcd.box.inset(1).below(y + size.height + 3), terms, Ink.FAINT, centred=True)
        lcd.on_click(lcd.box, self.close, "Skip the title")

    def keys(self) -> Mapping[str, Action]:
        return {}

    def other_key(self, key: str) -> None:
        self.close()

    def buttons(self) -> list[Button]:
        return []
