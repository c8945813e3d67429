"""What stands at each seat: a name, its figures, the backs of its cards and those that it took."""

from collections.abc import Sequence
from itertools import pairwise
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
_USUAL_AFTER = 12
_PARTNER = "partner"
BREVITIES = range(6)
_PLAIN_ENOUGH = 3
"""The highest brevity at which the star still has a word with it."""


class Points(NamedTuple):
    """A seat's total in the game, and what it has taken in the hand that is being played."""

    total: int
    this_hand: int
    is_ahead: bool
    is_tied: bool = False
    """Whether a rival has the same total."""

    def in_words(self, brevity: int) -> list[str]:
        """Return the facts to show, in words that are shorter for a higher `brevity`."""
        total, now = self.total, f"{self.this_hand:+}"
        star, short = "★" * self.is_ahead, counted(total, "pt")
        ahead, first = ("★ tied 1st", "★ tied") if self.is_tied else ("★ winning", "★ 1st")
        facts = (
            (counted(total, "point"), f"{now} this hand", star and ahead),
            (counted(total, "point"), f"{now} more", star and ahead),
            (short, f"{now} more", star and first),
            (short, now, star and first),
            (short + star, now, ""),
            (f"{total}{star}", now, ""),
        )[brevity]
        return [fact for fact in (facts[0], facts[1] if self.this_hand else "", facts[2]) if fact]


class Plate(NamedTuple):
    """What is shown at a seat.

    Where there is no panel, `points` replaces the backs of its cards.
    """

    name: str
    ink: Ink
    cards: int
    points: Points | None
    voids: str
    note: str
    is_partner: bool = False
    tricks: int = 0
    taken: Cards = ()
    """The scoring cards in the seat's tricks."""
    sketch: str = ""
    """The seat's face in a few letters, for when there is no room for a portrait."""

    def facts(self, brevity: int) -> list[str]:
        """Return all that is said after the name, the most important first."""
        partner = (_PARTNER if brevity else f"your {_PARTNER}") if self.is_partner else ""
        voids = self.voids.replace("no ", "no") if brevity > 3 else self.voids
        points = self.points.in_words(brevity) if self.points else []
        return [fact for fact in (partner, *points, voids, self.note) if fact]


def void_marks(count: Count, seat: int) -> str:
    lacks = [suit.symbol for suit in Suit if suit in count.voids[seat]]
    return f"no {' '.join(lacks)}" if lacks and count.sizes[seat] else ""


def draw_plate(lcd: Canvas, chair: Chair, plate: Plate, *, is_large: bool) -> None:
    """Write the name on the chair's first line, and share out the rest among its lines.

    The words are the longest that fit. The name is shortened only for the shortest of them.
    """
    first, *rest = chair.lines
    is_row = chair.edge == "top" and first.box.y < chair.card.y and first.box.width > 15
    is_row &= not (is_large or (lcd.is_fine and chair.portrait and plate.points))
    near = [line for line in rest if line.align == first.align]
    if lcd.is_fine and not _share_out(plate.facts(_PLAIN_ENOUGH), near)[1]:
        rest = near
    after, facts = _arranged(plate, first, rest, is_row=is_row)
    with lcd.region(f"name at {first.box[:2]}", first.box):
        if is_row or after:
            _draw_in_a_row(lcd, first, plate, after)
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
                _draw_aligned(lcd, line, text, _ink_of(text), 1)
            else:
                _draw_backs(lcd, line, plate.cards, is_large=is_large)


def _ink_of(facts: str) -> Ink:
    return Ink.BOLD if _PARTNER in facts else Ink.FAINT


def _arranged(
    plate: Plate, first: Line, rest: Sequence[Line], *, is_row: bool
) -> tuple[str, list[str]]:
    """Return the words to follow the name on its line, and the facts for the later lines."""
    whole = cell_len(plate.name)
    tries = [(brevity, min(whole, _LEAST_NAME[0])) for brevity in BREVITIES]
    for brevity, name in (*tries, (BREVITIES[-1], min(whole, _LEAST_NAME[1]))):
        after, facts = "", plate.facts(brevity)
        if is_row or (brevity > _PLAIN_ENOUGH and _share_out(facts, rest)[1]):
            after, facts = _join(facts, first.box.width - name - 3)
        texts, left_over = _share_out(facts, rest, 2 if brevity < 2 else 1)
        has_gap = any(a == " " != b for a, b in pairwise(texts))
        if not (left_over or (has_gap and brevity < _PLAIN_ENOUGH)):
            break
    return after, facts


def _share_out(
    facts: Sequence[str], lines: Sequence[Line], margins: int = 1
) -> tuple[list[str], list[str]]:
    """Return a text for each line, and the facts that find no room. Facts may share a line.

    With only one of its two `margins`, a line may reach the card beside it.
    """
    left, texts = list(facts), list[str]()
    for number, line in enumerate(lines):
        room, text = line.box.width - margins, ""
        while left and (not text or len(left) >= len(lines) - number):
            joined = (f"{text}, {left[0]}", f"{text} {left[0]}") if text else left[:1]
            if not (longer := next((one for one in joined if len(one) <= room), "")):
                break
            text = longer
            del left[0]
        texts.append(text or " ")
    return texts, left


def _draw_aligned(lcd: Canvas, line: Line, text: str, ink: Ink, margin: int) -> None:
    room = line.box.inset(margin)
    spare = room.width - cell_len(text)
    x = room.x + {"left": 0, "centre": spare // 2, "right": spare}[line.align]
    (lcd.prose if margin else lcd.write)(x, room.y, text, ink)


def _join(facts: list[str], width: int) -> tuple[str, list[str]]:
    """Return as many facts as fit in this width as one text, and the others."""
    if len(roomy := "  ".join(facts)) <= width:
        return roomy, []
    for count in range(len(facts), 0, -1):
        if len(text := " ".join(facts[:count])) <= width:
            return text, facts[count:]
    return "", facts


def _draw_in_a_row(lcd: Canvas, line: Line, plate: Plate, after: str) -> None:
    """Write the name, and some of its facts after it."""
    box = line.box.inset(1)
    room = box.width - len(after) - 1 if after else box.width
    label = _label(plate, room)
    has_backs = not plate.points and cell_len(label) + plate.cards < room and plate.cards
    backs = "▊" * plate.cards + " " if has_backs else ""
    spare = room - cell_len(label) - len(backs)
    # The name keeps still while the cards beside it dwindle.
    centred = (box.width - cell_len(label) - _USUAL_AFTER) // 2
    x = box.x + max({"left": 0, "centre": min(centred, spare), "right": spare}[line.align], 0)
    x = lcd.write(x - 1, box.y, f" {label} ", plate.ink)
    lcd.prose(lcd.write(x, box.y, backs, mix(Tone.BACK)), box.y, after, _ink_of(after))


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
