"""Shooting the moon and stopping it, told by the trick in which the bad move fails to."""

from collections.abc import Iterator

from hearts_tui.coach.analysis import Way
from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.rules.cards import Cards, Suit, in_suit


def shooting(c: Comparison) -> Iterator[Fact]:
    if c.follows and c.tops(c.card) and c.loses(c.other):
        yield c.fact(Motif.SHOOT_TAKE)
    yield from _losing_a_point_now(c) if c.is_now else _losing_a_point_later(c)


def _losing_a_point_now(c: Comparison) -> Iterator[Fact]:
    penalties = c.rules.penalty_cards
    is_free = penalties.isdisjoint((*c.on_table, c.card))
    if c.opponent_wins and c.loses(c.other) and c.other in penalties and is_free:
        yield c.fact(Motif.SHOOT_HOLD_POINTS)
    if c.tops(c.card) and not c.higher(c.card) and c.higher(c.other):
        yield c.fact(Motif.SHOOT_WITH_WINNER, c.higher(c.other)[-1:])
    has_winner = any(not c.higher(card) and c.tops(card) for card in c.view.legal)
    if c.tops(c.card) and c.height(c.card) > max(c.height(c.other), 0.5) and not has_winner:
        yield c.fact(Motif.SHOOT_WITH_HIGHER)
    yield c.fact(Motif.SHOOT_NOW)


def _losing_a_point_later(c: Comparison) -> Iterator[Fact]:
    above, is_free_lead = c.higher(c.card), c.leads and c.card not in c.rules.penalty_cards
    is_weaker = not c.higher(c.other) or c.height(c.card) < c.height(c.other)
    if is_free_lead and above:
        yield c.fact(Motif.SHOOT_LOSER_FIRST)
    elif c.cause.way is Way.LOSING and c.card in c.blamed:
        yield c.fact(Motif.SHOOT_LOSER_GOES)
    elif c.leads and not c.out_in(c.card.suit) and c.out_in(c.other.suit):
        yield c.fact(Motif.SHOOT_RUN_SUIT)
    elif is_weaker and len(c.higher(c.other)) < min(len(above), 2):
        yield c.fact(Motif.SHOOT_KEEP_HIGH)
    elif c.cause.way is Way.LOSING and c.other not in c.blamed:
        yield c.fact(Motif.SHOOT_WEAK_SPOT, c.blamed[-1:])
    yield c.fact(Motif.SHOOT_ODDS)


def stopping(c: Comparison) -> Iterator[Fact]:
    """Yield the facts about stopping a moon, whether or not anyone has a point yet."""
    yield from _stopping_now(c) if c.is_now else _stopping_later(c)


def _stopping_now(c: Comparison) -> Iterator[Fact]:
    penalties, runner = c.rules.penalty_cards, c.moon_runner
    is_higher = c.height(c.card) > c.height(c.other)
    has_points = not penalties.isdisjoint((*c.on_table, c.card))
    if c.tops(c.card) and has_points and (is_higher or (c.leads and c.other not in penalties)):
        yield c.fact(Motif.STOP_TAKE)
    if c.trick and runner is not None and c.loses(c.card) and c.card in penalties:
        is_safe = {c.trick.winner, *c.behind}.isdisjoint(c.rules.side(runner))
        if is_safe and penalties.isdisjoint((*c.on_table, c.other)):
            yield c.fact(Motif.STOP_GIVE, seat=runner)
    yield c.fact(Motif.STOP_NOW)


def _stopping_later(c: Comparison) -> Iterator[Fact]:
    is_kept, stopper = c.other in c.blamed, c.blamed[-1:]
    if c.follows and c.tops(c.card) and c.loses(c.other):
        yield c.fact(Motif.STOP_TAKE_LEAD)
    # A top card also stops a moon without being played, since the shooter dare not go on.
    wastes_a_top_card = c.loses(c.other) and c.lower(c.other) and not c.higher(c.other)
    wins_later = c.cause.way is Way.WINNING
    if (wins_later and is_kept) or (wastes_a_top_card and not wins_later and not is_kept):
        yield c.fact(Motif.STOP_ONLY_STOPPER if _is_only_stopper(c) else Motif.STOP_KEEP_WINNER)
    elif wins_later and c.card not in c.blamed:
        is_guard = c.other in c.under(*stopper) and c.card.suit is not c.other.suit
        needs_guard = is_guard and c.higher(*stopper)
        yield c.fact(Motif.STOP_KEEP_GUARD if needs_guard else Motif.STOP_WITH, stopper)
    elif c.cause.way is Way.LOSING and is_kept:
        yield c.fact(Motif.STOP_HOLD_POINTS)
    elif c.cause.way is Way.LOSING and c.card not in c.blamed:
        yield c.fact(Motif.STOP_THROW, stopper)
    yield c.fact(Motif.STOP_ODDS)


def _is_only_stopper(c: Comparison) -> bool:
    if (runner := c.moon_runner) is None:
        return False
    without = tuple(card for card in c.view.hand if card != c.other)
    return _stoppers(c, runner, c.left) == (c.other,) and not _stoppers(c, runner, without)


def _stoppers(c: Comparison, runner: int, hand: Cards) -> Cards:
    """Return each top card that can outlast the runner's higher cards and then beat a lower one."""
    found = []
    for held in filter(None, (in_suit(hand, suit) for suit in Suit)):
        theirs = [card for card in c.out_in(held[-1].suit) if runner in c.holders(card)]
        higher = sum(card > held[-1] for card in theirs)
        if higher < min(len(theirs), len(held)):
            found.append(held[-1])
    return tuple(found)
