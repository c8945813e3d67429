"""The twelve opponents who have a name and a face. Each plays at a level, with a style."""

from typing import NamedTuple

from hearts_tui.players import levels
from hearts_tui.players.thinking import Player, Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.view import SeatView


class Character(NamedTuple):
    """An opponent with a name. `style` says in a line how it differs from others of its level."""

    name: str
    level: str
    style: str


CAST = {
    character.name.lower(): character
    for character in (
        Character("Pip", "easy", "Grabs every trick that has no points in it yet."),
        Character("Dot", "easy", "Leads a heart whenever she may."),
        Character("Gus", "casual", "Never passes an ace, and plays them last."),
        Character("Drake", "casual", "Ducks every trick that he can."),
        Character("Mabel", "normal", "Hoards the queen until late in the hand."),
        Character("Rex", "normal", "Leads spades until the queen comes out."),
        Character("Vera", "club", "Gets rid of her shortest suit first."),
        Character("Robin", "club", "Saves his points for whoever is winning."),
        Character("Cog", "hard", "Leads the same suit until someone runs out."),
        Character("Luna", "hard", "Hunts the moon, more often than is wise."),
        Character("Hank", "expert", "Takes an early heart, to spoil any moon."),
        Character("Olive", "expert", "Gets rid of the queen at the first chance."),
    )
}
"""The characters, weakest first, by the lower-case names that games and commands use."""


class Rung(NamedTuple):
    """A table of the ladder, with its three opponents clockwise.

    Stored games against those who sat there `formerly` still count for it.
    """

    name: str
    characters: tuple[str, ...]
    formerly: tuple[str, ...] = ()

    @property
    def companies(self) -> list[tuple[str, ...]]:
        return [company for company in (self.characters, self.formerly) if company]


LADDER = (
    Rung("Kitchen table", ("pip", "dot", "gus")),
    Rung("Front porch", ("drake", "mabel", "rex")),
    Rung("Corner cafe", ("rex", "vera", "robin")),
    Rung("Night train", ("robin", "cog", "vera")),
    Rung("Back room", ("cog", "luna", "rex"), formerly=("cog", "hank", "luna")),
    Rung("Top table", ("luna", "olive", "hank")),
)


def character_named(name: str) -> Character:
    if name not in CAST:
        raise HeartsError(f"unknown opponent {quoted(name)}; the cast are {', '.join(CAST)}")
    return CAST[name]


def choose(
    view: SeatView, character: str, stop: Stop = never, seed: int = 0, level: str = ""
) -> Cards:
    """Return the cards that a member of the cast passes or plays, as `levels.choose` does.

    A game keeps the `level` that they had when it began.
    """
    level = level or character_named(character).level
    if len(view.legal) < 2:
        return levels.choose(view, level, seed, stop)
    from hearts_tui.players.styles import STYLES, choose_in_style  # not needed for the first frame

    return choose_in_style(view, STYLES[character], level, seed, stop)


def player(character: str, seed: int = 0) -> Player:
    return lambda view, stop: choose(view, character, stop, seed)
