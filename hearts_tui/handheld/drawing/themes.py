"""The inks that pages draw with, and their colours in each theme and kind of terminal."""

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache
from typing import ClassVar, Literal, get_args

from rich.style import Style

from hearts_tui.rules.cards import Suit

Depth = Literal["truecolor", "256", "16", "none"]


class Tone(IntEnum):
    """What a colour is for. Each theme says which colour that is."""

    DESK = auto()
    CASE = auto()
    LETTERING = auto()
    BUTTON = auto()
    BUTTON_TEXT = auto()
    GLASS = auto()
    MAT = auto()
    INK = auto()
    FAINT = auto()
    SHADOW = auto()
    RED = auto()
    CLUB = auto()
    DIAMOND = auto()
    FACE = auto()
    PALE_FACE = auto()
    CHOSEN_FACE = auto()
    EDGE = auto()
    CLUB_PIP = auto()
    DIAMOND_PIP = auto()
    SPADE_PIP = auto()
    HEART_PIP = auto()
    GOLD = auto()
    SKIN = auto()
    LIPS = auto()
    HAIR = auto()
    ROBE = auto()
    TAN = auto()
    SKY = auto()
    LEAF = auto()
    BACK = auto()
    NIGHT = auto()


@dataclass(eq=False, repr=False)
class Ink:
    """One tone on another. `mix` makes each only once, so rows of them compare quickly."""

    fore: Tone
    back: Tone
    bold: bool

    DESK: ClassVar["Ink"]
    CASE: ClassVar["Ink"]
    TEXT: ClassVar["Ink"]
    BOLD: ClassVar["Ink"]
    FAINT: ClassVar["Ink"]
    SHADOW: ClassVar["Ink"]
    RED: ClassVar["Ink"]
    INVERSE: ClassVar["Ink"]


_mixed = cache(Ink)


def mix(fore: Tone, back: Tone = Tone.GLASS, *, bold: bool = False) -> Ink:
    return _mixed(fore, back, bold)


Ink.DESK = mix(Tone.LETTERING, Tone.DESK)
Ink.CASE = mix(Tone.LETTERING, Tone.CASE)
Ink.TEXT = mix(Tone.INK)
Ink.BOLD = mix(Tone.INK, bold=True)
Ink.FAINT = mix(Tone.FAINT)
Ink.SHADOW = mix(Tone.SHADOW)
Ink.RED = mix(Tone.RED, bold=True)
Ink.INVERSE = mix(Tone.GLASS, Tone.INK)


def on_glass(suit: Suit, *, bold: bool = True) -> Ink:
    return mix((Tone.CLUB, Tone.DIAMOND, Tone.INK, Tone.RED)[suit], bold=bold)


def pip_tone(suit: Suit) -> Tone:
    return Tone(Tone.CLUB_PIP + suit)


Shades = tuple[str | int, str | int, str | int]
"""A colour for terminals with all colours, 256 and 16: `#rrggbb`, or a number in their palette."""
_OWN: Shades = ("default", "default", "default")


def _alike(shades: Shades, *tones: Tone) -> dict[Tone, Shades]:
    return dict.fromkeys(tones, shades)


