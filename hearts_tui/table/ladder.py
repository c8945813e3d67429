"""Which games belong to the ladder."""

from hearts_tui.players.cast import LADDER
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Participants


def rung_of(rules: Rules, participants: Participants) -> int | None:
    """The number of the table that a game is at, if it is at one."""
    characters = {p.opponent.character for p in participants if not p.person}
    tables = (n for n, rung in enumerate(LADDER, 1) if set(rung.characters) == characters)
    return next(tables, None) if characters != {""} and rules.plays_like(Rules()) else None
