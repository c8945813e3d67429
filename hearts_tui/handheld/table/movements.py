"""The short animations for the queen and the moon. `share` says how far along one is, 0 to 1."""

import math

from hearts_tui.handheld.artwork import bitmaps
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import wrap

_STARS = 48


def draw_sparks(lcd: Canvas, card: Box, share: float) -> None:
    """Draw a ring of sparks that spreads from a card and fades."""
    x, y = card.x + (card.width - 1) / 2, card.y + card.height / 2
    reach = 0.7 + 1.1 * share
    for ray in range(16):
        angle = math.tau * ray / 16
        across, down = card.width * math.cos(angle), card.height * 0.7 * math.sin(angle)
        column, row = round(x + reach * across), round(y + reach * down)
        if all(lcd.is_blank(column + beside, row) for beside in (-1, 0, 1)):
            lcd.write(column, row, "*" if share < 0.7 else "·", Ink.RED)


def draw_moonrise(lcd: Canvas, share: float, news: str) -> None:
    """Draw night falling from the top of the LCD, and the moon climbing into it."""
    sky = Canvas(lcd.width, math.ceil(lcd.height * min(5 * share, 1)), mix(Tone.GOLD, Tone.NIGHT))
    for star in range(_STARS):
        x, y = int(star * 0.618 % 1 * lcd.width), star * 7 * star % 53 * lcd.height // 53
        sky.write(x, y, "··*"[(star + int(6 * share)) % 3], mix(Tone.SKIN, Tone.NIGHT))
    moon = bitmaps.moon(min(lcd.height // 2, lcd.width // 3))
    high, climb = len(moon) // 2, 1 - (1 - min(share / 0.7, 1)) ** 2
    y = round(lcd.height - climb * (lcd.height + high + 2) / 2)
    tones = {".": Tone.NIGHT, "#": Tone.SKIN, "g": Tone.GOLD}
    if not lcd.is_fine:
        art.bitmap(sky, lcd.box.middle - high, y, moon, tones)
    if share > 0.5:
        lines = wrap(news, lcd.width - 2)
        for row, line in enumerate(lines, lcd.height - 2 - max(len(lines), 2)):
            sky.fill(Box(0, row, lcd.width), " ", mix(Tone.SKIN, Tone.NIGHT))
            sky.centre(lcd.box.middle, row, line, mix(Tone.SKIN, Tone.NIGHT, bold=True))
    with lcd.region("layer of sky", lcd.box):
        lcd.cover(sky.box)
        lcd.paste(sky, 0, 0)
        if lcd.is_fine and y + high <= sky.height:
            from hearts_tui.handheld.artwork.fine_pictures import MOON

            art.fine_picture(lcd, Box(lcd.box.middle - high, y, 2 * high, high), MOON, "moon")
