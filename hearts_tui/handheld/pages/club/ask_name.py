"""A dialog that asks for a name, or for some other line of text."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from hearts_tui.formats.names import NAME_CELLS
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.dialog_box import dialog_box
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import sentence


class Wanted(NamedTuple):
    """What is asked for in place of a person's name, with a note and its greatest length."""

    what: str
    note: str
    letters: int


class AskName(Page):
    """A dialog that passes a name to `accept`, which may refuse it with a `HeartsError`.

    With `is_needed`, the dialog cannot be cancelled.
    """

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
        wanted: Wanted | None = None,
    ) -> None:
        super().__init__(handheld)
        self._title, self._verb, self._accept, self._is_needed = title, verb, accept, is_needed
        self._field, self._complaint, self._is_busy = TextField(usual), "", False
        self._wanted = wanted
        if wanted:
            limit = f"{wanted.what} has room for {wanted.letters} letters"
            self._field = TextField(usual, wanted.letters, limit)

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

    def draw(self, lcd: Lcd) -> None:
        complaint = self._field.complaint or self._complaint
        usual, size = (
            (self._wanted.note, (56, 7)) if self._wanted else ("The others will see it.", (44, 5))
        )
        with dialog_box(
            lcd, self._title, *size, self.buttons(), spares_page=self._is_needed
        ) as room:
            line = Box(room.x, room.y + 1, room.width)
            if not self._wanted:
                line = Box(room.middle - NAME_CELLS // 2 + 2, room.y + 1, NAME_CELLS + 1)
                lcd.right(line.x - 2, line.y, "Name", Ink.BOLD)
            self._field.draw(lcd, line)
            note, ink = (complaint, Ink.RED) if complaint else (usual, Ink.FAINT)
            lcd.paragraph(room.below(room.y + 3), note, ink, centred=True)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return self._field.keys()

    def actions(self) -> list[Action]:
        answer = Action("Enter", self._verb, self._answer)
        return [answer] if self._is_needed else [Action("Esc", "Cancel", self.close), answer]
