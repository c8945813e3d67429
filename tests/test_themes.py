"""Every theme can be read, in every kind of terminal and with red-green colour blindness."""

from itertools import product

import pytest
from rich.color import Color
from rich.terminal_theme import TerminalTheme

from hearts_tui.handheld.drawing.themes import UNLIT, Ink, Tone, mix, pip_tone, style
from hearts_tui.rules.cards import Suit
from hearts_tui.storage.settings import THEMES

LETTERING = {
    *product((Tone.INK, Tone.FAINT, Tone.RED, Tone.CLUB, Tone.DIAMOND), [Tone.GLASS]),
    *product(map(pip_tone, Suit), (Tone.FACE, Tone.PALE_FACE, Tone.CHOSEN_FACE)),
    *product([Tone.LETTERING], (Tone.CASE, Tone.DESK)),
    (Tone.GLASS, Tone.INK),
    (Tone.BUTTON_TEXT, Tone.BUTTON),
    *product((Tone.SKIN, Tone.PALE_FACE), [Tone.NIGHT]),
    (Tone.INK, Tone.MAT),
    (Tone.SPADE_PIP, Tone.GOLD),
}
"""Each tone that letters are written in, with its background. The snapshots allow no other."""

_XTERM = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
_XTERM_BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
TERMINALS = [
    TerminalTheme(
        *own, *([tuple(bytes.fromhex(c)) for c in s.split()] for s in (_XTERM, _XTERM_BRIGHT))
    )
    for own in ((BLACK, WHITE), (WHITE, BLACK))
]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}


def luminance(colour, eye):
    channels = [value / 255 for value in colour]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    seen = (sum(w * c for w, c in zip(row, linear, strict=True)) for row in EYES[eye])
    return sum(w * max(c, 0) for w, c in zip((0.2126, 0.7152, 0.0722), seen, strict=True))


def contrast(drawn, terminal, eye):
    """The ratio of the Web Content Accessibility Guidelines."""
    fore = (drawn.color or Color.default()).get_truecolor(terminal)
    back = (drawn.bgcolor or Color.default()).get_truecolor(terminal, foreground=False)
    dark, light = sorted(luminance(colour, eye) for colour in (fore, back))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("depth", ["truecolor", "256", "16"])
@pytest.mark.parametrize("theme", THEMES)
def test_all_lettering_stands_out(theme, depth):
    """4.5 to 1; or 3 to 1 for red, where the terminal chooses the red or what is behind it."""
    too_faint = {}
    for tones, terminal, eye in product(LETTERING, TERMINALS, EYES):
        drawn = style(theme, depth, mix(*tones))
        is_red = tones[0] in (Tone.RED, Tone.DIAMOND, Tone.HEART_PIP, Tone.DIAMOND_PIP)
        is_theirs = depth == "16" or (theme == "clear" and tones[1] is Tone.GLASS)
        if (ratio := contrast(drawn, terminal, eye)) < (3 if is_red and is_theirs else 4.5):
            too_faint[tones[0].name, tones[1].name, eye] = round(ratio, 1)
    assert too_faint == {}


@pytest.mark.parametrize("depth", ["truecolor", "256", "16"])
@pytest.mark.parametrize("theme", THEMES)
def test_a_card_is_never_the_colour_of_the_glass_and_red_is_never_black(theme, depth):
    for face in (Tone.FACE, Tone.PALE_FACE):
        edge = style(theme, depth, mix(face))
        assert min(contrast(edge, terminal, "usual") for terminal in TERMINALS) > 1.15
        red, black = (
            style(theme, depth, mix(pip_tone(s), face)) for s in (Suit.HEARTS, Suit.SPADES)
        )
        assert (red == black) == (theme == "mono")


def test_without_colour_every_letter_shows_and_nothing_has_any():
    for fore, back in LETTERING:
        drawn = style("lcd", "none", mix(fore, back))
        assert (drawn.color, drawn.bgcolor, drawn.reverse) == (None, None, back not in UNLIT)


@pytest.mark.parametrize("depth", ["truecolor", "256", "16"])
def test_the_clear_theme_paints_no_background(depth):
    for ink in (Ink.DESK, Ink.CASE, Ink.TEXT, Ink.FAINT, Ink.RED):
        assert (style("clear", depth, ink).bgcolor or Color.default()).is_default
