"""The aid that lists the cards which the others hold between them."""

from itertools import groupby

from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink, on_glass
from hearts_tui.handheld.drawing.wrapping import InkedText, wrap
from hearts_tui.rules.cards import Cards, Suit
from hearts_tui.rules.counting import Count

HEADING = "Others hold"
Lines = list[list[InkedText]]


def _ranks(cards: Cards) -> str:
    """Return the ranks in a suit, with three or more in a row as a range, such as `2-5 9 J`."""
    words = []
    for _, numbered in groupby(enumerate(cards), lambda pair: pair[1].rank - pair[0]):
        marks = [card.index_mark for _, card in numbered]
        words += marks if len(marks) < 3 else [f"{marks[0]}-{marks[-1]}"]
    return " ".join(words) or "none"


def _suits(count: Count) -> list[InkedText]:
    return [(f"{s.symbol} {_ranks(count.out_in(s))}", on_glass(s, bold=False)) for s in Suit]


def still_out_lines(count: Count, width: int) -> Lines:
    """Return the heading and the suits, with as many on each line as fit."""
    lines: Lines = [[(HEADING, Ink.FAINT)]]
    for text, ink in _suits(count):
        if sum(len(other) + 2 for other, _ in lines[-1]) + len(text) > width:
            lines.append([])
        lines[-1].append((text, ink))
    return lines


def still_out_column(count: Count, width: int) -> Lines:
    """Return a line for each suit, or two for one that has many gaps."""
    return [[(line, ink)] for text, ink in _suits(count) for line in wrap(text, width)]


def draw_still_out(lcd: Canvas, box: Box, lines: Lines) -> int:
    """Draw the lines, and return the row after them."""
    for y, line in enumerate(lines, box.y):
        x = box.x
        for text, ink in line:
            x = lcd.write(x, y, text, ink) + 2
    return box.y + len(lines)
