"""Draws a handheld, and reports whatever is hidden, cut off or out of reach."""

import re
from contextlib import contextmanager
from itertools import combinations
from math import ceil
from unittest.mock import patch

from hearts_tui.handheld.artwork.fine_cards import CORNER, HEIGHT, WIDTH
from hearts_tui.handheld.core import frame
from hearts_tui.handheld.core.actions import Offered
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box, Place
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.pages.menu import Menu
from hearts_tui.handheld.pages.menu_items import menus
from tests.touch import buttons, faults_for_a_finger, words_of

_MEANS_SOMETHING = re.compile(r"[\w♣♦♠♥★▼▽▲↑◀▶]")
_WHOLE_WITH_DOTS = "choose", "change", "changes", "friends", ""
"""An ellipsis after these is part of the words, and no sign that some are missing."""


@contextmanager
def watching_for_overwrites():
    """While it lasts, a canvas also notes in `lost` any letter or card that is painted over."""
    write, paste, cover, clearing = Canvas.write, Canvas.paste, Canvas.cover, []

    def overwritten(canvas, y, x, before):
        path = canvas.open_region.path
        if clearing or (path and path[-1].startswith(("card ", "notice"))):
            return
        pairs = zip(before, canvas.text[y][max(x, 0) :], strict=False)
        if gone := "".join(old for old, new in pairs if old != new and _MEANS_SOMETHING.match(old)):
            canvas.lost.append(f"{gone!r} under {path} in row {y}")

    def watched_write(canvas, x, y, text, *ink):
        is_watched = isinstance(canvas, Lcd) and 0 <= y < canvas.height
        before = canvas.text[y][max(x, 0) : x + 2 * len(text)] if is_watched else ()
        after = write(canvas, x, y, text, *ink)
        if "".join(before).strip():
            overwritten(canvas, y, x, before)
        return after

    def watched_paste(canvas, other, x, y):
        rows = range(max(y, 0), min(y + other.height, canvas.height))
        before = {row: canvas.text[row][max(x, 0) : x + other.width] for row in rows}
        paste(canvas, other, x, y)
        for row, cells in before.items():
            if isinstance(canvas, Lcd) and "".join(cells).strip():
                overwritten(canvas, row, x, cells)

    def clears(function):
        def call(*arguments):
            clearing.append(function)
            function(*arguments)
            clearing.pop()

        return call

    def watched_cover(canvas, box, *ink):
        cut = [
            card
            for card, place, _ in canvas.cards
            if place.meets(box) and place.within(box) != place
        ]
        canvas.lost += [f"half of {card.face}" for card in cut]
        clears(cover)(canvas, box, *ink)

    with (
        patch.multiple(Canvas, write=watched_write, paste=watched_paste, cover=watched_cover),
        patch.object(art, "frame", clears(art.frame)),
    ):
        yield


def regions_that_meet(canvas):
    """Two regions of a layer may meet only if one lies within the other."""
    regions = [r for r in canvas.regions if "layer of sky" not in r.path]
    return [
        f"{a.path} meets {b.path}"
        for a, b in combinations(regions, 2)
        if a.path[0] == b.path[0]
        and a.box.meets(b.box)
        and (a.path == b.path or a.path != b.path[: len(a.path)])
    ]


def hidden_by_notice(canvas):
    x, y, *_ = canvas.glass
    things = [(placed.card.face, placed.box.moved(x, y)) for placed in canvas.cards]
    # These two reach beyond what shows of them, to be easy to hit.
    wide = "Scroll up", "Scroll down", "Skip the title"
    things += [(spot.name, spot.box) for spot in canvas.spots if spot.name not in ("", *wide)]
    notices = [region.box.moved(x, y) for region in canvas.regions if region.path[-1] == "notice"]
    return [f"a notice hides {name}" for name, box in things if any(map(box.meets, notices))]


