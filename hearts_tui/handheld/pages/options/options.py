"""The dialogs of the Options menu. Each choice has its own line of help."""

from hearts_tui.handheld.pages.form import Form, Row
from hearts_tui.storage.settings import SPEEDS, THEMES


def _switch(key: str, label: str, yes: str, no: str) -> Row:
    return Row(key, label, note={True: yes, False: no})


_SPEEDS = {
    "slow": "Time to study every card.",
    "normal": "The pace of a friendly game.",
    "fast": "Just long enough to see each trick.",
    "instant": "No pause and no movement.",
}
_THEMES = {
    "lcd": "The grey-green glass of the handheld.",
    "backlit": "Pale letters on dark glass, for the night.",
    "four-colour": "A colour for each suit: ♣ ♦ ♠ ♥",
    "mono": "Greys alone.",
    "clear": "Your terminal's own background shows through.",
}


class Comforts(Form):
    title = "Screen and play"
    rows = (
        Row("speed", "Speed", SPEEDS, _SPEEDS),
        Row("theme", "Theme", THEMES, _THEMES),
        _switch(
            "keep_small",
            "Keep the handheld small",
            "It stays 80 by 24 in any larger terminal.",
            "From 110 by 32 the table and the cards grow.",
        ),
        _switch(
            "motion",
            "Cards move",
            "They are dealt, played and gathered in.",
            "They appear in their places.",
        ),
        _switch(
            "grey_cards",
            "Raise playable cards",
            "The others sink and pale.",
            "The hand lies level. Enter on a wrong card says why.",
        ),
        _switch(
            "play_forced",
            "Play a forced card",
            "When only one card is legal, it plays itself.",
            "You play every card yourself.",
        ),
        _switch(
            "finish_early",
            "Finish a decided hand",
            "At once, when no choice can change the scores.",
            "Only when you press F.",
        ),
    )


class Aids(Form):
    title = "Aids"
    rows = (
        _switch(
            "show_out",
            "Cards still out",
            "The cards that the others hold between them.",
            "You count the cards yourself.",
        ),
        _switch(
            "show_voids",
            "Known voids",
            "By each name, the suits that they are known to lack.",
            "You remember who did not follow suit.",
        ),
        _switch(
            "warn_moon",
            "Moon warning",
            "When one player has every point so far, and it has begun to matter.",
            "You watch for a moon yourself.",
        ),
        _switch("hints", "Hints", "H gives the expert's choice, and why.", "H does nothing."),
        _switch("undo", "Undo", "U takes back your last move.", "A card laid is a card played."),
        _switch(
            "analyse",
            "Analyse as I play",
            "The review is ready at once, and your mistakes become drills.",
            "The coach works only in the review and at the end of a game.",
        ),
    )


class Sounds(Form):
    title = "Sounds"
    rows = tuple(
        _switch(f"sound_{sound}", label, f"{tune} hearts --mute silences them all.", "Silent.")
        for sound, label, tune in (
            ("card", "A card is played", "A click."),
            ("queen", "The queen is taken", "A falling tune."),
            ("moon", "The moon is shot", "A rising tune."),
            ("game_over", "The game is over", "A closing tune."),
        )
    )
