"""The twelve ideas. Each is one function, which gives its reasons for one move over another.

Hints, the review, lessons, puzzles and statistics all come here. No reason holds both ways round.
"""

from collections.abc import Callable, Iterator
from itertools import product

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.big_ideas import aim, shoot, stop
from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.reasons import Idea, Point, Reason
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Suit, in_suit
from hearts_tui.rules.scoring import NO_TRICKS_BONUS
from hearts_tui.rules.view import SeatView

ENOUGH_GUARDS = 4
HIGH, LOW = 0.6, 0.34
"""The shares of the cards still out in its suit that a high card beats, and a low one."""


def duck(c: Comparison) -> Iterator[Reason]:
    if not c.follows:
        return
    if c.loses(c.card) and c.loses(c.other):
        if c.card == c.queen and c.opponent_wins:
            yield c.reason(Point.QUEEN_UNDER, cards=c.best)
        elif c.height(c.card) > c.height(c.other):
            yield c.reason(Point.DUCK_HIGH, *c.standing(c.card), cards=c.best)
    elif c.loses(c.card):
        if c.card == c.queen and c.opponent_wins:
            yield c.reason(Point.QUEEN_UNDER, cards=c.best)
        if (cost := c.cost(*c.on_table, c.other)) > 0 and c.opponent_wins:
            yield c.reason(Point.DUCK_POINTS, cost, cards=c.best)
        elif c.behind and c.points_out and not c.is_free_trick and cost <= 0:
            yield c.reason(Point.DUCK, len(c.behind), cards=c.best)
    if c.catches(c.other) and c.tops(c.other) and c.card in c.guards and c.queen_behind:
        yield c.reason(Point.QUEEN_BEHIND)


def spend(c: Comparison) -> Iterator[Reason]:
    if not c.tops(c.card) or c.height(c.card) <= c.height(c.other) or c.may_take_no_trick:
        return
    cost = c.cost(*c.on_table, c.card)
    if cost > 0:
        if c.follows and not c.behind and c.tops(c.other) and c.cost(c.card) <= c.cost(c.other):
            yield c.reason(Point.SPEND_ANYWAY)
    elif c.catches(c.card):
        if not c.queen_behind:
            yield c.reason(Point.SPEND_CATCHER)
    elif not c.behind:
        yield c.reason(Point.SPEND_LAST)
    elif c.is_free_trick:
        yield c.reason(Point.SPEND_FIRST)
    elif (out := len(c.out_in(c.card.suit))) > 2 * len(c.behind):
        all_follow = not any(c.card.suit in c.voids[seat] for seat in c.behind)
        if all_follow and c.height(c.card) > LOW and c.card not in c.guards:
            yield c.reason(Point.SPEND_EARLY, out)


def discard(c: Comparison) -> Iterator[Reason]:
    if not c.sheds:
        return
    if not c.passes and c.spares_queen:
        if c.card == c.queen and c.opponent_wins:
            yield c.reason(Point.THROW_QUEEN, c.cost(c.card), cards=c.guards)
        if c.catches(c.card) and not c.catches(c.other):
            yield c.reason(Point.THROW_CATCHER, cards=c.guards)
    if (gap := c.height(c.card) - c.height(c.other)) > 0 and c.out_in(c.other.suit):
        point = Point.SHED_HIGH if c.height(c.card) >= HIGH and gap > LOW else Point.SHED_HIGHER
        if c.card not in c.guards or c.other in c.guards or not c.queen_out:
            yield c.reason(point, *c.standing(c.card), *c.standing(c.other))


def spades(c: Comparison) -> Iterator[Reason]:
    if not c.spares_queen:
        return
    if c.passes and len(c.guards) < ENOUGH_GUARDS:
        if c.card == c.queen:
            yield c.reason(Point.PASS_QUEEN, cards=c.guards)
        elif c.catches(c.card) and not c.catches(c.other):
            yield c.reason(Point.PASS_CATCHER, cards=c.guards)
    if c.other in c.guards and c.card.suit is not Suit.SPADES and c.queen not in c.left:
        if kept := tuple(card for card in c.catchers if card not in c.bad.cards):
            yield c.reason(Point.GUARD_CATCHER, len(c.guards), cards=kept)
        elif c.passes and c.queen:
            yield c.reason(Point.KEEP_LOW_SPADE)


