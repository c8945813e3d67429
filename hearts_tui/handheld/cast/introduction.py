"""The cast as a page presents them: a face, a name, a level and a style."""

from collections.abc import Mapping

from hearts_tui.handheld.cast.faces import LARGE, SMALL, TINY, FaceSize, draw_face
from hearts_tui.handheld.core.canvas import Box, Canvas
from hearts_tui.handheld.core.capabilities import Capabilities
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.players.cast import CAST

_LEAST_BESIDE = 22
"""The columns that a style needs beside a face."""
_STYLE_ROWS = 3


def introduce_all(
    lcd: Canvas, room: Box, notes: Mapping[str, str], capabilities: Capabilities
) -> int:
    """At the foot of the room, under a rule whose row it gives. Each has a note, by character."""
    count, column = len(notes), (room.width + 2) // len(notes) - 2
    is_low = room.height <= SMALL.height + _STYLE_ROWS and not _is_beside(SMALL, column)
    if count > 1 and (lcd.is_narrow or is_low):
        size, rows = (SMALL, SMALL.height) if room.height > count * SMALL.height else (TINY, 3)
        rows = rows if room.height > count * rows else 1
        rows += 1 if room.height > count * (rows + 1) else 0
        top = room.bottom - count * rows
        boxes = [Box(room.x, top + n * rows, room.width, rows) for n in range(count)]
    else:
        size = LARGE if room.height > LARGE.height and _is_beside(LARGE, column) else SMALL
        rows = size.height if _is_beside(size, column) else size.height + _STYLE_ROWS
        top = room.bottom - (rows := max(min(rows, room.height - 1), 1))
        boxes = [Box(room.x + n * (column + 2), top, column, rows) for n in range(count)]
    lcd.fill(Box(room.x, top - 1, room.width), "─", Ink.SHADOW)
    for box, (character, note) in zip(boxes, notes.items(), strict=True):
        draw_face(lcd, box.x, box.y, character, "plain", size, capabilities)
        _draw_words(lcd, box, character, note, size)
    return top - 1


def introduce_in_a_column(
    lcd: Canvas, box: Box, character: str, capabilities: Capabilities
) -> None:
    name, _, style = CAST[character]
    draw_face(lcd, box.middle - LARGE.width // 2, box.y, character, "plain", LARGE, capabilities)
    lcd.centre(box.middle, box.y + LARGE.height + 1, name, Ink.BOLD)
    lcd.paragraph(box.below(box.y + LARGE.height + 2), style, centred=True)


def _is_beside(size: FaceSize, width: int) -> bool:
    return size != TINY and width - size.width - 2 >= _LEAST_BESIDE


def _draw_words(lcd: Canvas, box: Box, character: str, note: str, size: FaceSize) -> None:
    name, level, style = CAST[character]
    x = box.x + size.width + 2
    words = Box(x, box.y, box.right - x, size.height)
    if size == LARGE:
        words = words.below(box.y + 1)
    if box.height == 1:
        lcd.write(x - 1, box.y, name, Ink.BOLD)
        lcd.paragraph(Box(x + 5, box.y, words.width - 5), level if lcd.is_narrow else style)
        return
    if size == SMALL and not _is_beside(size, box.width):
        lcd.write(x, box.y + 1, name, Ink.BOLD)
        lcd.paragraph(words.below(box.y + 2), f"{level}\n{note}", Ink.FAINT)
    else:
        lcd.write(lcd.write(x, words.y, name, Ink.BOLD) + 1, words.y, level, Ink.FAINT)
    if _is_beside(size, box.width):
        y = lcd.paragraph(words.below(words.y + 1), style)
        lcd.paragraph(words.below(y), note, Ink.FAINT)
    else:
        lcd.paragraph(box.below(words.bottom), style)
