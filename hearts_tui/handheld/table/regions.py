"""The regions of the LCD at a card table, which do not overlap.

From the top they are the seats round the trick, the words, the hand and the prompt. Words that need
more rows get them from the trick: first its empty place, and then the size of the cards.
"""

from functools import lru_cache
from typing import NamedTuple

from hearts_tui.handheld.core.layout import Layout
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.table import chairs as placing
from hearts_tui.handheld.table import phone_chairs
from hearts_tui.handheld.table.chairs import Chair
from hearts_tui.handheld.table.hand import Rack
from hearts_tui.handheld.table.plans import Needs, Plan, spare_rows, tighter_plans, usual_plan
from hearts_tui.rules.passing import PASS_SIZE

_WIDEST_WORDS = 84
_CORNER = 9
_STATE = 34
"""The columns for the longest words on the queen and on hearts."""
_FACT = 8
"""The columns of a line that a name, a score or a note needs."""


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


def _table(layout: Layout) -> Box:
    lcd, panel = layout.lcd, layout.panel
    return Box(0, 0, panel.x - 2 if panel else lcd.width, lcd.height)


def words_width(layout: Layout) -> int:
    return min(_table(layout).width - 2 * layout.text_margin - 2 * layout.air, _WIDEST_WORDS)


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
    usual = usual_plan(layout, needs, floor, hand_rows)
    if needs.is_passing and not (layout.is_upright or layout.air):  # picks stay in the hand
        usual = usual._replace(
            trick_rows=(8 if layout.touch else 6) if usual.face else 4, has_cards=False
        )
    rows = 1 if needs.has_few_cards else hand_rows
    headroom = 2 if layout.air or needs.is_passing else 1
    if layout.touch or layout.is_upright:
        headroom = 0
    plan, (chairs, picks, corners) = usual, _seat_everyone(layout, needs, usual)
    for tighter in tighter_plans(layout, needs, usual, floor):
        if (
            floor - plan.top - plan.trick_rows - rows * plan.hand.height - headroom
            >= needs.word_rows
        ):
            break
        seated = _seat_everyone(layout, needs, tighter)
        if all(_has_room(layout, needs, chair) for chair in seated[0][1:]):
            plan, (chairs, picks, corners) = tighter, seated
    free = floor - plan.top - plan.trick_rows - rows * plan.hand.height
    if still_out.height and free - headroom < min(needs.word_rows, 2):  # words come before an aid
        return table_regions(layout, needs._replace(out_rows=0))
    if layout.is_fine and not headroom and free > max(needs.word_rows, 1):
        headroom = 1  # for a card to rise into
    hand, rest = table.above(floor).cut_bottom(rows * plan.hand.height + headroom)
    seats, words = rest.cut_top(plan.top + plan.trick_rows)
    words = words.inset((words.width - words_width(layout)) // 2)._replace(
        width=words_width(layout)
    )
    has_arrow = headroom > 0 and rows == 1 and not layout.touch
    rack = Rack(hand, plan.hand, rows, bool(layout.air), layout.is_fine, has_arrow)
    return TableRegions(
        table, seats, chairs, picks, corners, words, rack, still_out, foot, has_prompt_row(layout)
    )


def _bottom_rows(layout: Layout, table: Box, needs: Needs) -> tuple[Box, Box, int]:
    """Return the foot, the room for the cards still out, and the row at which the hand ends."""
    spare = spare_rows(layout)
    foot = Box(0, table.height - (2 if spare > 3 else 1), layout.lcd.width).inset(2 * layout.air)
    rows = 0 if layout.panel else needs.out_rows
    has_gap = not (layout.touch or layout.is_upright or (layout.air and spare < 2))
    out = Box(1, foot.y - rows, table.width - 2, rows)
    return foot, out, min(foot.y - 1, out.y) if has_gap else out.y


