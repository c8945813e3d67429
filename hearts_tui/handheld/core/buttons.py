"""The buttons of the case: which of them fit, where they stand and how they are drawn."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.layout import Layout
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix

_KEY = mix(Tone.BUTTON_TEXT, Tone.BUTTON, bold=True)
_LABEL = mix(Tone.BUTTON_TEXT, Tone.BUTTON)
_EDGE = mix(Tone.BUTTON, Tone.CASE)
MORE_KEY = "+"
_ROWS_IN_COLUMN = 3
_STAY_LONGEST = "Enter", "Esc"
Perform = Callable[[Action], object]


def choose_buttons(
    layout: Layout, actions: Sequence[Action], more: Action
) -> tuple[list[Action], list[Action]]:
    """Return the buttons that fit, and the actions that are left to the `more` button.

    The first action always stays. Those that the menu has too give way before any other.
    """
    shown, left_over = list(actions), []
    for action in sorted((a for a in actions if a.gives_way), key=lambda a: -a.gives_way):
        if not _all_fit(layout, shown):
            shown.remove(action)
    if _all_fit(layout, shown):
        return shown, []
    for action in sorted(shown[:0:-1], key=lambda a: a.key in _STAY_LONGEST):
        if not _all_fit(layout, [*shown, more]):
            shown.remove(action)
            left_over.append(action)
    return [*shown, more], sorted(left_over, key=actions.index)


def _all_fit(layout: Layout, actions: Sequence[Action]) -> bool:
    if layout.button_columns:
        return _ROWS_IN_COLUMN * len(actions) <= layout.buttons.height
    return sum(_least_width(layout, action) + 1 for action in actions) <= layout.buttons.width + 1


def _least_width(layout: Layout, action: Action) -> int:
    if layout.button_rows == 1:
        return len(action.key) + len(action.label) + 3
    lines = _halves(action.label) if layout.touch else (action.key, action.label)
    return max(map(len, lines)) + (0 if action.key == MORE_KEY else 2)


@cache
def _halves(label: str) -> list[str]:
    """Return the label on two lines that are as short as they can be, if it has two words."""
    words = label.split()
    cuts = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(cuts, key=lambda lines: max(map(len, lines)), default=words)


def _places(layout: Layout, actions: Sequence[Action]) -> list[Box]:
    room = layout.buttons
    if layout.button_columns:
        first = Box(room.x + 1, room.y, room.width - 1, _ROWS_IN_COLUMN)
        return [first.moved(0, n * _ROWS_IN_COLUMN) for n in range(len(actions))]
    widths = [_least_width(layout, action) for action in actions]
    if layout.button_rows > 1:  # they share the width, with each label on one line if all fit so
        whole = [len(action.label) + 2 for action in actions]
        if sum(map(max, widths, whole)) + len(actions) <= room.width + 1:
            widths = list(map(max, widths, whole))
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
    for action, box in zip(actions, _places(layout, actions), strict=True):
        with case.region(action.label, box):
            if box.height == 1:
                _draw_in_a_row(case, box, action)
            else:
                _draw_pad(case, box, action, shows_key=not layout.touch)
            name = f"{action.label}: {action.why_not}" if action.why_not else action.label
            case.on_click(box, partial(perform, action), name)


def _draw_in_a_row(case: Canvas, box: Box, action: Action) -> None:
    margin = " " * ((box.width - len(action.key) - len(action.label)) // 2)
    x = case.write(box.x, box.y, margin + action.key, Ink.CASE if action.why_not else _KEY)
    case.write(x, box.y, f" {action.label}{margin}", Ink.CASE if action.why_not else _LABEL)


def _draw_pad(case: Canvas, box: Box, action: Action, *, shows_key: bool) -> None:
    """Draw a button of several rows, with half rows to put its label in the middle."""
    label = action.label
    if shows_key:
        lines = [action.key, label]
    else:
        lines = [label] if len(label) + 2 <= box.width else _halves(label)
    top = box.y + 1 if len(lines) < box.height else box.y
    if not action.why_not:
        case.fill(box.above(top), "▄", _EDGE)
        case.fill(box.below(top + len(lines)), "▀", _EDGE)
    for y, line in enumerate(lines, top):
        ink = _LABEL if shows_key and y > top else _KEY
        case.write(box.x, y, line.center(box.width), Ink.CASE if action.why_not else ink)
