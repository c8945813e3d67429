"""A line of text that is being typed."""

from functools import partial

from rich.cells import cell_len, split_graphemes

from hearts_tui.formats.names import NAME_CELLS, TOO_LONG, printable
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback, Canvas
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.text.wording import sentence

LONGEST_TEXT = 1000


class TextField:
    """A text field. It starts with all its text selected, so that typing replaces it.

    Text that is longer than its `cells` is kept, to be shortened. `limit` then says why.
    """

    def __init__(self, text: str = "", cells: int = NAME_CELLS, limit: str = TOO_LONG) -> None:
        self.text, self.cells, self._limit = text, cells, limit
        self.select()

    def select(self) -> None:
        self._caret: int | None = None

    @property
    def is_selected(self) -> bool:
        return self._caret is None

    @property
    def complaint(self) -> str:
        return sentence(self._limit) if cell_len(self.text) > self.cells else ""

    def _halves(self) -> tuple[str, str]:
        """Return the text that stays before and after the caret when something is typed."""
        text, caret = self.text, self._caret
        return ("", "") if caret is None else (text[:caret], text[caret:])

    def _set(self, before: str, after: str) -> None:
        before = before[: LONGEST_TEXT - len(after)]
        self.text, self._caret = before + after, len(before)

    def type(self, text: str) -> None:
        before, after = self._halves()
        self._set(before + printable(text[:LONGEST_TEXT].strip("\r\n")), after)

    def _backspace(self) -> None:
        before, after = self._halves()
        self._set("".join(_letters(before)[:-1]), after)

    def _delete(self) -> None:
        before, after = self._halves()
        self._set(before, "".join(_letters(after)[1:]))

    def _move(self, step: int) -> None:
        letters = _letters(self.text)
        if self._caret is None:
            place = len(letters) if step > 0 else 0
        else:
            place = max(len(_letters(self._halves()[0])) + step, 0)
        self._caret = len("".join(letters[:place]))

    def keys(self) -> dict[str, Callback]:
        return {
            "backspace": self._backspace,
            "delete": self._delete,
            "ctrl+u": partial(self._set, "", ""),
            "left": partial(self._move, -1),
            "right": partial(self._move, 1),
            "home": partial(self._move, -LONGEST_TEXT),
            "end": partial(self._move, LONGEST_TEXT),
        }

    def draw(self, lcd: Canvas, box: Box, *, is_active: bool = True) -> None:
        """Draw the field. Text that is longer than the box scrolls to keep the caret in view."""
        line, (before, after) = Canvas(box.width, 1), self._halves()
        x = min(box.width - 1 - cell_len(before), 0) if is_active else 0
        line.write(0, 0, "·" * min(self.cells, box.width), Ink.FAINT)
        line.write(x, 0, self.text, Ink.INVERSE if is_active and self._caret is None else Ink.TEXT)
        if is_active and (self._caret is not None or not self.text):
            line.write(x + cell_len(before), 0, (_letters(after) or " ")[0], Ink.INVERSE)
        lcd.paste(line, box.x, box.y)
        if is_active:  # a browser finds the field by this spot, and lays its own input over it
            lcd.on_click(box, self.select, "Type here")


def _letters(text: str) -> list[str]:
    return [text[start:end] for start, end, _ in split_graphemes(text)[0]]
