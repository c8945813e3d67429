"""A club's standings and seasons, printed as a table, as JSON or for a spreadsheet."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence

from hearts_tui.cli.choices import chosen_rules, reading
from hearts_tui.cli.streams import print_table
from hearts_tui.club.periods import EVER, THIS_MONTH, TONIGHT, read_month
from hearts_tui.club.seasons import Ranking, Report, Seasons
from hearts_tui.club.standings import HEADINGS, Standing, Standings, notes_on
from hearts_tui.text import season as words

_FIGURES = "games", "wins", "mean_place", "points_per_hand", "moons", "rating"
_STANDING = "name", *_FIGURES, "provisional", "removed", "rank", "rated_games"
_SEASON = "name", "games", "days", "wins", "average", "score", "rank", "removed", "league", "season"
Facts = dict[str, object]


def print_standings(options: Namespace, standings: Standings) -> None:
    period = TONIGHT if options.tonight else EVER if options.month is None else THIS_MONTH
    if month := options.period or options.month:
        with reading("standings"):
            period = read_month(month)
    standings.load_ratings()
    rules = chosen_rules(options) if options.rules or options.rule else None
    table = standings.table(period, rules)
    if options.json:
        print(json.dumps({"period": period, "members": [*map(_facts, table)]}))
    elif options.csv:
        _write_csv(_STANDING, map(_facts, table))
    elif table:
        rows = [(_ranked(s.rank, s.cells[0]), *s.cells[1:]) for s in table]
        print_table(["", *(heading.capitalize() for heading in HEADINGS)], rows)
        print(*notes_on(table))
    else:
        print("No game has been finished.")


def _facts(standing: Standing) -> Facts:
    figures = (getattr(standing, name) for name in _FIGURES)
    marks = standing.is_provisional, standing.member.is_removed, standing.rank, standing.rated_games
    return dict(zip(_STANDING, (standing.member.name, *figures, *marks), strict=True))


def _ranked(rank: int | None, name: str) -> str:
    return f"{rank}. {name}" if rank else name


def print_season(options: Namespace, seasons: Seasons) -> None:
    report = seasons.current() if options.season is None else seasons.named(options.season)
    leagues = {"table": _lines(report.games, "games"), "daily": _lines(report.daily, "days")}
    if options.json:
        past = [{"name": one.name, **_winners(one)} for one in seasons.past()]
        about = {"name": report.name, "over": bool(report.ended)}
        needed = {"games_needed": report.games.needed, "best_days": report.daily.needed}
        print(json.dumps({**about, **leagues, **needed, "past": past}))
    elif options.csv:
        lines = (
            {**x, "league": k, "season": report.name} for k, some in leagues.items() for x in some
        )
        _write_csv(_SEASON, lines)
    else:
        print(report.headline)
        _print_ranking(report.games, ("", "Games"), words.how_scored, words.NO_GAMES)
        _print_ranking(
            report.daily, ("Daily league", "Days"), words.how_days_are_scored, words.NO_DAYS
        )
        for one in seasons.past() if options.season is None else ():
            print(one.headline)


def _winners(report: Report) -> Facts:
    return {"winners": report.games.leaders, "daily_winners": report.daily.leaders}


def _lines(ranking: Ranking, unit: str) -> list[Facts]:
    return [
        {"name": member.name, unit: line.played, "wins": line.wins, "average": line.average}
        | {"score": line.score, "rank": line.rank, "removed": member.is_removed}
        for member, line in ranking.rows
    ]


def _print_ranking(
    ranking: Ranking, headings: Sequence[str], how: Callable[[int], str], when_empty: str
) -> None:
    rows = [
        (
            _ranked(x.rank, member.listed_name),
            *map(str, (x.played, x.wins, x.average, x.score if x.rank else "")),
        )
        for member, x in ranking.rows
    ]
    if rows:
        print_table([*headings, "Won", "Average", "Score"], rows)
    print(*ranking.notes(how) or [when_empty], sep="\n")


def _write_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    writer = csv.DictWriter(sys.stdout, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({column: _as_text(cell) for column, cell in row.items()} for row in rows)


def _as_text(cell: object) -> object:
    """Quote a text that a spreadsheet would otherwise take for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠")) else cell
