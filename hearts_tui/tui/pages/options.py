"""The dialogs of options: rows of a label and a value, where left and right change a choice."""

from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.switches import CHOICES, RANGES
from hearts_tui.storage.settings import SPEEDS, THEMES
from hearts_tui.text import manual
from hearts_tui.tui.pages.form import Form, Row
from hearts_tui.tui.pages.live import start_game

END_SCORES = RANGES["end_score"]
_ROUND_SCORES = (10, 25, 50, 75, 100, 101, 150, 200, 250, 500, 1000)


LEVEL = Row("level", "Opponents", LEVELS, manual.LEVEL_NOTES)
PRESET = Row("preset", "Rules", tuple(manual.PRESET_NOTES), manual.PRESET_NOTES)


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
