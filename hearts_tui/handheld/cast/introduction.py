"""The cast as a page presents them: a face, a name, a level and a style."""

from collections.abc import Mapping

from hearts_tui.handheld.cast.faces import LARGE, SMALL, TINY, FaceSize, draw_face
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of
from hearts_tui.players.cast import CAST

_LEAST_BESIDE = 22
"""The columns that a style needs beside a face."""
_LEAST_COLUMN = 17


def introduce_all(lcd: Lcd, room: Box, notes: Mapping[str, str], capabilities: Capabilities) -> int:
    """Draw the characters and their notes under a rule at the foot. Return the rule's row."""
    count, column = len(notes), (room.width + 2) // len(notes) - 2
    size = LARGE if room.height > LARGE.height and _is_beside(LARGE, column) else SMALL
    rows = max(_rows(character, note, size, column) for character, note in notes.items())
    if column >= _LEAST_COLUMN and rows < room.height:
        top = room.bottom - rows
        boxes = [Box(room.x + n * (column + 2), top, column, rows) for n in range(count)]
    else:  # one above another, as large as they fit
        for size in (SMALL, TINY):
            rows = max(_rows(name, note, size, room.width) for name, note in notes.items())
            if count * rows < room.height:
                break
        else:
            rows = 1
        rows += 1 if room.height > count * (rows + 1) else 0
        top = room.bottom - count * rows
        boxes = [Box(room.x, top + n * rows, room.width, rows) for n in range(count)]
    lcd.fill(Box(room.x, top - 1, room.width), "─", Ink.SHADOW)
    for box, (character, note) in zip(boxes, notes.items(), strict=True):
        with lcd.region(character, box):
            draw_face(lcd, box.x, box.y, character, "plain", size, capabilities)
            _draw_words(lcd, box, character, note, size)
    return top - 1


def introduce_in_a_column(lcd: Lcd, box: Box, character: str, capabilities: Capabilities) -> None:
    name, _, style = CAST[character]
    is_roomy = box.height >= LARGE.height + 2 + len(lines_of(style, box.width))
    size = LARGE if is_roomy else SMALL
    with lcd.region(character, box):
        draw_face(lcd, box.middle - size.width // 2, box.y, character, "plain", size, capabilities)
        lcd.centre(box.middle, box.y + size.height + 1, name, Ink.BOLD)
        lcd.paragraph(box.below(box.y + size.height + 2), style, centred=True)


def _rows(character: str, note: str, size: FaceSize, width: int) -> int:
    """Return the rows that an introduction takes in a column of this width."""
    style = CAST[character].style
    if not _is_beside(size, width):
        return size.height + len(lines_of(f"{style}\n{note}", width))
    words = len(lines_of(f"{style}\n{note}", width - size.width - 2))
    return max(size.height, words + (2 if size == LARGE else 1))


def _is_beside(size: FaceSize, width: int) -> bool:
    return size != TINY and width - size.width - 2 >= _LEAST_BESIDE


def _draw_words(lcd: Lcd, box: Box, character: str, note: str, size: FaceSize) -> None:
    name, level, style = CAST[character]
    x = box.x + size.width + 2
    words = Box(x, box.y, box.right - x, box.height if _is_beside(size, box.width) else size.height)
    if size == LARGE:
        words = words.below(box.y + 1)
    if box.height == 1:
        lcd.write(x - 1, box.y, name, Ink.BOLD)
        x += len(name)
        lcd.write(x, box.y, style if len(style) <= box.right - x else level)
        return
    if size == SMALL and not _is_beside(size, box.width):
        lcd.write(x, box.y + 1, name, Ink.BOLD)
        lcd.paragraph(words.below(box.y + 2), level, Ink.FAINT)
    else:
        lcd.write(lcd.write(x, words.y, name, Ink.BOLD) + 1, words.y, level, Ink.FAINT)
    rest = words.below(words.y + 1) if _is_beside(size, box.width) else box.below(words.bottom)
    lcd.paragraphs(rest, [(style, Ink.TEXT), (note, Ink.FAINT)])
