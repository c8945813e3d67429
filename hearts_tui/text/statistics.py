"""Stored games and their statistics, in words."""

import time

from hearts_tui.rules.scoring import places
from hearts_tui.storage.entries import Summary
from hearts_tui.storage.statistics import Statistics, Tally
from hearts_tui.text.glyphs import BARS
from hearts_tui.text.wording import PLACES, counted

NO_GAMES = "No finished games yet. Play one, and your record starts here."


def last_played(game: Summary) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.touched))


def progress(game: Summary) -> str:
    if not game.over:
        return f"hand {game.hands}"
    return "hosted" if game.seat < 0 else PLACES[places(game.totals)[game.seat]]


def rows(tally: Tally) -> dict[str, str]:
    """The figures as they are shown, for a tally of one game or more."""
    par = "not analysed yet"
    if tally.against_par is not None:
        par = f"{tally.against_par:+.1f} a hand ({counted(tally.games_with_par, 'game')})"
    return {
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


def report(statistics: Statistics) -> list[str]:
    (heading, first), *others = statistics.tallies
    if not first.games:
        return [NO_GAMES]
    bars = "".join(BARS[max(round(8 * points / max(*first.trend, 1)), 1)] for points in first.trend)
    figures = rows(first) | {"Trend": f"{bars} (points a hand, game by game)"}
    lines = [f"{label:16}{value}" for label, value in figures.items()]
    if first is statistics.with_friends:
        return [f"Games {heading}", *lines]
    lines.append("")
    for heading, tally in others:
        lines.append(
            f"{heading:14}  {counted(tally.games, 'game')}, {tally.win_percent:.0f}% won, "
            f"{tally.points_per_hand:.1f} points a hand"
        )
    return lines
