"""The open hands of a review in a browser: a band for each seat, with its cards in a fan."""

from hearts_tui.app.steps import Step
from hearts_tui.formats.names import Names
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.table.card_sprites import draw_fan
from hearts_tui.handheld.table.hand import HandOrder, fan
from hearts_tui.handheld.table.trick import draw_played
from hearts_tui.text.wording import counted

_TALLEST_BAND = 7
_FEWEST = 4
"""The cards grow as the hands dwindle, until this many are left."""
_WIDE = 48
"""From this many columns, each name stands beside its cards instead of above them."""


def draw_fans(lcd: Canvas, box: Box, step: Step, names: Names, order: HandOrder) -> None:
    """Draw the bands, with the player's own last. Each ends with its card in the trick."""
    view = step.after
    own, *others = view.rules.clockwise(view.seat)
    high = min(box.height // view.rules.seats, _TALLEST_BAND)
    top = box.y + (box.height - high * view.rules.seats) // 2
    played = {} if step.is_pass else dict(view.tricks[-1].plays())
    most = max(_FEWEST, *map(len, step.held))
    for row, seat in enumerate((*others, own)):
        band = Box(box.x, top + row * high, box.width, high)
        band, slot = band.cut_left(band.width - (6 if high > 4 else 5))
        if box.width >= _WIDE or high < 3:
            plate, cards = band.cut_left(11 if box.width >= _WIDE else 7)
        else:
            plate, cards = band.cut_top(1)
        with lcd.region(f"name {seat}", plate._replace(x=plate.x - 1)) as room:
            _draw_name(lcd, room, names[seat], view.points[seat], is_moving=seat == step.seat)
        held = tuple(card for card in fan(step.held[seat], order) if card != played.get(seat))
        chosen = step.cards if seat == step.seat else ()
        draw_fan(lcd, cards._replace(width=cards.width - 1), held, chosen, most)
        if seat in played and high < 3:
            draw_fan(lcd, slot, (played[seat],), (), 1)
        elif seat in played:
            draw_played(lcd, slot.cut_top(5)[0], None, view.tricks[-1], seat)


def _draw_name(lcd: Canvas, box: Box, name: str, points: int, *, is_moving: bool) -> None:
    forms = counted(points, "point"), counted(points, "pt"), str(points)
    figure = next((form for form in forms if len(form) < box.width), forms[-1])
    is_in_a_row = box.height == 1
    name = shorten(name, box.width - 2 - (len(figure) + 1 if is_in_a_row else 0))
    end = lcd.write(box.x, box.y, f" {name} ", Ink.INVERSE if is_moving else Ink.BOLD)
    x, y = (end + 1, box.y) if is_in_a_row else (box.x + 1, box.y + 1)
    lcd.write(x, y, figure, Ink.RED if points > 0 else Ink.FAINT)
