"""A pointer to the other ways of playing alone, for someone who has not tried them."""

from hearts_tui.app.profile import Profile
from hearts_tui.rules.house import Rules
from hearts_tui.storage.ladder import attempts
from hearts_tui.table.contest import GameKind
from hearts_tui.table.ladder import rung_of

DAILY, LADDER = "today's deal", "the ladder"
_RECENT_GAMES = 50


def untried(profile: Profile) -> list[str]:
    """Return which of `DAILY` and `LADDER` the person has never begun. This blocks on the disk."""
    games, person = profile.games, profile.person
    unfinished = games.recent(person, 0, _RECENT_GAMES, over=False, kinds=[GameKind.ALONE])
    is_tried = {
        DAILY: bool(games.recent(person, kinds=[GameKind.DAILY])),
        LADDER: any(rung_of(Rules.from_dict(game.rules), game.participants) for game in unfinished)
        or any(table.games for table in attempts(games.database, person)),
    }
    return [way for way, tried in is_tried.items() if not tried]
