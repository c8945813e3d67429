"""The buttons of the case: which of them fit, where they stand and how they are drawn."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.layout import Layout
from hearts_tui.handheld.drawing.box import Box, Place
from hearts_tui.handheld.drawing.canvas import Canvas, Spot, Sprite
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix

_KEY = mix(Tone.BUTTON_TEXT, Tone.BUTTON, bold=True)
_LABEL = mix(Tone.BUTTON_TEXT, Tone.BUTTON)
_MAIN = mix(Tone.SPADE_PIP, Tone.PALE_FACE, bold=True)
"""On a touch screen, the button that carries on stands out."""
_ROWS_IN_COLUMN = 3
_LEAST_ON_A_PHONE = 7
"""The columns that a button needs beneath an upright LCD, for any label."""
_STAY_LONGEST = "Enter", "Esc"
Perform = Callable[[Action], object]


class _Button(NamedTuple):
    """The parts of an action that decide how its button is drawn, for use as a cache key."""

    key: str
    label: str
    is_dimmed: bool
    gives_way: int
    longest_label: str
    is_main: bool


def _buttons_of(actions: Sequence[Action]) -> tuple[_Button, ...]:
    return tuple(
        _Button(
            one.key,
            one.label,
            bool(one.why_not),
            one.gives_way,
            one.longest_label or one.label,
            one.is_main or one.key == "Enter",
        )
        for one in actions
    )


def choose_buttons(
    layout: Layout, actions: Sequence[Action], more: Action
) -> tuple[list[Action], list[Action]]:
    """Return the buttons that fit, and the actions that are left to the `more` button.

    The first action always stays. Those that the menu has too give way before any other.
    """
    every = [*actions, more]
    shown, left_over = _choose(layout, _buttons_of(every))
    return [every[n] for n in shown], [every[n] for n in left_over]


@lru_cache(maxsize=256)
def _choose(layout: Layout, buttons: tuple[_Button, ...]) -> tuple[list[int], list[int]]:
    *shown, more = range(len(buttons))
    for number in sorted(shown, key=lambda n: -buttons[n].gives_way):
        if buttons[number].gives_way and not _all_fit(layout, [buttons[n] for n in shown]):
            shown.remove(number)
    if _all_fit(layout, [buttons[n] for n in shown], is_tight=True):
        return shown, []
    left_over = []
    for number in sorted(shown[:0:-1], key=lambda n: buttons[n].key in _STAY_LONGEST):
        if not _all_fit(layout, [buttons[n] for n in (*shown, more)], is_tight=True):
            shown.remove(number)
            left_over.append(number)
    return [*shown, more], sorted(left_over)


def _all_fit(layout: Layout, buttons: Sequence[_Button], *, is_tight: bool = False) -> bool:
    if layout.button_columns:
        return _ROWS_IN_COLUMN * len(buttons) <= layout.buttons.height
    if layout.touch:
        return _LEAST_ON_A_PHONE * len(buttons) <= layout.buttons.width
    widths = (_least_width(layout, button, is_tight=is_tight) + 1 for button in buttons)
    return sum(widths) <= layout.buttons.width + 1


def _least_width(layout: Layout, button: _Button, *, is_tight: bool) -> int:
    """Return the columns that a button needs. In a tight row it has less margin round its label."""
    label = button.longest_label
    if layout.button_rows == 1:
        return len(button.key) + len(label) + (1 if is_tight else 3)
    return max(len(button.key), len(label)) + (1 if is_tight else 2)


def _places(layout: Layout, buttons: Sequence[_Button]) -> list[Box]:
    room = layout.buttons._replace(x=0, y=0)
    is_tight = not _all_fit(layout, buttons)
    widths = [_least_width(layout, button, is_tight=is_tight) for button in buttons]
    if layout.button_rows > 1:  # they share the width
        for _ in range(room.width + 1 - sum(widths) - len(widths)):
            widths[widths.index(min(widths))] += 1
    elif room.width > 100 and sum(widths) + 3 * len(widths) <= room.width + 1:
        widths = [width + 2 for width in widths]
    boxes = []
    for width in widths:
        box, room = room.cut_left(width)
        boxes.append(box)
        room = room.cut_left(1)[1]
    return boxes


def draw_buttons(case: Canvas, layout: Layout, actions: Sequence[Action], perform: Perform) -> None:
    """Draw a button for each action. A tap on a dimmed one says why it cannot be done."""
    if layout.touch:
        tiles = _tiles(layout, _buttons_of(actions))
        case.sprites, boxes = [*case.sprites, *tiles], [tile.box for tile in tiles]
    else:
        picture, boxes = _drawn(layout, _buttons_of(actions))
        case.paste(picture, *layout.buttons[:2])
        case.lost += picture.lost
    for action, box in zip(actions, boxes, strict=True):
        name = f"{action.label}: {action.why_not}" if action.why_not else action.label
        case.spots.append(Spot(box, partial(perform, action), name))


@lru_cache(maxsize=256)
def _tiles(layout: Layout, buttons: tuple[_Button, ...]) -> list[Sprite]:
    """Return the buttons of a touch screen, which are all of one size."""
    room, tiles = layout.buttons, []
    width, height = room.width / len(buttons), float(room.height)
    if layout.button_columns:
        width, height = room.width, min(room.height / len(buttons), _ROWS_IN_COLUMN + 1)
    for number, button in enumerate(buttons):
        x = room.x if layout.button_columns else room.x + number * width
        y = room.y + number * height if layout.button_columns else room.y
        box = Box(round(x), round(y), round(x + width) - round(x), round(y + height) - round(y))
        place = Place(x + 0.25, y + 0.06 * height, width - 0.5, 0.88 * height)
        ink = Ink.CASE if button.is_dimmed else _MAIN if button.is_main else _KEY
        tiles.append(Sprite(f"button {number}", box, place, ink=ink, words=button.label))
    return tiles


@lru_cache(maxsize=256)
def _drawn(layout: Layout, buttons: tuple[_Button, ...]) -> tuple[Canvas, list[Box]]:
    """Return a picture of just the buttons, and the place of each on the case."""
    room, boxes = layout.buttons, _places(layout, buttons)
    picture = Canvas(room.width, room.height, Ink.CASE)
    for button, box in zip(buttons, boxes, strict=True):
        with picture.region(button.label, box):
            if box.height == 1:
                _draw_in_a_row(picture, box, button)
            else:
                _draw_pad(picture, box, button)
    return picture, [box.moved(room.x, room.y) for box in boxes]


def _draw_in_a_row(case: Canvas, box: Box, button: _Button) -> None:
    margin = " " * ((box.width - len(button.key) - len(button.longest_label)) // 2)
    x = case.write(box.x, box.y, margin + button.key, Ink.CASE if button.is_dimmed else _KEY)
    case.write(
        x, box.y, f" {button.label}".ljust(box.right - x), Ink.CASE if button.is_dimmed else _LABEL
    )


def _draw_pad(case: Canvas, box: Box, button: _Button) -> None:
    """Draw a button of two rows, with the key above the label."""
    for y, (line, ink) in enumerate(((button.key, _KEY), (button.label, _LABEL)), box.y):
        case.write(box.x, y, line.center(box.width), Ink.CASE if button.is_dimmed else ink)
