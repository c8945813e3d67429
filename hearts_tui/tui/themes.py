"""The inks that pages draw with, and their colours in each theme and kind of terminal."""

from enum import IntEnum, auto
from functools import cache
from typing import Literal, NamedTuple

from rich.style import Style

from hearts_tui.rules.cards import Suit

Depth = Literal["truecolor", "256", "16", "none"]


class Ink(IntEnum):
    DESK = auto()
    RIM = auto()
    CASE = auto()
    BRAND = auto()
    BUTTON = auto()
    BUTTON_KEY = auto()
    TEXT = auto()
    BOLD = auto()
    FAINT = auto()
    RED = auto()
    INVERSE = auto()
    SHADOW = auto()
    CARD = auto()
    GREY_CARD = auto()
    CLUB = auto()
    DIAMOND = auto()
    SPADE = auto()
    HEART = auto()
    CLUB_CARD = auto()
    DIAMOND_CARD = auto()
    SPADE_CARD = auto()
    HEART_CARD = auto()


def on_glass(suit: Suit) -> Ink:
    return Ink(Ink.CLUB + suit)


def on_card(suit: Suit) -> Ink:
    return Ink(Ink.CLUB_CARD + suit)


class Palette(NamedTuple):
    """Each colour is `#rrggbb` or a number in the terminal's own palette."""

    desk: str | int
    case: str | int
    lettering: str | int
    button: str | int
    button_text: str | int
    glass: str | int
    ink: str | int
    faint: str | int
    shadow: str | int
    face: str | int
    grey_face: str | int
    grey_ink: str | int
    red: str | int
    club: str | int | None = None
    diamond: str | int | None = None


# fmt: off
_LCD: dict[Depth, Palette] = {
    "truecolor": Palette(
        "#101112", "#33363a", "#b4b8bc", "#4e5359", "#f2f3f4",
        "#b3c0a2", "#1b2417", "#3e4a37", "#7f8d72", "#f3f5e9", "#c4c7bf", "#43463f", "#940a11",
    ),
    "256": Palette(233, 237, 250, 240, 231, 151, 233, 238, 108, 231, 250, 238, 124),
    "16": Palette(0, 0, 7, 7, 0, 7, 0, 0, 8, 15, 7, 0, 1),
}
_BACKLIT: dict[Depth, Palette] = {
    "truecolor": Palette(
        "#000000", "#191c1e", "#8d9599", "#2b3134", "#c5cdd0",
        "#06292a", "#a5f2df", "#74c2b4", "#17504e", "#124847", "#252c2d", "#949c9c", "#ffa299",
    ),
    "256": Palette(16, 235, 247, 238, 253, 233, 158, 115, 23, 237, 234, 245, 217),
    "16": Palette(0, 0, 7, 7, 0, 0, 14, 7, 6, 0, 0, 7, 9),
}
_MONO: dict[Depth, Palette] = {
    "truecolor": Palette(
        "#101010", "#353535", "#b8b8b8", "#525252", "#f3f3f3",
        "#cfcfcf", "#111111", "#484848", "#8f8f8f", "#ffffff", "#bdbdbd", "#474747", "#111111",
    ),
    "256": Palette(233, 237, 250, 240, 231, 252, 233, 239, 246, 231, 250, 238, 233),
    "16": Palette(0, 0, 7, 7, 0, 7, 0, 0, 8, 15, 7, 0, 0),
}
# fmt: on
_FOUR_COLOUR: dict[Depth, Palette] = {
    "truecolor": _LCD["truecolor"]._replace(club="#03521a", diamond="#1238b5"),
    "256": _LCD["256"]._replace(club=22, diamond=20),
    "16": _LCD["16"]._replace(glass=15, club=2, diamond=4),
}
PALETTES = {"lcd": _LCD, "backlit": _BACKLIT, "four-colour": _FOUR_COLOUR, "mono": _MONO}

_WITHOUT_COLOUR = {
    Ink.BRAND: "bold",
    Ink.BUTTON: "reverse",
    Ink.BUTTON_KEY: "reverse bold",
    Ink.BOLD: "bold",
    Ink.RED: "bold",
    Ink.INVERSE: "reverse",
    Ink.GREY_CARD: "dim",
    **{on_card(suit): "bold" for suit in Suit},
}


def _style(ink: str | int, paper: str | int, *, bold: bool = False) -> Style:
    fore, back = (f"color({c})" if isinstance(c, int) else c for c in (ink, paper))
    # Many terminals draw the eight basic colours in their pale twins when they are bold.
    return Style(color=fore, bgcolor=back, bold=bold and ink not in range(8))


@cache
def styles(theme: str, depth: Depth) -> dict[Ink, Style]:
    if depth == "none":
        return {ink: Style.parse(_WITHOUT_COLOUR.get(ink, "none")) for ink in Ink}
    p = PALETTES[theme][depth]
    suits = dict(zip(Suit, (p.club or p.ink, p.diamond or p.red, p.ink, p.red), strict=True))
    return {
        Ink.DESK: _style(p.lettering, p.desk),
        Ink.RIM: _style(p.case, p.desk),
        Ink.CASE: _style(p.lettering, p.case),
        Ink.BRAND: _style(p.lettering, p.case, bold=True),
        Ink.BUTTON: _style(p.button_text, p.button),
        Ink.BUTTON_KEY: _style(p.button_text, p.button, bold=True),
        Ink.TEXT: _style(p.ink, p.glass),
        Ink.BOLD: _style(p.ink, p.glass, bold=True),
        Ink.FAINT: _style(p.faint, p.glass),
        Ink.RED: _style(p.red, p.glass, bold=True),
        Ink.INVERSE: _style(p.glass, p.ink),
        Ink.SHADOW: _style(p.shadow, p.glass),
        Ink.CARD: _style(p.faint, p.face),
        Ink.GREY_CARD: _style(p.grey_ink, p.grey_face),
        **{on_glass(suit): _style(ink, p.glass, bold=True) for suit, ink in suits.items()},
        **{on_card(suit): _style(ink, p.face, bold=True) for suit, ink in suits.items()},
    }
