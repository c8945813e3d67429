"""A person's names and options. Each is declared here once, with its words for every front end."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from hearts_tui.formats.names import DEFAULT_NAMES, Names, clean_name
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.cards import Suit
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.switches import one_of, true_or_false

SCREEN, AIDS, SOUNDS = "Screen and play", "Aids", "Sounds"
MOST_SAVED_RULES = 50
Need = Literal["keys", "browser"]


class Option(NamedTuple):
    """The description of one setting.

    `dialog` is where the handheld offers it. `notes` has a line of help for each value. It is
    offered only on a device that has what it `needs`.
    """

    dialog: str
    label: str
    notes: Mapping[Any, str]
    in_plain_mode: bool
    needs: Need | None = None


def _choice(
    default: Any, dialog: str, label: str, notes: Mapping[Any, str], plain: bool = False,
    needs: Need | None = None,
) -> Any:  # fmt: skip
    return field(default=default, metadata={"option": Option(dialog, label, notes, plain, needs)})


def _switch(
    default: bool, dialog: str, label: str, yes: str, no: str, *, plain: bool = False,
    needs: Need | None = None,
) -> Any:  # fmt: skip
    return _choice(default, dialog, label, {False: no, True: yes}, plain, needs)


def _sound(label: str, tune: str) -> Any:
    return _switch(True, SOUNDS, label, tune, "Silent.")


SPEEDS = {
    "slow": "Time to study every card.",
    "normal": "The pace of a friendly game.",
    "fast": "Just long enough to see each trick.",
    "instant": "No pause and no movement.",
}
THEMES = {
    "lcd": "The grey-green glass of the handheld.",
    "backlit": "Pale letters on dark glass, for the night.",
    "four-colour": "A colour for each suit: ♣ ♦ ♠ ♥",
    "mono": "Greys alone.",
    "clear": "Your terminal's own background shows through.",
}
SUIT_ORDERS = {
    "clubs": (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS),
    "diamonds": (Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES),
    "spades": (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS),
    "hearts": (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS),
}
"""The orders of the suits in a hand, keyed by the leftmost. Black and red alternate in each."""
_SUIT_NOTES = {
    first: f"The hand runs {' '.join(suit.symbol for suit in suits)}"
    for first, suits in SUIT_ORDERS.items()
}


@dataclass(frozen=True, slots=True)
class Settings:
    """A person's settings.

    `rules` and `level` are for the next game; a game keeps those it began with.
    """

    names: Names = DEFAULT_NAMES[:4]
    rules: Rules = PRESETS["standard"]
    level: Lineup = field(default_factory=Lineup)
    saved_rules: Mapping[str, Rules] = field(default_factory=dict)
    speed: str = _choice("normal", SCREEN, "Speed", SPEEDS)
    theme: str = _choice("lcd", SCREEN, "Theme", THEMES)
    keep_small: bool = _switch(
        False,
        SCREEN,
        "Keep the handheld small",
        "It keeps its usual size in a large window.",
        "In a large window the table and the cards grow.",
        needs="keys",
    )
    motion: bool = _switch(
        True,
        SCREEN,
        "Cards move",
        "They are dealt, played and gathered in.",
        "They appear in their places.",
    )
    grey_cards: bool = _switch(
        True,
        SCREEN,
        "Raise playable cards",
        "The others sink and pale.",
        "The hand lies level. Choosing a wrong card says why.",
    )
    first_suit: str = _choice("clubs", SCREEN, "First suit", _SUIT_NOTES, plain=True)
    high_first: bool = _switch(
        False,
        SCREEN,
        "High cards first",
        "Each suit runs from the ace down.",
        "Each suit runs from the two up.",
        plain=True,
    )
    play_forced: bool = _switch(
        False,
        SCREEN,
        "Play a forced card",
        "When only one card is allowed, it plays itself.",
        "You play every card yourself.",
        plain=True,
    )
    finish_early: bool = _switch(
        False,
        SCREEN,
        "Finish a decided hand",
        "At once, when no choice can change the scores.",
        "Only when you ask.",
        plain=True,
    )
    remarks: bool = _switch(
        True,
        SCREEN,
        "Remarks",
        "One of the cast says a word now and then.",
        "The cast keep quiet.",
        plain=True,
    )
    show_out: bool = _switch(
        False,
        AIDS,
        "Cards still out",
        "The cards that the others hold between them.",
        "You count the cards yourself.",
        plain=True,
    )
    show_voids: bool = _switch(
        False,
        AIDS,
        "Suits they lack",
        "By each name, the suits that they are known to lack.",
        "You remember who did not follow suit.",
        plain=True,
    )
    warn_moon: bool = _switch(
        False,
        AIDS,
        "Moon warning",
        "When one player has every point so far, and it has begun to matter.",
        "You watch for a moon yourself.",
        plain=True,
    )
    hints: bool = _switch(
        True, AIDS, "Hints", "The coach's choice, and why, when you ask.", "No hints.", plain=True
    )
    undo: bool = _switch(
        True,
        AIDS,
        "Undo",
        "You can take back your last move.",
        "A card laid is a card played.",
        plain=True,
    )
    analyse: bool = _switch(
        True,
        AIDS,
        "Analyse as I play",
        "The review is ready at once, and you can practise your mistakes.",
        "The coach works only in the review and at the end of a game.",
        plain=True,
    )
    sound_card: bool = _sound("A card is played", "A tick.")
    sound_broken: bool = _sound("Hearts are broken", "A crack.")
    sound_queen: bool = _sound("The queen is taken", "A falling tune.")
    sound_moon: bool = _sound("The moon is shot", "A rising tune.")
    sound_game_over: bool = _sound("The game is over", "A closing tune.")
    buzz: bool = _switch(
        True,
        SOUNDS,
        "Buzz at my turn",
        "If your phone's browser can buzz.",
        "It keeps still.",
        needs="browser",
    )

    @property
    def named_rules(self) -> dict[str, Rules]:
        """All rules that have a name: the presets, then the player's own."""
        return {**PRESETS, **self.saved_rules}

    def known_name(self, name: str) -> str:
        """Return the stored name of a set of rules. Case matters only to choose between names."""
        name, known = name.strip(), self.named_rules
        alike = [other for other in known if other.casefold() == name.casefold()]
        if not alike:
            raise HeartsError(f"no rules are called {quoted(name)}; there are {', '.join(known)}")
        return name if name in alike else alike[0]

    def rules_named(self, name: str) -> Rules:
        return self.named_rules[self.known_name(name)]


KEYS = tuple(setting.name for setting in fields(Settings))
OPTIONS: Mapping[str, Option] = {
    s.name: s.metadata["option"] for s in fields(Settings) if s.metadata
}


def checked_option(key: str, value: Any) -> Any:
    """Return the parsed value of an option or of `level`. An error says what is allowed."""
    try:
        if key == "level":
            return Lineup.read(value)
        choices = tuple(OPTIONS[key].notes)
        return true_or_false(value) if True in choices else one_of(choices, value)
    except HeartsError as error:
        raise HeartsError(f"{key} {error}") from None


def name_for_rules(typed: str) -> str:
    if (name := clean_name(typed)).lower() in PRESETS:
        raise HeartsError(f"{name} is the name of a preset; choose another")
    return name
