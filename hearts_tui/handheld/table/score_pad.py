"""The scores of every hand, with the totals and places. No figure is ever cut or joined."""

from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.rules.scoring import halved_totals
from hearts_tui.table.events import Finished
from hearts_tui.text.wording import place_of

MOON, HALVED = "●", "*"
_MEANINGS = {MOON: "shot the moon", HALVED: "exact total, halved"}
_NUMBER = 3
_WIDEST_UPRIGHT = 52
_AROUND_HANDS = 4
"""The rows of an upright pad that are not hands: the names, a rule, the totals and the places."""


class _Figure(NamedTuple):
    score: str
    marks: str


def _figures(game: Finished, index: int) -> list[_Figure]:
    hand = game.hands[index]
    halved = halved_totals(hand.rules, hand.before, hand.scores)
    return [
        _Figure(str(score), (MOON if seat in hand.shooters else "") + (HALVED if cut else ""))
        for seat, (score, cut) in enumerate(zip(hand.scores, halved, strict=True))
    ]


class ScorePad:
    """A table of scores with a row for each player, or on an upright LCD for each hand.

    The latest hands show, and the others scroll in. `race` is the width of a bar after each total.
    """

    def __init__(self, game: Finished, names: Names) -> None:
        self._game, self._names, self._last = game, names, len(game.hands)
        self._hands = [_figures(game, index) for index in range(len(game.hands))]
        figures = [figure for hand in self._hands for figure in hand]
        self._marks = "".join(figure.marks for figure in figures)
        self._column = max([3, *(len(figure.score) for figure in figures)]) + 1
        self._column += max((len(figure.marks) for figure in figures), default=0)
        self._total = max(len(str(total)) for total in game.totals)

    @property
    def legend(self) -> str:
        marks = [f"{mark} {meaning}" for mark, meaning in _MEANINGS.items() if mark in self._marks]
        shared = ["Partners share one score."] if len(self._game.rules.side(0)) > 1 else []
        return "  ".join(marks + shared)

    def scroll(self, step: int) -> None:
        self._last = min(self._last + step, len(self._hands))

    def keys(self) -> dict[str, Callback]:
        steps = {"left": -1, "up": -1, "right": 1, "down": 1}
        return {key: partial(self.scroll, step) for key, step in steps.items()}

    def size(self, lcd: Lcd, width: int, rows: int, race: int = 0) -> tuple[int, int]:
        """Return the width and height that the pad takes in a room of this size."""
        if self._has_a_column_each(lcd, width, rows):
            return width, min(len(self._hands) + _AROUND_HANDS, rows)
        indent, hands, after = self._measure(width - race)
        return indent + hands * self._column + after + race, len(self._names) + 1

    def draw(self, lcd: Lcd, room: Box, race: int = 0) -> int:
        """Draw the pad at the top of the room, and return the row after it."""
        width, rows = self.size(lcd, room.width, room.height, race)
        box = Box(room.middle - width // 2, room.y, width, rows)
        if self._has_a_column_each(lcd, room.width, room.height):
            self._draw_in_columns(lcd, box)
        else:
            self._draw_across(
                lcd, box._replace(width=width - race), *self._measure(room.width - race)
            )
        if race:
            self._draw_race(lcd, Box(box.right - race + 2, box.y, race - 2))
        return box.bottom

    def _has_a_column_each(self, lcd: Lcd, width: int, rows: int) -> bool:
        is_wide_enough = _NUMBER + len(self._names) * max(self._column, self._total + 2) <= width
        return (
            width <= _WIDEST_UPRIGHT
            and lcd.width <= width + 4
            and is_wide_enough
            and rows >= _AROUND_HANDS + min(len(self._hands), 4)
        )

    def _measure(self, width: int) -> tuple[int, int, int]:
        """Return the names' width, how many hands fit, and the width of the totals and places."""
        after = max(self._total, 5) + 8
        most = min(width // 2, width - after - self._column - 3)
        indent = min(max(4, *map(cell_len, self._names)), most) + 3
        return indent, min((width - indent - after) // self._column, len(self._hands)), after

    def _shown(self, room: int) -> range:
        self._last = max(self._last, room)
        return range(self._last - room, self._last)

    def _ink(self, seat: int) -> Ink:
        return Ink.RED if self._leads(seat) else Ink.BOLD

    def _leads(self, seat: int) -> bool:
        return self._game.places[seat] == 1 < max(self._game.places)

    def _draw_figure(self, lcd: Lcd, end: int, y: int, hand: int, seat: int) -> None:
        score, marks = self._hands[hand][seat]
        lcd.right(end, y, score, Ink.BOLD if hand == len(self._hands) - 1 else Ink.TEXT)
        lcd.write(end, y, marks, Ink.RED)

    def _draw_scroll(self, lcd: Lcd, x: int, y: int, mark: str, step: int) -> None:
        lcd.write(x, y, mark)
        name = "Earlier hands" if step < 0 else "Later hands"
        lcd.on_click(Box(x - 1, y, 4, lcd.pitch), partial(self.scroll, step), name)

    def _draw_across(self, lcd: Lcd, box: Box, indent: int, room: int, after: int) -> None:
        shown = self._shown(room)
        for place, hand in enumerate(shown, 1):
            end = box.x + indent + self._column * place
            lcd.right(end, box.y, str(hand + 1), Ink.FAINT)
            for seat in range(len(self._names)):
                self._draw_figure(lcd, end, box.y + 1 + seat, hand, seat)
        lcd.write(box.x + 2, box.y, "Hand" if shown else "", Ink.FAINT)
        lcd.right(box.right - 5, box.y, "Total", Ink.FAINT)
        if shown.start:
            self._draw_scroll(lcd, box.x + indent - 1, box.y, "◀", -room)
        if shown.stop < len(self._hands):
            self._draw_scroll(lcd, box.right - after + 1, box.y, "▶", room)
        for seat, name in enumerate(self._names):
            y, placing = box.y + 1 + seat, place_of(self._game, seat) if shown else ""
            label = f"{'★' if self._leads(seat) else ' '} {name}"
            lcd.write(box.x, y, shorten(label, indent - 1), self._ink(seat))
            lcd.right(box.right, y, f"{self._game.totals[seat]}  {placing:3}", self._ink(seat))

    def _draw_in_columns(self, lcd: Lcd, box: Box) -> None:
        column = (box.width - _NUMBER) // len(self._names)
        shown, rule = self._shown(box.height - _AROUND_HANDS), box.bottom - 3
        lcd.fill(Box(box.x, rule, box.width), "─", Ink.SHADOW)
        lcd.centre(box.middle, rule, " Total ", Ink.FAINT)
        for y, hand in enumerate(shown, box.y + 1):
            lcd.write(box.x, y, f"{hand + 1:2}", Ink.FAINT)
        for seat, name in enumerate(self._names):
            end, ink = box.x + _NUMBER + column * (seat + 1) - 1, self._ink(seat)
            lcd.right(end, box.y, shorten(name, column - 1), ink)
            for y, hand in enumerate(shown, box.y + 1):
                self._draw_figure(lcd, end, y, hand, seat)
            lcd.right(end, rule + 1, str(self._game.totals[seat]), ink)
            lcd.right(end, rule + 2, place_of(self._game, seat) if shown else "", ink)
            lcd.write(end, rule + 2, "★" if self._leads(seat) else "", ink)
        if shown.start:
            self._draw_scroll(lcd, box.x + 1, box.y, "▲", -len(shown))
        elif shown and cell_len(self._names[0]) < column - 2:
            lcd.write(box.x, box.y, "Hand", Ink.FAINT)
        if shown.stop < len(self._hands):
            self._draw_scroll(lcd, box.x + 1, rule, "▼", len(shown))

    def _draw_race(self, lcd: Lcd, box: Box) -> None:
        """Draw a bar for each total, to show how near it is to the score that ends the game."""
        game = self._game
        lcd.right(box.right, box.y, str(goal := max(game.rules.end_score, *game.totals)), Ink.FAINT)
        for y, (seat, total) in enumerate(enumerate(game.totals), box.y + 1):
            lcd.write(box.x, y, "·" * box.width, Ink.SHADOW)
            bar = "▆" * round(box.width * max(total, 0) / goal)
            lcd.write(box.x, y, bar, Ink.RED if self._leads(seat) else Ink.FAINT)
