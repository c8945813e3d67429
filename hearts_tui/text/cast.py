"""The wording for the cast and the ladder."""

from collections.abc import Mapping

from hearts_tui.players.cast import CAST, LADDER
from hearts_tui.storage.ladder import Attempts
from hearts_tui.storage.statistics import HeadToHead
from hearts_tui.text.wording import counted

STAR = "★ is a win with no hint or undo."
ABOUT_THE_LADDER = f"Finish first at a table to open the next. {STAR}"


def record(against: HeadToHead) -> str:
    """Describe how often the player finished ahead of an opponent, behind and level."""
    if not any(against):
        return "not met yet"
    tied = f", tied {against.level}" if against.level else ""
    return f"you won {against.ahead}, lost {against.behind}{tied}"


def introduction(character: str, against: HeadToHead) -> str:
    name, level, style = CAST[character]
    return f"{name} ({level}; {record(against)}): {style}"


def table_state(tried: Attempts, *, is_open: bool, is_begun: bool) -> str:
    if not is_open:
        return "locked"
    if is_begun:
        return "in play"
    if tried.wins:
        return f"{'★ ' if tried.unassisted_wins else ''}won {tried.wins} of {tried.games}"
    return f"{counted(tried.games, 'game')}, no win" if tried.games else "open"


def after_a_win(number: int) -> str:
    return f"A win at {'the top' if number == len(LADDER) else f'table {number}'} of the ladder!"


def head_to_head(against: Mapping[str, HeadToHead]) -> list[str]:
    """Return a line for the statistics, or no lines if the player has met none of the cast."""
    met = [
        f"{CAST[name].name} {own.ahead}-{own.behind}" for name, own in against.items() if any(own)
    ]
    return [f"Games ahead of the cast, and behind: {', '.join(met)}"] if met else []
