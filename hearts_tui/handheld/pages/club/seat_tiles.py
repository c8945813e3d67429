"""The seats of a table that has not begun, as a row or two of pictures."""

from itertools import product

from rich.cells import cell_len

from hearts_tui.club.table_state import Label
from hearts_tui.handheld.artwork.block_faces import SITTERS
from hearts_tui.handheld.cast import faces
from hearts_tui.handheld.cast.faces import draw_silhouette
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink, Tone
from hearts_tui.handheld.drawing.wrapping import InkedText, shorten


def seat_tiles(room: Box, seats: int) -> list[Box]:
    """Return a box for each seat, in one row or two, or no boxes if they do not fit."""
    for face, across in product((faces.LARGE, faces.SMALL), (seats, (seats + 1) // 2)):
        rows, width, height = -(-seats // across), room.width // across, face.height + 3
        if width >= face.width + 2 and rows * height - 1 <= room.height:
            y = room.y + (room.height - rows * height + 1) // 2
            places = (divmod(seat, across) for seat in range(seats))
            return [Box(room.x + c * width, y + r * height, width, height - 1) for r, c in places]
    return []


def draw_seat_tile(lcd: Lcd, box: Box, name: InkedText, label: Label, *, is_own: bool) -> None:
    """Draw a picture above the name and its label. An empty seat has a pale one."""
    rows, (text, ink) = box.height - 2, name
    portrait = Box(box.middle - rows, box.y, 2 * rows, rows)
    if lcd.is_fine and label is Label.COMPUTER and text.lower() in SITTERS:
        faces.draw_face(lcd, *portrait[:2], text.lower(), "plain", faces.FaceSize(*portrait[2:]))
    else:
        draw_silhouette(lcd, portrait, Tone.BACK if label is Label.HERE else Tone.GLASS)
    plate = f" {shorten(text, box.width - 2)} "
    lcd.write(box.middle - cell_len(plate) // 2, portrait.bottom, plate, ink)
    lcd.centre(
        box.middle,
        portrait.bottom + 1,
        shorten("you" if is_own else label, box.width - 1),
        Ink.FAINT,
    )
