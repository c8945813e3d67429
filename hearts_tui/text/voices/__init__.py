"""The lines of the cast, in one module for each character.

A line must be true under any rules, so it names no number of points, seats or cards, and says
nothing of a hand or a pass. It holds no name, since any seat can be renamed: "you" is whoever is
spoken to. It is in ASCII, and with the names before it fits two rows of 34 columns.
"""

from importlib import import_module
from typing import NamedTuple

Lines = tuple[str, ...]


class Voice(NamedTuple):
    """What one character may say on each occasion."""

    first_meeting: Lines
    you_were_ahead: Lines
    """The player finished their last game ahead of the speaker, but may not have won it."""
    you_were_behind: Lines
    we_were_level: Lines
    hello: Lines
    """A greeting that says nothing of the past, for a watcher or for the last game's partner."""
    given_queen: Lines
    """To the rival who has just played the queen on the speaker's trick."""
    own_queen: Lines
    """The speaker has just played the queen and taken her."""
    gave_queen: Lines
    """To the rival who has just taken the speaker's queen."""
    grudge: Lines
    """To the rival who gave the speaker the queen in the hand before."""
    payback: Lines
    """As `gave_queen`, to a rival who lately gave the queen to the speaker."""
    moon: Lines
    """The speaker has shot the moon, in this hand or the one before."""
    your_moon: Lines
    leading: Lines
    trailing: Lines
    small_talk: Lines
    won: Lines
    you_won: Lines


def voice_of(character: str) -> Voice:
    voice: Voice = import_module(f"{__name__}.{character}").VOICE
    return voice