def void(c: Comparison) -> Iterator[Reason]:
    suit, is_last_chance = c.card.suit, len(c.left) < 3 + 3 * c.passes
    if c.follows or suit is c.other.suit or not c.out_in(suit) or is_last_chance:
        return
    if suit is Suit.SPADES and c.queen_out and (c.length(c.card) > 1 or not c.trick):
        return  # low spades are shelter, and high ones have a reason of their own
    after_bad = [card for card in c.view.hand if card not in c.bad.cards]
    mine, theirs = len(in_suit(c.left, suit)), len(in_suit(after_bad, c.other.suit))
    if mine == 0 < theirs:
        kept = [card for card in c.left if card not in c.bad.cards]
        worst = max(kept, key=lambda card: (card == c.queen, c.catches(card), c.height(card), card))
        if worst == c.queen or c.catches(worst):
            yield c.reason(Point.EMPTY_FOR_DANGER, cards=(worst,))
        elif c.height(worst) > LOW:
            yield c.reason(Point.EMPTY, cards=(worst,))
    elif 0 < mine < min(theirs, 3):
        yield c.reason(Point.SHORTEN, mine, theirs)


def smoke(c: Comparison) -> Iterator[Reason]:
    if not (c.leads and c.queen_out and c.card in c.guards and c.other not in c.guards):
        return
    is_partners = set(c.holders(QUEEN_OF_SPADES)) <= set(c.side)
    if c.spares_queen and not c.catchers and not is_partners:
        out = len(c.out_in(Suit.SPADES))
        yield c.reason(Point.SMOKE if out > 1 else Point.SMOKE_LAST, out)


def guard(c: Comparison) -> Iterator[Reason]:
    if c.queen not in c.left or not c.spares_queen:
        return
    if c.other == c.queen:
        if c.tops(c.other) and not c.loses(c.other):
            higher = [k for k in c.higher(c.other) if {*c.holders(k)} & {*c.behind}]
            yield c.reason(Point.QUEEN_WOULD_WIN, c.cost(c.other), cards=tuple(higher))
        elif c.sheds and len(c.guards) >= ENOUGH_GUARDS - 1 and c.card not in c.guards:
            yield c.reason(Point.KEEP_GUARDED_QUEEN, len(c.guards))
    elif c.other in c.guards and c.card.suit is not Suit.SPADES and c.out_in(Suit.SPADES):
        yield c.reason(Point.GUARD_QUEEN, len(c.guards))


def lose_the_lead(c: Comparison) -> Iterator[Reason]:
    if c.leads and c.card == c.queen and c.is_exit(c.card) and not c.rules.partners:
        yield c.reason(Point.QUEEN_LEAD, c.cost(c.card), cards=c.higher(c.card))
    if c.leads and c.is_exit(c.card) and not c.is_exit(c.other):
        yield c.reason(Point.SURE_LOSER, *c.standing(c.other))
    if c.leads and c.height(c.card) < c.height(c.other):
        yield c.reason(Point.LIKELIER_LOSER, *c.standing(c.card), *c.standing(c.other))
    if c.is_exit(c.other) and not c.is_exit(c.card) and len(c.left) > 1:
        yield c.reason(Point.KEEP_EXIT)
    is_low = c.higher(c.other) and c.height(c.other) <= LOW
    if c.sheds and is_low and c.height(c.card) > c.height(c.other):
        above = tuple(card for card in in_suit(c.left, c.other.suit) if c.height(card) >= HIGH)
        if above:
            yield c.reason(Point.KEEP_LOW, cards=above[-1:])
    wins_for_nothing = c.follows and not c.behind and c.tops(c.other) and c.loses(c.card)
    if wins_for_nothing and c.points_out:
        yield c.reason(Point.STAY_OFF_LEAD, cards=c.best)


