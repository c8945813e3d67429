"""Ratings worked out from finishing places, on a scale where the six levels are fixed.

Of two players 100 points apart, the stronger finishes ahead in 64 games of 100.
`python -m tests.benchmarks.ratings` measures the levels' points and `PROVISIONAL_GAMES`.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from hearts_tui.table.contest import Contest, Rating

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

LEVEL_RATINGS = {
    "easy": 1290,
    "casual": 1390,
    "normal": 1500,
    "club": 1630,
    "hard": 1720,
    "expert": 1790,
}
NEWCOMER = Rating(1500, 250)
PROVISIONAL_GAMES = 11
"""By this many games, a player like `hard` is rated above one like `normal` 95 times in 100."""
DRIFT = 6.0
"""How much a person's strength may change from one game to the next."""
INDEPENDENCE = 0.6
"""The weight of each comparison within a game. It is below 1, since one bad hand loses them all."""
MOSTLY_OWN = 0.25
"""A game in which a stand-in made more than this share of the moves cannot raise a rating."""


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull

    beta = 400 / math.log(10) / math.sqrt(2)
    return BradleyTerryFull(*NEWCOMER, beta=beta, tau=DRIFT, gamma=lambda *_: INDEPENDENCE)


def of_level(level: str) -> Rating:
    return Rating(LEVEL_RATINGS[level], 0)


def after_game(sides: Sequence[Sequence[Rating]], places: Sequence[int]) -> list[list[Rating]]:
    """Return each side's ratings after a game. A side is one player, or two partners."""
    model = _model()
    teams = [[model.rating(*rating) for rating in side] for side in sides]
    rated = model.rate(teams, ranks=list(places))
    return [[Rating(round(r.mu, 2), round(r.sigma, 2)) for r in team] for team in rated]


def is_rated(contest: Contest) -> bool:
    conditions = contest.conditions
    is_even = not (conditions.hints or conditions.seed_was_chosen or contest.game.rules.handicap)
    is_whole = not any(participant.came_late for participant in contest.participants)
    has_cast = any(participant.opponent.character for participant in contest.participants)
    return conditions.with_friends and is_even and is_whole and not has_cast


def with_ratings(contest: Contest, before: Mapping[str, Rating]) -> Contest:
    """Return a finished game with each person's new rating added."""
    game = contest.game
    ratings = [
        before.get(p.person, NEWCOMER) if p.person else of_level(p.opponent.level)
        for p in contest.participants
    ]
    sides = list(dict.fromkeys(map(game.rules.side, range(game.rules.seats))))
    places = [game.places[side[0]] for side in sides]
    after = after_game([[ratings[seat] for seat in side] for side in sides], places)
    moves = sum(len(hand.moves) for hand in game.hands) / game.rules.seats
    for side, rated in zip(sides, after, strict=True):
        for seat, rating in zip(side, rated, strict=True):
            if sum(move.seat == seat for move in contest.stand_ins) > MOSTLY_OWN * moves:
                rating = min(rating, ratings[seat])
            if contest.participants[seat].person:
                contest = contest.with_participant(seat, rating=rating)
    return contest
