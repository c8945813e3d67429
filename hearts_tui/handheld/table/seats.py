"""What stands at each seat: a name, its figures, the backs of its cards and those that it took."""

from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.cast import faces
from hearts_tui.handheld.core import art, bitmaps
from hearts_tui.handheld.core.canvas import Box, Canvas, InkedText, shorten, wrap
from hearts_tui.handheld.core.themes import Ink, Tone, mix
from hearts_tui.handheld.table.cards import BACKS, draw_chip
from hearts_tui.handheld.table.regions import Chair
from hearts_tui.rules.cards import Cards, Suit
from hearts_tui.rules.counting import Count
from hearts_tui.text.wording import counted

_CHIP = 4


class Plate(NamedTuple):
    """`points` stand in for the backs where there is no panel."""

    name: str
    ink: Ink
    cards: int
    points: str
    voids: str
    note: str
    tricks: int = 0
    taken: Cards = ()
    """The cards that count, of those in its tricks."""
    sketch: str = ""
    """Its face in a few letters, where there is no room for a portrait."""


def void_marks(count: Count, seat: int) -> str:
    lacks = [suit.symbol for suit in Suit if suit in count.voids[seat]]
    return f"no {' '.join(lacks)}" if lacks and count.sizes[seat] else ""


def draw_plate(lcd: Canvas, chair: Chair, plate: Plate) -> None:
    if chair.edge != "top":
        _draw_in_a_column(lcd, chair, plate)
    elif chair.taken:
        after = "  ".join(filter(None, (plate.voids, plate.note)))
        x = _draw_name(
            lcd, chair.plate.x, chair.plate.y, plate, chair.plate.width - cell_len(after)
        )
        lcd.prose(x + 2, chair.plate.y, after, Ink.FAINT)
        _draw_backs(lcd, chair.plate.x, chair.plate.y + 1, plate.cards)
    else:
        _draw_in_a_row(lcd, chair.plate, plate, is_centred=chair.portrait is None)
    if chair.taken:
        draw_taken(lcd, chair.taken, plate, is_right=chair.edge == "right")


def _draw_in_a_column(lcd: Canvas, chair: Chair, plate: Plate) -> None:
    box, portrait = chair.plate, chair.portrait

    def left(width: int) -> int:
        return box.x if chair.edge == "left" else box.right - width

    label = _label(plate, box.width)
    lcd.write(left(cell_len(label)) - 1, box.y, f" {label} ", plate.ink)
    rows = list(range(box.y + 1, box.bottom))
    if portrait and box.x <= portrait.x < box.right:
        rows = [y for y in rows if not portrait.y <= y < portrait.bottom]
    points = _fitted(plate.points, box.width)
    lines = [line for line in (*points, plate.voids, plate.note) if line]
    spare = 0 if plate.points else min(max(len(rows) - len(lines), 0), 2 if chair.taken else 1)
    if chair.taken and box.width >= plate.cards + 3:
        for y in rows[:spare]:
            _draw_backs(lcd, left(plate.cards + 3), y, plate.cards)
    else:
        for y, backs in zip(rows[:spare], wrap("▊" * plate.cards, box.width), strict=False):
            lcd.write(left(len(backs)), y, backs, mix(Tone.BACK))
    for y, line in zip(rows[spare:], lines, strict=False):
        text = shorten(line, box.width)
        lcd.prose(left(cell_len(text)), y, text, Ink.FAINT)


def _fitted(points: str, width: int) -> list[str]:
    """As they are, or without their spaces, or else on two lines."""
    for text in (points, points.replace(" ", "")):
        if len(text) <= width:
            return [text]
    return points.replace(" / ", "\n/").splitlines()


def _draw_in_a_row(lcd: Canvas, box: Box, plate: Plate, *, is_centred: bool) -> None:
    """The name gives way to the points, and the rest gives way to the name."""
    least = min(cell_len(_label(plate, box.width)), 8)
    points = (
        plate.points if least + len(plate.points) < box.width else plate.points.replace(" ", "")
    )
    after = points
    for more in filter(None, (plate.voids, plate.note)):
        if least + cell_len(after) + cell_len(more) + 3 <= box.width:
            after = f"{after}  {more}".lstrip()
    room = box.width - cell_len(after) - 1
    width = cell_len(_label(plate, room))
    backs = plate.cards if not points and width + plate.cards < room else 0
    # The name keeps still while the cards beside it dwindle.
    x = box.middle - (width + (len(points) or 12)) // 2 if is_centred else box.x
    x = max(min(x, box.x + room - width - (backs + 1 if backs else 0)), box.x)
    x = _draw_name(lcd, x, box.y, plate, room) + 1
    if backs:
        x = lcd.write(x, box.y, "▊" * backs, mix(Tone.BACK)) + 1
    lcd.prose(x, box.y, after, Ink.FAINT)


