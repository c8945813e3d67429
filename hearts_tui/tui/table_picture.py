"""The table as it is being shown, which may lag a moment behind the game, and its picture."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise, permutations

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.scoring import Scores
from hearts_tui.rules.tricks import Trick, cards_played, complete_tricks, hearts_broken
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import faces
from hearts_tui.tui import art
from hearts_tui.tui.canvas import Box, Canvas, shorten, wrap
from hearts_tui.tui.themes import Ink

Point = tuple[int, int]

FELT = Box(0, 0, 55, 18)
SIDEBAR = Box(57, 0, 18, 18)
HAND_ROW = 13
BANNER_ROW = 10
_ON_TABLE = (25, 6), (18, 4), (25, 1), (32, 4)
_AT_SEAT = (25, 11), (2, 3), (25, -3), (48, 3)


def side(view: SeatView, seat: int) -> int:
    """Bottom, left, top or right, with the view's own seat at the bottom."""
    return round(4 * view.rules.clockwise(view.seat).index(seat) / view.rules.seats)


def on_table(view: SeatView, seat: int) -> Point:
    return _ON_TABLE[side(view, seat)]


def at_seat(view: SeatView, seat: int) -> Point:
    """Where a seat's cards come from, and its tricks go."""
    return _AT_SEAT[side(view, seat)]


@dataclass(slots=True)
class Shown:
    """`flying` holds the cards that are between two places, by the seat that played them."""

    view: SeatView
    points: Scores
    trick: Trick | None = None
    banner: str = ""
    flying: dict[int, Point] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Selection:
    """How the player is holding the hand: none of this is the game's state."""

    arrow: Card | None
    picked: Cards
    grey: Cards


def fan(cards: Cards) -> Cards:
    """Low to high in each suit, with black and red alternating as far as they can."""
    orders = permutations(sorted({card.suit for card in cards}))
    order = min(orders, key=lambda suits: sum(a.is_red == b.is_red for a, b in pairwise(suits)))
    return tuple(card for suit in order for card in in_suit(sorted(cards), suit))


def place_in_hand(hand: Cards, card: Card) -> Point:
    return FELT.middle - 2 * len(hand) + 4 * fan(hand).index(card), HAND_ROW


def draw_table(lcd: Canvas, shown: Shown, names: Names) -> None:
    view, trick = shown.view, shown.trick
    taker = trick.winner if trick and trick.is_complete else None
    _draw_seats(lcd, view, names, view.turn if taker is None else taker)
    lines = wrap(shown.banner, FELT.width - 2)
    for y, line in enumerate(lines, BANNER_ROW if trick else 5):
        lcd.centre(FELT.middle, y, line, Ink.BOLD)
    _draw_sidebar(lcd, shown, names)


def draw_trick(lcd: Canvas, shown: Shown) -> None:
    """Drawn last, since a card in flight passes over everything."""
    if trick := shown.trick:
        for seat, card in sorted(trick.plays(), key=lambda play: play[0] == trick.winner):
            art.card(
                lcd,
                *shown.flying.get(seat, on_table(shown.view, seat)),
                card,
                tag=tag_of(trick, seat),
            )


def tag_of(trick: Trick, seat: int) -> str:
    """The word on the lower edge of a card on the table."""
    if trick.is_complete and seat == trick.winner:
        return "won"
    return "led" if seat == trick.leader else ""


def _draw_seats(lcd: Canvas, view: SeatView, names: Names, active: int | None) -> None:
    sizes = Count(view).sizes
    for seat, name in enumerate(names):
        width, backs, edge = cell_len(name), "▒" * sizes[seat], side(view, seat)
        x, y = (
            (FELT.middle - width // 2, 17),
            (1, 2),
            (FELT.middle - (width + view.rules.hand_size + 1) // 2, 0),
            (FELT.right - 1 - width, 2),
        )[edge]
        if seat == active:
            lcd.write(x - 1, y, f" {name} ", Ink.INVERSE)
        else:
            lcd.write(x, y, name, Ink.BOLD)
        if edge:
            at = {1: (1, 3), 2: (x + width + 1, 0), 3: (FELT.right - 1 - len(backs), 3)}[edge]
            lcd.write(*at, backs, Ink.FAINT)


def draw_hand(
    lcd: Canvas, view: SeatView, selection: Selection, click: Callable[[Card], None]
) -> None:
    fresh = () if complete_tricks(view.tricks) else view.received
    cards = fan(view.hand)
    left = FELT.middle - 2 * len(cards)
    for place, card in enumerate(cards):
        x, y = left + 4 * place, HAND_ROW - (card in selection.picked)
        art.card(lcd, x, y, card, grey=card in selection.grey, tag="new" if card in fresh else "")
        lcd.on_click(Box(x, y, art.CARD_WIDTH, art.CARD_HEIGHT), partial(click, card))
        if card in selection.picked:
            lcd.write(x + 2, y - 1, "↑", Ink.RED)
        if card == selection.arrow:
            lcd.write(x + 2, y - 1 - (card in selection.picked), "▼", Ink.BOLD)


def _draw_sidebar(lcd: Canvas, shown: Shown, names: Names) -> None:
    view, x = shown.view, SIDEBAR.x
    lcd.fill(Box(FELT.right, 0, 1, FELT.height), "│", Ink.FAINT)
    lcd.write(x, 0, f"Hand {view.number}", Ink.BOLD)
    trick = min(len(view.tricks) + (shown.trick is None), view.rules.hand_size)
    lcd.right(SIDEBAR.right, 0, "Passing" if view.opener is None else f"Trick {trick}")
    lcd.right(SIDEBAR.right, 2, "hand game", Ink.FAINT)
    for seat, taken in enumerate(shown.points):
        leads = view.scores[seat] == min(view.scores) < max(view.scores)
        ink = Ink.RED if leads else Ink.TEXT
        figures = f"{taken:3}{view.scores[seat]:5}"
        lcd.write(x - 1, 3 + seat, ("★" if leads else " ") + shorten(names[seat], 10), ink)
        lcd.right(SIDEBAR.right, 3 + seat, figures)

    broken = hearts_broken(view.rules, view.tricks)
    unbroken = "Hearts not broken" if view.rules.must_break_hearts else "Hearts may be led"
    lcd.write(x, 8, "Hearts broken" if broken else unbroken, Ink.TEXT if broken else Ink.FAINT)
    played = cards_played(view.tricks)
    for y, card in enumerate(
        (QUEEN_OF_SPADES, JACK_OF_DIAMONDS)[: 1 + view.rules.jack_of_diamonds], 9
    ):
        state, ink = ("played", Ink.TEXT) if card in played else ("not played", Ink.FAINT)
        lcd.prose(x, y, f"{card.face} {state}", ink)

    if done := [trick for trick in complete_tricks(view.tricks) if trick != shown.trick]:
        lcd.write(lcd.write(x, 12, "Last: ", Ink.FAINT), 12, shorten(names[done[-1].winner], 12))
        lcd.prose(x, 13, faces(done[-1].cards))