def faults_of_sprites(canvas):
    """No sprite may leave the screen, share a name, or hide a letter or another card's corner."""
    faults, names = [], [sprite.name for sprite in canvas.sprites]
    for number, sprite in enumerate(canvas.sprites):
        x, y, width, height = sprite.place
        if min(x, y, canvas.width - x - width, canvas.height - y - height) < -0.01:
            faults.append(f"{sprite.name} is off the screen")
        # A third of a row above and beneath a letter is blank, or nearly.
        rows = canvas.text[max(int(y + 0.31), 0) : ceil(y + height - 0.31)]
        beneath = "".join("".join(row[int(x + 0.31) : ceil(x + width - 0.31)]) for row in rows)
        if _MEANS_SOMETHING.search(beneath):
            faults.append(f"{sprite.name} hides {beneath.split()}")
        if len(sprite.picture) == HEIGHT and not sprite.name.startswith("back"):
            corner = Place(x, y, width * CORNER[0] / WIDTH - 0.01, width * CORNER[1] / WIDTH / 2)
            later = (other.place for other in canvas.sprites[number + 1 :])
            if corner.height > height + 0.01 or any(Box.meets(corner, other) for other in later):
                faults.append(f"the corner of {sprite.name} is hidden")
    return faults + [f"two sprites are {name}" for name in names if names.count(name) > 1]


def cut_words(canvas, names):
    """Only a name may be shortened."""
    stumps = re.findall(r"([\w']*)(?<=\S)…", words_of(canvas))
    return [
        f"cut short: {stump}…"
        for stump in stumps
        if stump not in _WHOLE_WITH_DOTS and not any(stump in name for name in names)
    ]


def out_of_reach(handheld, canvas):
    page, names = handheld.top, {spot.name for spot, _ in buttons(canvas)}
    faults = [
        f"{spot.name} is covered" for spot in canvas.spots if spot.name and spot.name not in names
    ]
    shown, left_over = handheld.split_buttons(page)
    for action in page.actions():
        if action.why_not or action.offered in (Offered.NEVER, Offered.BY_KEY):
            continue
        if action.label in names or (
            "More" in names and action.label in [a.label for a in left_over]
        ):
            continue
        in_menu = menus(handheld).get(action.menu, ())
        if (action.menu_label or action.label) not in [item.label for item in in_menu]:
            faults.append(f"no way to {action.label}")
    keys = [key for one in page.actions() if one.label != "Back" for key in one.keys if key]
    keys += [key for key in page.cursor_keys() if "Pass" not in names]  # Enter moves on to Pass
    if not isinstance(page, Menu):
        faults += [f"two actions for {key}" for key in keys if keys.count(key) > 1]
    return faults + [
        f"no button for {a.label}" for a in shown if not any(n.startswith(a.label) for n in names)
    ]


def inspect(handheld, size, names=(), *, has_keyboard=False):
    """Return the picture at this size and its faults. Call it while `watching_for_overwrites`.

    After the width and height, the size has `True` for a phone or "browser" for one with keys.
    """
    usual, (width, height, *device) = handheld.capabilities, size
    touch = device == [True]
    handheld.capabilities = usual._replace(touch=touch, is_browser=bool(any(device)))
    handheld.resize(width, height)
    try:
        canvas = frame.draw(handheld)
        lost = canvas.lost
        if isinstance(handheld.top, Menu):  # as on the Psion, it drops over whatever is there
            lost = [text for text in lost if not text.startswith("half of")]
        faults = [f"lost: {text}" for text in lost]
        faults += regions_that_meet(canvas) + cut_words(canvas, names) + faults_of_sprites(canvas)
        faults += out_of_reach(handheld, canvas)
        cards = combinations(canvas.cards, 2)
        faults += [f"{a.card.face} is under {b.card.face}" for a, b in cards if a.box.meets(b.box)]
        if touch and not has_keyboard:
            faults += faults_for_a_finger(canvas)
        handheld.flash("A notice that takes up a row")
        return canvas, faults + hidden_by_notice(frame.draw(handheld))
    finally:
        handheld.flash("")
        handheld.capabilities = usual
