"""The regions of the LCD in a review, and the place of each open hand."""

from functools import lru_cache
from typing import NamedTuple

from hearts_tui.handheld.core.layout import GRAND_CARD, LARGE_CARD, SMALL_CARD, CardSize, Layout
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.table.chairs import Edge, ring

_LEAST_RING = 53, 12
"""The columns and rows that seats round a trick need. A smaller table has a band for each seat."""
_WIDE_STEPPERS = 54


class ReviewRegions(NamedTuple):
    heading: Box | None
    table: Box
    panel: Box | None
    choices: Box | None
    """A row for the coach's figures, where there is no panel."""
    rule: Box
    words: Box
    steppers: Box | None
    """The buttons that step through the hand by touch. With keys, they stand on the rule."""


def review_regions(layout: Layout, seats: int, word_rows: int) -> ReviewRegions:
    """Divide the LCD. The words get the rows that they need, as long as each hand keeps two."""
    lcd, panel = Box(0, 0, layout.lcd.width, layout.lcd.height), layout.panel
    heading = choices = steppers = None
    if layout.touch:
        steppers, lcd = lcd.cut_bottom(2 if lcd.width >= _WIDE_STEPPERS else 3)
    if layout.is_upright:
        heading, lcd = lcd.cut_top(1)
    usual = max(layout.lcd.height // 4, 4) if heading else 3 if layout.touch else 5 - layout.air
    least_table = _LEAST_RING[1] if panel and not layout.touch else 2 * seats
    words, lcd = lcd.cut_bottom(min(max(usual, word_rows), lcd.height - least_table - 2))
    rule, lcd = lcd.cut_bottom(1)
    if panel:
        panel, lcd = panel.above(lcd.bottom), lcd.below(panel.y).cut_left(panel.x - 2)[0]
    else:
        choices, lcd = lcd.cut_bottom(1)
    margin = 1 + layout.air
    table = Box(margin, lcd.y, lcd.width - margin - 1, lcd.height)
    return ReviewRegions(heading, table, panel, choices, rule, words.inset(margin), steppers)


def demonstration_regions(
    layout: Layout, room: Box, seats: int, word_rows: int
) -> tuple[Box, Box, Box]:
    """Return the table, the rule and the words of a hand that is played out for show."""
    rows = min(max(word_rows, 5 if layout.is_upright else 3), room.height - 2 * seats - 1)
    words, room = room.cut_bottom(rows)
    rule, table = room.cut_bottom(1)
    return table.inset(1 + layout.air), rule, words.inset(1 + layout.air)


class OpenHand(NamedTuple):
    """The places of a seat in the review.

    Its hand is drawn as cards of this `size`, or as a list if that is `None`.
    """

    edge: Edge
    plate: Box
    box: Box
    size: CardSize | None
    card: Box


class OpenHands(NamedTuple):
    """The places of the trick and of every seat.

    With no `trick`, each seat has a band across the screen, with its card at the end.
    """

    trick: Box | None
    hands: tuple[OpenHand, ...]


@lru_cache(maxsize=16)
def open_hands(box: Box, seats: int) -> OpenHands:
    if box.width < _LEAST_RING[0] or box.height < _LEAST_RING[1]:
        return _in_bands(box, seats)
    card = GRAND_CARD if box.height >= 32 else LARGE_CARD if box.height >= 24 else SMALL_CARD
    far = SMALL_CARD if box.height >= 20 else None
    own = LARGE_CARD if box.height >= 28 else far
    above, beneath = (1 + size.height if size else 2 for size in (far, own))
    spare = box.height - above - beneath - 2 * card.height
    trick = Box(box.x, box.y + above + spare // 2, box.width, 2 * card.height)
    hands, chairs = [], ring(trick, card, seats)
    side, high = chairs[1].card.x - box.x - 2, 8 if far else 4
    side = side if far else min(side, 20)
    for edge, place, *_ in chairs:
        if edge == "bottom":
            plate = Box(box.x, box.bottom - 1, box.width)
            hand, size = Box(box.x, box.bottom - beneath, box.width, beneath - 1), own
        elif edge == "top":
            wide = box.width // (seats - 3)
            plate = Box(
                box.x + wide if place.x > trick.middle else box.x, box.y, wide - (seats - 4)
            )
            hand, size = Box(plate.x + 1, box.y + 1, wide - 2, above - 1), far
        else:
            left = box.x if edge == "left" else box.right - side
            plate = Box(left, max(trick.y + (trick.height - high) // 2 - 1, box.y + above), side)
            hand, size = (
                Box(left, plate.y + 1, side, high).within(box.above(box.bottom - beneath)),
                None,
            )
        hands.append(OpenHand(edge, plate, hand, size, place))
    return OpenHands(trick.inset(side + 1), tuple(hands))


def _in_bands(box: Box, seats: int) -> OpenHands:
    """Give each seat a band across the screen, with the player's own at the bottom."""
    high = min(box.height // seats, 6)
    card = CardSize(5, min(high, 4)) if high < 6 else CardSize(5, 6)
    hands, top = [], box.y + (box.height - high * seats) // 2
    for band in (seats - 1, *range(seats - 1)):
        y, wide = top + band * high, box.width - card.width - 1
        plate = Box(box.x, y + 1 if high > 2 else y, wide)
        hand = Box(box.x, plate.bottom, wide, y + high - plate.bottom)
        hands.append(OpenHand("left", plate, hand, None, Box(box.right - card.width, y, *card)))
    return OpenHands(None, tuple(hands))
