"""The table as it is being shown, which may lag a moment behind the game, and its picture."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.canvas import Box, Canvas, Point, shorten
from hearts_tui.handheld.cards import draw_card, fan
from hearts_tui.handheld.layout import SMALL_CARD, Chair, Face, Felt, spread
from hearts_tui.handheld.themes import Ink, Tone, mix
from hearts_tui.rules.cards import Card, Cards, Suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.scoring import Scores
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView

_BACKS = mix(Tone.PALE_FACE, Tone.BACK)


@dataclass(eq=False, repr=False)
class Shown:
    """Cards on the move are a share of the way, so that a resize finds them a new place."""

    view: SeatView
    points: Scores
    trick: Trick | None = None
    banner: str = ""
    held_before: Cards = ()
    arriving: float = 1
    """How far the trick's latest card has come."""
    leaving: float = 0
    """How far the trick has gone towards its taker."""
    heading: str = ""
    """In place of the hand's number."""

    @property
    def active(self) -> int | None:
        return self.trick.winner if self.trick and self.trick.is_complete else self.view.turn

    @property
    def moment(self) -> str:
        trick = min(len(self.view.tricks) + (self.trick is None), self.view.rules.hand_size)
        return "Passing" if self.view.is_passing else f"Trick {trick}"

    def leads(self, seat: int) -> bool:
        scores = self.view.scores
        return scores[seat] == min(scores) < max(scores)


class Plate(NamedTuple):
    """What is written at a seat. `points` stand in for the backs where there is no panel."""

    name: str
    ink: Ink
    cards: int
    points: str
    voids: str
    note: str


def chair_of(felt: Felt, view: SeatView, seat: int) -> Chair:
    """The view's own seat is at the bottom."""
    return felt.chairs[(seat - view.seat) % view.rules.seats]


def place_in_hand(felt: Felt, hand: Cards, card: Card) -> Point:
    return spread(felt.hand, felt.face, len(hand))[fan(hand).index(card)], felt.hand.y


def void_marks(count: Count, seat: int) -> str:
    lacks = [suit.symbol for suit in Suit if suit in count.voids[seat]]
    return f"no {' '.join(lacks)}" if lacks and count.sizes[seat] else ""


def draw_plate(lcd: Canvas, felt: Felt, chair: Chair, plate: Plate) -> None:
    box, is_large = chair.plate, felt.face != SMALL_CARD
    if chair.edge == "top":
        _draw_plate_in_a_row(lcd, box, plate, is_large)
        return

    def left(width: int) -> int:
        return box.x if chair.edge == "left" else box.right - width

    name = shorten(plate.name, box.width)
    _draw_name(lcd, left(cell_len(name)), box.y, name, plate.ink)
    y = box.y + 1
    if not plate.points:
        wide, high = min(plate.cards + 3 * is_large, box.width), 1 + 2 * is_large
        _draw_backs(lcd, Box(left(wide), y, wide * bool(plate.cards), high), is_large)
        y += high
    for line in filter(None, (plate.points, plate.voids, shorten(plate.note, box.width))):
        lcd.prose(left(cell_len(line)), y, line, Ink.FAINT)
        y += 1


def _draw_plate_in_a_row(lcd: Canvas, box: Box, plate: Plate, is_large: bool) -> None:
    after = "  ".join(filter(None, (plate.points, plate.voids, plate.note)))
    after = shorten(after, box.width - min(cell_len(plate.name), 8) - 2)
    room = box.width - cell_len(after) - 2
    name = shorten(plate.name, room)
    backs = 0 if plate.points or not plate.cards else plate.cards + 3 * is_large
    backs *= cell_len(name) + backs < room
    # The name keeps still while the cards beside it dwindle.
    x = box.middle - (cell_len(name) + (len(plate.points) or 12)) // 2
    x = max(min(x, box.x + room - cell_len(name) - backs), box.x)
    x = _draw_name(lcd, x, box.y, name, plate.ink) + 1 + is_large
    _draw_backs(lcd, Box(x, 0, backs, box.y + 1), is_large)
    lcd.prose(x + backs + bool(backs), box.y, after, Ink.FAINT)


def _draw_name(lcd: Canvas, x: int, y: int, name: str, ink: Ink) -> int:
    return lcd.write(x - 1, y, f" {name} ", ink) - 1


def _draw_backs(lcd: Canvas, box: Box, is_large: bool) -> None:
    if not is_large:
        lcd.write(box.x, box.y, "▊" * box.width, mix(Tone.BACK))
    elif box.width:
        for y in range(box.y, box.bottom):
            lcd.write(box.x, y, "▏" * (box.width - 3) + "░░ ", _BACKS)


def draw_played(
    lcd: Canvas, corner: Point, face: Face, marks: Box | None, trick: Trick, seat: int
) -> None:
    """A card, and whether it was led or is winning: beside it, or else on its foot."""
    words = [("led", Ink.FAINT)] * (seat == trick.leader)
    if is_best := seat == trick.winner and len(trick.cards) > 1:
        words.append(("won", Ink.INVERSE) if trick.is_complete else ("high", Ink.BOLD))
    draw_card(
        lcd, *corner, dict(trick.plays())[seat], face, words[-1][0] if words and not marks else ""
    )
    if not marks:
        return
    for y, (word, ink) in enumerate(words, marks.bottom - len(words)):
        is_pointed = is_best and word != "led"
        if marks.x > corner[0]:
            lcd.write(marks.x, y, f"◀ {word} " if is_pointed else word, ink)
        else:
            lcd.right(marks.right, y, f" {word} ▶" if is_pointed else word, ink)


def _between(start: Point, end: Point, share: float) -> Point:
    (x, y), (to_x, to_y) = start, end
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


def draw_trick(lcd: Canvas, felt: Felt, shown: Shown, shaken: Card | None = None) -> None:
    """Drawn last, since a card in flight passes over everything."""
    if not (trick := shown.trick):
        return
    view, plays = shown.view, list(trick.plays())
    goal = chair_of(felt, view, trick.winner).home
    landed = trick if shown.arriving == 1 else Trick(trick.leader, trick.cards[:-1], trick.seats)
    if shown.leaving:
        plays.sort(key=lambda play: play[0] == trick.winner)
    for seat, card in plays:
        chair = chair_of(felt, view, seat)
        x, y = _between(chair.card, goal, shown.leaving)
        if card not in landed.cards:
            held = shown.held_before
            start = place_in_hand(felt, held, card) if card in held else chair.home
            x, y = _between(start, chair.card, shown.arriving)
        if shown.leaving or card not in landed.cards:
            draw_card(lcd, x, y, card, felt.face)
        else:
            draw_played(lcd, (x + (card == shaken), y), felt.face, chair.marks, landed, seat)
