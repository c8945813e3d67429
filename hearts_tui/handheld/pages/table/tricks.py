"""Every trick of the hand so far, with who played what, and the cards passed and received."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.dialog_box import dialog_box, most_rows, most_width
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layout import LARGE_CARD
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.scrolling import Window
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix, on_glass, pip_tone
from hearts_tui.handheld.drawing.wrapping import shorten, wrapped
from hearts_tui.handheld.pages.dialog import Dialog
from hearts_tui.handheld.table.chairs import ring
from hearts_tui.handheld.table.trick import draw_played
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.text import wording

_NUMBER, _CARD = 3, 7
"""The columns that the number of a trick takes, and that a player's column has with ease."""
_POINTS = "Points"
_LEGEND = "▸ shows who led, and the bright card won the trick."


class TricksPage(Dialog):
    """A list of tricks, with a column for each player.

    On a large LCD, the chosen trick is laid out beside the list.
    """

    def __init__(self, handheld: Handheld, view: SeatView, names: Names) -> None:
        super().__init__(handheld)
        self._view, self._names = view, names
        self._tricks, self._seats = complete_tricks(view.tricks), view.rules.clockwise(view.seat)
        self._window = Window()
        self._go(len(self._tricks))

    def _go(self, index: int) -> None:
        self._window.cursor = max(min(index, len(self._tricks) - 1), 0)

    def _move(self, step: int) -> None:
        if self.touch:
            self._window.slide(step)
        self._go(self._window.cursor + step)

    def draw(self, lcd: Lcd) -> None:
        count = len(self._tricks)
        beside = lcd.layout.second_pane if count else 0
        width = min(most_width(lcd) - beside, 62)
        said = [(sentence, Ink.TEXT) for sentence in wording.passes(self._view, self._names)]
        said = [(_LEGEND if count else "", Ink.FAINT), *said]
        foot_rows, pitch = len(wrapped(said, width)), lcd.layout.lines_per_entry
        is_narrow = width < _NUMBER + _CARD * len(self._seats) + len(_POINTS)
        head_rows = 2 if is_narrow and count else 1
        spare = head_rows + 1 + foot_rows
        pitch = pitch if pitch * count + spare <= most_rows(lcd) else 1
        rows = max(pitch * count + spare, 2 * LARGE_CARD.height + 3 if beside else 0)
        title = "The tricks so far" if count else "The pass"
        with dialog_box(lcd, title, width + beside, rows, self.buttons()) as room:
            left, right = room.cut_left(room.width - beside)
            foot, listing = left.cut_bottom(foot_rows if count else foot_rows + 1)
            with lcd.region("foot", foot):
                lcd.paragraphs(foot, said, centred=True)
            if not count:
                return
            with lcd.region("list", listing):
                lcd.right(listing.right, listing.y, _POINTS, Ink.FAINT)
                listing = listing.cut_top(head_rows)[1]
                shown = self._window.shown(count, listing.height // pitch)
                self._draw_list(lcd, listing, shown, pitch, 3 if is_narrow else len(_POINTS))
            if beside:
                with lcd.region("trick", right):
                    self._draw_cards(lcd, right)
        marks = room if lcd.touch else listing._replace(width=room.width)
        self._window.draw_marks(lcd, marks, shown, count, self._go)

    def _draw_list(self, lcd: Lcd, box: Box, shown: range, pitch: int, last: int) -> None:
        """Draw the tricks under the names. The points get at least the `last` columns."""
        costs = [points(self._view.rules, trick.winner, trick.cards) for trick in self._tricks]
        room = box.width - _NUMBER - max(last, *(len(str(cost)) for cost in costs))
        column = room // len(self._seats)
        middles = {
            seat: box.x + _NUMBER + column * n + (column + 1) // 2
            for n, seat in enumerate(self._seats)
        }
        for seat, middle in middles.items():
            name = shorten(self._names[seat], column - 1)
            lcd.write(middle - (cell_len(name) + 1) // 2, box.y - 1, name, Ink.BOLD)
        for y, index in zip(range(box.y + pitch - 1, box.bottom, pitch), shown, strict=False):
            trick, cost, is_here = self._tricks[index], costs[index], index == self._window.cursor
            lcd.write(box.x, y, f"{index + 1:2}", Ink.INVERSE if is_here else Ink.FAINT)
            if lcd.layout.second_pane:
                lcd.on_click(
                    Box(box.x, y, box.width), partial(self._go, index), f"Trick {index + 1}"
                )
            for seat, card in trick.plays():
                won = mix(pip_tone(card.suit), Tone.FACE, bold=True)
                ink = won if seat == trick.winner else on_glass(card.suit, bold=False)
                lcd.write(middles[seat] - 3, y, "▸" if seat == trick.leader else " ")
                lcd.write(middles[seat] - 2, y, f"{card.face:>3} ", ink)
            lcd.right(box.right, y, str(cost), Ink.BOLD if cost else Ink.FAINT)

    def _draw_cards(self, lcd: Lcd, room: Box) -> None:
        trick, (cards, words) = (
            self._tricks[self._window.cursor],
            room.cut_top(2 * LARGE_CARD.height),
        )
        for seat, chair in zip(self._seats, ring(cards, LARGE_CARD, len(self._seats)), strict=True):
            draw_played(lcd, chair.card, None, trick, seat)
        result = wording.trick_result(self._view, trick, self._names)
        lcd.paragraph(words.cut_top(1)[1], result, Ink.BOLD, centred=True)

    def cursor_keys(self) -> Mapping[str, Callback]:
        steps = {"up": -1, "left": -1, "down": 1, "right": 1, "home": -99, "end": 99}
        return {key: partial(self._move, step) for key, step in steps.items()}

    def actions(self) -> list[Action]:
        return [Action("Enter", "OK", self.close, also=("space", "escape", "l"))]
