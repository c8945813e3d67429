"""The three ideas that overrule the usual play. Each needs the look-ahead to bear it out."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import Comparison, first_place
from hearts_tui.coach.reasons import Point, Reason
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.scoring import ends_game, places, totals_after

MOON_PLAN = 0.25
"""A move plays for the moon if that is how this share of the imagined deals ends."""
MORE_MOONS = 0.05
SHARE_OF_GAIN = 0.5
"""Moons are the reason for a move if they explain this much of what it gains."""
STOPPER = 0.7
"""A card can be relied on to win a point if it beats this share of its suit."""
AIMED = 3.0
"""The points more that first place must take for a move to count as aimed."""


def _percent(*shares: float) -> Iterator[int]:
    return (round(100 * share) for share in shares)


def _explains(c: Comparison, share: float, points: int) -> bool:
    return share >= MORE_MOONS and share * points >= SHARE_OF_GAIN * (c.bad.points - c.good.points)


def shoot(c: Comparison) -> Iterator[Reason]:
    still_on = not any(c.penalties) or c.moon_runner == c.view.seat
    more = c.good.own_moon - c.bad.own_moon
    if not (still_on and c.rules.can_shoot(c.view.seat) and c.good.own_moon >= MOON_PLAN):
        return
    if not _explains(c, more, 2 * c.rules.moon_points):
        return
    penalties = c.rules.penalty_cards
    if c.follows and c.tops(c.card) and c.loses(c.other):
        yield c.reason(Point.MOON_TAKE)
    if c.opponent_wins and c.loses(c.other) and c.other in penalties and c.card not in penalties:
        yield c.reason(Point.MOON_HOLD_POINTS)
    if c.tops(c.card) and not c.higher(c.card) and c.higher(c.other):
        yield c.reason(Point.MOON_LEAD_WINNER, cards=c.higher(c.other)[-1:])
    if c.higher(c.card) and not c.higher(c.other) and c.card not in penalties:
        yield c.reason(Point.MOON_KEEP_WINNER, cards=c.higher(c.card)[-1:])
    yield c.reason(Point.MOON_ODDS, *_percent(c.good.own_moon, c.bad.own_moon))


def stop(c: Comparison) -> Iterator[Reason]:
    if not _explains(c, c.bad.other_moon - c.good.other_moon, c.rules.moon_points):
        return
    runner, penalties = c.moon_runner, c.rules.penalty_cards
    odds = tuple(_percent(c.good.other_moon, c.bad.other_moon))
    if runner is not None and runner not in c.side:
        runners = c.rules.side(runner)
        has_points = not penalties.isdisjoint((*c.on_table, c.card))
        if c.tops(c.card) and has_points and c.height(c.card) > c.height(c.other):
            yield c.reason(Point.STOP_TAKE, seat=runner)
        if c.trick and c.loses(c.card):
            is_safe = {c.trick.winner, *c.behind}.isdisjoint(runners)
            if is_safe and c.card in penalties and penalties.isdisjoint((*c.on_table, c.other)):
                yield c.reason(Point.STOP_GIVE, seat=runner)
            if not is_safe and c.other in penalties and c.card not in penalties:
                yield c.reason(Point.STOP_HOLD_POINTS, seat=runner)
        if c.height(c.other) > max(c.height(c.card), 0.5):
            yield c.reason(Point.STOP_KEEP_WINNER, *c.standing(c.other), seat=runner)
        yield c.reason(Point.STOP_ODDS, *odds, seat=runner)
    elif c.other in penalties and c.height(c.other) >= max(STOPPER, c.height(c.card)):
        yield c.reason(Point.STOP_EARLY, *odds, *c.standing(c.other))
    else:
        yield c.reason(Point.MOON_RISK, *odds)


def aim(c: Comparison) -> Iterator[Reason]:
    gives_queen = c.trick and c.opponent_wins and c.other == c.queen and c.loses(c.other)
    if c.trick and gives_queen and _loses_the_game(c, c.trick.winner):
        yield c.reason(Point.AIM_SPARE, seat=c.trick.winner)
    aimed = AIMED * stakes_of(c.rules).scale
    if (leader := first_place(c.view)) is None or c.good.leader - c.bad.leader < aimed:
        return
    total, leaders = c.view.scores[leader], c.rules.side(leader)
    if c.trick and c.trick.winner in leaders and c.loses(c.card):
        if c.cost(c.card) > max(c.cost(c.other), 0):
            yield c.reason(Point.AIM_DROP, total, seat=c.trick.winner)
    elif gives_queen:
        yield c.reason(Point.AIM_WAIT, total, seat=leader)
    is_smoke = c.leads and c.card in c.guards and c.other not in c.guards
    if is_smoke and c.queen and c.holders(c.queen) == (leader,):
        yield c.reason(Point.AIM_SMOKE, total, seat=leader)


def _loses_the_game(c: Comparison, taker: int) -> bool:
    """Whether the other card would put its taker out while this seat is behind."""
    view, rules, taken = c.view, c.rules, c.view.points
    cost = rules.value(c.other, taker)
    more = tuple(points + cost * (s in rules.side(taker)) for s, points in enumerate(taken))
    before, after = (totals_after(rules, view.scores, scores) for scores in (taken, more))
    ends_now = ends_game(rules, after, view.number) and not ends_game(rules, before, view.number)
    return ends_now and places(after)[view.seat] > 1
