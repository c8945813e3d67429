"""Shooting the moon and stopping it. Either is a reason only if the look-ahead bears it out."""

from collections.abc import Iterator

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.rules.cards import Cards, Suit, in_suit
from hearts_tui.rules.house import Rules

MOON_HOPE = 0.12
"""A move plays for the moon only if it makes it this often."""
MORE_MOONS, FEW_MOONS = 0.05, 0.015
SHARE_OF_GAIN = 0.5
"""Moons are the reason for a move if they explain this much of what it gains."""


def _explains(good: Choice, bad: Choice, share: float, points: int) -> bool:
    return share >= MORE_MOONS and share * points >= SHARE_OF_GAIN * (bad.points - good.points)


def gains_by_shooting(rules: Rules, good: Choice, bad: Choice) -> bool:
    more, worth = good.own_moon - bad.own_moon, 3 * rules.moon_points // 2
    return good.own_moon >= MOON_HOPE and _explains(good, bad, more, worth)


def gains_by_stopping(rules: Rules, good: Choice, bad: Choice) -> bool:
    return _explains(good, bad, bad.other_moon - good.other_moon, rules.moon_points)


def shooting(c: Comparison) -> Iterator[Fact]:
    is_on = not any(c.penalties) or c.moon_runner == c.view.seat
    if not (is_on and c.rules.can_shoot(c.view.seat) and gains_by_shooting(c.rules, c.good, c.bad)):
        return
    penalties, is_higher = c.rules.penalty_cards, c.height(c.card) > c.height(c.other)
    is_free = penalties.isdisjoint((*c.on_table, c.card))
    if c.follows and c.tops(c.card) and c.loses(c.other):
        yield c.fact(Motif.SHOOT_TAKE)
    elif c.opponent_wins and c.loses(c.other) and c.other in penalties and is_free:
        yield c.fact(Motif.SHOOT_HOLD_POINTS)
    elif c.tops(c.card) and not c.higher(c.card) and c.higher(c.other):
        yield c.fact(Motif.SHOOT_WITH_WINNER, c.higher(c.other)[-1:])
    elif c.leads and is_free and c.higher(c.card) and not c.higher(c.other):
        yield c.fact(Motif.SHOOT_LOSER_FIRST)
    elif c.higher(c.card) and (c.height(c.card) < c.height(c.other) or not c.higher(c.other)):
        yield c.fact(Motif.SHOOT_KEEP_HIGH)
    elif c.tops(c.card) and is_higher and c.height(c.card) >= 0.5:
        yield c.fact(Motif.SHOOT_WITH_HIGHER)
    else:
        yield c.fact(Motif.SHOOT_ODDS)


def stopping(c: Comparison) -> Iterator[Fact]:
    if not gains_by_stopping(c.rules, c.good, c.bad):
        return
    runner, penalties = c.moon_runner, c.rules.penalty_cards
    keeps_winner = c.height(c.other) > max(c.height(c.card), 0.5) and c.other != c.queen
    if runner is not None and runner not in c.side:
        yield from _against(c, runner)
        if keeps_winner:
            yield c.fact(Motif.STOP_KEEP_WINNER, seat=runner)
        yield c.fact(Motif.STOP_ODDS, seat=runner)
    elif not any(c.penalties) and not c.leads:
        if keeps_winner:
            yield c.fact(Motif.STOP_EARLY)
        elif c.card in penalties and c.other not in penalties and c.card != c.queen:
            yield c.fact(Motif.STOP_SPLIT)


def in_case(c: Comparison) -> Iterator[Fact]:
    """Yield the fact that keeping the higher card stops a few more moons, as a last resort."""
    is_possible = not any(c.penalties) or c.moon_runner not in (None, *c.side)
    fewer_moons = c.bad.other_moon - c.good.other_moon
    if is_possible and fewer_moons >= FEW_MOONS and c.height(c.other) > c.height(c.card):
        yield c.fact(Motif.STOP_IN_CASE)


def _against(c: Comparison, runner: int) -> Iterator[Fact]:
    """Yield the facts about stopping a runner, who has every point so far."""
    penalties, is_higher = c.rules.penalty_cards, c.height(c.card) > c.height(c.other)
    has_points = not penalties.isdisjoint((*c.on_table, c.card))
    if c.tops(c.card) and has_points and (is_higher or (c.leads and c.other not in penalties)):
        yield c.fact(Motif.STOP_TAKE, seat=runner)
    elif c.follows and c.tops(c.card) and c.loses(c.other):
        yield c.fact(Motif.STOP_TAKE_LEAD, seat=runner)
    if c.trick and c.loses(c.card):
        is_safe = {c.trick.winner, *c.behind}.isdisjoint(c.rules.side(runner))
        if is_safe and c.card in penalties and penalties.isdisjoint((*c.on_table, c.other)):
            yield c.fact(Motif.STOP_GIVE, seat=runner)
        if not is_safe and c.other in penalties and c.card not in penalties:
            yield c.fact(Motif.STOP_HOLD_POINTS, seat=runner)
    without = tuple(card for card in c.view.hand if card != c.other)
    is_only = _stoppers(c, runner, c.left) == (c.other,) and not _stoppers(c, runner, without)
    if is_only and c.loses(c.other):
        yield c.fact(Motif.STOP_ONLY_STOPPER, seat=runner)
    if c.other.suit is not c.card.suit and (stopper := _stopper_above(c)):
        yield c.fact(Motif.STOP_KEEP_GUARD, stopper, seat=runner)


def _stoppers(c: Comparison, runner: int, hand: Cards) -> Cards:
    """Return each top card that can outlast the runner's higher cards and then beat a lower one."""
    found = []
    for held in filter(None, (in_suit(hand, suit) for suit in Suit)):
        theirs = [card for card in c.out_in(held[-1].suit) if runner in c.holders(card)]
        higher = sum(card > held[-1] for card in theirs)
        if higher < min(len(theirs), len(held)):
            found.append(held[-1])
    return tuple(found)


def _stopper_above(c: Comparison) -> Cards:
    """Return the top card of the other card's suit, if it needs that card as a guard."""
    *lower, top = in_suit(c.left, c.other.suit)
    return (top,) if c.other in lower and 0 < len(c.higher(top)) == len(lower) else ()
