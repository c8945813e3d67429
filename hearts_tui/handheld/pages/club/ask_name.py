"""A dialog that asks for one name."""

from collections.abc import Awaitable, Callable, Mapping

from hearts_tui.formats.names import NAME_CELLS
from hearts_tui.handheld.core.canvas import Action, Box, Canvas
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.dialog import panel
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import sentence


class AskName(Page):
    """`accept` may refuse it with a `HeartsError`. One that `is_needed` cannot be cancelled."""

    layer, takes_text = Layer.SHEET, True

    def __init__(
        self,
        handheld: Handheld,
        title: str,
        verb: str,
        usual: str,
        accept: Callable[[str], Awaitable[object]],
        *,
        is_needed: bool = False,
    ) -> None:
        super().__init__(handheld)
        self._title, self._verb, self._accept, self._is_needed = title, verb, accept, is_needed
        self._field, self._complaint, self._is_busy = TextField(usual), "", False

    @property
    def field(self) -> TextField:
        return self._field

    def type(self, text: str) -> None:
        self._field.type(text)
        self._complaint = ""

    def _answer(self) -> None:
        async def offer(name: str) -> None:
            try:
                await self._accept(name)
            except HeartsError as error:
                self._complaint, self._is_busy = sentence(error), False
                self.handheld.redraw()
            else:
                self.close()

        if not self._is_busy:
            self._is_busy = True
            self.handheld.start(offer(self._field.text), self)

    def draw(self, lcd: Canvas) -> None:
        room = panel(lcd, self._title, 44, 5, self.buttons(), spares_page=self._is_needed)
        line = Box(room.middle - NAME_CELLS // 2 + 2, room.y + 1, NAME_CELLS + 1)
        lcd.right(line.x - 2, line.y, "Name", Ink.BOLD)
        self._field.draw(lcd, line)
        complaint = self._field.complaint or self._complaint
        ink = Ink.RED if complaint else Ink.FAINT
        lcd.paragraph(
            room.below(room.y + 3), complaint or "The others will see it.", ink, centred=True
        )

    def keys(self) -> Mapping[str, Action]:
        keys = {**self._field.keys(), "enter": self._answer}
        return keys if self._is_needed else keys | {"escape": self.close}

    def buttons(self) -> list[Button]:
        answer = Button("Enter", self._verb, self._answer)
        return [answer] if self._is_needed else [Button("Esc", "Cancel", self.close), answer]
