"""The ways to share out the rows of a card table, from the roomiest to the tightest."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts_tui.handheld.cast import faces
from hearts_tui.handheld.cast.faces import FaceSize
from hearts_tui.handheld.core.layout import LARGE_CARD, SMALL_CARD, CardSize, Layout
from hearts_tui.handheld.table.chairs import side_drop

_MIDDLE_FACE = FaceSize(6, 3)
_TINY_CARD = CardSize(5, 3)
_SMALLER_CARDS = LARGE_CARD, CardSize(7, 6), SMALL_CARD, _TINY_CARD
_ROWS_FOR_SEATS, _ROWS_FOR_LARGE_SEATS = 4, 9
"""However low the trick is, the seats beside it need this many rows."""


class Needs(NamedTuple):
    """What a table has to show, which decides how its LCD is shared out."""

    seats: int
    out_rows: int = 0
    """The rows that the cards still out take, where they are shown and there is no panel."""
    has_faces: bool = False
    is_passing: bool = False
    has_own_card: bool = True
    """Whether the trick holds a card of the seat at the bottom."""
    has_few_cards: bool = False
    notes: int = 0
    """The most things that are said of one seat, such as its voids, besides its name and points."""
    word_rows: int = 0
    may_shrink: bool = False
    """Whether the cards shrink to make room for the words."""
    is_hand_in_use: bool = True
    """Whether the hand's cards must stay large enough for their pictures, if they have any."""


class Plan(NamedTuple):
    """One way to share out the rows between the trick and the hand."""

    top: int
    card: CardSize
    trick_rows: int
    hand: CardSize
    face: FaceSize | None
    """The size of each seat's picture, if there is room for them."""
    has_cards: bool = True
    is_tall: bool = False
    """Whether each seat's face and words stand above its card, as on a tall phone."""


class _Share(NamedTuple):
    """A way to share out a phone's rows: the trick's cards, a row of the hand, and the words."""

    card: CardSize
    hand: int
    words: int
    face: FaceSize | None = None
    is_tall: bool = False

    def height(self, hand_rows: int) -> int:
        return 2 * self.card.height + self.words + hand_rows * self.hand


_LOW_SHARES = _Share(SMALL_CARD, 4, 2), _Share(_TINY_CARD, 4, 2), _Share(_TINY_CARD, 3, 1)
_BLOCK_SHARES = (
    _Share(CardSize(7, 8), 8, 4),
    _Share(CardSize(7, 7), 8, 3),
    _Share(CardSize(7, 6), 8, 3),
    _Share(CardSize(7, 6), 7, 3),
    _Share(CardSize(7, 6), 6, 3),
    _Share(SMALL_CARD, 7, 3),
    _Share(SMALL_CARD, 6, 3),
    _Share(SMALL_CARD, 6, 2),
    *_LOW_SHARES,
)
"""The ways to share out a narrow terminal's rows, from the tallest screen to the lowest."""
_FINE_SHARES = (
    _Share(CardSize(7, 6), 6, 3, faces.SMALL, is_tall=True),
    _Share(CardSize(7, 6), 5, 3, faces.SMALL, is_tall=True),
    _Share(CardSize(7, 6), 5, 3, _MIDDLE_FACE, is_tall=True),
    _Share(CardSize(6, 5), 5, 3, faces.SMALL),
    _Share(CardSize(6, 5), 5, 2, _MIDDLE_FACE),
    _Share(SMALL_CARD, 5, 2, _MIDDLE_FACE),
    _Share(SMALL_CARD, 4, 2, FaceSize(4, 2)),
)
"""The same for an upright browser, where every seat has a face unless the screen is very low."""
_SIDEWAYS_SHARES = (
    _Share(CardSize(6, 5), 5, 2),
    _Share(SMALL_CARD, 5, 2),
    _Share(SMALL_CARD, 4, 1),
    *_LOW_SHARES,
)


def spare_rows(layout: Layout) -> int:
    return layout.lcd.height - 3 * layout.card.height - 6 if layout.air else 0


