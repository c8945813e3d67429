"""Cards as they are drawn: one alone, and a hand of them."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import groupby, pairwise, permutations
from typing import NamedTuple

from hearts_tui.handheld import art, bitmaps
from hearts_tui.handheld.canvas import Box, Canvas
from hearts_tui.handheld.layout import SMALL_CARD, Face, spread
from hearts_tui.handheld.themes import Ink, Tone, mix, pip_tone
from hearts_tui.rules.cards import JACK, KING, Card, Cards, in_suit

_TAG = mix(Tone.SPADE_PIP, Tone.PALE_FACE)
_COURT_TONES = {"g": Tone.GOLD, "s": Tone.SKIN, "l": Tone.LIPS, "h": Tone.HAIR, "b": Tone.ROBE}


class Selection(NamedTuple):
    """How the player is holding the hand: none of this is the game's state."""

    arrow: Card | None = None
    picked: Cards = ()
    playable: Cards | None = None
    """These stand up, and the rest sink and pale. With `None` all lie level."""
    fresh: Cards = ()


@lru_cache(maxsize=64)
def fan(cards: Cards) -> Cards:
    """Low to high in each suit, with black and red alternating as far as they can."""
    orders = permutations(sorted({card.suit for card in cards}))
    order = min(orders, key=lambda suits: sum(a.is_red == b.is_red for a, b in pairwise(suits)))
    return tuple(card for suit in order for card in in_suit(sorted(cards), suit))


@cache
def _printed(card: Card, face: Face, paper: Tone, *, has_edge: bool) -> Canvas:
    tone = pip_tone(card.suit)
    ink = mix(tone, paper, bold=paper is Tone.FACE)
    sheet = Canvas(face.width, face.height - 1, ink)
    if picture := bitmaps.picture_for(card, face.width - 2, sheet.height - 1):
        x, spare = (face.width - len(picture[0]) // 2) // 2, sheet.height - 1 - len(picture) // 2
        sheet.write(1, 0, card.face, ink)
        if JACK <= card.rank <= KING:  # the robe reaches the foot of the card
            picture, y = picture + picture[-1:] * 2 * (spare - spare // 2), 1 + spare // 2
        else:
            sheet.right(face.width - 1, sheet.height - 1, card.face, ink)
            margin = ("." * len(picture[0]),) * (spare - 1)
            picture, y = margin + picture + margin, 1
        art.bitmap(sheet, x, y, picture, {".": paper, "#": tone, **_COURT_TONES})
    else:
        sheet.write(1, 0, card.index_mark, ink)
        sheet.write(1, 1, card.suit.symbol, ink)
        for y, mark in enumerate((card.suit.symbol, card.index_mark), sheet.height - 2):
            sheet.right(face.width - 1, y, mark * (y > 3), ink)
    if has_edge:
        sheet.fill(Box(0, 0, 1, sheet.height), "▏", mix(Tone.EDGE, paper))
    return sheet


def draw_card(
    lcd: Canvas, x: int, y: int, card: Card, face: Face = SMALL_CARD, tag: str = ""
) -> None:
    """A `tag` is a short word for its foot."""
    _draw_top(lcd, x, y, face.width)
    lcd.paste(_printed(card, face, Tone.FACE, has_edge=False), x, y + 1)
    if tag:
        lcd.write(x, y + face.height - 1, tag.center(face.width), _TAG)


def _draw_top(lcd: Canvas, x: int, y: int, width: int) -> None:
    """Half a row. Over another card it leaves the upper half of that one showing."""
    if 0 <= y < lcd.height:
        x, under = max(x, 0), lcd.inks[y][max(x, 0) : max(x + width, 0)]
        for ink, cells in groupby(under):
            x = lcd.write(x, y, "▄" * len(list(cells)), mix(Tone.FACE, ink.back))


def draw_hand(
    lcd: Canvas,
    box: Box,
    cards: Cards,
    face: Face,
    selection: Selection,
    click: Callable[[Card], object] | None = None,
    dealt: int | None = None,
) -> None:
    """The cards stand on the foot of the box. The arrow and a picked card rise above its top."""
    places, playable = spread(box, face, len(cards)), selection.playable
    face = face._replace(width=places.step)
    for x, card in list(zip(places, fan(cards), strict=True))[:dealt]:
        is_up = card in selection.picked or card in (playable or ())
        paper = Tone.FACE if is_up or playable is None else Tone.PALE_FACE
        y = box.bottom - face.height - (card in selection.picked)
        y -= is_up and box.height > face.height and card not in selection.picked
        lcd.paste(_printed(card, face, paper, has_edge=x != places[0]), x, y + 1)
        if is_up:
            _draw_top(lcd, x, y, face.width)
        if card in selection.fresh:
            corner = (1, 3) if face.width < 6 else (face.width - 2, 1)
            lcd.write(x + corner[0], y + corner[1], "+", mix(pip_tone(card.suit), paper))
        middle, above = x + (face.width - 1) // 2, y - is_up
        if card in selection.picked:
            lcd.write(middle + (card == selection.arrow), above, "↑", Ink.RED)
        if card == selection.arrow:
            lcd.write(middle, above, "▼", Ink.BOLD)
        if click:
            lcd.on_click(Box(x, y, *face), partial(click, card))
