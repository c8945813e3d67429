"""What stands at each seat: a name, its figures, the backs of its cards and those that it took."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.table.cards import BACKS, CHIP, draw_chip
from hearts_tui.handheld.table.chairs import Chair, Line
from hearts_tui.rules.cards import Cards, Suit
from hearts_tui.rules.counting import Count
from hearts_tui.text.wording import counted

_LEAST_NAME = 8, 4
"""The least columns for a name beside its facts: usually, and if a fact would be lost."""
_USUAL_BACKS = 12


class Plate(NamedTuple):
    """What is shown at a seat.

    Where there is no panel, `points` replaces the backs of its cards.
    """

    name: str
    ink: Ink
    cards: int
    points: str
    voids: str
    notes: Sequence[str]
    tricks: int = 0
    taken: Cards = ()
    """The scoring cards in the seat's tricks."""
    sketch: str = ""
    """The seat's face in a few letters, for when there is no room for a portrait."""


def void_marks(count: Count, seat: int) -> str:
    lacks = [suit.symbol for suit in Suit if suit in count.voids[seat]]
    return f"no {' '.join(lacks)}" if lacks and count.sizes[seat] else ""


def draw_plate(lcd: Canvas, chair: Chair, plate: Plate, *, is_large: bool) -> None:
    """Write the name on the chair's first line, and share out the rest among its lines."""
    facts = [fact for fact in (plate.points, plate.voids, *plate.notes) if fact]
    first, *rest = chair.lines
    is_row = chair.edge == "top" and first.box.y < chair.card.y and first.box.width > 15
    is_row &= not is_large
    with lcd.region(f"name at {first.box[:2]}", first.box):
        if is_row or len(_share_out(facts, rest)[1]):
            facts = _draw_in_a_row(lcd, first, plate, facts, rest)
        else:
            _draw_aligned(lcd, first, f" {_label(plate, first.box.width - 2)} ", plate.ink, 0)
    spare = len(rest) - len(facts)
    backs = 0 if plate.points or is_row else max(min(spare, 2 if is_large else 1), 0)
    if is_large and len(rest) < 3:
        backs = 1 if rest and not _share_out(facts, rest[1:])[1] else 0
    texts, left_over = _share_out(facts, rest[backs:])
    lcd.lost += left_over
    for line, text in zip(rest, [""] * backs + texts, strict=False):
        with lcd.region(f"line at {line.box[:2]}", line.box):
            if text:
                _draw_aligned(lcd, line, text, Ink.FAINT, 1)
            else:
                _draw_backs(lcd, line, plate.cards, is_large=is_large)


def _forms(fact: str) -> tuple[str, str]:
    """Return a fact as it is, and with its figures closed up."""
    return fact, fact.replace(" / ", "/").replace(" ★", "★").replace("no ", "no")


def _share_out(facts: Sequence[str], lines: Sequence[Line]) -> tuple[list[str], list[str]]:
    """Return a text for each line, and the facts that find no room. Facts may share a line."""
    left, texts = list(facts), list[str]()
    for number, line in enumerate(lines):
        room, text = line.box.width - 1, ""  # it may reach the card beside it
        while left and (not text or len(left) >= len(lines) - number):
            joined = (f"{text} {form}".lstrip() for form in _forms(left[0]))
            if fitting := next((one for one in joined if len(one) <= room), ""):
                text = fitting
                del left[0]
            elif not text and " / " in left[0]:
                this_hand, total = left[0].split(" / ")
                left[:1] = this_hand, f"/{total.replace(' ', '')}"
            else:
                break
        texts.append(text or " ")
    return texts, left


def _draw_aligned(lcd: Canvas, line: Line, text: str, ink: Ink, margin: int) -> None:
    room = line.box.inset(margin)
    spare = room.width - cell_len(text)
    x = room.x + {"left": 0, "centre": spare // 2, "right": spare}[line.align]
    (lcd.prose if margin else lcd.write)(x, room.y, text, ink)


def _join(facts: list[str], width: int) -> tuple[str, list[str]]:
    """Return as many facts as fit in this width as one text, and the others."""
    roomy = "  ".join(facts)
    if len(roomy) <= width:
        return roomy, []
    for count in range(len(facts), 0, -1):
        for form in (0, 1):
            if len(text := " ".join(_forms(fact)[form] for fact in facts[:count])) <= width:
                return text, facts[count:]
    return "", facts


def _draw_in_a_row(
    lcd: Canvas, line: Line, plate: Plate, facts: list[str], later: Sequence[Line]
) -> list[str]:
    """Write the name and as many facts as fit after it, and return those left for later lines."""
    box = line.box.inset(1)
    for least in _LEAST_NAME:
        after, left = _join(facts, box.width - min(cell_len(plate.name), least) - 1)
        if not _share_out(left, later)[1]:
            break
    room = box.width - len(after) - 1 if after else box.width
    label = _label(plate, room)
    has_backs = not plate.points and cell_len(label) + plate.cards < room and plate.cards
    backs = "▊" * plate.cards + " " if has_backs else ""
    spare = room - cell_len(label) - len(backs)
    # The name keeps still while the cards beside it dwindle.
    centred = (box.width - cell_len(label) - (len(plate.points) or _USUAL_BACKS)) // 2
    x = box.x + max({"left": 0, "centre": min(centred, spare), "right": spare}[line.align], 0)
    x = lcd.write(x - 1, box.y, f" {label} ", plate.ink)
    lcd.prose(lcd.write(x, box.y, backs, mix(Tone.BACK)), box.y, after, Ink.FAINT)
    return left


def _label(plate: Plate, width: int) -> str:
    """Return the name, after the sketch of the face if there is room for both."""
    both = f"{plate.sketch} {plate.name}"
    return both if plate.sketch and cell_len(both) <= width else shorten(plate.name, width)


def _draw_backs(lcd: Canvas, line: Line, cards: int, *, is_large: bool) -> None:
    room = line.box.width - 2
    if is_large and cards:
        _draw_aligned(lcd, line, "▏" * min(cards, room - 3) + "░░ ", BACKS, 1)
    else:
        _draw_aligned(lcd, line, "▊" * min(cards, room), mix(Tone.BACK), 1)


def draw_taken(lcd: Canvas, box: Box, plate: Plate, *, is_right: bool) -> None:
    """Draw the number of tricks taken and the corner of each scoring card.

    A number stands for any cards that do not fit.
    """
    if not plate.tricks or box.height < 1:
        return
    tricks = counted(plate.tricks, "trick")
    if box.height == 1:
        chips = box._replace(width=box.width - len(tricks) - 1)
        if is_right:
            shown = min(len(plate.taken), chips.width // CHIP)
            lcd.right(box.right - shown * CHIP - 1, box.y, tricks, Ink.FAINT)
        else:
            lcd.write(box.x, box.y, tricks, Ink.FAINT)
        chips = chips._replace(x=box.right - chips.width)
    else:
        lcd.write(box.right - len(tricks) if is_right else box.x, box.y, tricks, Ink.FAINT)
        chips = box.below(box.y + 1)
    across = chips.width // CHIP
    room = across * chips.height
    cards = plate.taken if len(plate.taken) <= room else plate.taken[: room - 1]
    places = min(len(plate.taken), room)
    left = chips.right - CHIP * min(places, across) if is_right else chips.x
    for place in range(places):
        x, y = left + CHIP * (place % across), chips.y + place // across
        if place < len(cards):
            draw_chip(lcd, x, y, cards[place])
        else:
            lcd.write(x + 1, y, f"+{len(plate.taken) - len(cards)}", Ink.FAINT)