def _label(plate: Plate, width: int) -> str:
    """The name, after its sketch if there is room for both."""
    both = f"{plate.sketch} {plate.name}"
    return both if plate.sketch and cell_len(both) <= width else shorten(plate.name, width)


def _draw_name(lcd: Canvas, x: int, y: int, plate: Plate, width: int) -> int:
    return lcd.write(x - 1, y, f" {_label(plate, width)} ", plate.ink) - 1


def draw_silhouette(lcd: Canvas, box: Box, tone: Tone = Tone.BACK) -> None:
    """For a player who has no face."""
    lcd.fill(box, " ", mix(Tone.MAT, Tone.MAT))
    picture = bitmaps.SILHOUETTES[box.height] if lcd.has_pixels else ()
    art.bitmap(lcd, box.x, box.y, picture, {".": Tone.MAT, "#": tone})


def seat_tiles(room: Box, seats: int) -> list[Box]:
    """A box for each seat of a table that has not begun, in one row or two, if they fit."""
    for face, across in product((faces.LARGE, faces.SMALL), (seats, (seats + 1) // 2)):
        rows, width, height = -(-seats // across), room.width // across, face.height + 3
        if width >= face.width + 2 and rows * height - 1 <= room.height:
            y = room.y + (room.height - rows * height + 1) // 2
            places = (divmod(seat, across) for seat in range(seats))
            return [Box(room.x + c * width, y + r * height, width, height - 1) for r, c in places]
    return []


def draw_seat_tile(lcd: Canvas, box: Box, name: InkedText, note: str, *, is_taken: bool) -> None:
    """A silhouette, which is pale unless a person is there, above the name and a note."""
    rows, (text, ink) = box.height - 2, name
    portrait = Box(box.middle - rows, box.y, 2 * rows, rows)
    draw_silhouette(lcd, portrait, Tone.BACK if is_taken else Tone.GLASS)
    label = f" {shorten(text, box.width - 2)} "
    lcd.write(box.middle - cell_len(label) // 2, portrait.bottom, label, ink)
    lcd.centre(box.middle, portrait.bottom + 1, shorten(note, box.width - 1), Ink.FAINT)


def _draw_backs(lcd: Canvas, x: int, y: int, cards: int) -> None:
    if cards:
        lcd.write(x, y, "▏" * cards + "░░ ", BACKS)


def draw_taken(lcd: Canvas, box: Box, plate: Plate, *, is_right: bool) -> None:
    """How many tricks, and the corner of each card that counts. A figure stands for the rest."""
    if not plate.tricks or box.height < 1:
        return
    tricks = counted(plate.tricks, "trick")
    if box.height == 1:
        chips = box._replace(width=box.width - len(tricks) - 1)
        if is_right:
            shown = min(len(plate.taken), chips.width // _CHIP)
            lcd.right(box.right - shown * _CHIP - 1, box.y, tricks, Ink.FAINT)
        else:
            lcd.write(box.x, box.y, tricks, Ink.FAINT)
        chips = chips._replace(x=box.right - chips.width)
    else:
        lcd.write(box.right - len(tricks) if is_right else box.x, box.y, tricks, Ink.FAINT)
        chips = box.below(box.y + 1)
    across = chips.width // _CHIP
    room = across * chips.height
    cards = plate.taken if len(plate.taken) <= room else plate.taken[: room - 1]
    places = min(len(plate.taken), room)
    left = chips.right - _CHIP * min(places, across) if is_right else chips.x
    for place in range(places):
        x, y = left + _CHIP * (place % across), chips.y + place // across
        if place < len(cards):
            draw_chip(lcd, x, y, cards[place])
        else:
            lcd.write(x + 1, y, f"+{len(plate.taken) - len(cards)}", Ink.FAINT)
