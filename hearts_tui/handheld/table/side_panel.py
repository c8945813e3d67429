"""The column beside the table: the scores, the cards that count, and the tricks so far."""

from collections.abc import Sequence
from itertools import product

from hearts_tui.formats.names import Names
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.table.shown import Shown
from hearts_tui.handheld.table.still_out import HEADING, draw_still_out, still_out_column
from hearts_tui.rules.cards import QUEEN_OF_SPADES
from hearts_tui.rules.counting import Count
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import cards_played, complete_tricks, hearts_broken
from hearts_tui.rules.view import SeatView
from hearts_tui.text import aids
from hearts_tui.text.wording import counted, faces

_WIDE = 24


def draw_panel(
    lcd: Canvas,
    box: Box,
    shown: Shown,
    names: Names,
    out: Count | None,
    terms: Sequence[str],
    *,
    shows_past: bool,
) -> None:
    """Draw the panel. Each part takes the room that those before it have left."""
    lcd.fill(Box(box.x - 2, box.y, 1, box.height), "│", Ink.SHADOW)
    lcd.write(box.x, box.y, shown.heading or f"Hand {shown.view.number}", Ink.BOLD)
    lcd.right(box.right, box.y, shown.moment)
    for y, line in enumerate(terms, box.bottom - len(terms)):
        lcd.write(box.x, y, shorten(line, box.width), Ink.FAINT)
    box = box._replace(height=box.height - len(terms))
    is_tight = out and box.height < shown.view.rules.seats + 13
    y = _draw_scores(lcd, box.below(box.y + (1 if is_tight else 2)), shown, names)
    if not shows_past:
        return
    rest = box.below(y if out and box.bottom - y < 8 else y + 1)
    lines = [[(HEADING, Ink.FAINT)], *still_out_column(out, box.width)] if out else []
    y = _draw_what_counts(lcd, rest.above(rest.bottom - len(lines)), shown, names)
    if lines:
        room = box.below(max(min(y + 1, box.bottom - len(lines)), y))
        y = draw_still_out(lcd, room, lines if len(lines) <= room.height else lines[1:])
    _draw_tricks(lcd, box.below(y + 1), shown, names)


def _draw_scores(lcd: Canvas, box: Box, shown: Shown, names: Names) -> int:
    """Draw the scores, and return the row after them.

    Each column is as wide as its widest figure, and the names have the rest.
    """
    view = shown.view
    game = max(5, *(len(str(total)) for total in shown.totals)) + 1
    hand = max(3, *(len(str(points)) for points in shown.points)) + 1
    lcd.right(box.right, box.y, f"hand│{'total':>{game - 1}}", Ink.FAINT)
    if any(map(shown.leads, range(view.rules.seats))):  # the star is explained where there is room
        fitting = (key for key in ("★ winning", "★ ahead") if len(key) + game + 4 < box.width)
        lcd.write(box.x, box.y, next(fitting, ""), Ink.FAINT)
    seats = dict.fromkeys(s for one in view.rules.clockwise(view.seat) for s in _pair(shown, one))
    for y, seat in enumerate(seats, box.y + 1):
        ink, star = (Ink.RED, " ★") if shown.leads(seat) else (Ink.TEXT, "")
        lcd.write(box.x, y, shorten(names[seat], box.width - hand - game - len(star)) + star, ink)
        lcd.right(box.right, y, f"{shown.points[seat]}{shown.totals[seat]:{game}}", ink)
    return box.y + 1 + len(seats)


def _pair(shown: Shown, seat: int) -> tuple[int, ...]:
    """Return the seat and then its side, so that partners are listed together."""
    return (seat, *shown.view.rules.side(seat))


def _draw_what_counts(lcd: Canvas, box: Box, shown: Shown, names: Names) -> int:
    view, rules, rows = shown.view, shown.view.rules, []
    notable = aids.notable_cards(rules)
    for card in notable[: 5 if box.width >= _WIDE else 3]:
        seat = aids.taker(view, card)
        worth = rules.value(card, view.seat if seat is None else seat)
        label = f"{card.face} {counted(worth, 'pt')}"
        state = "in hand" if card in view.hand else "unplayed"
        if card in cards_played(view.tricks):
            state = "played"
        if seat is not None:
            label = f"{card.face} went to"
            taker = "you" if seat == view.reader else names[seat]
            state = shorten(taker, box.width - len(label) - 1)
        elif len(label) + len(state) >= box.width:
            label = f"{card.face} {worth}"
        rows.append((label, state, seat is not None))
    if rules.must_break_hearts:
        is_broken = hearts_broken(rules, view.tricks)
        rows.append(("Hearts", "broken" if is_broken else "not broken", is_broken))
    is_usual = all(rules.values[card] == 1 for card in rules.penalty_cards.difference(notable))
    if box.width >= _WIDE or not is_usual or len(notable) > 3:
        rows.append(("Points left", str(aids.points_left(view)), False))
    for y, (label, state, is_news) in enumerate(rows[: box.height], box.y):
        lcd.prose(box.x, y, label, Ink.FAINT)
        lcd.right(box.right, y, state, Ink.BOLD if is_news else Ink.FAINT)
    return box.y + min(len(rows), box.height)


def state_of_play(view: SeatView, width: int) -> str:
    """Say whether the queen has been played and whether hearts are broken, as far as fits."""
    rules, queen, hearts = view.rules, [""], [""]
    if QUEEN_OF_SPADES in rules.penalty_cards:
        queen = ["Q♠ not played yet", "Q♠ not played", "Q♠ unplayed"]
        if QUEEN_OF_SPADES in view.hand:
            queen = ["You hold the Q♠", "You hold Q♠"]
        elif QUEEN_OF_SPADES in cards_played(view.tricks):
            queen = ["Q♠ played"]
    if rules.must_break_hearts and hearts_broken(rules, view.tricks):
        hearts = ["hearts broken", "♥ broken", ""]
    forms = (", ".join(filter(None, parts[::-1])) for parts in product(hearts, queen))
    return next((form for form in forms if len(form) <= width), "")


def _draw_tricks(lcd: Canvas, box: Box, shown: Shown, names: Names) -> None:
    """Draw the last trick in a narrow panel, or as many tricks as fit in a wide one."""
    rules = shown.view.rules
    done = [trick for trick in complete_tricks(shown.view.tricks) if trick != shown.trick]
    if not done or box.height < 2:
        return
    if box.width < _WIDE:
        name = shorten(names[done[-1].winner], box.width - len("Last trick: "))
        lcd.write(lcd.write(box.x, box.y, "Last trick: ", Ink.FAINT), box.y, name)
        lcd.prose(box.x, box.y + 1, faces(done[-1].cards))
        return
    lcd.write(box.x, box.y, "Tricks", Ink.FAINT)
    for y, trick in enumerate(done[2 - box.height :] or done[-1:], box.y + 1):
        x = lcd.prose(box.x, y, " ".join(f"{card.face:>3}" for card in trick.cards)) + 1
        cost = points(rules, trick.winner, trick.cards)
        figure = f" {cost}" if cost and box.right - x > len(str(cost)) + 4 else ""
        lcd.write(x, y, shorten(names[trick.winner], box.right - x - len(figure)), Ink.FAINT)
        lcd.right(box.right, y, figure, Ink.BOLD)
