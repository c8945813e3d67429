"""The record of a finished game, for the person who played it to save."""

from hearts_tui.app.profile import Profile
from hearts_tui.formats.record import write_record
from hearts_tui.rules.errors import HeartsError


def finished_record(profile: Profile, number: str = "") -> str:
    """Return the record of the person's latest finished game, or of the `number`th latest.

    This blocks on the disk.
    """
    if not (number := number or "1").isascii() or not number.isdigit() or not int(number[:9]) > 0:
        raise HeartsError("give 1 for your latest finished game, 2 for the one before, and so on")
    games = profile.games.recent(profile.person, int(number[:9]) - 1, over=True)
    if not (contest := games and profile.games.load(games[0].id)):
        raise HeartsError("you have no such finished game")
    return write_record(contest.record)
