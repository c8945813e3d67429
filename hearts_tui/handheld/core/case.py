"""The case around the LCD, and its buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hearts_tui.handheld.core.canvas import FINGER, Action, Box, Canvas, shorten, wrap
from hearts_tui.handheld.core.layout import Layout
from hearts_tui.handheld.core.themes import Ink, Tone, mix

_RIM = mix(Tone.CASE, Tone.DESK)
_BRAND = mix(Tone.LETTERING, Tone.CASE, bold=True)
_KEY = mix(Tone.BUTTON_TEXT, Tone.BUTTON, bold=True)
_LABEL = mix(Tone.BUTTON_TEXT, Tone.BUTTON)
_EDGE = mix(Tone.BUTTON, Tone.CASE)
_SPARE_KEYS = "R", "L", "?", "Q", "U"
"""Where room is short, the buttons of these keys give way in this order. The menu has them all."""
_SPARE_BY_TOUCH = "Q", "?", "R", "U"


class Button(NamedTuple):
    """With no action it is dimmed, and keeps its place."""

    key: str
    label: str
    action: Action | None


def encase(
    lcd: Canvas, layout: Layout, buttons: Sequence[Button], motto: str, *, outlined: bool
) -> Canvas:
    """`outlined` draws the case in lines, for terminals that cannot fill it with a dark grey."""
    case, glass = Canvas(layout.width, layout.height, Ink.CASE), layout.lcd
    case.touch = layout.touch
    if layout.rim:
        if outlined:
            _outline(case, glass)
        else:
            _mould(case)
        end = case.write(glass.x + 1, 1, "H E A R T S", _BRAND)
        case.write(end, 1, "  pocket series", Ink.CASE)
        case.right(glass.right - 1, 1, motto, Ink.CASE)
    case.paste(lcd, glass.x, glass.y)
    if layout.button_columns:
        _draw_column(case, layout.buttons, buttons)
    elif layout.button_rows > 1:
        _draw_pads(case, layout.buttons, buttons, shows_keys=not layout.touch)
    else:
        _draw_row(case, layout.buttons, buttons)
    return case


def _mould(case: Canvas) -> None:
    case.write(0, 0, f" {'▄' * (case.width - 2)} ", _RIM)
    case.write(0, case.height - 1, f" {'▀' * (case.width - 2)} ", _RIM)


def _outline(case: Canvas, glass: Box) -> None:
    for x in (0, case.width - 1):
        case.fill(Box(x, 0, 1, case.height), "│", Ink.CASE)
    for y, (left, right) in ((0, "╭╮"), (glass.bottom, "├┤"), (case.height - 1, "╰╯")):
        case.write(0, y, left + "─" * (case.width - 2) + right, Ink.CASE)


def _as_many_as_fit(
    buttons: Sequence[Button], spare_keys: Sequence[str], room: int, size: Callable[[Button], int]
) -> Sequence[Button]:
    """`size` counts the gap after a button, which the last does not need."""
    for key in spare_keys:
        if sum(map(size, buttons)) <= room + 1:
            break
        buttons = [button for button in buttons if button.key != key]
    return buttons


def _with_margins(button: Button) -> int:
    """The columns that it takes in a row, with the gap after it."""
    return len(button.key) + len(button.label) + 4


def _draw_row(case: Canvas, row: Box, buttons: Sequence[Button]) -> None:
    """In a tight row the longest labels keep only their first word, sooner than run together."""
    fewer = _as_many_as_fit(buttons, _SPARE_KEYS[:2], row.width, _with_margins)
    buttons = fewer if len(fewer) > 4 else buttons
    labels, spare = [b.label for b in buttons], row.width + 1 - sum(map(_with_margins, buttons))
    while spare < 0 and (longest := max((s for s in labels if " " in s), key=len, default="")):
        labels[labels.index(longest)] = word = longest.split()[0]
        spare += len(longest) - len(word)
    pad = "" if spare < 0 else "  " if row.width > 100 and spare >= 2 * len(buttons) else " "
    x, gap = row.x, 2 if -len(buttons) <= spare < 0 else 1
    for (key, name, action), label in zip(buttons, labels, strict=True):
        start, x = x, case.write(x, row.y, pad + key, _KEY if action else Ink.CASE)
        x = case.write(x, row.y, f" {label}{pad}", _LABEL if action else Ink.CASE)
        if action:
            case.on_click(Box(start, row.y, x - start), action, name.strip())
        x += gap


def _halves(label: str) -> list[str]:
    """The label on two lines that are as short as they can be."""
    words = label.split()
    cuts = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(cuts, key=lambda lines: max(map(len, lines)), default=words)


def _draw_pads(case: Canvas, row: Box, buttons: Sequence[Button], *, shows_keys: bool) -> None:
    """Buttons of two rows or more that share the width. A key stands above its label."""

    def least(button: Button) -> int:
        lines = [button.key, button.label.split()[0]] if shows_keys else _halves(button.label)
        return max(FINGER[0], *map(len, lines))

    spare_keys = _SPARE_KEYS if shows_keys else _SPARE_BY_TOUCH
    if not shows_keys:
        buttons = _as_many_as_fit(buttons, spare_keys[:2], row.width, lambda b: least(b) + 3)
    fewer = _as_many_as_fit(buttons, spare_keys[:3], row.width, lambda b: least(b) + 3)
    buttons = fewer if len(fewer) > 4 else buttons
    buttons = _as_many_as_fit(buttons, spare_keys, row.width, lambda b: least(b) + 1)
    is_roomy = sum(len(button.label) + 3 for button in buttons) <= row.width + 1
    widths = [max(least(b), len(b.label)) if is_roomy else least(b) for b in buttons]
    share, odd = divmod(row.width + 1 - sum(widths) - len(widths), len(widths))
    x = row.x
    for place, (button, width) in enumerate(zip(buttons, widths, strict=True)):
        box = Box(x, row.y, width + share + (1 if place < odd else 0), row.height)
        _draw_pad(case, box, button, shows_keys=shows_keys)
        x = box.right + 1


def _draw_column(case: Canvas, column: Box, buttons: Sequence[Button]) -> None:
    buttons = _as_many_as_fit(buttons, _SPARE_BY_TOUCH, column.height - 1, lambda _: 3)
    high = min(column.height // len(buttons), 3)
    for place, button in enumerate(buttons):
        box = Box(column.x + 1, column.y + place * high, column.width - 1, high)
        _draw_pad(case, box, button, shows_keys=False)


def _draw_pad(case: Canvas, box: Box, button: Button, *, shows_keys: bool) -> None:
    """Half rows above and beneath a label put it in the middle of its button."""
    label = button.label.strip()
    if shows_keys:
        lines = [button.key, wrap(label, box.width)[0]]
    else:
        lines = [label] if len(label) + 2 <= box.width else _halves(label)
    top = box.y + 1 if len(lines) < box.height else box.y
    if button.action:
        case.on_click(box, button.action, label)
        case.fill(box.above(top), "▄", _EDGE)
        case.fill(box.below(top + len(lines)), "▀", _EDGE)
    for y, line in enumerate(lines, top):
        ink = _LABEL if shows_keys and y > top else _KEY
        text = shorten(line, box.width).center(box.width)
        case.write(box.x, y, text, ink if button.action else Ink.CASE)
