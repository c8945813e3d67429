"""Why one card of the suit led is better than another: to duck or to win, and with which."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.motifs import risks
from hearts_tui.coach.reasons import Fact, Motif


def merits(c: Comparison) -> Iterator[Fact]:
    if c.loses(c.card):
        yield from _of_ducking(c)
    elif c.card > c.other and c.card != c.queen and not c.may_take_no_trick:
        yield from _of_spending(c)
    elif c.card < c.other and c.behind and c.height(c.card) < c.height(c.other):
        higher = [card for card in c.higher(c.card) if {*c.holders(card)} & {*c.behind}]
        if higher and c.is_free_trick:
            yield c.fact(Motif.EXIT_FIRST_LEAD)
        elif higher and c.other != c.queen:
            yield c.fact(Motif.EXIT_LIKELIER, number=len(c.higher(c.card)))


def _of_ducking(c: Comparison) -> Iterator[Fact]:
    if c.card == c.queen and c.opponent_wins:
        yield c.fact(Motif.DUCK_QUEEN, c.best)
    elif c.loses(c.other):
        if c.height(c.card) > c.height(c.other):
            yield c.fact(Motif.DUCK_HIGH, c.best)
    elif c.other == c.queen:
        return
    elif (cost := c.cost(*c.on_table, c.other)) > 0 and {*c.feared} & {*c.on_table, c.other}:
        if c.opponent_wins:
            yield c.fact(Motif.DUCK_POINTS, c.best, number=cost)
    elif c.points_out:
        is_safe = not c.behind or c.is_free_trick
        is_later = is_safe or not c.is_now
        yield c.fact(Motif.EXIT_STAY_OFF_LEAD if is_later else Motif.DUCK_UNDER, c.best)


def _of_spending(c: Comparison) -> Iterator[Fact]:
    """Yield the facts for a good card that is the higher of the two, and tops the trick."""
    cost = c.cost(*c.on_table, c.card)
    if c.height(c.card) <= c.height(c.other):
        if cost <= 0 and c.loses(c.other):
            yield c.fact(Motif.SPEND_FOR_THE_LEAD)
        return
    if c.catches(c.card) and not c.catches(c.other) and not c.queen_behind:
        holder = c.queen_passed_to if c.behind else None
        motif = Motif.SPEND_CATCHER if holder is None else Motif.SPEND_CATCHER_PASSED
        yield c.fact(motif, seat=holder)
    elif cost <= 0 and not c.behind:
        yield c.fact(Motif.SPEND_LAST)
    elif cost <= 0 and c.is_free_trick:
        yield c.fact(Motif.SPEND_FIRST)
    elif c.tops(c.other) and (cost > 0 or not c.all_may_follow(c.card)):
        if not c.behind or c.height(c.other) >= 1 / 3:
            yield c.fact(Motif.SPEND_ANYWAY, number=len(c.behind))
    elif 0 < cost <= c.rules.moon_points / 4:
        yield c.fact(Motif.SPEND_CHEAP_POINTS, number=cost)
    elif cost <= 0 and not c.catches(c.card):
        yield _of_an_open_trick(c)


def _of_an_open_trick(c: Comparison) -> Fact:
    """Return the fact for topping a trick that has no points yet, with others still to play."""
    if c.queen and (not c.queen_behind or c.card in c.guards):
        return risks.cheap_while_no_queen(c)
    if c.all_may_follow(c.card):
        return c.fact(Motif.SPEND_EARLY, number=len(c.out_in(c.card.suit)))
    return c.fact(Motif.SPEND_LOW_RISK)


def flaws(c: Comparison) -> Iterator[Fact]:
    if c.loses(c.card):
        yield from risks.of_winning(c)
        if c.tops(c.other) and c.behind and {*c.feared} & {*c.out} and not c.is_free_trick:
            yield c.fact(Motif.DUCK_RISK)
    else:
        about_queen = Motif.COUNT_QUEEN_UNDER, Motif.COUNT_PASSED_QUEEN_UNDER
        grave = Motif.GUARD_QUEEN_WOULD_WIN, *about_queen
        yield from (fact for fact in risks.of_winning(c) if fact.motif in grave)
    if c.card > c.other and c.tops(c.card) and c.height(c.card) > c.height(c.other):
        yield from risks.of_losing_the_last_exit(c)
        if not c.under(c.other):
            yield c.fact(Motif.EXIT_KEEP_LOWER)
