"""Stored games and their statistics, in words."""

import time

from hearts_tui.rules.scoring import places
from hearts_tui.storage.entries import Summary
from hearts_tui.storage.statistics import Sheet, Statistics
from hearts_tui.text.glyphs import BARS
from hearts_tui.text.wording import PLACES, counted

NO_GAMES = "No finished games yet. Play one, and your record starts here."
_POINTS = "Points a hand", "Against par"


def last_played(game: Summary) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.touched))


def progress(game: Summary) -> str:
    if not game.over:
        return f"hand {game.hands}"
    return "hosted" if game.seat < 0 else PLACES[places(game.totals)[game.seat]]


def rows(sheet: Sheet) -> dict[str, str]:
    """The figures as they are shown."""
    tally, par = sheet.tally, "not analysed yet"
    if tally.against_par is not None:
        par = f"{tally.against_par:+.1f} a hand ({counted(tally.games_with_par, 'game')})"
    figures = {
        "Games": f"{tally.games}" + f" ({tally.assisted} assisted)" * bool(tally.assisted),
        "Wins": f"{tally.wins} ({tally.win_percent:.0f}%)",
        f"1st to {PLACES[len(tally.places)]}": " / ".join(map(str, tally.places)),
        "Points a hand": f"{tally.points_per_hand:.1f}",
        "Against par": par,
        "Queens taken": f"{tally.queens} in {counted(tally.hands, 'hand')}",
        "Moons shot": str(tally.moons_shot),
        "Moons allowed": str(tally.moons_allowed),
        "Winning streak": f"{tally.streak} (best {tally.best_streak})",
    }
    return {label: value for label, value in figures.items() if sheet.rules or label not in _POINTS}


def report(statistics: Statistics) -> list[str]:
    """In full for the rules played most, and a line for every other sheet."""
    if (first := next((sheet for sheet in statistics.sheets if sheet.rules), None)) is None:
        return [NO_GAMES]
    trend = first.tally.trend
    bars = "".join(BARS[max(round(8 * points / max(*trend, 1)), 1)] for points in trend)
    figures = {"Rules": first.heading, **rows(first)}
    figures["Trend"] = f"{bars} (points a hand, game by game)"
    lines = [*(f"{label:16}{value}" for label, value in figures.items()), ""]
    for heading, tally, rules in (sheet for sheet in statistics.sheets if sheet is not first):
        points = f", {tally.points_per_hand:.1f} points a hand" if rules else ""
        games = counted(tally.games, "game")
        lines.append(f"{heading}: {games}, {tally.win_percent:.0f}% won{points}")
    return lines
