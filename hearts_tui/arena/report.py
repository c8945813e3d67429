"""The figures of a match. Errors are taken over rounds, whose hands share their cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any

from hearts_tui.arena.match import Arrangement, Match, Round
from hearts_tui.rules.scoring import Scores


@dataclass(frozen=True)
class Side:
    """One player's figures in a match.

    `points` and `moon_rate` are for one seat in one hand. The times leave out forced cards.
    """

    player: str
    points: float
    moons: int
    moon_rate: float
    wins: float | None
    ms_per_move: float
    ms_per_move_p95: float


@dataclass(frozen=True)
class Report:
    """The figures of a match. `edge` and `win_share` are those of the first player."""

    rules: str
    switches: dict[str, Any]
    seed: int
    rounds: int
    hands: int
    games: int
    edge: float
    standard_error: float | None
    win_share: float | None
    win_share_error: float | None
    a: Side
    b: Side


def report(match: Match, rounds: Sequence[Round]) -> Report:
    rounds = sorted(rounds, key=lambda result: result.number)
    edges = [
        fmean(_edge(arrangement, scores) for arrangement, scores, _ in r.hands) for r in rounds
    ]
    shares = [fmean(_share(*game) for game in r.games) for r in rounds if r.games]
    games = sum(len(result.games) for result in rounds)
    wins = (fmean(shares) * games, (1 - fmean(shares)) * games) if games else (None, None)
    return Report(
        match.rules.preset,
        dict(match.rules.changes),
        match.seed,
        len(rounds),
        sum(len(result.hands) for result in rounds),
        games,
        fmean(edges),
        _standard_error(edges),
        fmean(shares) if shares else None,
        _standard_error(shares),
        *(_side(match, rounds, side, wins[side]) for side in (0, 1)),
    )


def _of_side(side: int, arrangement: Arrangement, values: Sequence[int]) -> list[int]:
    return [value for sitter, value in zip(arrangement, values, strict=True) if sitter == side]


def _edge(arrangement: Arrangement, scores: Scores) -> float:
    return fmean(_of_side(1, arrangement, scores)) - fmean(_of_side(0, arrangement, scores))


def _share(arrangement: Arrangement, places: Sequence[int]) -> float:
    return _of_side(0, arrangement, places).count(1) / places.count(1)


def _standard_error(values: Sequence[float]) -> float | None:
    return stdev(values) / len(values) ** 0.5 if len(values) > 1 else None


def _side(match: Match, rounds: Sequence[Round], side: int, wins: float | None) -> Side:
    hands = [hand for result in rounds for hand in result.hands]
    points = [
        point for arrangement, scores, _ in hands for point in _of_side(side, arrangement, scores)
    ]
    moons = sum(
        arrangement[seat] == side for arrangement, _, shooters in hands for seat in shooters
    )
    times = sorted(1000 * seconds for result in rounds for seconds in result.seconds[side])
    return Side(
        match.players[side],
        fmean(points),
        moons,
        moons / len(points),
        wins,
        fmean(times),
        times[int(0.95 * len(times))],
    )
