"""The headline in large letters, beside the trophy or the winner's face."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.artwork import bitmaps
from hearts_tui.handheld.artwork.capitals import lettered
from hearts_tui.handheld.artwork.sheets import Bitmap
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Tone, mix
from hearts_tui.handheld.drawing.wrapping import wrap

_GAP = 2


class _Words(NamedTuple):
    """A headline: any lines of ordinary text, above any lines of large letters."""

    small: tuple[str, ...] = ()
    large: tuple[Bitmap, ...] = ()

    @property
    def width(self) -> int:
        return max([*map(cell_len, self.small), *(len(line[0]) // 2 for line in self.large)])

    @property
    def height(self) -> int:
        return len(self.small) + sum(len(line) // 2 for line in self.large)


class Banner(NamedTuple):
    """A headline with `emblems` pictures at its left, each `emblem_rows` high."""

    words: _Words
    emblems: int
    emblem_rows: int

    @property
    def _indent(self) -> int:
        return self.emblems * (2 * self.emblem_rows + _GAP) if self.emblem_rows else 0

    @property
    def width(self) -> int:
        return self._indent + self.words.width

    @property
    def height(self) -> int:
        return max(self.emblem_rows, self.words.height)

    def draw(self, lcd: Canvas, box: Box, tone: Tone) -> list[Box]:
        """Draw the words, and return the box that is left for each emblem."""
        left, rows = box.x + (box.width - self.width) // 2, self.emblem_rows
        x, y = left + self._indent, box.y + (box.height - self.words.height + 1) // 2
        for line in self.words.small:
            lcd.write(x + (self.words.width - cell_len(line)) // 2, y, line, mix(tone, bold=True))
            y += 1
        for letters in self.words.large:
            indent = (self.words.width - len(letters[0]) // 2) // 2
            art.bitmap(lcd, x + indent, y, letters, {".": Tone.GLASS, "#": tone})
            y += len(letters) // 2
        first = Box(left, box.y + (box.height - rows) // 2, 2 * rows, rows)
        return [
            first.moved(n * (first.width + _GAP), 0) for n in range(self.emblems if rows else 0)
        ]


@lru_cache(maxsize=64)
def fit_banner(
    headline: tuple[str, str],
    emblems: int,
    emblem_sizes: tuple[int, ...],
    room: tuple[int, int],
    *,
    has_pixels: bool,
) -> Banner | None:
    """Return the grandest banner for a room of this width and height, or `None` if none fits.

    A picture matters most, and then large letters. `emblem_sizes` are in rows, the largest first.
    """
    width, height = room
    for sizes in (emblem_sizes, (0,)):
        settings = list(_settings(*headline, width - 2 * sizes[-1] - _GAP, has_pixels=has_pixels))
        for words, rows in product(settings, sizes):
            banner = Banner(words, emblems, rows)
            if banner.width <= width and banner.height <= height:
                return banner
    return None


def _settings(who: str, verb: str, width: int, *, has_pixels: bool) -> Iterator[_Words]:
    """Yield the ways to set the headline, the grandest first."""
    if not has_pixels:
        yield _Words((" ".join(who.upper()), "", " ".join(verb.upper())))
        yield _Words((*wrap(who.upper(), width), verb.upper()))
        return
    for scale in (2, 1) if lettered(who) else ():
        yield _Words(large=(_large(who, scale), _large(verb, scale)))
        yield _Words(large=(_large(f"{who} {verb}", scale),))
    for scale in (2, 1):
        yield _Words(tuple(wrap(who, width)), (_large(verb, scale),))


def _large(text: str, scale: int) -> Bitmap:
    return bitmaps.on_whole_rows(bitmaps.enlarged(lettered(text), 2 * scale, scale), 1)
