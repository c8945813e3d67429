"""Where everything goes on the table of the review, at which every hand lies open."""

from functools import lru_cache
from typing import NamedTuple

from hearts_tui.handheld.core.canvas import Box, Cell
from hearts_tui.handheld.core.layout import GRAND_CARD, LARGE_CARD, SMALL_CARD, CardSize
from hearts_tui.handheld.table.regions import Edge, ring


class OpenHand(NamedTuple):
    """A seat in the review. Its hand is cards of this `size`, or else a list of them."""

    edge: Edge
    plate: Box
    box: Box
    size: CardSize | None
    card: Cell


class OpenTable(NamedTuple):
    """With no `trick`, each seat has a band across the screen, with its card at the end."""

    card: CardSize
    trick: Box | None
    hands: tuple[OpenHand, ...]


@lru_cache(maxsize=16)
def open_table(box: Box, seats: int) -> OpenTable:
    if box.width < 53 or box.height < 12:
        return _in_bands(box, seats)
    card = GRAND_CARD if box.height >= 32 else LARGE_CARD if box.height >= 24 else SMALL_CARD
    far = SMALL_CARD if box.height >= 20 else None
    own = LARGE_CARD if box.height >= 28 else far
    above, beneath = (1 + size.height if size else 2 for size in (far, own))
    spare = box.height - above - beneath - 2 * card.height
    trick = Box(box.x, box.y + above + spare // 2, box.width, 2 * card.height)
    hands, places = [], ring(trick, card, seats)
    side, high = places[1][1][0] - box.x - 2, 8 if far else 4
    side = side if far else min(side, 20)
    for edge, (x, y), _ in places:
        if edge == "bottom":
            plate = Box(box.x, box.bottom - 1, box.width)
            hand, size = Box(box.x, box.bottom - beneath, box.width, beneath - 1), own
        elif edge == "top":
            wide = box.width // (seats - 3)
            plate = Box(box.x + wide if x > trick.middle else box.x, box.y, wide)
            hand, size = Box(plate.x + 1, box.y + 1, wide - 2, above - 1), far
        else:
            left = box.x if edge == "left" else box.right - side
            plate = Box(left, trick.y + (trick.height - high) // 2 - 1, side)
            hand, size = Box(left, plate.y + 1, side, high), None
        hands.append(OpenHand(edge, plate, hand, size, (x, y)))
    return OpenTable(card, trick, tuple(hands))


def _in_bands(box: Box, seats: int) -> OpenTable:
    """The player's own band is the last."""
    high = min(box.height // seats, 6)
    card = CardSize(5, min(high, 4)) if high < 6 else CardSize(5, 6)
    hands, top = [], box.y + (box.height - high * seats) // 2
    for band in (seats - 1, *range(seats - 1)):
        y, wide = top + band * high, box.width - card.width - 1
        plate = Box(box.x, y + 1 if high > 2 else y, wide)
        hand = Box(box.x, plate.bottom, wide, y + high - plate.bottom)
        hands.append(OpenHand("left", plate, hand, None, (box.right - card.width, y)))
    return OpenTable(card, None, tuple(hands))
