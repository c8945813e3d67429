"""A person's statistics, worked out in SQL from the results of their games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from sqlite3 import Connection
from typing import NamedTuple, Self

from hearts_tui.formats.house_rules import write_changes
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import DamagedError
from hearts_tui.storage.schema import IN_PERIOD, rules_from
from hearts_tui.table.contest import GameKind

TREND_GAMES = 30
_SUMS = (
    "count(*), sum(assisted), sum(hands), sum(points), sum(queens), sum(moons_shot),"
    " sum(moons_allowed), count(hands_with_par), total(hands_with_par), total(over_par)"
)
_FIRST_MARK, _MARKS = 0x10000, 8
"""Each result is read as one character, the code _FIRST_MARK + _MARKS * category + place."""


@dataclass(frozen=True, slots=True)
class Tally:
    """The player's record over some games. A shared first place is a win."""

    games: int
    wins: int
    win_percent: float | None
    places: tuple[int, ...]
    assisted: int
    hands: int
    points_per_hand: float | None
    queens: int
    moons_shot: int
    moons_allowed: int
    streak: int
    best_streak: int
    games_with_par: int
    against_par: float | None
    """Points a hand above par, in the games that have been analysed."""
    trend: tuple[float, ...]
    """Points a hand in each of the latest games, the oldest first."""


class _Category(NamedTuple):
    """The games that share a kind of game, a level and a set of rules.

    `latest` has the finishing time and the points a hand of each recent game.
    """

    id: int
    kind: str
    level: str
    rules: Rules
    sums: Sequence[float]
    latest: list[tuple[float, float]]


