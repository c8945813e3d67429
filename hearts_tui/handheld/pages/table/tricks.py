"""Every trick of the hand so far, with who played what, and the cards passed and received."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten, wrap
from hearts_tui.handheld.handheld import Handheld
from hearts_tui.handheld.layout import LARGE_CARD, ring
from hearts_tui.handheld.pages.dialog import Dialog, most_width, panel, scroll_marks
from hearts_tui.handheld.table_picture import draw_played
from hearts_tui.handheld.themes import Ink, Tone, mix, on_glass, pip_tone
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.text import wording

_NUMBER, _COST, _PICTURE = 5, 5, 46


class Tricks(Dialog):
    """A column for each player. In a large LCD the chosen trick is laid out beside the list."""

    def __init__(self, handheld: Handheld, view: SeatView, names: Names) -> None:
        super().__init__(handheld)
        self._view, self._names = view, names
        self._tricks, self._seats = complete_tricks(view.tricks), view.rules.clockwise(view.seat)
        self._first, self._cursor = 0, len(self._tricks) - 1

    @staticmethod
    def has_news(view: SeatView) -> bool:
        return bool(view.passed or complete_tricks(view.tricks))

    def _go(self, index: int) -> None:
        self._cursor = max(min(index, len(self._tricks) - 1), 0)

    def draw(self, lcd: Canvas) -> None:
        count = len(self._tricks)
        beside = _PICTURE * (self.handheld.layout.is_large and count > 0)
        width = min(most_width(lcd) - beside, 62)
        said = wording.passes(self._view, self._names)
        foot = [line for sentence in said for line in wrap(sentence, width)]
        rows = max(count + 1 + bool(count) + len(foot), 2 * LARGE_CARD.height + 3 if beside else 0)
        title = "The tricks so far: ▸ led, bright won" if count else "The pass"
        room = panel(lcd, title, width + beside, rows + (not count), self.buttons())
        listing = Box(room.x, room.y + 1, width, min(count, room.height - len(foot) - 2))
        if count:
            self._draw_list(lcd, listing)
            up, down = (
                partial(self._go, self._first - 1),
                partial(self._go, self._first + listing.height),
            )
            more = self._first + listing.height < count
            marks = listing._replace(width=room.width)
            scroll_marks(lcd, marks, up if self._first else None, down if more else None)
        for y, line in enumerate(foot, room.bottom - len(foot) - (not count)):
            lcd.centre(listing.middle, y, line)
        if beside:
            self._draw_cards(lcd, Box(listing.right, room.y, beside, 2 * LARGE_CARD.height))

    def _draw_list(self, lcd: Canvas, box: Box) -> None:
        column = (box.width - _NUMBER - _COST) // len(self._seats)
        middles = {
            seat: box.x + _NUMBER + column * n + column // 2 for n, seat in enumerate(self._seats)
        }
        for seat, middle in middles.items():
            name = shorten(self._names[seat], column - 1)
            lcd.write(middle - cell_len(name) // 2, box.y - 1, name, Ink.BOLD)
        lcd.right(box.right, box.y - 1, "pts", Ink.FAINT)
        first = min(self._first, self._cursor, len(self._tricks) - box.height)
        self._first = first = max(first, self._cursor - box.height + 1)
        for y, index in enumerate(range(first, first + box.height), box.y):
            trick, ink = self._tricks[index], Ink.INVERSE if index == self._cursor else Ink.FAINT
            lcd.write(box.x, y, f"{index + 1:3} ", ink)
            lcd.on_click(Box(box.x, y, box.width), partial(self._go, index))
            for seat, card in trick.plays():
                won = mix(pip_tone(card.suit), Tone.FACE, bold=True)
                ink = won if seat == trick.winner else on_glass(card.suit, bold=False)
                lcd.write(middles[seat] - 3, y, "▸" if seat == trick.leader else " ")
                lcd.write(middles[seat] - 2, y, f"{card.face:>3} ", ink)
            cost = points(self._view.rules, trick.winner, trick.cards)
            lcd.right(box.right, y, str(cost or "·"), Ink.BOLD if cost else Ink.FAINT)

    def _draw_cards(self, lcd: Canvas, box: Box) -> None:
        trick, places = self._tricks[self._cursor], ring(box, LARGE_CARD, len(self._seats))
        for seat, (_, corner, marks) in zip(self._seats, places, strict=True):
            draw_played(lcd, corner, LARGE_CARD, marks if len(places) < 5 else None, trick, seat)
        result = wording.trick_result(self._view, trick, self._names)
        lcd.paragraph(Box(box.x, box.bottom + 1, box.width, 2), result, Ink.BOLD, centred=True)

    def keys(self) -> Mapping[str, Action]:
        steps = {"up": -1, "left": -1, "down": 1, "right": 1, "home": -99, "end": 99}
        moves = {key: partial(self._go, self._cursor + step) for key, step in steps.items()}
        return {**super().keys(), **moves, "l": self.close}
