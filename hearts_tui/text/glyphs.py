"""Stand-ins for terminals that lack the symbols. Each takes one cell, as its symbol does."""

_STAND_INS = {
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
"""By their filled corners: 1 and 2 are the top left and right, 4 and 8 the bottom."""


def to_ascii(text: str) -> str:
    """Letters of names are left alone. A cursor key gets a tail, since < and > are keys too."""
    text = text.replace("← →", "<->").replace(" ← ", "<- ").replace(" → ", " ->")
    return text.translate(_TABLE)
