"""The dialogs of options: rows of a label and a value, where left and right change a choice."""

from hearts_tui.players.levels import LEVELS
from hearts_tui.storage.settings import SPEEDS, THEMES
from hearts_tui.text import manual
from hearts_tui.tui.pages.form import Form, Row
from hearts_tui.tui.pages.live import start_game

LEVEL = Row("level", "Opponents", LEVELS, manual.LEVEL_NOTES)
PRESET = Row("preset", "Rules", tuple(manual.PRESET_NOTES), manual.PRESET_NOTES)


class NewGame(Form):
    title, answer = "New game", "Deal"
    rows = (LEVEL, PRESET)

    def save(self) -> None:
        super().save()
        start_game(self.handheld)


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
