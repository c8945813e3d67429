"""Ratings worked out from finishing places, on a scale where the six levels are fixed.

Of two players 100 points apart, the stronger finishes ahead in 64 games of 100.
`python -m tests.benchmarks.ratings` measures the levels' points and `PROVISIONAL_GAMES`.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from hearts_tui.club.counting import Finish
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.table.contest import Contest, Participant, Rating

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
REACH = 250
"""A game against computers alone cannot raise a rating to more than this above the best of them."""
FULL_LENGTH = 8
"""House rules whose games last fewer hands than this leave more to luck."""
LOSERS_PACE = 0.7
"""A game lasts about this share of the hands that it would if the points were shared equally."""


@cache
def _model(luck: float) -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull

    beta = luck * 400 / math.log(10) / math.sqrt(2)
    return BradleyTerryFull(*NEWCOMER, beta=beta, tau=DRIFT, gamma=lambda *_: INDEPENDENCE)


def luck_of(rules: Rules) -> float:
    """Return how many times more a game is down to luck than one under a preset is."""
    hands_a_point = LOSERS_PACE * rules.seats / len(rules.side(0)) / max(rules.moon_points, 1)
    hands = min(hands_a_point * rules.end_score, rules.max_hands or math.inf, FULL_LENGTH)
    return 1 if rules.name_among(PRESETS) else math.sqrt(FULL_LENGTH / max(hands, 1))


def of_level(level: str) -> Rating:
    return Rating(LEVEL_RATINGS[level], 0)


def stand_in_for(rating: Rating) -> str:
    """Return the strongest quick level that is no better than a person, or else the weakest."""
    levels = [level for level in LEVEL_RATINGS if level != "expert"]
    return next((level for level in levels[::-1] if LEVEL_RATINGS[level] <= rating.mean), levels[0])


def after_game(rules: Rules, before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Return the rating of each seat after a game. Partners are rated as one side."""
    model, sides = _model(luck_of(rules)), [*dict.fromkeys(map(rules.side, range(rules.seats)))]
    teams = [[model.rating(*before[seat]) for seat in side] for side in sides]
    rated = model.rate(teams, ranks=[places[side[0]] for side in sides])
    after = dict(zip(chain(*sides), chain(*rated), strict=True))
    return [
        Rating(round(mean + INDEPENDENCE * (after[n].mu - mean), 2), round(after[n].sigma, 2))
        for n, (mean, _) in enumerate(before)
    ]


def within_reach(before: Rating, after: Rating, levels: Sequence[str]) -> Rating:
    """Limit what is gained from these levels, whose weaknesses can be learned."""
    most = max(before.mean, *(LEVEL_RATINGS[level] + REACH for level in levels))
    return after._replace(mean=min(after.mean, most))


def with_ratings(contest: Contest, before: Mapping[str, Rating]) -> Contest:
    """Return a finished game with a new rating, and its change, for everyone who gets a result."""
    finish = Finish(contest)

    def strength(seat: int, participant: Participant) -> Rating:
        """Rate a seat that gets no result by how much of the game each of its players had."""
        level = of_level(participant.opponent.level)
        own = before.get(participant.person, NEWCOMER) if participant.person else level
        blend = own.mean + contest.share_stood_in(seat) * (level.mean - own.mean)
        return own if seat in finish.seats else Rating(blend, 0)

    ratings = [strength(*seated) for seated in enumerate(contest.participants)]
    for seat in finish.seats:
        old, places = ratings[seat], finish.places_for(seat, finish.forfeits)
        new = after_game(contest.game.rules, ratings, places)[seat]
        rivals = [n for n in range(len(ratings)) if n not in contest.game.rules.side(seat)]
        if not set(rivals) & set(finish.seats):
            new = within_reach(old, new, [contest.participants[n].opponent.level for n in rivals])
        if seat in finish.excused:
            new = old
        elif seat in finish.forfeits or contest.share_stood_in(seat) > MOSTLY_OWN:
            new = min(new, old)
        credit = finish.credit(seat)._replace(rating_change=round(new.mean) - round(old.mean))
        contest = contest.with_participant(seat, rating=new, credit=credit)
    return contest
