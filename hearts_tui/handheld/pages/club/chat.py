"""Talk in the room or at a table: what has been said, a line to type, and quick remarks."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.club.limits import LONGEST_REMARK
from hearts_tui.club.talk import why_too_long
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, wrap
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.dialog import panel, scroll_marks
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.club import QUICK_REMARKS
from hearts_tui.text.wording import sentence

_QUICK_WIDTH = 16


class Chat(Page):
    """Nothing is sent before Enter. A digit alone is then a quick remark."""

    takes_text = True

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit, self._field, self._back = visit, TextField(cells=LONGEST_REMARK), 0
        self._refusal = ""

    @property
    def field(self) -> TextField:
        return self._field

    def type(self, text: str) -> None:
        self._field.type(text)
        self._refusal = ""

    def _say(self, text: str) -> None:
        try:
            self._visit.say(text)
        except HeartsError as error:
            self._refusal = "" if why_too_long(text) else str(error)
        else:
            self.close()

    def _scroll(self, lines: int) -> None:
        self._back = max(self._back + lines, 0)

    def draw(self, lcd: Canvas) -> None:
        rows = lcd.height if lcd.is_narrow else 13 + 8 * self.handheld.layout.air
        room = panel(lcd, "Chat", 64, rows, self.buttons())
        across = min(room.width // _QUICK_WIDTH, 3)
        quick = room.below(room.bottom - -(-len(QUICK_REMARKS) // across) * lcd.pitch)
        line = Box(room.x, quick.y - 2, room.width)
        why = why_too_long(self._field.text) or self._refusal
        complaint = wrap(sentence(why), room.width) if why else []
        top = line.y - len(complaint) - (1 if complaint and lcd.touch else 0)
        self._draw_history(lcd, room.above(top - (2 if lcd.touch else 1)))
        lcd.paragraph(room.below(top), "\n".join(complaint), Ink.RED)
        self._field.draw(lcd, line)
        for place, (key, remark) in enumerate(QUICK_REMARKS.items()):
            row, column = divmod(place, across)
            width = room.width // across
            spot = Box(quick.x + width * column, quick.y + row * lcd.pitch, width, lcd.pitch)
            x = lcd.write(spot.x, spot.y, "▸" if lcd.touch else key, Ink.INVERSE)
            lcd.write(x + 1, spot.y, remark if len(remark) < width - 1 else remark.rstrip("!."))
            lcd.on_click(spot, partial(self._say, key), remark)

    def _draw_history(self, lcd: Canvas, room: Box) -> None:
        lines: list[tuple[str, Ink]] = []
        for remark in reversed(self._visit.talk.remarks):
            ink = Ink.TEXT if remark.speaker else Ink.FAINT
            lines[:0] = [(line, ink) for line in wrap(str(remark), room.width)]
            if len(lines) > self._back + room.height:
                break
        self._back = min(self._back, max(len(lines) - room.height, 0))
        end = len(lines) - self._back
        for y, (line, ink) in enumerate(lines[max(end - room.height, 0) : end], room.y):
            lcd.write(room.x, y, line, ink)
        up, down = partial(self._scroll, room.height), partial(self._scroll, -room.height)
        scroll_marks(lcd, room, up if end > room.height else None, down if self._back else None)

    def keys(self) -> Mapping[str, Action]:
        steps = {"up": 1, "down": -1, "pageup": 5, "pagedown": -5}
        return {
            **self._field.keys(),
            **{key: partial(self._scroll, step) for key, step in steps.items()},
            "escape": self.close,
            "enter": lambda: self._say(self._field.text),
        }

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Close", self.close), Button("Enter", "Say", self.keys()["enter"])]
