"""The regions of the LCD at a card table, which do not overlap.

From the top they are the seats round the trick, the words, the hand and the prompt. Words that need
more rows get them from the trick: first its empty place, and then the size of the cards.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hearts_tui.handheld.cast import faces
from hearts_tui.handheld.core.layout import LARGE_CARD, SMALL_CARD, CardSize, Layout
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.table import chairs as placing
from hearts_tui.handheld.table.chairs import Chair
from hearts_tui.handheld.table.hand import Rack
from hearts_tui.rules.passing import PASS_SIZE

_WIDEST_WORDS = 84
_CORNER = 9
_FACT = 8
"""The columns of a line that a name, a score or a note needs."""
_TINY_CARD = CardSize(5, 3)
_SMALLER_CARDS = LARGE_CARD, CardSize(7, 6), SMALL_CARD, _TINY_CARD
_ROWS_FOR_SEATS, _ROWS_FOR_LARGE_SEATS = 4, 9
"""However low the trick is, the seats beside it need this many rows."""


class Needs(NamedTuple):
    """What a table has to show, which decides how its LCD is shared out."""

    seats: int
    shows_out: bool = False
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


class Corners(NamedTuple):
    """Where the panel's news goes when there is no panel."""

    heading: Box
    moment: Box
    terms: Box | None
    state: Box | None


class TableRegions(NamedTuple):
    table: Box
    """The whole LCD apart from the panel."""
    seats: Box
    """The band that holds the chairs, the corners and the picks."""
    chairs: tuple[Chair, ...]
    """The seats, clockwise from the player's own."""
    picks: Box | None
    """Where the cards that are picked to pass lie."""
    corners: Corners | None
    words: Box
    rack: Rack
    still_out: Box
    foot: Box
    """The bottom row, for the player's own figures and, if `has_prompt_row`, the prompt."""
    has_prompt_row: bool


class _Plan(NamedTuple):
    """One way to share out the rows between the trick and the hand."""

    top: int
    card: CardSize
    trick_rows: int
    hand: CardSize
    has_portraits: bool
    has_cards: bool = True


class _Share(NamedTuple):
    """A way to share out a phone's rows: the trick's cards, a row of the hand, and the words."""

    card: CardSize
    hand: int
    words: int

    def height(self, hand_rows: int) -> int:
        return 2 * self.card.height + self.words + hand_rows * self.hand


_SHARES = (
    _Share(CardSize(7, 8), 8, 4),
    _Share(CardSize(7, 7), 8, 3),
    _Share(CardSize(7, 6), 8, 3),
    _Share(CardSize(7, 6), 7, 3),
    _Share(CardSize(7, 6), 6, 3),
    _Share(SMALL_CARD, 7, 3),
    _Share(SMALL_CARD, 6, 3),
    _Share(SMALL_CARD, 6, 2),
    _Share(SMALL_CARD, 4, 2),
    _Share(_TINY_CARD, 4, 2),
    _Share(_TINY_CARD, 3, 1),
)
"""The ways to share out a phone's rows, from the tallest screen to the lowest."""


def _table(layout: Layout) -> Box:
    lcd, panel = layout.lcd, layout.panel
    return Box(0, 0, panel.x - 2 if panel else lcd.width, lcd.height)


def words_width(layout: Layout) -> int:
    return min(_table(layout).width - 2 - 4 * layout.air, _WIDEST_WORDS)


def has_prompt_row(layout: Layout) -> bool:
    """Return whether the prompt has the bottom row. Otherwise it stands with the words."""
    return not layout.is_upright


