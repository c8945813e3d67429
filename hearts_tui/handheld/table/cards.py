"""One card as it is drawn, whole or as just its corner."""

from functools import cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size

from hearts_tui.handheld.artwork import bitmaps
from hearts_tui.handheld.artwork.sheets import Bitmap
from hearts_tui.handheld.core.layout import SMALL_CARD, CardSize
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import AT_REST, Canvas, Journey, PlacedCard
from hearts_tui.handheld.drawing.palette import TONES
from hearts_tui.handheld.drawing.themes import Tone, mix, pip_tone
from hearts_tui.rules.cards import Card

CHIP = 4
"""The columns that the corner of a card takes."""
BACKS = mix(Tone.PALE_FACE, Tone.BACK)
_TAG = mix(Tone.SPADE_PIP, Tone.PALE_FACE)


@cache
def _printed(
    card: Card, width: int, height: int, paper: Tone, *, has_edge: bool, has_pixels: bool
) -> Canvas:
    """Return a picture of a card, without the half row at its top."""
    size = CardSize(width, height)
    ink = mix(pip_tone(card.suit), paper, bold=paper is not Tone.PALE_FACE)
    sheet = Canvas(size.width, size.height - 1, ink)
    tones = {".": paper, "#": pip_tone(card.suit), **TONES}
    room = size.width - (1 if size.width == 5 else 2)
    picture = bitmaps.picture_for(card, room, sheet.height - 1) if has_pixels else ()
    if picture:
        spare = sheet.height - 1 - len(picture) // 2
        sheet.write(1, 0, card.face, ink)
        if card.rank not in bitmaps.COURT_RANKS:
            sheet.right(size.width - 1, sheet.height - 1, card.face, ink)
            picture, y = bitmaps.on_whole_rows(picture, spare - 1), 1
        else:  # the robe reaches the foot of the card
            picture, y = picture + picture[-1:] * 2 * (spare - spare // 2), 1 + spare // 2
        art.bitmap(sheet, _centred(picture, size), y, picture, tones)
    elif sheet.height < 3 and size.width > 3:  # the foot stays free for a tag
        sheet.write(1, 0, card.face, ink)
    else:
        sheet.write(1, 0, card.index_mark, ink)
        sheet.write(1, 1, card.suit.symbol, ink)
        if sheet.height > 5:
            sheet.right(size.width - 1, sheet.height - 2, card.suit.symbol, ink)
            sheet.right(size.width - 1, sheet.height - 1, card.index_mark, ink)
    if has_edge:
        sheet.fill(Box(0, 0, 1, sheet.height), "▏", mix(Tone.EDGE, paper))
    return sheet


def _centred(picture: Bitmap, size: CardSize) -> int:
    return (size.width - len(picture[0]) // 2 + 1) // 2


def draw_face_up(
    lcd: Canvas, box: Box, card: Card, paper: Tone = Tone.FACE, *, has_edge: bool = False
) -> None:
    """Draw a card in all of the box but its top row, and note that it lies there."""
    x, y, width, height = box
    sheet = _printed(card, width, height, paper, has_edge=has_edge, has_pixels=lcd.has_pixels)
    lcd.paste(sheet, x, y + 1)
    lcd.cards.append(PlacedCard(card, Box(x, y + 1, width, height - 1), paper))


def draw_card(
    lcd: Canvas,
    x: int,
    y: int,
    card: Card,
    size: CardSize = SMALL_CARD,
    tag: str = "",
    journey: Journey = AT_REST,
) -> None:
    """Draw a whole card. `tag` is a short word to write on its foot."""
    if lcd.is_fine:
        from hearts_tui.handheld.table import card_sprites

        card_sprites.draw_card(lcd, Box(x, y, *size), card, tag, journey)
        return
    _draw_top(lcd, x, y, size.width)
    draw_face_up(lcd, Box(x, y, *size), card)
    if tag:
        lcd.write(
            x,
            y + size.height - 1,
            set_cell_size(" " * ((size.width + 1 - cell_len(tag)) // 2) + tag, size.width),
            _TAG,
        )


def draw_chip(lcd: Canvas, x: int, y: int, card: Card, paper: Tone = Tone.FACE) -> int:
    """Draw the corner of a card in four columns, and return the column after it."""
    lcd.cards.append(PlacedCard(card, Box(x, y, CHIP), paper))
    lcd.write(x, y, "▏", mix(Tone.EDGE, paper))
    return lcd.write(x + 1, y, f"{card.face:3}", mix(pip_tone(card.suit), paper, bold=True))


def _draw_top(lcd: Canvas, x: int, y: int, width: int) -> None:
    """Draw the half row at the top of a card. Whatever is beneath shows in the upper half."""
    if 0 <= y < lcd.height:
        x, under = max(x, 0), lcd.inks[y][max(x, 0) : max(x + width, 0)]
        for ink, cells in groupby(under):
            x = lcd.write(x, y, "▄" * len(list(cells)), mix(Tone.FACE, ink.back))