def count(c: Comparison) -> Iterator[Reason]:
    suit, out = c.other.suit, len(c.out_in(c.other.suit))
    if c.sheds and not out and c.lower(c.card):
        yield c.reason(Point.HARMLESS, *c.standing(c.card))
    if not c.tops(c.other) or c.loses(c.other) or not c.points_out or c.is_free_trick:
        return
    if c.leads and not out and c.higher(c.card):
        yield c.reason(Point.DEAD_SUIT)
    if c.leads and c.catches(c.other) and not c.catches(c.card) and c.spares_queen:
        yield c.reason(Point.LEAD_CATCHER)
    if (seat := c.void_behind(c.other)) is not None:
        is_safer = suit is not c.card.suit and c.void_behind(c.card) is None
        if is_safer or (c.trick and c.loses(c.card)):
            yield c.reason(Point.VOID_BEHIND, seat=seat)
    elif 0 < out <= len(c.behind) and (c.loses(c.card) or len(c.out_in(c.card.suit)) > out + 1):
        yield c.reason(Point.FEW_LEFT, out)
    if c.follows and c.tops(c.card) and c.behind and c.height(c.card) < c.height(c.other):
        yield c.reason(Point.LIKELIER_LOSER, *c.standing(c.card), *c.standing(c.other))


def house_rules(c: Comparison) -> Iterator[Reason]:
    """Bonuses and partners: these have no lesson."""
    prizes = tuple(card for card in (*c.on_table, c.card) if c.cost(card) < 0)
    if prizes and c.follows and c.tops(c.card) and c.loses(c.other):
        yield c.reason(Point.TAKE_BONUS, -c.cost(*prizes), cards=prizes)
    if c.cost(c.other) < 0 <= c.cost(c.card) and (c.higher(c.other) or not c.tops(c.other)):
        yield c.reason(Point.KEEP_BONUS, -c.cost(c.other))
    ducks = c.loses(c.card) and c.tops(c.other) and c.opponent_wins
    if ducks and c.may_take_no_trick and c.cost(*c.on_table, c.other) == 0:
        yield c.reason(Point.NO_TRICKS, -NO_TRICKS_BONUS)
    partner_wins = c.trick and not c.opponent_wins and c.loses(c.other)
    if c.trick and partner_wins and c.cost(c.other) > max(c.cost(c.card), 0):
        yield c.reason(Point.SPARE_PARTNER, c.cost(c.other), seat=c.trick.winner)


IDEAS: dict[Idea | None, Callable[[Comparison], Iterator[Reason]]] = {
    Idea.DUCK: duck,
    Idea.SPEND: spend,
    Idea.DISCARD: discard,
    Idea.SPADES: spades,
    Idea.VOID: void,
    Idea.SMOKE: smoke,
    Idea.GUARD: guard,
    Idea.EXIT: lose_the_lead,
    Idea.COUNT: count,
    Idea.STOP: stop,
    Idea.SHOOT: shoot,
    Idea.AIM: aim,
    None: house_rules,
}


def reasons(view: SeatView, good: Choice, bad: Choice) -> list[Reason]:
    """All that speaks for the good move against the bad one, the most telling first."""
    cards = [card for card in reversed(good.cards) if card not in bad.cards]
    others = [card for card in bad.cards if card not in good.cards]
    cards.sort(key=lambda card: -card.rank)
    others.sort(key=lambda card: card.rank)
    pairs = [Comparison(view, good, bad, *pair) for pair in product(cards, others)]
    found = (r._replace(idea=idea) for c in pairs for idea, find in IDEAS.items() for r in find(c))
    return sorted(found, key=lambda reason: reason.point)


def explain(view: SeatView, good: Choice, bad: Choice) -> Reason | None:
    return next(iter(reasons(view, good, bad)), None)


def idea_of(view: SeatView, good: Choice, bad: Choice) -> Idea | None:
    return reason.idea if (reason := explain(view, good, bad)) else None
