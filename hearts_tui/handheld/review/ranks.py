"""An open hand written as text: each suit, and then its ranks with a space between them."""

from collections.abc import Iterator

from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink, on_glass
from hearts_tui.rules.cards import Cards, Suit, in_suit

_Line = list[Cards]
"""The runs of cards on one line. Each run is of one suit."""


def longest_line(cards: int) -> int:
    """Return the columns that any hand of this many cards fits in, even with all four tens."""
    return 2 * cards + 3 * len(Suit) - 1


def draw_ranks(lcd: Canvas, box: Box, held: Cards, moved: Cards, *, centred: bool = False) -> None:
    """Write the hand in the box, as airily as it fits. The cards in `moved` stand out."""
    ways = list(_ways(held, box))
    lines, gap = next((way for way in ways if len(way[0]) <= box.height), ways[-1])
    for y, line in enumerate(lines, box.y):
        x = box.middle - _width(line, gap) // 2 if centred else box.x
        for run in line:
            suit = run[0].suit
            x = lcd.write(x, y, suit.symbol, on_glass(suit))
            for card in run:
                ink = Ink.INVERSE if card in moved else on_glass(suit, bold=False)
                x = lcd.write(x + 1, y, card.index_mark, ink)
            x += gap


def _ways(held: Cards, box: Box) -> Iterator[tuple[list[_Line], int]]:
    """Yield ways to set the hand in lines, the easiest to read first, each with its gap."""
    suits = [cards for suit in Suit if (cards := in_suit(held, suit))]
    apart = [line for cards in suits for line in _flowed([cards], box.width)]
    if box.height >= len(Suit):
        yield apart, 1
    for gap in (2, 1):
        yield _packed([run for (run,) in apart], box.width, gap), gap
    yield _flowed(suits, box.width), 1


def _width(line: _Line, gap: int) -> int:
    return sum(1 + gap + sum(1 + len(card.index_mark) for card in run) for run in line) - gap


def _packed(runs: list[Cards], width: int, gap: int) -> list[_Line]:
    """Put as many whole runs on each line as fit."""
    lines: list[_Line] = []
    for run in runs:
        if lines and _width([*lines[-1], run], gap) <= width:
            lines[-1].append(run)
        else:
            lines.append([run])
    return lines


def _flowed(suits: list[Cards], width: int) -> list[_Line]:
    """Fill each line. A suit that runs on to the next line repeats its symbol there."""
    lines: list[_Line] = [[]]
    for cards in suits:
        while cards:
            counts = range(len(cards), 0, -1)
            count = next((n for n in counts if _width([*lines[-1], cards[:n]], 1) <= width), 0)
            if not count and lines[-1]:
                lines.append([])
            else:
                lines[-1].append(cards[: count or 1])
                cards = cards[count or 1 :]
    return lines
