"""The canvas that pages draw on. It knows its layout, and shows long text a page at a time."""

from collections.abc import Iterable, Sequence
from functools import partial

from rich.cells import cell_len

from hearts_tui.handheld.core.layout import Layout
from hearts_tui.handheld.drawing.box import FINGER, Box
from hearts_tui.handheld.drawing.canvas import Canvas, Spot
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import InkedText, paged, wrapped

READ_ON = "Read on"
_Text = tuple[InkedText, ...]


class Bookmarks:
    """The page that is showing of each text that is too long for its box."""

    def __init__(self) -> None:
        self.turned: dict[_Text, int] = {}

    def turn(self, *texts: _Text) -> None:
        """Turn a page of these texts, or of all that are in view."""
        for text in texts or self.turned:
            self.turned[text] = self.turned.get(text, 0) + 1

    def keep_only(self, texts: Iterable[_Text]) -> None:
        self.turned = {text: self.turned.get(text, 0) for text in texts}


class Lcd(Canvas):
    def __init__(
        self, layout: Layout, bookmarks: Bookmarks | None = None, *, has_pixels: bool = True
    ) -> None:
        super().__init__(layout.lcd.width, layout.lcd.height)
        self.layout, self.touch, self.has_pixels = layout, layout.touch, has_pixels
        self.is_fine = layout.is_fine
        self._bookmarks = bookmarks or Bookmarks()
        self.read_on_key = "V"
        self.long_texts: list[_Text] = []
        self.notice_rooms: tuple[Box, ...] = (self.box.above(1),)
        """The rows with no card or button that a notice may borrow, the best first."""
        self.first_kept_row = self.height
        """A dialog clears every row above this one."""
        self.dialog_rooms: tuple[Box, ...] = ()
        """The boxes in which a dialog can stand and leave some of the page in view, best first."""

    @property
    def pitch(self) -> int:
        """The rows that a button, or a line of a list, takes."""
        return FINGER[1] if self.touch else 1

    def paragraph(self, box: Box, text: str, ink: Ink = Ink.TEXT, *, centred: bool = False) -> int:
        """Write one text as `paragraphs` does."""
        return self.paragraphs(box, [(text, ink)], centred=centred)

    def paragraphs(self, box: Box, texts: Sequence[InkedText], *, centred: bool = False) -> int:
        """Write the texts in the box, a page at a time if need be. Return the row after them."""
        lines, width = wrapped(texts, box.width), box.width
        if len(lines) <= box.height:
            self._write_lines(box, lines, centred=centred)
            return box.y + len(lines)
        if not box.height:
            self.lost += [text for text, _ in lines]
            return box.y
        text = tuple(texts)
        key = "" if self.touch else self.read_on_key
        marks = f" {key or '▼'} more ", f" {key or '▲'} back "
        pages = paged(text, width, box.height, len(marks[0]) + 1)
        number = self._bookmarks.turned.get(text, 0) % len(pages)
        if len(pages) == 1:  # it fits without its blank lines
            self._write_lines(box, pages[0], centred=centred)
            return box.bottom
        mark, (foot, rest) = marks[number == len(pages) - 1], box.cut_bottom(1)
        self._write_lines(rest, pages[number][: rest.height], centred=centred)
        last = foot._replace(width=width - len(mark) - 1)
        self._write_lines(last, pages[number][rest.height :], centred=centred)
        self.right(box.right, foot.y, mark, Ink.INVERSE)
        self.long_texts.append(text)
        reach = box.below(min(box.y, box.bottom - self.pitch))  # one row is too thin for a finger
        self.spots.append(Spot(reach, partial(self._bookmarks.turn, text), READ_ON))
        return box.bottom

    def _write_lines(self, box: Box, lines: Iterable[InkedText], *, centred: bool) -> None:
        for y, (line, ink) in enumerate(lines, box.y):
            line = f" {line} " if centred and ink is Ink.INVERSE else line
            self.prose(box.middle - cell_len(line) // 2 if centred else box.x, y, line, ink)
