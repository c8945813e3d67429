"""The trophy, the moon and the players' portraits. Each takes a box twice as wide as high."""

from collections.abc import Mapping

from hearts_tui.handheld.artwork import bitmaps, fine_pictures, prizes
from hearts_tui.handheld.artwork.sheets import Bitmap
from hearts_tui.handheld.cast.faces import FaceSize, draw_face, draw_silhouette
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix

Faces = Mapping[int, tuple[str, str]]
"""The character and the mood of each seat that has a face."""
NIGHT_TEXT = mix(Tone.PALE_FACE, Tone.NIGHT, bold=True)
_TONES = {
    ".": Tone.GLASS,
    "g": Tone.GOLD,
    "y": Tone.CHOSEN_FACE,
    "h": Tone.HAIR,
    "r": Tone.HEART_PIP,
    "w": Tone.CHOSEN_FACE,
    "p": Tone.GOLD,
    "n": Tone.NIGHT,
}


def draw_trophy(lcd: Canvas, box: Box, capabilities: Capabilities) -> None:
    if lcd.is_fine:
        art.fine_picture(lcd, box, fine_pictures.TROPHY)
    elif _needs_letters(capabilities):
        _sketch(lcd, box, prizes.TROPHY_SKETCHES, Ink.BOLD)
    else:
        _paint(lcd, box, prizes.TROPHIES)


def draw_moon(lcd: Canvas, box: Box, capabilities: Capabilities) -> None:
    """Draw a full moon on the night sky."""
    if lcd.is_fine:
        art.fine_picture(lcd, box, fine_pictures.MOON)
    elif _needs_letters(capabilities):
        _sketch(lcd, box, prizes.MOON_SKETCHES, NIGHT_TEXT)
    else:
        _paint(lcd, box, prizes.MOONS)


def draw_portrait(
    lcd: Canvas, box: Box, face: tuple[str, str] | None, capabilities: Capabilities
) -> None:
    if face:
        draw_face(lcd, box.x, box.y, *face, FaceSize(box.width, box.height), capabilities)
    elif lcd.has_pixels:
        draw_silhouette(lcd, box)


def _needs_letters(capabilities: Capabilities) -> bool:
    return capabilities.ascii_only or capabilities.depth == "none"


def _paint(lcd: Canvas, box: Box, sizes: Mapping[int, Bitmap]) -> None:
    """Draw the largest picture that fits in the middle of the box, enlarged if there is room."""
    rows = max(rows for rows in sizes if rows <= box.height)
    scale = box.height // rows
    spare = box.height - scale * rows
    picture = bitmaps.enlarged(sizes[rows], 2 * scale, scale)
    art.bitmap(lcd, box.x + spare, box.y + spare // 2, picture, _TONES)


def _sketch(lcd: Canvas, box: Box, sizes: Mapping[int, Bitmap], ink: Ink) -> None:
    rows = max(rows for rows in sizes if rows <= box.height)
    spare = box.height - rows
    for y, line in enumerate(sizes[rows], box.y + spare // 2):
        lcd.write(box.x + spare, y, line, ink)
