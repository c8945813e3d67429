"""Buttons that stand on the LCD itself."""

from collections.abc import Sequence

from rich.cells import cell_len

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box, Place
from hearts_tui.handheld.drawing.canvas import Sprite
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix


def caption(lcd: Lcd, action: Action) -> str:
    """Return the text of an action's button, which names the key only where there are keys."""
    return f"  {action.label}  " if lcd.touch else f" {action.key} {action.label} "


def draw_answer(lcd: Lcd, x: int, y: int, action: Action) -> int:
    """Draw the button of an action, and return the column after it."""
    return draw_button(lcd, x, y, caption(lcd, action), action)


def draw_button(lcd: Lcd, x: int, y: int, text: str, action: Action) -> int:
    """Draw inverse text to click. By touch it is a tile, which takes the row beneath too."""
    box = Box(x, y, cell_len(text), lcd.pitch)
    if not action.why_not:
        lcd.on_click(box, action.do, action.label)
    if not lcd.touch:
        return lcd.write(x, y, text, Ink.FAINT if action.why_not else Ink.INVERSE)
    ink = mix(Tone.GLASS, Tone.INK, bold=True)
    if action.why_not or action.key == "Esc":  # the way back must not look like the way on
        ink = mix(Tone.INK, Tone.MAT, bold=not action.why_not)
    place = Place(x, y + 0.05, box.width, box.height - 0.2)
    lcd.sprites.append(Sprite(action.label, box, place, ink=ink, words=text.strip()))
    return box.right


def answers_width(lcd: Lcd, answers: Sequence[Action]) -> int:
    return sum(len(caption(lcd, answer)) + 1 for answer in answers) - 1


def draw_answers(lcd: Lcd, middle: int, y: int, answers: Sequence[Action]) -> None:
    x = middle - answers_width(lcd, answers) // 2
    for answer in answers:
        x = draw_answer(lcd, x, y, answer) + 1


def in_rows(lcd: Lcd, width: int, actions: Sequence[Action]) -> list[list[Action]]:
    """Share out the buttons among as many rows of this width as they need."""
    rows: list[list[Action]] = []
    for action in actions:
        if rows and answers_width(lcd, [*rows[-1], action]) <= width:
            rows[-1].append(action)
        else:
            rows.append([action])
    return rows
