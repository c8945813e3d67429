"""Cards for a browser: one picture of each, and the place and state in which it lies."""

from functools import lru_cache

from hearts_tui.handheld.artwork.fine_cards import BACK, CORNER, HEIGHT, WIDTH, face_of
from hearts_tui.handheld.drawing.box import Box, Place
from hearts_tui.handheld.drawing.canvas import Canvas, Journey, PlacedCard, Sprite
from hearts_tui.handheld.drawing.themes import Tone, mix
from hearts_tui.rules.cards import Card, Cards

_ROWS_A_COLUMN = HEIGHT / WIDTH / 2
"""The height of a card in rows, for each column of its width."""
_UNCOVERED = 0.8
"""The share of a card's width that holds all that is printed on it."""
_NUDGES = 0, 0.25, 0.5, 0
"""The columns by which a row is moved to be centred, for each number of columns to spare."""
_WIDEST_IN_A_FAN = 6
_LEAST_A_CARD = 3
"""With fewer columns than this for each card, a fan takes two lines if it can."""
_GAP = 0.15
"""The rows left free beneath a fan."""


def draw_card(lcd: Canvas, box: Box, card: Card, tag: str, journey: Journey) -> None:
    place, ink = box.fitting(WIDTH, HEIGHT), mix(Tone.SPADE_PIP, Tone.FACE)
    lcd.cards.append(PlacedCard(card, box, Tone.FACE))
    lcd.sprites.append(
        Sprite(str(card), box, place, face_of(card), ink, tag, card.spoken, *journey)
    )


def draw_mat(lcd: Canvas, box: Box) -> None:
    x, y, width, height = box.fitting(WIDTH, HEIGHT)
    place, ink = Place(x + 0.1, y + 0.05, width - 0.3, height - 0.2), mix(Tone.FAINT, Tone.MAT)
    lcd.sprites.append(Sprite(f"mat at {box[:2]}", box, place, ink=ink))


def _held(box: Box, lift: float, spare: int) -> Place:
    """Return the place of a card in a hand. Its blank side reaches under the next card.

    It reaches less far in a row that leaves fewer than two columns `spare`.
    """
    widest = min(box.width / _UNCOVERED, box.width + min(spare, 2) / 2)
    width = min(widest, (box.height - 0.2) / _ROWS_A_COLUMN)
    x, height = box.x + max(box.width - width, 0) / 2 + _NUDGES[spare], width * _ROWS_A_COLUMN
    return Place(x, box.bottom - height - lift, width, height)


@lru_cache(maxsize=2048)
def held_card(
    card: Card,
    box: Box,
    spare: int,
    paper: Tone,
    lift: float,
    tag: str,
    journey: Journey,
    *,
    is_named: bool,
) -> Sprite:
    """Return a card of a hand, raised by `lift` rows."""
    ink, spoken = mix(Tone.SPADE_PIP, paper), "" if is_named else card.spoken
    return Sprite(
        str(card), box, _held(box, lift, spare), face_of(card), ink, tag, spoken, *journey
    )


def draw_back(lcd: Canvas, box: Box, spare: int, number: int) -> None:
    lcd.sprites.append(Sprite(f"back {number}", box, _held(box, 0, spare), BACK))


def draw_fan(lcd: Canvas, box: Box, cards: Cards, chosen: Cards, most: int) -> None:
    """Draw a hand that is only looked at, in a box that must hold up to `most` cards.

    Where whole cards would cut each other's pictures, just their tops show, in one line or two.
    """
    lines = 2 if box.height > 3 and box.width < _LEAST_A_CARD * most else 1
    in_a_line, rows = -(-most // lines), box.height / lines - _GAP
    by_width = box.width / (1 + (in_a_line - 1) * CORNER[0] / WIDTH)
    width = min(by_width, 2 * rows * WIDTH / CORNER[1], _WIDEST_IN_A_FAN)
    pitch = min((box.width - width) / max(min(len(cards), in_a_line) - 1, 1), width * _UNCOVERED)
    height = width * _ROWS_A_COLUMN
    if height > rows or pitch < width * _UNCOVERED:
        height *= CORNER[1] / HEIGHT
    for number, card in enumerate(cards):
        line, along = divmod(number, in_a_line)
        place = Place(box.x + along * pitch, box.y + line * (height + _GAP), width, height)
        ink = mix(Tone.SPADE_PIP, Tone.CHOSEN_FACE if card in chosen else Tone.FACE)
        lcd.sprites.append(Sprite(str(card), box, place, face_of(card), ink, spoken=card.spoken))