def usual_plan(layout: Layout, needs: Needs, floor: int, hand_rows: int) -> Plan:
    """Return the plan for a table with few words. The hand ends at row `floor`."""
    face = faces.SMALL if needs.has_faces and needs.seats < 5 else None
    if not (layout.touch or layout.is_upright):
        top, card = 1 + spare_rows(layout) // 3, layout.card
        return Plan(top, card, 2 * card.height, card, face if layout.panel else None)
    if layout.is_upright and layout.is_fine and (plan := _phone_plan(layout, needs, floor)):
        return plan
    top, widest = _least_top(layout, needs), SMALL_CARD.width
    shares = _SIDEWAYS_SHARES if layout.is_fine else _BLOCK_SHARES
    if not layout.is_upright:
        widest = 6
    elif needs.seats < 5:
        face = face if floor >= 27 and not layout.is_fine else None
        top = face.height if face and needs.seats == 4 else top
        widest = max((layout.lcd.width - (2 * face.width + 4 if face else 2)) // 3, widest)
    share = next((s for s in shares if s.height(hand_rows) <= floor - top), shares[-1])
    card = share.card._replace(width=min(share.card.width, widest))
    if layout.is_upright:
        top += min(max(floor - top - share.height(hand_rows), 0) // 2, 2)
    else:
        has_room = card.height >= SMALL_CARD.height and (layout.panel or needs.seats < 5)
        face = _MIDDLE_FACE if has_room else None
    return Plan(top, card, 2 * card.height, _hand_card(layout, share.hand), face)


def _phone_plan(layout: Layout, needs: Needs, floor: int) -> Plan | None:
    """Return the roomiest plan that has a face for every seat, if there is one."""
    for share in _FINE_SHARES:
        face, card = share.face or faces.SMALL, share.card
        if share.is_tall:
            top = face.height + (3 if needs.seats == 3 else 5 + bool(needs.notes))
            beside = 16 if needs.seats == 5 else 0  # the words of two seats stand by the cards
        else:
            top = 2 if needs.seats == 3 else 1 + max(face.height, 3 + bool(needs.notes))
            beside = 2 * face.width + 4 + (face == faces.SMALL)
        spare = floor - top - share.height(2) - 1  # a row for a card to rise into
        if spare >= 0 and max(3 * card.width + 2 + beside, 7 * share.hand + 1) <= layout.lcd.width:
            top, hand = top + min(spare // 2, 2), _hand_card(layout, share.hand)
            rows = face.height + 4 if needs.is_passing else 2 * card.height  # no trick lies there
            return Plan(top, card, min(rows, 2 * card.height), hand, face, is_tall=share.is_tall)
    return None


def _least_top(layout: Layout, needs: Needs) -> int:
    """Return the first row of the trick, beneath a row of names and perhaps one of headings."""
    return 2 if layout.is_upright and needs.seats == 5 else 1


def _hand_card(layout: Layout, height: int) -> CardSize:
    if layout.is_fine:
        return CardSize(7 if height > 5 else 6, height)
    if layout.is_upright:
        return CardSize(7 if height > 4 else 6, height)
    return CardSize(max(height, 4), height)


def tighter_plans(layout: Layout, needs: Needs, usual: Plan, floor: int) -> Iterator[Plan]:
    """Yield ways to share out the rows that leave more and more of them for words."""
    seats, card = needs.seats, usual.card
    least = _ROWS_FOR_LARGE_SEATS if layout.air else _ROWS_FOR_SEATS
    if not usual.has_cards:
        for rows in (4, 3) if needs.may_shrink else ():
            yield usual._replace(trick_rows=rows, face=None)
        return
    is_phone = layout.is_upright and layout.is_fine
    if not needs.has_own_card and not is_phone:  # its empty place goes first, which moves no card
        rows = side_drop(card, seats) + card.height
        least_now = least + (4 if layout.touch else 2) * bool(usual.face)
        yield usual._replace(trick_rows=min(max(rows, least_now), usual.trick_rows))
    if not needs.may_shrink:
        return
    for fewer in range(1, 12) if is_phone else ():  # the plans of lower screens keep the faces
        if lower := _phone_plan(layout, needs, floor - fewer):
            yield lower
    yield from _plans_without_faces(layout, needs, usual, least)


def _plans_without_faces(layout: Layout, needs: Needs, usual: Plan, least: int) -> Iterator[Plan]:
    """Yield plans with smaller and smaller cards. The trick keeps at least `least` rows."""
    seats, card = needs.seats, usual.card
    plan = usual._replace(top=_least_top(layout, needs), face=None, is_tall=False)
    sizes = [card, *(size for size in _SMALLER_CARDS if size.height < card.height)]
    heights = () if layout.air else (6,) if needs.is_hand_in_use and not layout.is_fine else (6, 4)
    hands = [usual.hand, *(_hand_card(layout, h) for h in heights if h < usual.hand.height)]
    for sizes_now, hands_now in ((sizes[:-1], hands), (sizes[-1:], hands[-1:])):
        for hand in hands_now:
            for size in sizes_now:
                size = size._replace(width=min(size.width, card.width))
                lowest = 2 * size.height if needs.has_own_card or seats == 5 else size.height + 1
                for rows in range(2 * size.height, max(lowest, least) - 1, -1):
                    yield plan._replace(card=size, trick_rows=rows, hand=hand)
    if needs.is_passing and not layout.air:
        yield (bare := plan._replace(trick_rows=4, hand=hands[-1], has_cards=False))
        if not layout.is_fine:
            yield bare._replace(hand=_hand_card(layout, 3))