@lru_cache(maxsize=256)
def table_regions(layout: Layout, needs: Needs) -> TableRegions:
    table = _table(layout)
    foot, still_out, floor = _bottom_rows(layout, table, needs)
    hand_rows = (
        2 if layout.is_upright or (layout.touch and 52 // needs.seats * 4 > table.width) else 1
    )
    usual = _usual_plan(layout, needs, floor, hand_rows)
    if needs.is_passing and not (layout.is_upright or layout.air):  # picks stay in the hand
        usual = usual._replace(trick_rows=6 if usual.has_portraits else 4, has_cards=False)
    rows = 1 if needs.has_few_cards else hand_rows
    headroom = (
        0 if layout.touch or layout.is_upright else 2 if layout.air or needs.is_passing else 1
    )
    plan, (chairs, picks, corners) = usual, _seat_everyone(layout, needs, usual)
    for tighter in _tighter_plans(layout, needs, usual):
        if (
            floor - plan.top - plan.trick_rows - rows * plan.hand.height - headroom
            >= needs.word_rows
        ):
            break
        seated = _seat_everyone(layout, needs, tighter)
        if all(_has_room(layout, needs, chair) for chair in seated[0][1:]):
            plan, (chairs, picks, corners) = tighter, seated
    hand, rest = table.above(floor).cut_bottom(rows * plan.hand.height + headroom)
    seats, words = rest.cut_top(plan.top + plan.trick_rows)
    words = words.inset((words.width - words_width(layout)) // 2)._replace(
        width=words_width(layout)
    )
    rack = Rack(hand, plan.hand, rows, raises_playable=bool(layout.air))
    return TableRegions(
        table, seats, chairs, picks, corners, words, rack, still_out, foot, has_prompt_row(layout)
    )


def _spare_rows(layout: Layout) -> int:
    return layout.lcd.height - 3 * layout.card.height - 6 if layout.air else 0


def _bottom_rows(layout: Layout, table: Box, needs: Needs) -> tuple[Box, Box, int]:
    """Return the foot, the room for the cards still out, and the row at which the hand ends."""
    spare = _spare_rows(layout)
    foot = Box(0, table.height - (2 if spare > 3 else 1), layout.lcd.width).inset(2 * layout.air)
    rows = 0
    if needs.shows_out and not layout.panel:
        rows = 2 if layout.is_upright else 1
    has_gap = not (layout.touch or layout.is_upright or (layout.air and spare < 2))
    out = Box(1, foot.y - rows, table.width - 2, rows)
    return foot, out, foot.y - 1 if has_gap else out.y


def _usual_plan(layout: Layout, needs: Needs, floor: int, hand_rows: int) -> _Plan:
    has_portraits = needs.has_faces and needs.seats < 5
    if not (layout.touch or layout.is_upright):
        top, card = 1 + _spare_rows(layout) // 3, layout.card
        return _Plan(top, card, 2 * card.height, card, has_portraits and bool(layout.panel))
    top, widest = _least_top(layout, needs), SMALL_CARD.width
    if layout.is_upright and needs.seats < 5:
        has_portraits &= floor >= 27
        top = faces.SMALL.height if has_portraits and needs.seats == 4 else top
        beside = 2 * faces.SMALL.width + 4 if has_portraits else 2
        widest = max((layout.lcd.width - beside) // 3, widest)
    share = next((s for s in _SHARES if s.height(hand_rows) <= floor - top), _SHARES[-1])
    card = share.card._replace(width=min(share.card.width, widest))
    if layout.is_upright:
        top += min(max(floor - top - share.height(hand_rows), 0) // 2, 2)
    else:
        has_portraits &= bool(layout.panel) and card.height >= SMALL_CARD.height
    return _Plan(top, card, 2 * card.height, _hand_card(layout, share.hand), has_portraits)


def _least_top(layout: Layout, needs: Needs) -> int:
    """Return the first row of the trick, beneath a row of names and perhaps one of headings."""
    return 2 if layout.is_upright and needs.seats == 5 else 1


def _hand_card(layout: Layout, height: int) -> CardSize:
    if layout.is_upright:
        return CardSize(7 if height > 4 else 6, height)
    return CardSize(max(height, 4), height)


def _tighter_plans(layout: Layout, needs: Needs, usual: _Plan) -> Iterator[_Plan]:
    """Yield ways to share out the rows that leave more and more of them for words."""
    seats, card = needs.seats, usual.card
    least = _ROWS_FOR_LARGE_SEATS if layout.air else _ROWS_FOR_SEATS
    if not usual.has_cards:
        for rows in (4, 3) if needs.may_shrink else ():
            yield usual._replace(trick_rows=rows, has_portraits=False)
        return
    if not needs.has_own_card:  # its empty place goes first, which moves no card
        rows = placing.side_drop(card, seats) + card.height
        yield usual._replace(
            trick_rows=min(max(rows, least + 2 * usual.has_portraits), usual.trick_rows)
        )
    if not needs.may_shrink:
        return
    plan = usual._replace(top=_least_top(layout, needs), has_portraits=False)
    sizes = [card, *(size for size in _SMALLER_CARDS if size.height < card.height)]
    heights = () if layout.air else (6,) if needs.is_hand_in_use else (6, 4)
    hands = [usual.hand, *(_hand_card(layout, h) for h in heights if h < usual.hand.height)]
    for sizes_now, hands_now in ((sizes[:-1], hands), (sizes[-1:], hands[-1:])):
        for hand in hands_now:
            for size in sizes_now:
                size = size._replace(width=min(size.width, card.width))
                lowest = 2 * size.height if needs.has_own_card or seats == 5 else size.height + 1
                for rows in range(2 * size.height, max(lowest, least) - 1, -1):
                    yield plan._replace(card=size, trick_rows=rows, hand=hand)
    if needs.is_passing and not layout.air:
        yield plan._replace(trick_rows=4, hand=hands[-1], has_cards=False)


def _has_room(layout: Layout, needs: Needs, chair: Chair) -> bool:
    """Return whether a chair's lines can hold a name and everything that may be said after it."""
    facts = needs.notes + (0 if layout.panel else 1)
    return sum((line.box.width - 1) // _FACT for line in chair.lines) > facts


def _seat_everyone(
    layout: Layout, needs: Needs, plan: _Plan
) -> tuple[tuple[Chair, ...], Box | None, Corners | None]:
    """Return the chairs, the room for the picks, and the corners.

    Cards are placed first, then the corners and the marks, and then the names in what is left.
    """
    band = _table(layout).above(plan.top + plan.trick_rows)
    floor, trick, seats = placing.Floor(band), band.below(plan.top), needs.seats
    face = faces.SMALL if plan.has_portraits else None
    if layout.air:
        face = placing.large_face(band, trick, plan.card)
    # The face at the top stands beside its card, and must not seem to belong to another's.
    reach = face.width + 1 if face and seats == 4 and not layout.is_upright else 0
    chairs, picks = placing.ring(trick, plan.card, seats, reach), None
    if not needs.is_passing:
        for chair in chairs:
            floor.take(chair.card)
    elif plan.has_cards:
        wide = PASS_SIZE * (plan.card.width + 1) - 1
        picks = floor.take(Box(trick.middle - wide // 2, chairs[1].card.y, wide, plan.card.height))
    corners = None if layout.panel else _corners(layout, floor, seats)
    has_marks = not (needs.is_passing or face or layout.is_upright)
    chairs = [
        chair._replace(marks=floor.take(chair.marks) if has_marks and chair.marks else None)
        for chair in chairs
    ]
    for number in sorted(range(1, seats), key=lambda n: chairs[n].edge != "top"):
        chair = chairs[number]
        if layout.air and face:
            chairs[number] = placing.seat_at_large_table(floor, chair, seats, face)
        elif layout.is_upright:
            chairs[number] = placing.seat_upright(floor, chair, seats, trick.y, face)
        elif layout.panel:
            chairs[number] = placing.seat_beside_panel(floor, chair, seats, face)
        elif chair.edge == "top":
            chairs[number] = placing.seat_at_top(floor, chair, seats, 0)
        else:
            chairs[number] = placing.seat_at_side(floor, chair, 3)
    return tuple(chairs), picks, corners


def _corners(layout: Layout, floor: placing.Floor, seats: int) -> Corners:
    width, y = floor.room.width, 1 if seats == 5 and not layout.is_upright else 0
    heading, moment = Box(0, y, _CORNER), Box(width - _CORNER, y, _CORNER)
    for box in (heading, moment):
        floor.take(box)
    if layout.is_upright:
        return Corners(heading, moment, None, None)
    terms = floor.take_part(Box(0, y + 1, 19), "left")
    return Corners(heading, moment, terms, floor.take_part(Box(width - 18, y + 1, 18), "right"))
