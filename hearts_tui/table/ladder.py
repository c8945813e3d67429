"""Which games belong to the ladder."""

from hearts_tui.players.cast import LADDER
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Participants


def rung_of(rules: Rules, participants: Participants) -> int | None:
    """Return the number, from 1, of the ladder's table that a game is at, or `None`."""
    characters = {p.opponent.character for p in participants if not p.person}
    tables = (n for n, rung in enumerate(LADDER, 1) if characters in map(set, rung.companies))
    return next(tables, None) if characters != {""} and rules.plays_like(Rules()) else None
