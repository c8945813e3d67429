"""Cards as they are drawn: one alone, and a hand of them."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import groupby, pairwise, permutations
from typing import NamedTuple

from hearts_tui.handheld.core import art, bitmaps
from hearts_tui.handheld.core.canvas import FINGER, Box, Canvas
from hearts_tui.handheld.core.layout import SMALL_CARD, CardSize
from hearts_tui.handheld.core.themes import Ink, Tone, mix, pip_tone
from hearts_tui.handheld.table.regions import Rack, spread
from hearts_tui.rules.cards import DECK, Card, Cards, Suit, in_suit
from hearts_tui.storage.settings import SUIT_ORDERS, Settings

BACKS = mix(Tone.PALE_FACE, Tone.BACK)
_TAG = mix(Tone.SPADE_PIP, Tone.PALE_FACE)
_COURT_TONES = {"g": Tone.GOLD, "s": Tone.SKIN, "l": Tone.LIPS, "h": Tone.HAIR, "b": Tone.ROBE}
_ROWS_FOR_LARGE_RANK = 7
_HANDS_IN_VIEW = 1024
"""A busy club draws this many hands by turns."""
_FEW = 5
"""So few cards lie in one row, even where there is room for two."""


class HandOrder(NamedTuple):
    """The suits from the left, and whether each runs from high to low."""

    suits: tuple[Suit, ...] = tuple(Suit)
    high_first: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "HandOrder":
        return cls(SUIT_ORDERS[settings.first_suit], settings.high_first)


USUAL_ORDER = HandOrder()


class Selection(NamedTuple):
    """How the player is holding the hand: none of this is the game's state."""

    arrow: Card | None = None
    picked: Cards = ()
    playable: Cards | None = None
    """These stand up, and the rest sink and pale. With `None` all lie level."""
    fresh: Cards = ()
    is_early: bool = False
    """It is not the player's turn yet, so the arrow is hollow."""


@lru_cache(maxsize=_HANDS_IN_VIEW)
def fan(cards: Cards, order: HandOrder = USUAL_ORDER) -> Cards:
    """The hand from left to right. Suits change places only to keep black and red alternating."""
    held = [suit for suit in order.suits if in_suit(cards, suit)]
    suits = min(permutations(held), key=lambda s: sum(a.is_red == b.is_red for a, b in pairwise(s)))
    ranked = sorted(cards, reverse=order.high_first)
    return tuple(card for suit in suits for card in in_suit(ranked, suit))


@lru_cache(maxsize=_HANDS_IN_VIEW)
def places(rack: Rack, fanned: Cards) -> dict[Card, Box]:
    """Where each card of a hand lies, before any is raised."""
    rows = _rows(rack, fanned)
    size = rack.card._replace(width=spread(rack.box, rack.card, max(map(len, rows))).step)
    boxes: dict[Card, Box] = {}
    for from_foot, row in enumerate(reversed(rows), 1):
        left = rack.box.x + (rack.box.width - size.width * len(row) + 1) // 2
        y = rack.box.bottom - from_foot * size.height
        boxes |= {card: Box(left + n * size.width, y, *size) for n, card in enumerate(row)}
    return {card: boxes[card] for card in fanned}


