"""Statistics: the ledger's totals as rates, under headings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from hearts_tui.formats.typed import write_changes
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.storage.ledger import Ledger, Totals

_AS_THEY_ARE = (
    *("assisted", "hands", "queens", "moons_shot", "moons_allowed"),
    *("streak", "best_streak", "games_with_par"),
)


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

    @classmethod
    def of(cls, totals: Totals | None) -> Self:
        totals = totals or Totals({}, [0] * 4)
        games, wins = sum(totals.places), totals.places[0]
        return cls(
            **{name: getattr(totals, name) for name in _AS_THEY_ARE},
            games=games,
            wins=wins,
            win_percent=_ratio(100 * wins, games),
            places=tuple(totals.places),
            points_per_hand=_ratio(totals.points, totals.hands),
            against_par=_ratio(totals.over_par, totals.hands_with_par),
            trend=tuple(round(points, 2) for points in totals.trend),
        )


class Sheet(NamedTuple):
    """`rules` is `None` for games under several, whose points cannot be compared."""

    heading: str
    tally: Tally
    rules: Rules | None


@dataclass(frozen=True, slots=True)
class Statistics:
    """Games with friends count in `with_friends` and nowhere else."""

    overall: Tally
    by_level: dict[str, Tally]
    by_preset: dict[str, Tally]
    """A preset together with all variations on it."""
    by_rules: dict[str, Tally]
    with_friends: Tally
    sheets: list[Sheet]
    """What is shown: all games, then each set of rules and its levels, then games with friends."""

    @classmethod
    def of(cls, ledger: Ledger, named: Mapping[str, Rules] = PRESETS) -> Self:
        """Rules that are not among the `named` are headed by what they change."""
        kinds = defaultdict(dict, ledger.totals)
        overall, alone = Tally.of(kinds["all"].get("")), _by_rules(kinds["rules"], named)
        sheets = [Sheet("all games", overall, None)] * (len(alone) > 1)
        for key, sheet in alone.items():
            sheets.append(sheet)
            for level, tally in _in_order(kinds[f"level {key}"], LEVELS).items():
                sheets.append(Sheet(f"{sheet.heading}, against {level}", tally, sheet.rules))
        for sheet in _by_rules(kinds["friends' rules"], named).values():
            sheets.append(sheet._replace(heading=f"{sheet.heading}, with friends"))
        return cls(
            overall,
            _in_order(kinds["level"], LEVELS),
            _in_order(kinds["preset"], PRESETS),
            {sheet.heading: sheet.tally for sheet in alone.values()},
            Tally.of(kinds["friends"].get("")),
            sheets,
        )


def _by_rules(totals: Mapping[str, Totals], named: Mapping[str, Rules]) -> dict[str, Sheet]:
    """The most played first."""
    sheets = {}
    for key in sorted(totals, key=lambda key: -sum(totals[key].places)):
        rules = Rules.from_dict(totals[key].rules)
        heading = rules.name_among(named) or write_changes(rules)
        sheets[key] = Sheet(heading, Tally.of(totals[key]), rules)
    return sheets


def _in_order(totals: Mapping[str, Totals], first: Iterable[str]) -> dict[str, Tally]:
    return {name: Tally.of(totals[name]) for name in (*first, *totals) if name in totals}


def _ratio(amount: float, count: int) -> float | None:
    return round(amount / count, 2) if count else None
