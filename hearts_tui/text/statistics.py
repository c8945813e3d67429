"""The wording for stored games and their statistics."""

import time

from hearts_tui.rules.house import Rules
from hearts_tui.storage.entries import Summary
from hearts_tui.storage.statistics import Section, Statistics
from hearts_tui.table.contest import lineup_against, seat_of
from hearts_tui.table.credit import credits_of
from hearts_tui.text.glyphs import BARS
from hearts_tui.text.house_rules import short_name
from hearts_tui.text.wording import PLACES, counted

NO_GAMES = "No finished games yet. Play one, and your record starts here."
_POINTS = "Points a hand", "Against expert"
_ORDINALS = "first", "second", "third", "fourth", "fifth"


def last_played(game: Summary) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played_at))


def described(game: Summary, person: str) -> tuple[str, str, str, str, str]:
    """Return a game's date, rules, opponents, totals and progress, for a list of games."""
    totals = " ".join(map(str, game.totals))
    return (
        last_played(game),
        short_name(Rules.from_dict(game.rules)),
        _opposition(game, person),
        totals,
        _progress(game, person),
    )


def _opposition(game: Summary, person: str) -> str:
    if game.conditions.is_hosted or len(game.people) > 1:
        return "friends"
    if day := game.conditions.day:
        return f"daily {day.day} {day:%b}"
    return lineup_against(game.participants, seat_of(game.participants, person) or 0).name


def _progress(game: Summary, person: str) -> str:
    if not game.over:
        return f"hand {game.hands}"
    if (seat := seat_of(game.participants, person)) is None:
        return "hosted"
    own, credit = game.participants[seat], credits_of(game.participants, game.totals)[seat]
    if not credit.has_result:
        return "joined late" if own.came_late else "no move made"
    note = ", gave up" if own.gave_up else ", joined late" if own.came_late else ""
    return f"{PLACES[credit.place]}{note}"


def rows(section: Section) -> dict[str, str]:
    """Return a section's figures as they are shown, by label."""
    tally, par = section.tally, "not analysed yet"
    if tally.against_par is not None:
        way = "worse" if tally.against_par > 0 else "better"
        games = counted(tally.games_with_par, "game")
        par = f"{abs(tally.against_par):.1f} points a hand {way}, in {games}"
    finishes = zip(tally.places, _ORDINALS, strict=False)
    figures = {
        "Games": f"{tally.games}" + (f" ({tally.assisted} with help)" if tally.assisted else ""),
        "Wins": f"{tally.wins} ({tally.win_percent:.0f}%)",
        "Places": ", ".join(f"{count} {place}" for count, place in finishes if count),
        "Points a hand": f"{tally.points_per_hand:.1f}",
        "Against expert": par,
        "Queens taken": f"{tally.queens} in {counted(tally.hands, 'hand')}",
        "Moons shot": str(tally.moons_shot),
        "Others' moons": str(tally.moons_allowed),
        "Wins in a row": f"{tally.streak} (best {tally.best_streak})",
    }
    return {
        label: value for label, value in figures.items() if section.rules or label not in _POINTS
    }


def report(statistics: Statistics) -> list[str]:
    """Return full figures for the most played rules, and a line for every other section."""
    if (first := next((section for section in statistics.sections if section.rules), None)) is None:
        return [NO_GAMES]
    trend = first.tally.trend
    bars = "".join(BARS[max(round(8 * points / max(*trend, 1)), 1)] for points in trend)
    figures = {"Rules": first.heading, **rows(first)}
    figures["Trend"] = f"{bars} (points a hand, game by game)"
    lines = [*(f"{label:16}{value}" for label, value in figures.items()), ""]
    for heading, tally, rules in (
        section for section in statistics.sections if section is not first
    ):
        points = f", {tally.points_per_hand:.1f} points a hand" if rules else ""
        games = counted(tally.games, "game")
        lines.append(f"{heading}: {games}, {tally.win_percent:.0f}% won{points}")
    return lines
