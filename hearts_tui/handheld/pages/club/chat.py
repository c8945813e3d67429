"""Talk in the room or at a table: what has been said, a line to type, and quick remarks."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.club.limits import LONGEST_REMARK
from hearts_tui.club.talk import why_too_long
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, unless
from hearts_tui.handheld.core.dialog_box import dialog_box
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.scrolling import scroll_marks
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of, wrap
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.club import QUICK_REMARKS
from hearts_tui.text.wording import sentence

_QUICK_WIDTH = 16


class Chat(Page):
    """The chat dialog. Nothing is sent before Enter, and a lone digit sends a quick remark."""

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
            self._visit.conversation.say(text)
        except HeartsError as error:
            self._refusal = "" if why_too_long(text) else str(error)
        else:
            self.close()

    def _scroll(self, lines: int) -> None:
        self._back = max(self._back + lines, 0)

    def draw(self, lcd: Lcd) -> None:
        rows = lcd.height if lcd.height * 2 > lcd.width else 13 + 8 * lcd.layout.air
        with dialog_box(lcd, "Chat", 64, rows, self.buttons()) as room:
            across = min(room.width // _QUICK_WIDTH, 3)
            quick, room = room.cut_bottom(-(-len(QUICK_REMARKS) // across) * lcd.pitch)
            line, room = room.cut_bottom(2)
            why = why_too_long(self._field.text) or self._refusal
            complaint = sentence(why) if why else ""
            rows = len(lines_of(complaint, room.width))
            foot, history = room.cut_bottom(rows + lcd.pitch - 1 if rows else 0)
            with lcd.region("complaint", foot):
                lcd.paragraph(foot, complaint, Ink.RED)
            with lcd.region("typing", line):
                self._field.draw(lcd, line.cut_top(1)[0])
            with lcd.region("quick remarks", quick):
                self._draw_quick_remarks(lcd, quick, across)
            self._draw_history(lcd, history.cut_bottom(lcd.pitch)[1])

    def _draw_quick_remarks(self, lcd: Lcd, room: Box, across: int) -> None:
        width = room.width // across
        for place, (key, remark) in enumerate(QUICK_REMARKS.items()):
            row, column = divmod(place, across)
            spot = Box(room.x + width * column, room.y + row * lcd.pitch, width, lcd.pitch)
            x = lcd.write(spot.x, spot.y, "▸" if lcd.touch else key, Ink.INVERSE)
            lcd.write(x + 1, spot.y, remark if len(remark) < width - 1 else remark.rstrip("!."))
            lcd.on_click(spot, partial(self._say, key), remark)

    def _draw_history(self, lcd: Lcd, room: Box) -> None:
        lines: list[tuple[str, Ink]] = []
        for remark in reversed(self._visit.conversation.remarks):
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

    def cursor_keys(self) -> Mapping[str, Callback]:
        steps = {"up": 1, "down": -1, "pageup": 5, "pagedown": -5}
        scrolls = {key: partial(self._scroll, step) for key, step in steps.items()}
        return {**self._field.keys(), **scrolls}

    def actions(self) -> list[Action]:
        say = Action("Enter", "Say", lambda: self._say(self._field.text))
        return [Action("Esc", "Close", self.close), say]


def chat_action(handheld: Handheld, visit: Visit) -> Action:
    def open_chat() -> None:
        handheld.close_dialogs()
        handheld.open(Chat(handheld, visit))

    why_not = unless(visit.name, "Give your name first")
    return Action(
        "C",
        "Chat",
        open_chat,
        why_not,
        menu="Game",
        about="Talk to the others",
        works_anywhere=True,
    )