class _Results:
    """All of one person's results, with the categories in the order first played."""

    def __init__(self, categories: Sequence[_Category] = (), marks: str = "") -> None:
        self._counts = Counter(marks)
        if len(marks) != sum(category.sums[0] for category in categories):
            raise DamagedError("its index is wrong")
        # Renumbered from 0, the marks are ASCII for most people, which is far quicker to translate.
        self._numbers = {ord(mark): number for number, mark in enumerate(self._counts)}
        self._marks = marks.translate(self._numbers)
        order = [*dict.fromkeys((mark - _FIRST_MARK) // _MARKS for mark in self._numbers)]
        if {*order} != {category.id for category in categories}:
            raise DamagedError("its index is wrong")
        self.categories = sorted(categories, key=lambda category: order.index(category.id))

    @classmethod
    def read(cls, connection: Connection, person: str) -> Self:
        categories = []
        totals = f"SELECT category, {_SUMS} FROM results WHERE player = ? GROUP BY category"
        for category, *sums in connection.execute(totals, [person]).fetchall():
            kind, level, rules = _facts(connection, category)
            latest = connection.execute(
                "SELECT finished, 1.0 * points / hands FROM results"
                " WHERE player = ? AND category = ? ORDER BY finished DESC LIMIT ?",
                (person, category, TREND_GAMES),
            )
            categories.append(_Category(category, kind, level, rules, sums, latest.fetchall()))
        (marks,) = connection.execute(
            f"SELECT group_concat(char({_FIRST_MARK} + {_MARKS} * category + place), '')"
            " FROM results INDEXED BY results_by_time WHERE player = ?",
            [person],
        ).fetchone()
        return cls(categories, marks or "")

    def tally(self, categories: Sequence[_Category]) -> Tally:
        places = [0] * max((category.rules.seats for category in categories), default=4)
        outcomes: dict[int, str | None] = dict.fromkeys(self._numbers.values())
        ids = {category.id for category in categories}
        for mark, number in self._numbers.items():
            category, place = divmod(mark - _FIRST_MARK, _MARKS)
            if category in ids:
                places[place - 1] += self._counts[chr(mark)]
                outcomes[number] = "W" if place == 1 else " "
        history = self._marks.translate(outcomes)
        sums = [sum(column) for column in zip(*(c.sums for c in categories), strict=True)]
        *whole, over_par = sums or [0] * 10
        games, assisted, hands, points, queens, shot, allowed, with_par, par_hands = map(int, whole)
        latest = sorted(game for category in categories for game in category.latest)
        return Tally(
            games=games,
            wins=places[0],
            win_percent=_ratio(100 * places[0], games),
            places=tuple(places),
            assisted=assisted,
            hands=hands,
            points_per_hand=_ratio(points, hands),
            queens=queens,
            moons_shot=shot,
            moons_allowed=allowed,
            streak=len(history) - len(history.rstrip("W")),
            best_streak=max(map(len, history.split()), default=0),
            games_with_par=with_par,
            against_par=_ratio(over_par, par_hands),
            trend=tuple(round(points, 2) for _, points in latest[-TREND_GAMES:]),
        )


def _facts(connection: Connection, category: int) -> tuple[str, str, Rules]:
    query = "SELECT occasion, level, rules FROM categories WHERE id = ?"
    try:
        kind, level, rules = connection.execute(query, [category]).fetchone()
        return kind, level, rules_from(rules)
    except (TypeError, ValueError) as error:
        raise DamagedError("its results are unreadable") from error


class Section(NamedTuple):
    """A tally with a heading. `rules` is `None` if it mixes rules, so points do not compare."""

    heading: str
    tally: Tally
    rules: Rules | None


@dataclass(frozen=True, slots=True)
class Statistics:
    """A person's statistics. Games with friends are tallied apart from all the others."""

    overall: Tally
    by_level: dict[str, Tally]
    by_preset: dict[str, Tally]
    """The tally for each preset, together with all variations on it."""
    by_rules: dict[str, Tally]
    with_friends: Tally
    sections: list[Section]
    """The sections shown: all games, each set of rules and its levels, then games with friends."""

    @classmethod
    def read(
        cls,
        database: Database,
        person: str,
        named: Mapping[str, Rules] = PRESETS,
        in_words: Callable[[Rules], str] = write_changes,
    ) -> Self:
        """Read a person's statistics.

        Rules that are not in `named` get their heading from `in_words`, and are keyed by their
        switches.
        """
        results = database.read(lambda db: _Results.read(db, person)) or _Results()

        def by(
            key: Callable[[_Category], str], categories: Iterable[_Category], first: Iterable[str]
        ) -> dict[str, Tally]:
            groups = _grouped(categories, key)
            return {
                name: results.tally(groups[name]) for name in (*first, *groups) if name in groups
            }

        def section(group: list[_Category]) -> Section:
            rules = group[0].rules
            return Section(rules.name_among(named) or in_words(rules), results.tally(group), rules)

        kinds = _grouped(results.categories, lambda category: category.kind)
        alone, friends = kinds[GameKind.ALONE], kinds[GameKind.FRIENDS]
        overall, groups = results.tally(alone), _by_rules(alone)
        sections, by_rules = [Section("all games", overall, None)] if len(groups) > 1 else [], {}
        for group in groups:
            sections.append(whole := section(group))
            rules = group[0].rules
            by_rules[rules.name_among(named) or write_changes(rules)] = whole.tally
            for level, tally in by(lambda category: category.level, group, LEVELS).items():
                against = ", ".join(n if n in LEVELS else n.capitalize() for n in level.split(","))
                sections.append(Section(f"{whole.heading}, against {against}", tally, rules))
        for whole in map(section, _by_rules(friends)):
            sections.append(whole._replace(heading=f"{whole.heading}, with friends"))
        by_level = by(lambda category: category.level, alone, LEVELS)
        by_preset = by(lambda category: category.rules.preset, alone, PRESETS)
        return cls(overall, by_level, by_preset, by_rules, results.tally(friends), sections)


def _grouped(
    categories: Iterable[_Category], key: Callable[[_Category], str]
) -> dict[str, list[_Category]]:
    groups = defaultdict(list)
    for category in categories:
        groups[key(category)].append(category)
    return groups


def _by_rules(categories: Iterable[_Category]) -> list[list[_Category]]:
    """Group the categories whose rules play alike, the most played group first."""
    groups = _grouped(categories, lambda category: str(category.rules.as_played)).values()
    return sorted(groups, key=lambda group: -sum(category.sums[0] for category in group))


def _ratio(amount: float, count: int) -> float | None:
    return round(amount / count, 2) if count else None


class HeadToHead(NamedTuple):
    """How often one player finished ahead of another, behind, and level."""

    ahead: int
    behind: int
    level: int


def head_to_head(
    database: Database, player: str, since: float = 0, until: float = inf
) -> dict[str, HeadToHead]:
    """Return the player's record against each person and each of the cast they have opposed."""

    def work(connection: Connection) -> dict[str, HeadToHead]:
        kinds = [kind for (kind,) in connection.execute("SELECT id FROM categories").fetchall()]
        in_pairs = ", ".join(str(kind) for kind in kinds if _facts(connection, kind)[2].partners)
        rows = connection.execute(
            "SELECT other.player, sum(own.place < other.place), sum(own.place > other.place),"
            " sum(own.place = other.place) FROM results own JOIN results other USING (game)"
            f" WHERE own.player = :player AND {IN_PERIOD} AND other.player != own.player"
            f" AND NOT (own.category IN ({in_pairs}) AND abs(own.seat - other.seat) = 2)"
            " GROUP BY other.player",
            {"player": player, "since": since, "until": until},
        )
        return {other: HeadToHead(*counts) for other, *counts in rows}

    return database.read(work) or {}