_LCD: dict[Tone, Shades] = {
    Tone.DESK: ("#101112", 233, 0),
    Tone.CASE: ("#33363a", 237, 0),
    Tone.LETTERING: ("#a6abb0", 249, 7),
    Tone.BUTTON: ("#4e5359", 240, 7),
    Tone.BUTTON_TEXT: ("#f2f3f4", 231, 0),
    Tone.GLASS: ("#b8c5a7", 151, 7),
    Tone.MAT: ("#a9b798", 108, 7),
    **_alike(("#1b2417", 233, 0), Tone.INK, Tone.CLUB, Tone.CLUB_PIP, Tone.SPADE_PIP),
    Tone.FAINT: ("#3e4a37", 238, 0),
    **_alike(("#7f8d72", 65, 8), Tone.SHADOW, Tone.EDGE),
    **_alike(("#8e0a11", 88, 1), Tone.RED, Tone.DIAMOND),
    Tone.FACE: ("#f8f8ec", 231, 15),
    Tone.PALE_FACE: ("#d8dfc9", 254, 15),
    Tone.CHOSEN_FACE: ("#ffeb9e", 229, 11),
    **_alike(("#aa0f19", 124, 1), Tone.DIAMOND_PIP, Tone.HEART_PIP),
    Tone.GOLD: ("#d39c1c", 178, 3),
    Tone.SKIN: ("#f3cfa4", 223, 15),
    Tone.LIPS: ("#dd8a76", 174, 9),
    Tone.HAIR: ("#5a3a22", 94, 0),
    Tone.ROBE: ("#2c4a80", 25, 4),
    Tone.TAN: ("#a86b3c", 137, 3),
    Tone.SKY: ("#7fa8cc", 110, 6),
    Tone.LEAF: ("#3f8a45", 71, 2),
    Tone.BACK: ("#55654b", 65, 8),
    Tone.NIGHT: ("#131c2b", 17, 0),
}
_BACKLIT = _LCD | {
    Tone.DESK: ("#000000", 16, 0),
    Tone.CASE: ("#191c1e", 235, 0),
    Tone.LETTERING: ("#8d9599", 247, 7),
    Tone.BUTTON: ("#2b3134", 238, 7),
    Tone.BUTTON_TEXT: ("#d5dde0", 253, 0),
    Tone.GLASS: ("#06292a", 233, 0),
    Tone.MAT: ("#0d3839", 235, 0),
    **_alike(("#a5f2df", 158, 14), Tone.INK, Tone.CLUB),
    Tone.FAINT: ("#74c2b4", 115, 7),
    Tone.SHADOW: ("#23655f", 23, 6),
    **_alike(("#ffa299", 217, 13), Tone.RED, Tone.DIAMOND),
    Tone.FACE: ("#dafbf1", 195, 15),
    Tone.PALE_FACE: ("#9fd0c5", 152, 7),
    **_alike(("#3d7f76", 66, 8), Tone.EDGE, Tone.BACK),
    **_alike(("#06292a", 233, 0), Tone.CLUB_PIP, Tone.SPADE_PIP),
    **_alike(("#920a14", 88, 1), Tone.DIAMOND_PIP, Tone.HEART_PIP),
}
_FOUR_COLOUR = _LCD | {
    Tone.GLASS: ("#b8c5a7", 151, 15),
    Tone.MAT: ("#a9b798", 108, 15),
    Tone.FACE: ("#f8f8ec", 231, 7),
    Tone.PALE_FACE: ("#d8dfc9", 254, 7),
    **_alike(("#03501a", 22, 0), Tone.CLUB, Tone.CLUB_PIP),
    **_alike(("#1030a0", 19, 4), Tone.DIAMOND, Tone.DIAMOND_PIP),
}
_MONO = _LCD | {
    Tone.GLASS: ("#c4c4c4", 251, 7),
    Tone.MAT: ("#b4b4b4", 249, 7),
    **_alike(("#111111", 233, 0), Tone.INK, Tone.RED, Tone.CLUB, Tone.DIAMOND),
    **_alike(("#111111", 233, 0), Tone.HAIR, Tone.NIGHT, *map(pip_tone, Suit)),
    **_alike(("#484848", 238, 0), Tone.FAINT, Tone.ROBE, Tone.BACK),
    **_alike(("#8a8a8a", 245, 8), Tone.SHADOW, Tone.EDGE, Tone.GOLD, Tone.LIPS),
    **_alike(("#9c9c9c", 247, 8), Tone.TAN, Tone.SKY, Tone.LEAF),
    Tone.FACE: ("#ffffff", 231, 15),
    Tone.PALE_FACE: ("#dddddd", 254, 15),
    Tone.CHOSEN_FACE: ("#ffffff", 231, 15),
    Tone.SKIN: ("#e8e8e8", 255, 15),
}
_CLEAR = _LCD | {
    **_alike(_OWN, Tone.DESK, Tone.CASE, Tone.LETTERING, Tone.BUTTON, Tone.BUTTON_TEXT),
    **_alike(_OWN, Tone.GLASS, Tone.MAT, Tone.INK, Tone.FAINT, Tone.SHADOW, Tone.CLUB),
    **_alike(("#d8373f", 131, 9), Tone.RED, Tone.DIAMOND),
    Tone.FACE: ("#f1ecda", 255, 7),
    Tone.PALE_FACE: ("#c9c7bf", 250, 7),
    **_alike(("#8e0a11", 88, 1), Tone.DIAMOND_PIP, Tone.HEART_PIP),
    **_alike(("#7d786b", 243, 8), Tone.EDGE, Tone.BACK),
    Tone.SKIN: ("#e9bb8c", 216, 15),
}
PALETTES = {
    "lcd": _LCD,
    "backlit": _BACKLIT,
    "four-colour": _FOUR_COLOUR,
    "mono": _MONO,
    "clear": _CLEAR,
}

RAISED = Tone.FACE, Tone.CHOSEN_FACE
"""The background tones of a card that is raised."""
UNLIT = frozenset(
    {Tone.DESK, Tone.CASE, Tone.GLASS, Tone.BUTTON_TEXT, Tone.EDGE, *map(pip_tone, Suit)}
    | {Tone.GOLD, Tone.LIPS, Tone.HAIR, Tone.ROBE, Tone.NIGHT, Tone.MAT}
)
"""The tones that are the terminal's background when there is no colour.

The rest are its foreground.
"""


@cache
def style(theme: str, depth: Depth, ink: Ink) -> Style:
    """Return the style of an ink. The terminal's own colours can only be swapped or dimmed."""
    tones, column = (ink.fore, ink.back), get_args(Depth).index(depth)
    fore, back = ("default" if depth == "none" else PALETTES[theme][t][column] for t in tones)
    if fore == back == "default":
        is_dim = ink.fore in (Tone.FAINT, Tone.SHADOW, Tone.LETTERING)
        return Style(bold=ink.bold, dim=is_dim and not ink.bold, reverse=ink.back not in UNLIT)
    # Many terminals draw the eight basic colours in their pale twins when they are bold.
    is_bold = ink.bold and fore not in range(8)
    fore, back = (f"color({c})" if isinstance(c, int) else c for c in (fore, back))
    return Style(color=fore, bgcolor=back, bold=is_bold)
