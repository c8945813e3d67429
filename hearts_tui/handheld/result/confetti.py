"""Confetti, which falls once through the empty parts of the LCD."""

from random import Random

from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Tone, mix

_TONES = Tone.RED, Tone.GOLD, Tone.ROBE, Tone.RED, Tone.INK
_CELLS_PER_PIECE = 12


def draw_confetti(lcd: Canvas, share: float) -> None:
    """Draw the confetti when this share of its fall is done. It keeps clear of every word."""
    random, shapes = Random(0), "▘▝▖▗▀▄♥★" if lcd.has_pixels else "*+o'"
    pieces = []
    for _ in range(lcd.width * lcd.height // _CELLS_PER_PIECE):
        start, speed = -random.random(), random.uniform(2, 2.6)
        x = int(random.random() * lcd.width + random.uniform(-6, 6) * share)
        y = int((start + speed * share) * lcd.height)
        shape, tone = random.choice(shapes), random.choice(_TONES)
        if all(lcd.is_blank(x + beside, y) for beside in (-1, 0, 1)):
            pieces.append((x, y, shape, mix(tone)))
    for piece in pieces:
        lcd.write(*piece)
