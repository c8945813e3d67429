"""What a page must be like for someone who has only a finger."""

import re
from collections import Counter
from itertools import chain

from hearts_tui.handheld.drawing.box import FINGER

_NAMES_A_KEY = re.compile(
    r"\b(Enter|Esc|Tab|Space|F10|[Pp]ress|[Cc]lick|ctrl|shift|arrow|[Kk]eys?)\b|[←→]"
    r"|(?<![\w'/:])[B-IL-PR-SU-Z] (gives|takes|does)"
)


def words_of(canvas):
    return "\n".join("".join(row) for row in canvas.text)


def buttons(canvas):
    """The named spots that no later spot hides wholly, each with the cells that are left to it."""
    owners = [[0] * canvas.width for _ in range(canvas.height)]
    for spot in canvas.spots:
        x, y, width, height = spot.box.within(canvas.box)
        for row in owners[y : y + height]:
            row[x : x + width] = [id(spot)] * width
    cells = Counter(chain.from_iterable(owners))
    return [(spot, cells[id(spot)]) for spot in canvas.spots if spot.name and cells[id(spot)]]


def faults_for_a_finger(canvas):
    wide, high = FINGER
    words = " ".join([words_of(canvas), *(sprite.words for sprite in canvas.sprites)])
    faults = [f"names a key: {found[0]}" for found in _NAMES_A_KEY.finditer(words)]
    for spot, cells in buttons(canvas):
        is_small = spot.box.width < wide or spot.box.height < high or cells < wide * high
        if is_small and spot.name != "Type here":  # a browser lays a taller field over that
            faults.append(f"too small to tap: {spot.name}")
    # Only a background or a frame goes without a name.
    unnamed = (spot for spot in canvas.spots if not spot.name and spot.box.height <= high)
    return faults + [f"no name: {spot.box}" for spot in unnamed]
