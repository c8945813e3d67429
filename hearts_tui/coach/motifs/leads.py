"""Why one lead is better than another: what it does, and what is wrong with the other."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import HIGH, LOW, Comparison
from hearts_tui.coach.motifs import risks
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Suit


def merits(c: Comparison) -> Iterator[Fact]:
    yield from _of_spades(c)
    yield from risks.emptying(c)
    out, height = len(c.out_in(c.card.suit)), c.height(c.card)
    is_higher, is_heart = height > c.height(c.other), c.card in c.rules.penalty_cards
    if c.is_exit(c.card):
        yield c.fact(Motif.EXIT_SURE)
    elif is_heart and c.card.suit is Suit.HEARTS and c.all_may_follow(c.card):
        if c.queen_out and c.queen in c.feared:
            yield c.fact(Motif.COUNT_HEARTS_ARE_CHEAP, number=out)
        elif height > LOW and not c.all_may_follow(c.other):
            yield c.fact(Motif.COUNT_ALL_FOLLOW, number=out)
    elif c.all_may_follow(c.card) and not (is_heart or c.catches(c.card)):
        if is_higher and height > LOW and not (c.queen_out and c.card in c.guards):
            yield c.fact(Motif.SPEND_EARLY, number=out)
        elif not c.all_may_follow(c.other):
            yield c.fact(Motif.COUNT_ALL_FOLLOW, number=out)
    if is_higher and height <= LOW:
        yield c.fact(Motif.EXIT_LOW_ENOUGH, number=len(c.higher(c.card)))
    elif is_higher and c.queen and not c.queen_out and not is_heart and c.higher(c.other):
        yield risks.cheap_while_no_queen(c)
    if c.higher(c.card) and c.lower(c.card) and c.card in c.blamed and c.card != c.queen:
        yield c.fact(Motif.SPEND_WHILE_COVERED, number=len(c.higher(c.card)))
    if c.higher(c.card) and c.lower(c.card) and height < c.height(c.other):
        yield c.fact(Motif.EXIT_LIKELIER, number=len(c.higher(c.card)))


def _of_spades(c: Comparison) -> Iterator[Fact]:
    if c.card == c.queen and c.is_exit(c.card) and not c.rules.partners:
        yield c.fact(Motif.COUNT_QUEEN_LEAD, c.higher(c.card))
    if not (c.queen_out and c.card in c.guards):
        return
    is_partners = set(c.holders(QUEEN_OF_SPADES)) <= set(c.side)
    if len(c.out_in(Suit.SPADES)) == 1 and not is_partners:
        yield c.fact(Motif.SMOKE_LAST)
    elif is_partners or (c.catchers and len(c.guards) < risks.ENOUGH_GUARDS):
        yield c.fact(Motif.SMOKE_SAFE)
    else:
        if (holder := c.queen_passed_to) is not None:
            yield c.fact(Motif.SMOKE_PASSED, seat=holder)
        yield c.fact(Motif.SMOKE_OUT)


def flaws(c: Comparison) -> Iterator[Fact]:
    yield from risks.of_winning(c)
    yield from risks.of_losing_a_guard(c)
    yield from risks.of_losing_the_last_exit(c)
    mine, theirs = c.height(c.card), c.height(c.other)
    if c.is_exit(c.other) and len(c.left) > 1:
        yield c.fact(Motif.EXIT_KEEP)
    elif theirs >= HIGH and theirs > mine:
        yield c.fact(Motif.EXIT_HIGH_LEAD)
    elif c.higher(c.other) and theirs < min(mine, 0.5) and not c.under(c.other):
        yield c.fact(Motif.EXIT_KEEP_LOWER)
