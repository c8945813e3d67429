"""The final totals as a podium. The fewer points a side has, the higher it stands."""

from collections.abc import Sequence
from itertools import pairwise

from rich.cells import cell_len

from hearts_tui.handheld.cast.faces import LARGE, SMALL
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.result.emblems import Faces, draw_portrait
from hearts_tui.text.story import LOWEST_WINS, Side, in_short
from hearts_tui.text.wording import PLACES, counted

_LOWEST_STEP = 2
"""The rows for a place and a total."""
_AROUND_STEPS = 2
"""The rows for the names and the caption."""
LEAST_ROWS = _LOWEST_STEP + 1 + _AROUND_STEPS
_WIDEST_STEP = 18


def rows_for_steps(sides: Sequence[Side]) -> int:
    """Return the rows in which every place has a step of its own height."""
    return max(_LOWEST_STEP + len(sides) - 1 + _AROUND_STEPS, LEAST_ROWS + 1)


def face_rows(sides: Sequence[Side], width: int, spare: int) -> int:
    """Return the height of the largest faces that fit on the steps in these rows, or 0."""
    room = (_pitch(sides, width) - 1) // len(sides[0].seats)
    return next((s.height for s in (LARGE, SMALL) if s.width <= room and s.height <= spare), 0)


def _pitch(sides: Sequence[Side], width: int) -> int:
    return min((width + 1) // len(sides), _WIDEST_STEP * len(sides[0].seats) + 1)


def step_heights(totals: Sequence[int], tallest: int) -> list[int]:
    """Return the rows of each step, for totals that go from the lowest up.

    The heights follow the points, but a better total is at least a row higher while there are rows
    for that, and the winner always is.
    """
    distinct = sorted(set(totals))
    best, worst, heights = distinct[0], distinct[-1], {distinct[0]: tallest}
    for number, total in enumerate(distinct[1:], 1):
        by_points = round((tallest - _LOWEST_STEP) * (worst - total) / (worst - best))
        wanted = _LOWEST_STEP + max(by_points, len(distinct) - 1 - number)
        heights[total] = max(min(wanted, heights[distinct[number - 1]] - 1), _LOWEST_STEP)
    return [heights[total] for total in totals]


def _heights_go_by(sides: Sequence[Side]) -> list[int]:
    """Return the sides' totals, each raised if a forfeit has put it behind a higher one."""
    totals = [sides[0].total]
    for above, side in pairwise(sides):
        totals.append(totals[-1] if side.place == above.place else max(side.total, totals[-1] + 1))
    return totals


def draw_podium(
    lcd: Lcd, box: Box, sides: Sequence[Side], faces: Faces, capabilities: Capabilities
) -> None:
    pitch, floor = _pitch(sides, box.width), box.bottom - 1
    size = face_rows(sides, box.width, box.height - rows_for_steps(sides))
    heights = step_heights(_heights_go_by(sides), box.height - _AROUND_STEPS - size)
    left = box.x + (box.width + 1 - pitch * len(sides)) // 2
    gold = Tone.CHOSEN_FACE if capabilities.depth == "none" else Tone.GOLD
    for number, (side, height) in enumerate(zip(sides, heights, strict=True)):
        step = Box(left + number * pitch, floor - height, pitch - 1, height)
        paper = gold if side.place == 1 else Tone.PALE_FACE
        _draw_step(lcd, step, side, _totals(sides, step.width)[number], paper)
        _draw_names(lcd, Box(step.x, step.y - 1, step.width), side)
        x = step.x + (step.width - 2 * size * len(side.seats)) // 2
        for place, seat in enumerate(side.seats if size else ()):
            portrait = Box(x + 2 * size * place, step.y - 1 - size, 2 * size, size)
            draw_portrait(lcd, portrait, faces.get(seat), capabilities)
    lcd.write(left, floor, LOWEST_WINS.center(pitch * len(sides) - 1), mix(Tone.INK, Tone.MAT))


def _totals(sides: Sequence[Side], width: int) -> list[str]:
    """Return every total in the fullest words that all the steps have room for."""
    in_words = [counted(side.total, "point") for side in sides]
    clipped = [words.replace("point", "pt") for words in in_words]
    fitting = (labels for labels in (in_words, clipped) if max(map(len, labels)) <= width)
    return next(fitting, [str(side.total) for side in sides])


def _draw_step(lcd: Lcd, step: Box, side: Side, total: str, paper: Tone) -> None:
    ink, place = mix(Tone.SPADE_PIP, paper), PLACES[side.place]
    lcd.fill(step, " ", ink)
    y = step.y + (1 if step.height > 3 else 0)
    place = f"★ {place}" if side.place == 1 else place
    art.label(lcd, Box(step.x, y, step.width), place, mix(Tone.SPADE_PIP, paper, bold=True))
    art.label(lcd, Box(step.x, y + 1, step.width), total, ink)


def _draw_names(lcd: Lcd, row: Box, side: Side) -> None:
    """Write the names on a step. The player's own stand out, so that they find themselves."""
    each = (row.width - len(" & ") * (len(side.names) - 1)) // len(side.names)
    ink = Ink.INVERSE if side.is_own else Ink.RED if side.place == 1 else Ink.BOLD
    lcd.fill(row, " ", ink)
    names = (name if cell_len(name) <= each else in_short(name) for name in side.names)
    art.label(lcd, row, " & ".join(shorten(name, each) for name in names), ink)
