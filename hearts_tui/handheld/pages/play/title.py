"""The title page, which shows for a moment at the start of a new game."""

import asyncio

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.layout import SMALL_CARD, CardSize
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of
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

    def draw(self, lcd: Lcd) -> None:
        middle, rules = lcd.box.middle, self._seat.view.rules
        size, scale = lcd.layout.card, 2 if lcd.width >= 120 else 1
        if size == SMALL_CARD and lcd.height >= 24:
            size = CardSize(6, 7)
        terms = f"{rules_title(rules)} · {opposition(self._seat.lineup)} · to {rules.end_score}"
        terms = terms.replace(" · ", "\n") if len(terms) > lcd.width - 2 else terms
        rows = 3 * scale + size.height + 5 + max(len(lines_of(terms, lcd.width - 2)), 2)
        logo, rest = lcd.box.below(max(lcd.height - rows, 0) // 2).cut_top(3 * scale + 2)
        cards, words = rest.cut_top(size.height + 3)
        lcd.on_click(lcd.box, self.close, "Skip the title")
        with lcd.region("logo", logo):
            art.logo(lcd, middle, logo.y, scale=scale)
        with lcd.region("cards", cards):
            for place, card in enumerate(parse_cards("AC JD QS KH AH"), -2):
                x = middle - size.width // 2 + (size.width + 1) * place
                draw_card(lcd, x, cards.y + abs(place), card, size)
        with lcd.region("terms", words):
            lcd.paragraph(words.inset(1), terms, Ink.FAINT, centred=True)

    def other_key(self, key: str) -> None:
        self.close()

    def actions(self) -> list[Action]:
        return []
