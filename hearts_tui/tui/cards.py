"""Cards as they are drawn: one alone, and a hand of them."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import pairwise, permutations
from typing import NamedTuple

from hearts_tui.rules.cards import Card, Cards, in_suit
from hearts_tui.tui import art, bitmaps
from hearts_tui.tui.canvas import Box, Canvas
from hearts_tui.tui.layout import GRAND_CARD, SMALL_CARD, Face, spread
from hearts_tui.tui.themes import Ink, Tone, mix, pip_tone

_COURT_TONES = {"g": Tone.GOLD, "s": Tone.SKIN, "h": Tone.HAIR, "b": Tone.ROBE}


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
def _printed(card: Card, face: Face, paper: Tone, *, overlaps: bool, narrow: bool) -> Canvas:
    """A `narrow` card is mostly hidden by the next, so it has only its corner."""
    tone = pip_tone(card.suit)
    ink = mix(tone, paper, bold=paper is Tone.FACE)
    sheet = Canvas(face.width, face.height - 1, ink)
    if face == SMALL_CARD or narrow:
        sheet.write(1, 0, card.index_mark, ink)
        sheet.write(1, 1, card.suit.symbol, ink)
    else:
        is_grand, tones = face == GRAND_CARD, {".": paper, "#": tone, **_COURT_TONES}
        courts = bitmaps.GRAND_COURTS if is_grand else bitmaps.COURTS
        pips = bitmaps.GRAND_PIPS if is_grand else bitmaps.PIPS
        art.bitmap(sheet, 1, 1, courts.get(card.rank, pips[card.suit]), tones)
        sheet.write(1, 0, card.face, ink)
        if card.rank not in courts:
            sheet.right(face.width - 1, sheet.height - 1, card.face, ink)
    if overlaps:
        sheet.fill(Box(0, 0, 1, sheet.height), "▏", mix(Tone.EDGE, paper))
    return sheet


def draw_card(lcd: Canvas, x: int, y: int, card: Card, face: Face = SMALL_CARD) -> None:
    _draw_top(lcd, x, y, "▄" * face.width)
    lcd.paste(_printed(card, face, Tone.FACE, overlaps=False, narrow=False), x, y + 1)


def _draw_top(lcd: Canvas, x: int, y: int, edge: str) -> None:
    """Over another card it leaves the upper half of that one showing."""
    if 0 <= y < lcd.height:
        for column, block in enumerate(edge, x):
            under = lcd.inks[y][column].back if 0 <= column < lcd.width else Tone.GLASS
            lcd.write(column, y, block, mix(Tone.FACE, under))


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
    for x, card in list(zip(places, fan(cards), strict=True))[:dealt]:
        is_up = card in selection.picked or card in (playable or ())
        paper = Tone.FACE if is_up or playable is None else Tone.PALE_FACE
        y = box.bottom - face.height - (card in selection.picked)
        y -= is_up and box.height > face.height
        is_last = x == places[-1]
        shown = face.width if is_last else places.step
        narrow = shown < face.width - 3
        sheet = _printed(card, face, paper, overlaps=x != places[0], narrow=narrow)
        lcd.paste(sheet, x, y + 1)
        if is_up:
            _draw_top(lcd, x, y, "▗" + "▄" * (face.width - 1))
        if card in selection.fresh:
            corner = (1, sheet.height) if narrow or face == SMALL_CARD else (shown - 2, 1)
            lcd.write(x + corner[0], y + corner[1], "+", mix(pip_tone(card.suit), paper))
        middle, above = x + min(shown, face.width) // 2 - (shown < 5), y - is_up
        if card in selection.picked:
            lcd.write(middle + (card == selection.arrow), above, "↑", Ink.RED)
        if card == selection.arrow:
            lcd.write(middle, above, "▼", Ink.BOLD)
        if click:
            lcd.on_click(Box(x, y, face.width, face.height), partial(click, card))
