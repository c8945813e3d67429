"""Facts that more than one kind of move shares."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import HIGH, LOW, Comparison
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.rules.cards import Card, Suit, in_suit

ENOUGH_GUARDS = 3


def cheap_while_no_queen(c: Comparison) -> Fact:
    """Return the fact that says why the queen cannot be dropped on the good card."""
    if c.queen in c.left:
        return c.fact(Motif.SPEND_QUEEN_HELD)
    if (holder := c.queen_passed_to) is not None and holder not in c.behind:
        return c.fact(Motif.SPEND_QUEEN_PASSED, seat=holder)
    is_gone = not (c.queen_out or c.queen in (c.card, *c.on_table))
    return c.fact(Motif.SPEND_QUEEN_GONE if is_gone else Motif.SPEND_NO_QUEEN)


def of_winning(c: Comparison) -> Iterator[Fact]:
    """Yield what could fall on the other card, were it to win this trick."""
    if c.loses(c.other):
        return
    if c.other == c.queen:
        higher = tuple(k for k in c.higher(c.other) if {*c.holders(k)} & {*c.behind})
        yield c.fact(Motif.GUARD_QUEEN_WOULD_WIN, higher, number=c.cost(c.other))
    if {*c.feared}.isdisjoint(c.out) or c.is_free_trick:
        return
    holder, voids, out = c.queen_passed_to, c.voids_behind(c.other), len(c.out_in(c.other.suit))
    if c.catches(c.other) and c.queen_behind:
        is_known = holder is not None
        motif = Motif.COUNT_PASSED_QUEEN_UNDER if is_known else Motif.COUNT_QUEEN_UNDER
        yield c.fact(motif, seat=holder)
    if c.behind and not out:
        yield c.fact(Motif.COUNT_DEAD_SUIT)
    elif holder in voids and c.queen in c.feared:
        yield c.fact(Motif.COUNT_PASSED_QUEEN_THROWN, seat=holder)
    elif throwers := [seat for seat in voids if _may_hold_points(c, seat)]:
        yield c.fact(Motif.COUNT_VOID, seat=max(throwers, key=lambda seat: seat in c.queen_behind))
    elif c.behind and not voids and out <= len(c.others) + c.leads:
        is_safer = c.loses(c.card) or len(c.out_in(c.card.suit)) > out + 1
        if is_safer and any(card.suit is not c.other.suit for card in c.feared):
            yield c.fact(Motif.COUNT_FEW_LEFT, number=out)


def _may_hold_points(c: Comparison, seat: int) -> bool:
    return any(seat in c.holders(card) for card in c.feared)


def of_losing_a_guard(c: Comparison) -> Iterator[Fact]:
    """Yield a fact if the other card is a low spade that is needed to guard a high one."""
    if c.other not in c.guards or c.card.suit is Suit.SPADES:
        return
    if c.queen in c.left and c.out_in(Suit.SPADES):
        yield c.fact(Motif.GUARD_QUEEN)
    elif c.catchers and len(c.guards) <= ENOUGH_GUARDS:
        yield c.fact(Motif.GUARD_CATCHER, c.catchers)


def of_losing_the_last_exit(c: Comparison) -> Iterator[Fact]:
    if c.is_exit(c.other) and sum(map(c.is_exit, c.view.hand)) == 1 and len(c.left) > 1:
        yield c.fact(Motif.EXIT_KEEP_ONLY)


def emptying(c: Comparison) -> Iterator[Fact]:
    """Yield a fact if the good card empties its suit, or nearly, so a bad card can be thrown."""
    suit = c.card.suit
    is_led_again = len(c.out_in(suit)) > (len(c.others) - 1 if c.leads else 1) and len(c.left) > 1
    tops = (in_suit(c.left, other)[-1:] for other in Suit if other is not suit)
    kept = [card for top in tops for card in top if c.lower(card)]
    if suit is c.other.suit or not is_led_again or not (kept or c.queen in c.left):
        return

    def danger(card: Card) -> tuple[bool, float, Card]:
        return c.catches(card), c.height(card) / (1 + len(c.under(card)) / 4), card

    worst = c.queen if c.queen and c.queen in c.left else max(kept, key=danger)
    worst = c.cause.card or worst
    is_grave = worst == c.queen or c.catches(worst)
    mine, theirs = len(in_suit(c.left, suit)), len(in_suit(c.left, c.other.suit)) - 1
    if worst.suit is suit or not (is_grave or c.height(worst) >= (LOW if c.blamed else HIGH)):
        return
    if mine == 0 and is_grave:
        yield c.fact(Motif.VOID_FOR_DANGER, (worst,))
    elif mine == 0 and not (c.leads and c.is_exit(c.card)):
        yield c.fact(Motif.VOID_EMPTY, (worst,))
    elif is_grave and 0 < mine <= 2 and len(c.guards) <= ENOUGH_GUARDS:
        is_shorter = theirs > mine or c.other in c.guards
        if is_shorter and len(c.out_in(suit)) > 2 * mine + 1:
            yield c.fact(Motif.VOID_SHORTEN, (worst,), number=mine)
