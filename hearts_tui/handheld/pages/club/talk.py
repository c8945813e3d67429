"""Talk at a table with friends: what has been said, a line to type, and one-key remarks."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.app.friends.friend import LONGEST_REMARK, Friend
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, wrap
from hearts_tui.handheld.field import TextField
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.pages.dialog import panel
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import friends as words

_SHOWN = 20


class Talk(Page):
    takes_text = holds_on = True

    def __init__(self, handheld: Handheld, friend: Friend) -> None:
        super().__init__(handheld)
        self._friend, self._field = friend, TextField(cells=LONGEST_REMARK)

    def type(self, text: str) -> None:
        if text in words.QUICK_REMARKS and not self._field.text:
            self._say(words.QUICK_REMARKS[text])
        else:
            self._field.type(text)

    def _say(self, text: str) -> None:
        try:
            self._friend.say(text)
        except HeartsError as error:
            self.handheld.flash(str(error).capitalize())
        else:
            self.close()

    def draw(self, lcd: Canvas) -> None:
        room = panel(lcd, "Chat", 64, 12 + 6 * self.handheld.layout.air, self.buttons())
        lines = [
            (line, Ink.TEXT if speaker else Ink.FAINT)
            for _, speaker, text in self._friend.remarks()[-_SHOWN:]
            for line in wrap(words.remark(speaker, text), room.width)
        ]
        for y, (line, ink) in enumerate(lines[-(room.height - 6) :], room.y):
            lcd.write(room.x, y, line, ink)
        self._field.draw(lcd, Box(room.x, room.bottom - 5, room.width))
        column = room.width // 3
        for place, (key, remark) in enumerate(words.QUICK_REMARKS.items()):
            spot = Box(room.x + column * (place % 3), room.bottom - 3 + place // 3, column)
            lcd.write(lcd.write(spot.x, spot.y, key, Ink.INVERSE) + 1, spot.y, remark)
            lcd.on_click(spot, partial(self._say, remark))

    def keys(self) -> Mapping[str, Action]:
        say = partial(self._say, self._field.text)
        return {**self._field.keys(), "escape": self.close, "enter": say}

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Close", self.close), Button("Enter", "Say", self.keys()["enter"])]