def _rows(rack: Rack, fanned: Cards) -> list[Cards]:
    """Two rows part between suits, unless that would make the cards narrower."""
    count = len(fanned)
    if rack.rows == 1 or count <= _FEW:
        return [fanned]
    width = min(spread(rack.box, rack.card, (count + 1) // 2).step, FINGER[0] + 1)
    cuts = [
        cut
        for cut in range(1, count)
        if fanned[cut - 1].suit is not fanned[cut].suit
        and max(cut, count - cut) * width <= rack.box.width
        and abs(count - 2 * cut) <= 3
    ]
    cut = min(cuts, key=lambda cut: abs(count - 2 * cut), default=count // 2)
    return [fanned[:cut], fanned[cut:]]


@cache
def _printed(
    card: Card, size: CardSize, paper: Tone, *, has_edge: bool, has_pixels: bool
) -> Canvas:
    """A card without the half row at its top."""
    ink = mix(pip_tone(card.suit), paper, bold=paper is not Tone.PALE_FACE)
    sheet = Canvas(size.width, size.height - 1, ink)
    tones = {".": paper, "#": pip_tone(card.suit), **_COURT_TONES}
    room = size.width - (1 if size.width == 5 else 2)
    rank = bitmaps.LARGE_RANKS.get(card.rank)
    picture = bitmaps.picture_for(card, room, sheet.height - 1) if has_pixels else ()
    if picture and rank and sheet.height >= _ROWS_FOR_LARGE_RANK:
        pip = bitmaps.picture_for(card, room, sheet.height - 3)
        art.bitmap(sheet, 1, 0, bitmaps.on_whole_rows(rank, 1), tones)
        art.bitmap(sheet, _centred(pip, size), 3, bitmaps.on_whole_rows(pip, 1), tones)
        if size.width >= 9:
            sheet.right(size.width - 1, 0, card.face, ink)
    elif picture:
        spare = sheet.height - 1 - len(picture) // 2
        sheet.write(1, 0, card.face, ink)
        if rank:
            sheet.right(size.width - 1, sheet.height - 1, card.face, ink)
            picture, y = bitmaps.on_whole_rows(picture, spare - 1), 1
        else:  # the robe reaches the foot of the card
            picture, y = picture + picture[-1:] * 2 * (spare - spare // 2), 1 + spare // 2
        art.bitmap(sheet, _centred(picture, size), y, picture, tones)
    else:
        sheet.write(1, 0, card.index_mark, ink)
        sheet.write(1, 1, card.suit.symbol, ink)
        if sheet.height > 5:
            sheet.right(size.width - 1, sheet.height - 2, card.suit.symbol, ink)
            sheet.right(size.width - 1, sheet.height - 1, card.index_mark, ink)
    if has_edge:
        sheet.fill(Box(0, 0, 1, sheet.height), "▏", mix(Tone.EDGE, paper))
    return sheet


def _centred(picture: bitmaps.Bitmap, size: CardSize) -> int:
    return (size.width - len(picture[0]) // 2 + 1) // 2


def draw_card(
    lcd: Canvas, x: int, y: int, card: Card, size: CardSize = SMALL_CARD, tag: str = ""
) -> None:
    """A `tag` is a short word for its foot."""
    _draw_top(lcd, x, y, size.width)
    lcd.paste(_printed(card, size, Tone.FACE, has_edge=False, has_pixels=lcd.has_pixels), x, y + 1)
    if size.height < SMALL_CARD.height:  # the suit moves up, to leave the foot free
        lcd.fill(Box(x, y + 2, size.width), " ", mix(Tone.EDGE, Tone.FACE))
        lcd.write(x + 1, y + 1, card.face, mix(pip_tone(card.suit), Tone.FACE, bold=True))
    if tag:
        lcd.write(x, y + size.height - 1, tag.center(size.width), _TAG)


def draw_chip(lcd: Canvas, x: int, y: int, card: Card, paper: Tone = Tone.FACE) -> int:
    """The corner of a card, in four columns. Gives the column after it."""
    lcd.write(x, y, "▏", mix(Tone.EDGE, paper))
    return lcd.write(x + 1, y, f"{card.face:3}", mix(pip_tone(card.suit), paper, bold=True))


def _draw_top(lcd: Canvas, x: int, y: int, width: int, paper: Tone = Tone.FACE) -> None:
    """Half a row. Over another card it leaves the upper half of that one showing."""
    if 0 <= y < lcd.height:
        x, under = max(x, 0), lcd.inks[y][max(x, 0) : max(x + width, 0)]
        for ink, cells in groupby(under):
            x = lcd.write(x, y, "▄" * len(list(cells)), mix(paper, ink.back))


def draw_hand(
    lcd: Canvas,
    rack: Rack,
    fanned: Cards,
    selection: Selection,
    click: Callable[[Card], object] | None = None,
    dealt: int | None = None,
) -> None:
    """The first `dealt` of the cards, in the order given."""
    before = Box(0, 0, 0)
    for card, box in list(places(rack, fanned).items())[:dealt]:
        _draw_held(
            lcd, rack, box, card, selection, has_edge=box.y == before.y and bool(before.width)
        )
        before = box
        if click:
            lcd.on_click(box, partial(click, card), card.spoken)


def _draw_held(
    lcd: Canvas, rack: Rack, box: Box, card: Card, selection: Selection, *, has_edge: bool
) -> None:
    is_picked, is_pointed = card in selection.picked, card == selection.arrow
    is_up = is_picked or card in (selection.playable or ())
    paper = Tone.FACE if is_up or selection.playable is None else Tone.PALE_FACE
    if is_pointed or (is_picked and not rack.headroom):
        paper = Tone.CHOSEN_FACE
    has_room_to_rise = is_picked or (is_up and rack.box.height > rack.card.height)
    y = box.y - 1 if rack.headroom and has_room_to_rise else box.y
    size = CardSize(box.width, box.height)
    sheet = _printed(card, size, paper, has_edge=has_edge, has_pixels=lcd.has_pixels)
    lcd.paste(sheet, box.x, y + 1)
    if card in selection.fresh:
        x, row = (1, 3) if box.height == 4 else (box.width - 1, 2)
        lcd.write(box.x + x, y + row, "+", mix(pip_tone(card.suit), paper, bold=True))
    arrow_ink, picked_ink, mark_row = Ink.BOLD, Ink.RED, y
    if is_up and not rack.headroom and (is_pointed or is_picked):  # a whole row, to carry the mark
        arrow_ink = picked_ink = mix(Tone.SPADE_PIP, paper, bold=True)
        lcd.fill(Box(box.x, y, box.width), " ", arrow_ink)
    elif is_up:
        _draw_top(lcd, box.x, y, box.width, paper)
        mark_row = y - 1
    middle = box.x + (box.width - 1) // 2
    if is_picked:
        lcd.write(middle + 1 if is_pointed else middle, mark_row, "↑", picked_ink)
    if is_pointed:
        lcd.write(middle, mark_row, "▽" if selection.is_early else "▼", arrow_ink)


def draw_backs(lcd: Canvas, rack: Rack, count: int) -> None:
    """A hand that may not be seen."""
    for box in places(rack, tuple(DECK[:count])).values():
        back = box.below(box.y + 1)
        lcd.fill(back, " ", BACKS)
        lcd.fill(back._replace(width=1), "▏", BACKS)
