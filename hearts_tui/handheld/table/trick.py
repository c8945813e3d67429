"""The cards of a trick, at rest on the table or on their way to or from it."""

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.layout import CardSize
from hearts_tui.handheld.drawing.box import Box, Cell
from hearts_tui.handheld.drawing.canvas import AT_REST, Canvas, Journey
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.table.cards import draw_card, draw_chip
from hearts_tui.handheld.table.chairs import Chair
from hearts_tui.handheld.table.hand import HandOrder, fan, places
from hearts_tui.handheld.table.regions import TableRegions
from hearts_tui.handheld.table.shown import Shown
from hearts_tui.rules.cards import Card
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView

_LONGEST_TAG = 10
"""The most letters in a sprite's tag. They are small, and may reach a little beyond the card."""


def chair_of(regions: TableRegions, view: SeatView, seat: int) -> Chair:
    """Return the seat's chair. The view's own seat is at the bottom."""
    return regions.chairs[(seat - view.seat) % view.rules.seats]


def draw_played(
    lcd: Canvas,
    box: Box,
    marks: Box | None,
    trick: Trick,
    seat: int,
    name: str = "",
    journey: Journey = AT_REST,
) -> None:
    """Draw a card, and say whether it was led or is winning: beside it, or else on its foot.

    The foot has the `name` of whoever played it, where there is room.
    """
    card = dict(trick.plays())[seat]
    words = [("led", Ink.FAINT)] if seat == trick.leader else []
    if seat == trick.winner and len(trick.cards) > 1:
        words.append(("won", Ink.INVERSE) if trick.is_complete else ("high", Ink.BOLD))
    tag = words[-1][0] if words and not marks else ""
    room = _LONGEST_TAG if lcd.is_fine else box.width
    room -= len(tag) + 1 if tag else 0
    if name and room >= min(cell_len(name), 4):
        tag = f"{shorten(name, room)} {tag}".strip()
    with lcd.region(f"card {seat}", box):
        if box.height < 3 and not lcd.is_fine:
            draw_chip(lcd, box.x, box.y, card)
            lcd.write(box.x + 1, box.y + 1, tag if box.height > 1 else "", Ink.FAINT)
        else:
            draw_card(lcd, box.x, box.y, card, CardSize(box.width, box.height), tag, journey)
    if not marks:
        return
    with lcd.region(f"marks {seat}", marks):
        for row, (word, ink) in enumerate(words, marks.bottom - len(words)):
            if marks.x > box.x:
                lcd.write(marks.x, row, word if word == "led" else f"◀ {word} ", ink)
            else:
                lcd.right(marks.right, row, word if word == "led" else f" {word} ▶", ink)


def draw_place(lcd: Canvas, box: Box) -> None:
    """Draw a mat for a card to lie on."""
    if lcd.is_fine:
        from hearts_tui.handheld.table.card_sprites import draw_mat

        draw_mat(lcd, box)
    else:
        lcd.fill(box.below(box.y + 1), " ", mix(Tone.MAT, Tone.MAT))


def _between(start: Cell, end: Cell, share: float) -> Cell:
    (x, y), (to_x, to_y) = start, end
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


def draw_trick(
    lcd: Canvas,
    regions: TableRegions,
    shown: Shown,
    names: Names,
    order: HandOrder,
    shaken: Card | None = None,
) -> None:
    """Draw the trick. Call this last, because a moving card passes over every region.

    A browser moves the cards itself, so it is only told where each comes from and will go.
    """
    if not (trick := shown.trick) or (lcd.is_fine and shown.leaving):
        return
    view, plays = shown.view, list(trick.plays())
    goal = chair_of(regions, view, trick.winner).home
    has_landed = shown.arriving == 1 or lcd.is_fine
    landed = trick if has_landed else Trick(trick.leader, trick.cards[:-1], trick.seats)
    if shown.leaving:
        plays.sort(key=lambda play: play[0] == trick.winner)
    for seat, card in plays:
        chair = chair_of(regions, view, seat)
        place, size = chair.card[:2], CardSize(*chair.card[2:])
        if card not in landed.cards:
            held = places(regions.rack, fan(shown.held_before, order))
            start = held[card][:2] if card in held else chair.home
            draw_card(lcd, *_between(start, place, shown.arriving), card, size)
        elif shown.leaving:
            draw_card(lcd, *_between(place, goal, shown.leaving), card, size)
        else:
            box = chair.card.moved(1, 0) if card == shaken else chair.card
            name = "" if seat == view.reader else names[seat]
            journey = chair.home, goal if trick.is_complete else None
            draw_played(lcd, box, chair.marks, landed, seat, name, journey)
