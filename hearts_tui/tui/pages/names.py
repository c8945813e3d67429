"""Edit → Player names."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len, split_graphemes

from hearts_tui.formats.names import NAME_CELLS, TOO_LONG, clean_name, fits, names_for, printable
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import SEAT_LABELS, sentence
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Box, Canvas
from hearts_tui.tui.handheld import Handheld, Page
from hearts_tui.tui.pages.dialog import panel
from hearts_tui.tui.themes import Ink


class PlayerNames(Page):
    """On arriving in a field its name is selected, so that typing replaces it."""

    takes_text = True

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self._names = list(names_for(handheld.rules_in_view().seats, self.profile.settings.names))
        self._go(0)

    def _go(self, seat: int) -> None:
        self._seat = seat % len(self._names)
        self._caret: int | None = None
        self._complaint = ""

    def _halves(self) -> tuple[str, str]:
        """What stays before and after the caret when something is typed."""
        name = self._names[self._seat]
        return ("", "") if self._caret is None else (name[: self._caret], name[self._caret :])

    def _set(self, before: str, after: str) -> None:
        if fits(before + after):
            self._names[self._seat], self._caret, self._complaint = before + after, len(before), ""
        else:
            self._complaint = sentence(TOO_LONG)

    def type(self, text: str) -> None:
        before, after = self._halves()
        self._set(before + printable(text[:1000].strip("\r\n")), after)

    def _backspace(self) -> None:
        before, after = self._halves()
        self._set("".join(_letters(before)[:-1]), after)

    def _delete(self) -> None:
        before, after = self._halves()
        self._set(before, "".join(_letters(after)[1:]))

    def _move_caret(self, step: int) -> None:
        letters = _letters(self._names[self._seat])
        if self._caret is None:
            place = len(letters) * (step > 0)
        else:
            place = max(len(_letters(self._halves()[0])) + step, 0)
        self._caret = len("".join(letters[:place]))

    def _save(self) -> None:
        names = []
        for seat, name in enumerate(self._names):
            try:
                names.append(clean_name(name))
            except HeartsError as error:
                self._go(seat)
                self._complaint = sentence(error)
                return
        self.close()
        self.profile.change(names=(*names, *self.profile.settings.names[len(names) :]))

    def draw(self, lcd: Canvas) -> None:
        room = panel(lcd, "Player names", 50, 7, self.buttons())
        x = room.x + 17
        for seat, (label, name) in enumerate(
            zip(SEAT_LABELS[len(self._names)], self._names, strict=True)
        ):
            y, here = room.y + seat + 1, seat == self._seat
            lcd.write(
                room.x + 6, y, f"{'▶' if here else ' '} {label}", Ink.BOLD if here else Ink.TEXT
            )
            lcd.write(x, y, "·" * NAME_CELLS, Ink.FAINT)
            lcd.write(x, y, name, Ink.INVERSE if here and self._caret is None else Ink.TEXT)
            lcd.on_click(Box(room.x, y, room.width), partial(self._go, seat))
            if here and (self._caret is not None or not name):
                before, after = self._halves()
                lcd.write(x + cell_len(before), y, (_letters(after) or " ")[0], Ink.INVERSE)
        if self._complaint:
            lcd.centre(room.middle, room.bottom - 1, self._complaint, Ink.RED)

    def keys(self) -> Mapping[str, Action]:
        return {
            "escape": self.close,
            "enter": self._save,
            **dict.fromkeys(("up", "shift+tab"), partial(self._go, self._seat - 1)),
            **dict.fromkeys(("down", "tab"), partial(self._go, self._seat + 1)),
            "backspace": self._backspace,
            "delete": self._delete,
            "ctrl+u": partial(self._set, "", ""),
            "left": partial(self._move_caret, -1),
            "right": partial(self._move_caret, 1),
            "home": partial(self._move_caret, -NAME_CELLS),
            "end": partial(self._move_caret, NAME_CELLS),
        }

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Cancel", self.close), Button("Enter", "Save", self._save)]


def _letters(text: str) -> list[str]:
    return [text[start:end] for start, end, _ in split_graphemes(text)[0]]
