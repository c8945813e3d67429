"""The regions of the LCD in a review, and the place of each open hand."""

from functools import lru_cache
from typing import NamedTuple

from hearts_tui.handheld.core.layout import GRAND_CARD, LARGE_CARD, SMALL_CARD, CardSize, Layout
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.review.ranks import longest_line
from hearts_tui.handheld.table.cards import CHIP
from hearts_tui.handheld.table.chairs import Edge, ring
from hearts_tui.rules.house import Rules

_LEAST_RING = 53
"""The columns that seats round a trick need. A smaller table has a band for each seat."""
_LEAST_WORDS = 2
_WIDE_STEPPERS = 54


class ReviewRegions(NamedTuple):
    heading: Box | None
    table: Box
    panel: Box | None
    rule: Box
    words: Box
    steppers: Box | None
    """The buttons that step through the hand by touch. With keys, they stand on the rule."""


def review_regions(layout: Layout, rules: Rules, word_rows: int) -> ReviewRegions:
    """Divide the LCD. The words get the rows that they need, as long as every hand can be read."""
    lcd, panel = Box(0, 0, layout.lcd.width, layout.lcd.height), layout.panel
    heading = steppers = None
    if layout.touch:
        steppers, lcd = lcd.cut_bottom(2 if lcd.width >= _WIDE_STEPPERS else 3)
    margin = 1 + layout.air
    width = (panel.x - 2 if panel else lcd.width) - margin - 1
    least = _ring_rows(rules.seats) if panel and not layout.touch else _least_rows(width, rules)
    if layout.is_upright and lcd.height - least - 2 >= _LEAST_WORDS:
        heading, lcd = lcd.cut_top(1)
    usual = 4 if layout.is_upright else 3 if layout.touch else 5 - layout.air
    rows = max(lcd.height - 1 - max(usual, word_rows), least)
    if not _has_ring(width, rows, rules.seats):
        rows -= rows % rules.seats  # the bands are all of one height
    above, lcd = lcd.cut_top(rows)
    rule, words = lcd.cut_top(1)
    if panel:
        panel, above = panel.above(rule.y), above.below(panel.y)
    table = Box(margin, above.y, width, above.height)
    return ReviewRegions(heading, table, panel, rule, words.inset(layout.text_margin), steppers)


def demonstration_regions(
    layout: Layout, room: Box, rules: Rules, word_rows: int
) -> tuple[Box, Box, Box]:
    """Return the table, the rule and the words of a hand that is played out for show."""
    margin = 1 + layout.air
    most = room.height - _least_rows(room.inset(margin).width, rules) - 1
    words, room = room.cut_bottom(min(max(word_rows, 5 if layout.is_upright else 3), most))
    rule, table = room.cut_bottom(1)
    return table.inset(margin), rule, words.inset(layout.text_margin)


def _least_rows(width: int, rules: Rules) -> int:
    """Return the rows of the thinnest bands: one for each name, and one or two for its hand."""
    return rules.seats * (2 if longest_line(rules.hand_size) <= width else 3)


def _ring_rows(seats: int) -> int:
    """Return the rows that seats round a trick need. Two hands at the top take two rows each."""
    return 13 if seats == 5 else 12


def _has_ring(width: int, height: int, seats: int) -> bool:
    return width >= _LEAST_RING and height >= _ring_rows(seats)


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
def open_hands(box: Box, seats: int, hand_size: int) -> OpenHands:
    if not _has_ring(box.width, box.height, seats):
        return _in_bands(box, seats, hand_size)
    card = GRAND_CARD if box.height >= 32 else LARGE_CARD if box.height >= 24 else SMALL_CARD
    far = SMALL_CARD if box.height >= 20 else None
    own = LARGE_CARD if box.height >= 28 else far
    above = 1 + far.height if far else 3 if seats == 5 else 2
    beneath = 1 + own.height if own else 2
    spare = box.height - above - beneath - 2 * card.height
    trick = Box(box.x, box.y + above + spare // 2, box.width, 2 * card.height)
    hands, chairs = [], ring(trick, card, seats)
    side, high = chairs[1].card.x - box.x - 2, 8 if far else 6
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
            plate = Box(
                left, max(trick.y + (trick.height - high) // 2 - bool(far), box.y + above), side
            )
            hand, size = (
                Box(left, plate.y + 1, side, high).within(box.above(box.bottom - beneath)),
                None,
            )
        hands.append(OpenHand(edge, plate, hand, size, place))
    return OpenHands(trick.inset(side + 1), tuple(hands))


def _in_bands(box: Box, seats: int, hand_size: int) -> OpenHands:
    """Give each seat a band across the screen, with the player's own at the bottom."""
    high = min(box.height // seats, 6)
    card = CardSize(5, min(high, 4)) if high < 6 else CardSize(5, 6)
    hands, top = [], box.y + (box.height - high * seats) // 2
    for band in (seats - 1, *range(seats - 1)):
        y, wide = top + band * high, box.width - card.width - 1
        plate = Box(box.x, y + 1 if high > 3 else y, wide)
        hand = Box(box.x, plate.bottom, wide, y + high - plate.bottom)
        played = Box(box.right - card.width, y, *card)
        if hand.height == 1 and longest_line(hand_size) > wide:
            hand, played = hand._replace(width=box.width), Box(box.right - CHIP, y, CHIP)
        hands.append(OpenHand("left", plate, hand, None, played))
    return OpenHands(None, tuple(hands))
