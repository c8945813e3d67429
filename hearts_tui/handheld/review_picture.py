"""A move of a finished hand: everyone where they sat, with their cards open and their points."""

from rich.cells import cell_len

from hearts_tui.app.review import Step
from hearts_tui.formats.names import Names
from hearts_tui.handheld.canvas import Box, Canvas, shorten
from hearts_tui.handheld.cards import Selection, draw_hand
from hearts_tui.handheld.layout import OpenHand, open_table
from hearts_tui.handheld.table_picture import draw_played
from hearts_tui.handheld.themes import Ink, Tone, mix, on_glass, pip_tone
from hearts_tui.rules.cards import RANK_LETTERS, Cards, Suit, in_suit
from hearts_tui.text.wording import counted

_CHIP = 4


def draw_step(lcd: Canvas, box: Box, step: Step, names: Names) -> None:
    view = step.after
    table = open_table(box, view.rules.seats)
    hands = dict(zip(view.rules.clockwise(view.seat), table.hands, strict=True))
    for seat, hand in hands.items():
        moved = step.cards if seat == step.seat else ()
        _draw_name(lcd, hand, names[seat], view.points[seat], is_moving=bool(moved))
        if hand.face:
            selection = Selection(playable=moved or None)
            draw_hand(lcd, hand.box, step.held[seat], hand.face, selection)
        elif hand.box.height == 1:
            _draw_in_a_row(lcd, hand.box, step.held[seat], moved)
        elif hand.box.height == len(Suit):
            for y, suit in enumerate(Suit, hand.box.y):
                _draw_suit(lcd, hand.box._replace(y=y), suit, in_suit(step.held[seat], suit), moved)
        else:
            _draw_chips(lcd, hand, step.held[seat], moved)
    if step.is_pass:
        face = table.face
        middle = Box(box.x, table.trick.y + face.height // 2 - 1, box.width, face.height)
        draw_hand(lcd, middle, step.cards, face, Selection(playable=step.cards))
        lcd.centre(box.middle, middle.bottom + 1, f"pass {step.before.direction}", Ink.FAINT)
        return
    for seat, _ in view.tricks[-1].plays():
        draw_played(lcd, hands[seat].card, table.face, None, view.tricks[-1], seat)


def _draw_name(lcd: Canvas, hand: OpenHand, name: str, points: int, *, is_moving: bool) -> None:
    plate, figure = hand.plate, counted(points, "pt")
    name = shorten(name, plate.width - len(figure) - 2)
    spare = plate.width - cell_len(name) - len(figure) - 2
    x = plate.x + {"left": 0, "right": spare * (hand.box.height > 4)}.get(hand.edge, spare // 2)
    x = lcd.write(x - 1, plate.y, f" {name} ", Ink.INVERSE if is_moving else Ink.BOLD)
    lcd.write(x + 1, plate.y, figure, Ink.RED if points > 0 else Ink.FAINT)


def _draw_suit(lcd: Canvas, box: Box, suit: Suit, held: Cards, moved: Cards) -> int:
    """The ranks close up if they must. Gives the column after them."""
    x = lcd.write(box.x, box.y, suit.symbol, on_glass(suit)) + 1
    gap = len(" ".join(card.index_mark for card in held)) <= box.width - 2
    for card in held:
        ink = Ink.INVERSE if card in moved else on_glass(suit, bold=False)
        x = lcd.write(x, box.y, card.index_mark if gap else RANK_LETTERS[card.rank - 2], ink) + gap
    return x - gap


def _draw_in_a_row(lcd: Canvas, box: Box, held: Cards, moved: Cards) -> None:
    suits = {suit: cards for suit in Suit if (cards := in_suit(held, suit))}
    tight = len(held) + 3 * len(suits) - 1
    is_roomy = tight + len(held) <= box.width
    x = box.middle - (tight + len(held) * is_roomy) // 2
    for suit, cards in suits.items():
        x = _draw_suit(lcd, Box(x, box.y, box.width * is_roomy), suit, cards, moved) + 1 + is_roomy


def _draw_chips(lcd: Canvas, hand: OpenHand, held: Cards, moved: Cards) -> None:
    """The corner of each card. A long suit runs on into the gap beneath it."""
    box = hand.box
    most = box.width // _CHIP
    for row, suit in enumerate(Suit):
        cards, y = in_suit(held, suit), box.y + 2 * row + 1
        if len(cards) > 2 * most:
            _draw_suit(lcd, box._replace(y=y), suit, cards, moved)
            continue
        left = box.x if hand.edge == "left" else box.right - _CHIP * min(len(cards), most)
        for place, card in enumerate(cards):
            x, line = left + _CHIP * (place % most), y + place // most
            paper = Tone.PALE_FACE if moved and card not in moved else Tone.FACE
            lcd.write(x, line, "▏", mix(Tone.EDGE, paper))
            ink = Ink.INVERSE if card in moved else mix(pip_tone(suit), paper, bold=True)
            lcd.write(x + 1, line, f"{card.face:3}", ink)
