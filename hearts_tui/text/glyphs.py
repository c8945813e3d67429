"""ASCII substitutes for terminals that lack the symbols. Each takes one cell, like its symbol."""

NO_BREAK = "\u00a0"
"""A space at which a line is not wrapped."""
_STAND_INS = {
    " ": NO_BREAK,
    "C": "♣",
    "D": "♦",
    "S": "♠",
    "H": "♥",
    "+": "╭╮╰╯├┤",
    "-": "─━·",
    "|": "│▏▊▌▐",
    ".": "┄…░▖▗",
    ":": "┆▒",
    "v": "▼▽↓",
    "^": "▲↑",
    "<": "◀←",
    ">": "▶▸→",
    "*": "★",
    "O": "●",
    "_": "▁▂",
    "=": "▃▄▅",
    "#": "▆▇█▙▛▜▟▚▞",
    '"': "▀",
    "'": "▘▝",
}
_TABLE = str.maketrans({glyph: plain for plain, some in _STAND_INS.items() for glyph in some})
BARS = " ▁▂▃▄▅▆▇█"
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""The quadrant blocks, indexed by filled corners: 1 and 2 are top left and right, 4 and 8 below."""


def to_ascii(text: str) -> str:
    """Replace the symbols in a text with ASCII, and leave letters alone.

    The arrow for a cursor key becomes <- or ->, since < and > are keys too.
    """
    text = text.replace("← →", "<->").replace(" ← ", "<- ").replace(" → ", " ->")
    return text.translate(_TABLE)
