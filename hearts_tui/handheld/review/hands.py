"""The picture of one move of a finished hand, with every seat's cards and points."""

from rich.cells import cell_len

from hearts_tui.app.steps import Step
from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.layout import CardSize
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink, Tone
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.review.fans import draw_fans
from hearts_tui.handheld.review.ranks import draw_ranks
from hearts_tui.handheld.review.regions import OpenHand, open_hands
from hearts_tui.handheld.table.cards import CHIP, draw_chip
from hearts_tui.handheld.table.hand import HandOrder, Rack, Selection, draw_hand, fan
from hearts_tui.handheld.table.trick import draw_played
from hearts_tui.rules.cards import Card, Cards, Suit, in_suit
from hearts_tui.text.wording import counted


def draw_step(lcd: Canvas, box: Box, step: Step, names: Names, order: HandOrder) -> None:
    if lcd.is_fine:
        draw_fans(lcd, box, step, names, order)
        return
    view = step.after
    trick, places = open_hands(box, view.rules.seats, view.rules.hand_size)
    hands = dict(zip(view.rules.clockwise(view.seat), places, strict=True))
    for seat, hand in hands.items():
        moved = step.cards if seat == step.seat else ()
        with lcd.region(f"name {seat}", hand.plate.inset(-1).cut_left(hand.plate.width + 1)[0]):
            _draw_name(lcd, hand, names[seat], view.points[seat], is_moving=bool(moved))
        with lcd.region(f"hand {seat}", hand.box):
            if hand.size:
                rack = Rack(hand.box, hand.size)
                draw_hand(lcd, rack, fan(step.held[seat], order), Selection(playable=moved or None))
            else:
                _draw_list(lcd, hand, step.held[seat], moved, is_band=not trick)
    if not step.is_pass:
        for seat, _ in view.tricks[-1].plays():
            draw_played(lcd, hands[seat].card, None, view.tricks[-1], seat)
    elif trick and step.cards:
        card = CardSize(*places[0].card[2:])
        middle = Box(trick.x, trick.y + card.height // 2 - 1, trick.width, card.height)
        with lcd.region("pass", trick):
            draw_hand(
                lcd, Rack(middle, card), fan(step.cards, order), Selection(playable=step.cards)
            )
            lcd.centre(trick.middle, middle.bottom + 1, f"pass {step.before.direction}", Ink.FAINT)


def _draw_list(lcd: Canvas, hand: OpenHand, held: Cards, moved: Cards, *, is_band: bool) -> None:
    """Draw the corner of each card if all fit, or else write their ranks."""
    box, most = hand.box, hand.box.width // CHIP
    longest = max(len(in_suit(held, suit)) for suit in Suit)
    if is_band and box.height > 1 and len(held) <= most * box.height:
        for place, card in enumerate(held):
            _draw_chip(lcd, box.x + CHIP * (place % most), box.y + place // most, card, moved)
    elif not is_band and box.height >= 2 * len(Suit) and longest <= 2 * most:
        _draw_chips(lcd, hand, held, moved)
    else:
        draw_ranks(lcd, box, held, moved, centred=hand.edge in ("top", "bottom"))


def _draw_name(lcd: Canvas, hand: OpenHand, name: str, points: int, *, is_moving: bool) -> None:
    plate, figure = hand.plate, counted(points, "point")
    if cell_len(name) + len(figure) + 2 > plate.width:
        figure = f"took {points}"
    name = shorten(name, plate.width - len(figure) - 2)
    spare = plate.width - cell_len(name) - len(figure) - 2
    indents = {"left": 0, "right": spare if hand.box.height >= 2 * len(Suit) else 0}
    x = plate.x + indents.get(hand.edge, spare // 2)
    x = lcd.write(x - 1, plate.y, f" {name} ", Ink.INVERSE if is_moving else Ink.BOLD)
    lcd.write(x + 1, plate.y, figure, Ink.RED if points > 0 else Ink.FAINT)


def _draw_chips(lcd: Canvas, hand: OpenHand, held: Cards, moved: Cards) -> None:
    """Draw the corner of each card, a suit to a row. A long suit runs on into the row beneath."""
    box = hand.box
    most = box.width // CHIP
    for row, suit in enumerate(Suit):
        cards, y = in_suit(held, suit), box.y + 2 * row
        left = box.x if hand.edge == "left" else box.right - CHIP * min(len(cards), most)
        for place, card in enumerate(cards):
            _draw_chip(lcd, left + CHIP * (place % most), y + place // most, card, moved)


def _draw_chip(lcd: Canvas, x: int, y: int, card: Card, moved: Cards) -> None:
    draw_chip(lcd, x, y, card, Tone.PALE_FACE if moved else Tone.FACE)
    if card in moved:
        lcd.write(x + 1, y, f"{card.face:3}", Ink.INVERSE)
