"""Every trick of the hand so far, with who played what, and the cards passed and received."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, shorten, wrapped
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layout import LARGE_CARD
from hearts_tui.handheld.core.themes import Ink, Tone, mix, on_glass, pip_tone
from hearts_tui.handheld.pages.dialog import Dialog, Window, most_rows, most_width, panel
from hearts_tui.handheld.table.regions import ring
from hearts_tui.handheld.table.trick import draw_played
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.text import wording

_NUMBER = 3


class TricksPage(Dialog):
    """A column for each player. In a large LCD the chosen trick is laid out beside the list."""

    def __init__(self, handheld: Handheld, view: SeatView, names: Names) -> None:
        super().__init__(handheld)
        self._view, self._names = view, names
        self._tricks, self._seats = complete_tricks(view.tricks), view.rules.clockwise(view.seat)
        self._window = Window()
        self._go(len(self._tricks))

    @staticmethod
    def has_news(view: SeatView) -> bool:
        return bool(view.passed or complete_tricks(view.tricks))

    def _go(self, index: int) -> None:
        self._window.cursor = max(min(index, len(self._tricks) - 1), 0)

    def _move(self, step: int) -> None:
        if self.handheld.capabilities.touch:
            self._window.slide(step)
        self._go(self._window.cursor + step)

    def draw(self, lcd: Canvas) -> None:
        count = len(self._tricks)
        beside = self.handheld.layout.second_pane if count else 0
        width = min(most_width(lcd) - beside, 62)
        said = [(sentence, Ink.TEXT) for sentence in wording.passes(self._view, self._names)]
        foot = wrapped([("▸ led, bright won" if count else "", Ink.FAINT), *said], width)
        pitch = 2 if lcd.is_narrow and 2 * count + len(foot) + 2 <= most_rows(lcd) else 1
        rows = max(pitch * count + 2 + len(foot), 2 * LARGE_CARD.height + 3 if beside else 0)
        title = "The tricks so far" if count else "The pass"
        room = panel(lcd, title, width + beside, rows, self.buttons())
        top = room.bottom - len(foot) if count else room.y + 1
        lcd.centre_lines(room.x + width // 2, top, foot)
        if count:
            listing = Box(room.x, room.y + 1, width, top - room.y - 1)
            shown = self._window.shown(count, listing.height // pitch)
            self._draw_list(lcd, listing, shown, pitch)
            marks = room if lcd.touch else listing._replace(width=room.width)
            self._window.draw_marks(lcd, marks, shown, count, self._go)
        if beside:
            self._draw_cards(lcd, Box(room.x + width, room.y, beside, 2 * LARGE_CARD.height))

    def _draw_list(self, lcd: Canvas, box: Box, shown: range, pitch: int) -> None:
        costs = [points(self._view.rules, trick.winner, trick.cards) for trick in self._tricks]
        room = box.width - _NUMBER - max(3, *(len(str(cost)) for cost in costs))
        column = room // len(self._seats)
        middles = {
            seat: box.x + _NUMBER + column * n + (column + 1) // 2
            for n, seat in enumerate(self._seats)
        }
        for seat, middle in middles.items():
            name = shorten(self._names[seat], column - 1)
            lcd.write(middle - (cell_len(name) + 1) // 2, box.y - 1, name, Ink.BOLD)
        lcd.right(box.right, box.y - 1, "pts", Ink.FAINT)
        for y, index in zip(range(box.y + pitch - 1, box.bottom, pitch), shown, strict=False):
            trick, cost, is_here = self._tricks[index], costs[index], index == self._window.cursor
            lcd.write(box.x, y, f"{index + 1:2}", Ink.INVERSE if is_here else Ink.FAINT)
            if self.handheld.layout.second_pane:
                lcd.on_click(
                    Box(box.x, y, box.width), partial(self._go, index), f"Trick {index + 1}"
                )
            for seat, card in trick.plays():
                won = mix(pip_tone(card.suit), Tone.FACE, bold=True)
                ink = won if seat == trick.winner else on_glass(card.suit, bold=False)
                lcd.write(middles[seat] - 3, y, "▸" if seat == trick.leader else " ")
                lcd.write(middles[seat] - 2, y, f"{card.face:>3} ", ink)
            lcd.right(box.right, y, str(cost or "·"), Ink.BOLD if cost else Ink.FAINT)

    def _draw_cards(self, lcd: Canvas, box: Box) -> None:
        trick, places = self._tricks[self._window.cursor], ring(box, LARGE_CARD, len(self._seats))
        for seat, (_, corner, marks) in zip(self._seats, places, strict=True):
            draw_played(lcd, corner, LARGE_CARD, marks if len(places) < 5 else None, trick, seat)
        result = wording.trick_result(self._view, trick, self._names)
        lcd.paragraph(Box(box.x, box.bottom + 1, box.width, 2), result, Ink.BOLD, centred=True)

    def keys(self) -> Mapping[str, Action]:
        steps = {"up": -1, "left": -1, "down": 1, "right": 1, "home": -99, "end": 99}
        moves = {key: partial(self._move, step) for key, step in steps.items()}
        return {**super().keys(), **moves, "l": self.close}
