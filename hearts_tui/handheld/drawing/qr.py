"""A link as a QR code of half blocks: dark on light, whatever the theme or the terminal."""

from functools import lru_cache
from itertools import zip_longest

from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Tone, mix

_DARK, _LIGHT = Tone.SPADE_PIP, Tone.FACE
_CELLS = {
    (0, 0): (" ", mix(_DARK, _LIGHT)),
    (0, 1): ("▄", mix(_DARK, _LIGHT)),
    (1, 0): ("▄", mix(_LIGHT, _DARK)),
    (1, 1): (" ", mix(_LIGHT, _DARK)),
}
"""The cell for two modules, keyed by whether the top and the bottom one are dark.

A dark cell is drawn as a background, because █ can leave a gap between rows.
"""
_PENS = {_LIGHT: "\x1b[38;5;16;48;5;231m", _DARK: "\x1b[38;5;231;48;5;16m"}
_MARGINS = 4, 3, 2
"""The standard asks for four modules of margin. Readers manage with two."""


@lru_cache(maxsize=8)
def _drawn(link: str, margin: int) -> Canvas:
    import segno

    modules = list(segno.make_qr(link, error="l").matrix_iter(border=margin))
    canvas = Canvas(len(modules), (len(modules) + 1) // 2)
    for y in range(canvas.height):
        upper, *lower = modules[2 * y : 2 * y + 2]
        for x, halves in enumerate(zip_longest(upper, lower[0] if lower else (), fillvalue=0)):
            canvas.write(x, y, *_CELLS[halves])
    return canvas


def qr_code(link: str, room: Box) -> Canvas | None:
    """Return the link's QR code as a canvas, or `None` if it does not fit in the room."""
    drawn = (_drawn(link, margin) for margin in _MARGINS)
    return next((c for c in drawn if c.width <= room.width and c.height <= room.height), None)


def qr_lines(link: str) -> list[str]:
    """Return the link's QR code as lines to print on a terminal, with their own colours."""
    canvas = _drawn(link, _MARGINS[-1])
    rows = (canvas.runs(y) for y in range(canvas.height))
    return ["".join(_PENS[ink.back] + text for text, ink in runs) + "\x1b[0m" for runs in rows]
