"""The dialogs of options: rows of a label and a value, where left and right change a choice."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.switches import CHOICES, RANGES
from hearts_tui.storage.settings import KEYS, SPEEDS, THEMES
from hearts_tui.text import manual
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Box, Canvas
from hearts_tui.tui.handheld import Handheld, Page
from hearts_tui.tui.pages.dialog import panel
from hearts_tui.tui.pages.live import start_game
from hearts_tui.tui.themes import Ink

END_SCORES = RANGES["end_score"]
_VALUE_WIDTH = 11
_ROUND_SCORES = (10, 25, 50, 75, 100, 101, 150, 200, 250, 500, 1000)


class Row(NamedTuple):
    key: str
    label: str
    choices: Sequence[Any] = (False, True)
    note: str | Mapping[str, str] = ""


LEVEL = Row("level", "Opponents", LEVELS, manual.LEVEL_NOTES)
PRESET = Row("preset", "Rules", tuple(manual.PRESET_NOTES), manual.PRESET_NOTES)


class Form(Page):
    """Nothing changes until Enter."""

    title: ClassVar[str]
    rows: ClassVar[Sequence[Row]]
    answer: ClassVar[str] = "Save"

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self.values = {key: getattr(self.profile.settings, key) for key in KEYS}
        self.cursor = 0

    def value(self, key: str) -> Any:
        return self.values[key] if key in self.values else getattr(self.values["rules"], key)

    def set(self, key: str, value: Any) -> None:
        rules: Rules = self.values["rules"]
        if key in self.values:
            self.values[key] = value
        else:
            self.values["rules"] = PRESETS[value] if key == "preset" else rules.switched(key, value)
        self.handheld.preview_theme = self.values["theme"]

    def turn(self, index: int, step: int) -> None:
        self.cursor, row = index, self.rows[index]
        now = self.value(row.key)
        choices = row.choices if now in row.choices else sorted([now, *row.choices])
        self.set(row.key, choices[(choices.index(now) + step) % len(choices)])

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.rows)

    def save(self) -> None:
        self.close()
        self.profile.change(**self.values)

    def closed(self) -> None:
        self.handheld.preview_theme = None

    def shown(self, row: Row) -> str:
        value = self.value(row.key)
        if isinstance(value, bool):
            return "yes" if value else "no"
        changed = row.key == "preset" and self.values["rules"].changes
        return f"{value}{'*' if changed else ''}"

    def draw(self, lcd: Canvas) -> None:
        room = panel(lcd, self.title, 50, len(self.rows) + 3, self.buttons())
        x = room.right - _VALUE_WIDTH - 4
        for index, row in enumerate(self.rows):
            y, here = room.y + index, index == self.cursor
            lcd.prose(
                room.x, y, f"{'▶' if here else ' '} {row.label}", Ink.BOLD if here else Ink.TEXT
            )
            value = self.shown(row).center(_VALUE_WIDTH)
            lcd.write(x, y, f"◀ {value} ▶", Ink.INVERSE if here else Ink.FAINT)
            lcd.write(x + 2, y, value, Ink.INVERSE if here else Ink.TEXT)
            lcd.on_click(Box(room.x, y, room.width), partial(self.turn, index, 0))
            lcd.on_click(Box(x, y, _VALUE_WIDTH + 4), partial(self.turn, index, 1))
            lcd.on_click(Box(x - 1, y, 3), partial(self.turn, index, -1))
        row = self.rows[self.cursor]
        note = row.note if isinstance(row.note, str) else row.note[self.value(row.key)]
        lcd.centre(room.middle, room.bottom - 2, note, Ink.FAINT)

    def keys(self) -> Mapping[str, Action]:
        return {
            "escape": self.close,
            "enter": self.save,
            **dict.fromkeys(("up", "shift+tab"), partial(self.move, -1)),
            **dict.fromkeys(("down", "tab"), partial(self.move, 1)),
            "left": partial(self.turn, self.cursor, -1),
            **dict.fromkeys(("right", "space"), partial(self.turn, self.cursor, 1)),
        }

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Cancel", self.close), Button("Enter", self.answer, self.save)]


class NewGame(Form):
    title, answer = "New game", "Deal"
    rows = (LEVEL, PRESET)

    def save(self) -> None:
        super().save()
        start_game(self.handheld)


class HouseRules(Form):
    title = "Rules and level for the next game"
    rows = (
        LEVEL,
        PRESET,
        *(
            Row(
                key,
                manual.RULE_LABELS[key],
                {**CHOICES, "end_score": _ROUND_SCORES}.get(key, (False, True)),
                manual.RULE_NOTES[key],
            )
            for key in manual.RULE_LABELS
        ),
    )
    _typed = ""

    def move(self, step: int) -> None:
        self._typed = ""
        super().move(step)

    def turn(self, index: int, step: int) -> None:
        self._typed = ""
        super().turn(index, step)

    def shown(self, row: Row) -> str:
        return f"{self._typed}_" if self._typed and row.key == "end_score" else super().shown(row)

    def other_key(self, key: str) -> None:
        if self.rows[self.cursor].key != "end_score":
            return
        if key == "backspace":
            self._typed = self._typed[:-1]
        elif key.isascii() and key.isdigit():
            self._typed = (self._typed + key)[:4]
        if self._typed and int(self._typed) in END_SCORES:
            self.set("end_score", int(self._typed))

    def save(self) -> None:
        if self._typed and int(self._typed) not in END_SCORES:
            self.handheld.flash(f"A game ends at {END_SCORES[0]} to {END_SCORES[-1]} points")
            return
        before = self.profile.settings
        super().save()
        if self.profile.settings != before:
            self.handheld.flash("Saved. This applies from the next game")


class Comforts(Form):
    title = "Screen and play"
    rows = (
        Row("speed", "Speed", SPEEDS, "How long each card and trick stays in view."),
        Row("theme", "Theme", THEMES, "The colours of the screen and the cards."),
        Row("motion", "Cards move", note="To the table, and to the taker of the trick."),
        Row(
            "grey_cards",
            "Grey out illegal cards",
            note="Enter on one says why it cannot be played.",
        ),
        Row(
            "play_forced", "Play a forced card", note="When only one card is legal, play it for me."
        ),
        Row("finish_early", "Finish a decided hand", note="At once, without my pressing F."),
    )


class Sounds(Form):
    title = "Sounds"
    rows = tuple(
        Row(f"sound_{sound}", label, note="hearts --mute silences them all.")
        for sound, label in (
            ("card", "A card is played"),
            ("queen", "The queen is taken"),
            ("moon", "The moon is shot"),
            ("game_over", "The game is over"),
        )
    )
