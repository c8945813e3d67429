"""Statistics, worked out afresh from the stored games, so that each counts exactly once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.house import PRESETS
from hearts_tui.rules.scoring import places
from hearts_tui.storage.entries import Summary

TREND_GAMES = 30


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
    def of(cls, games: Sequence[Summary]) -> Self:
        finishes = [places(game.totals)[game.seat] for game in games]
        runs = [(won, len(list(run))) for won, run in groupby(place == 1 for place in finishes)]
        hands = sum(game.hands for game in games)
        rated = [(g.totals[g.seat] - g.par, g.hands) for g in games if g.par is not None]
        return cls(
            games=len(games),
            wins=finishes.count(1),
            win_percent=_ratio(100 * finishes.count(1), len(games)),
            places=tuple(finishes.count(place) for place in range(1, max([4, *finishes]) + 1)),
            assisted=sum(game.assisted for game in games),
            hands=hands,
            points_per_hand=_ratio(sum(game.totals[game.seat] for game in games), hands),
            queens=sum(game.queens for game in games),
            moons_shot=sum(game.moons_shot for game in games),
            moons_allowed=sum(game.moons_allowed for game in games),
            streak=runs[-1][1] if runs and runs[-1][0] else 0,
            best_streak=max((length for won, length in runs if won), default=0),
            games_with_par=len(rated),
            against_par=_ratio(sum(over for over, _ in rated), sum(n for _, n in rated)),
            trend=tuple(round(g.totals[g.seat] / g.hands, 2) for g in games[-TREND_GAMES:]),
        )


@dataclass(frozen=True, slots=True)
class Statistics:
    overall: Tally
    by_level: dict[str, Tally]
    by_preset: dict[str, Tally]

    @classmethod
    def of(cls, summaries: Iterable[Summary]) -> Self:
        """From all games in the order begun. Only the first on a seed counts, once finished."""
        first_on_seed: dict[str, Summary] = {}
        for summary in summaries:
            first_on_seed.setdefault(summary.seed, summary)
        games = sorted((g for g in first_on_seed.values() if g.over), key=lambda g: g.touched)
        levels = {level: [game for game in games if game.level == level] for level in LEVELS}
        presets = {
            name: [game for game in games if game.rules["preset"] == name] for name in PRESETS
        }
        return cls(
            Tally.of(games),
            {level: Tally.of(some) for level, some in levels.items() if some},
            {name: Tally.of(some) for name, some in presets.items() if some},
        )

    @property
    def tallies(self) -> dict[str, Tally]:
        """Every tally, under its heading."""
        return {"all games": self.overall, **self.by_level, **self.by_preset}


def _ratio(amount: float, count: int) -> float | None:
    return round(amount / count, 2) if count else None
