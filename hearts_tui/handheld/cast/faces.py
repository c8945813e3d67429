"""The faces of the cast, in three sizes and four moods."""

from functools import cache
from typing import NamedTuple

from hearts_tui.handheld.artwork import bitmaps, block_faces, letter_faces
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.palette import TONES
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix


class FaceSize(NamedTuple):
    """The size of a face, in cells."""

    width: int
    height: int


TINY, SMALL, LARGE = FaceSize(5, 1), FaceSize(8, 4), FaceSize(14, 7)

_EVERY_COLOUR = Capabilities()


def draw_face(
    canvas: Canvas,
    x: int,
    y: int,
    character: str,
    mood: str,
    size: FaceSize,
    capabilities: Capabilities = _EVERY_COLOUR,
) -> None:
    """Draw a face in pixels, or in letters where there are too few rows, colours or symbols."""
    if canvas.is_fine:
        from hearts_tui.handheld.artwork.fine_faces import portrait

        width = 2 * size.height  # one row has room for a small picture, in place of the letters
        box = Box(x + (size.width - width) // 2, y, width, size.height)
        art.fine_picture(canvas, box, portrait(character, mood))
    elif size == TINY or capabilities.ascii_only or capabilities.depth in ("16", "none"):
        for row, line in enumerate(letter_faces.sketch(character, mood, size.width), y):
            canvas.write(x, row, line, Ink.BOLD if size == TINY else Ink.TEXT)
    else:
        canvas.paste(_painted(character, mood, size), x, y)


@cache
def _painted(character: str, mood: str, size: FaceSize) -> Canvas:
    pixels, sheet = block_faces.portrait(character, mood, size.width), Canvas(*size)
    for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        pairs = list(zip(upper, lower, strict=True))
        sheet.text[y] = [" " if above == below else "▄" for above, below in pairs]
        sheet.inks[y] = [mix(TONES[below], TONES[above]) for above, below in pairs]
    return sheet


def draw_silhouette(lcd: Canvas, box: Box, tone: Tone = Tone.BACK) -> None:
    """Draw a head and shoulders for a player who has no face. It is pale for an empty seat."""
    if lcd.is_fine:
        from hearts_tui.handheld.artwork.fine_faces import silhouette

        art.fine_picture(lcd, box, silhouette(is_taken=tone is Tone.BACK))
        return
    lcd.fill(box, " ", mix(Tone.MAT, Tone.MAT))
    picture = bitmaps.SILHOUETTES[box.height] if lcd.has_pixels else ()
    art.bitmap(lcd, box.x, box.y, picture, {".": Tone.MAT, "#": tone})