def _has_room(layout: Layout, needs: Needs, chair: Chair) -> bool:
    """Return whether a chair's lines can hold a name and everything that may be said after it."""
    facts = needs.notes + (0 if layout.has_bare_names else 1)
    return sum((line.box.width - 1) // _FACT for line in chair.lines) > facts


def _seat_everyone(
    layout: Layout, needs: Needs, plan: Plan
) -> tuple[tuple[Chair, ...], Box | None, Corners | None]:
    """Return the chairs, the room for the picks, and the corners.

    Cards are placed first, then the corners and the marks, and then the names in what is left.
    """
    band = _table(layout).above(plan.top + plan.trick_rows)
    floor, trick, seats = placing.Floor(band), band.below(plan.top), needs.seats
    face, is_phone = plan.face, layout.is_upright and layout.is_fine and plan.face
    if layout.air:
        face = placing.large_face(band, trick, plan.card)
    # The face at the top stands beside its card, and must not seem to belong to another's.
    reach = face.width + 1 if face and seats == 4 and not layout.is_upright else 0
    chairs, picks = placing.ring(trick, plan.card, seats, reach), None
    if reach and layout.touch:  # the cards at the sides keep clear of the words at the top
        low = trick.bottom - plan.card.height
        chairs[1::2] = [chair._replace(card=chair.card._replace(y=low)) for chair in chairs[1::2]]
    if not needs.is_passing:
        for chair in chairs:
            floor.take(chair.card)
    elif plan.has_cards and not layout.is_fine:  # a sprite has a tag to say that it is picked
        wide = PASS_SIZE * (plan.card.width + 1) - 1
        picks = floor.take(Box(trick.middle - wide // 2, chairs[1].card.y, wide, plan.card.height))
    state_row = (1 if plan.is_tall else 0) if is_phone else None
    corners = None if layout.panel else _corners(layout, floor, seats, state_row)
    has_marks = not (needs.is_passing or face or layout.is_upright)
    chairs = [
        chair._replace(marks=floor.take(chair.marks) if has_marks and chair.marks else None)
        for chair in chairs
    ]
    for number in sorted(range(1, seats), key=lambda n: chairs[n].edge != "top"):
        chairs[number] = _seat(layout, plan._replace(face=face), floor, chairs[number], seats)
    return tuple(chairs), picks, corners


def _seat(layout: Layout, plan: Plan, floor: placing.Floor, chair: Chair, seats: int) -> Chair:
    """Return the chair with places for its face and its words, as this layout arranges them."""
    face, top = plan.face, plan.top
    if face and layout.air:
        return placing.seat_at_large_table(floor, chair, seats, face)
    if face and layout.is_fine and layout.is_upright:
        seat = phone_chairs.seat_on_a_tall_phone if plan.is_tall else phone_chairs.seat_on_a_phone
        return seat(floor, chair, seats, top, face)
    if face and layout.touch:
        return phone_chairs.seat_sideways(floor, chair, seats, face)
    if layout.is_upright:
        return placing.seat_upright(floor, chair, seats, top, face)
    if layout.panel:
        return placing.seat_beside_panel(floor, chair, seats, face)
    if chair.edge == "top":
        return placing.seat_at_top(floor, chair, seats, 0)
    return placing.seat_at_side(floor, chair, 3)


def _corners(layout: Layout, floor: placing.Floor, seats: int, state_row: int | None) -> Corners:
    width, y = floor.room.width, 1 if seats == 5 and not layout.is_upright else 0
    heading, moment = Box(0, y, _CORNER), Box(width - _CORNER, y, _CORNER)
    for box in (heading, moment):
        floor.take(box)
    if layout.is_upright:
        if state_row is None:
            return Corners(heading, moment, None, None)
        state = Box(0, 1, _STATE) if state_row else Box(0, 0, width).inset(_CORNER)
        return Corners(heading, moment, None, floor.take(state))
    if layout.touch:  # the right is for the words of the seat at the top
        return Corners(heading, moment, None, floor.take_part(Box(0, y + 1, 15), "left"))
    terms = floor.take_part(Box(0, y + 1, 19), "left")
    return Corners(heading, moment, terms, floor.take_part(Box(width - 22, y + 1, 22), "right"))
