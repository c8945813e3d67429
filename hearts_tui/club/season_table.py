"""The arithmetic of a season: its table of games, and its daily league.

`python -m tests.benchmarks.seasons` simulates seasons with the levels as members.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from statistics import fmean, median_high
from typing import NamedTuple

from hearts_tui.rules.scoring import Scores
from hearts_tui.table.credit import LEVEL, Outcomes

LEAST_NEEDED = 3
"""The fewest games or days that a score is spread over, once the season has had that many."""
FEWEST_RIVALS = 3
"""A score rests on this many opponents at least, if the season has so many."""
FREE_MEETINGS = 3
"""This many whole games against one opponent always count in full."""


class Line(NamedTuple):
    """A member's line in a table. `played` counts games or days, and the rest are percentages.

    Someone who is not ranked has no `rank`, and a score of 0.
    """

    person: str
    played: int
    wins: int
    average: float
    score: float
    rank: int | None = None


class League(NamedTuple):
    """A table, the best first, and the number of games or days that a full score needs."""

    lines: tuple[Line, ...] = ()
    needed: int = 0


class Form(NamedTuple):
    """All that the table needs to know of one member's games.

    Each game is divided equally among the opponents in it. `favourites` has the games and the
    shares that come from each opponent who has often been met, and has mostly been beaten.
    """

    games: int
    wins: int
    shares: float
    has_come_back: bool
    favourites: tuple[tuple[float, float], ...]


def form_of(games: Sequence[Outcomes], *, has_come_back: bool) -> Form:
    met, won = defaultdict[str, float](float), defaultdict[str, float](float)
    for against in games:
        part = 1 / len(against)
        for rival, outcome in against.items():
            met[rival] += part
            won[rival] += part * outcome
    favourites = (
        (n, won[rival]) for rival, n in met.items() if n > FREE_MEETINGS and won[rival] > LEVEL * n
    )
    wins = sum(min(against.values()) >= LEVEL for against in games)
    return Form(len(games), wins, sum(won.values()), has_come_back, tuple(favourites))


def _needed(usual: int) -> int:
    return min(usual, max(ceil(usual / 2), LEAST_NEEDED))


def season_table(forms: Mapping[str, Form]) -> League:
    """Rank the members by their average share, spread over the games that are needed.

    Once anyone has come on two evenings, those who have come on only one are not ranked.
    """
    ranked = {person for person, form in forms.items() if form.has_come_back} or set(forms)
    needed = _needed(median_high([forms[person].games for person in ranked] or [0]))
    lines = []
    for person, form in forms.items():
        most = max(form.games / max(min(len(forms) - 1, FEWEST_RIVALS), 1), FREE_MEETINGS)
        excess = sum(max(n - most, 0) * (won / n - LEVEL) for n, won in form.favourites)
        score = (form.shares - excess) / max(form.games, needed) if person in ranked else 0
        average = _percent(form.shares / form.games)
        lines.append(Line(person, form.games, form.wins, average, _percent(score)))
    return League(_in_order(lines, ranked), needed)


def matchpoints(members: Mapping[str, Scores], levels: Iterable[Scores]) -> dict[str, float]:
    """Return each member's score for a day: the share of the others beaten, hand by hand.

    A member who has nobody to be compared with is level.
    """
    field = [*members.values(), *levels]
    if len(field) < 2:
        return dict.fromkeys(members, LEVEL)
    worths = []
    for counts in map(Counter, zip(*field, strict=True)):
        beaten = {p: sum(n for other, n in counts.items() if other > p) for p in counts}
        worths.append(
            {p: (beaten[p] + LEVEL * (n - 1)) / (len(field) - 1) for p, n in counts.items()}
        )
    return {
        person: fmean([worth[points] for worth, points in zip(worths, hands, strict=True)])
        for person, hands in members.items()
    }


def daily_league(days: Sequence[Mapping[str, float]]) -> League:
    """Rank the members by their best days, so that leaving a bad deal unfinished gains nothing."""
    scores, wins, needed = defaultdict(list), Counter[str](), _needed(len(days))
    for day in days:
        best = max(day.values())
        for person, score in day.items():
            scores[person].append(score)
            if score >= best - 1e-9:
                wins[person] += 1
    lines = (
        Line(
            p,
            len(own),
            wins[p],
            _percent(fmean(own)),
            _percent(sum(sorted(own)[-needed:]) / needed),
        )
        for p, own in scores.items()
    )
    return League(_in_order(lines, set(scores)), needed)


def _percent(share: float) -> float:
    return round(100 * round(share, 9), 1)


def _in_order(lines: Iterable[Line], ranked: set[str]) -> tuple[Line, ...]:
    """Sort and rank the lines. Equal scores share a rank."""
    ranks = dict[float, int]()
    order = sorted(lines, key=lambda x: (x.person not in ranked, -x.score))
    return tuple(
        line._replace(rank=ranks.setdefault(line.score, n)) if line.person in ranked else line
        for n, line in enumerate(order, 1)
    )
