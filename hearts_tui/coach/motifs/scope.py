"""Which gap in penalty cards each motif explains. A motif is never said of any other."""

from collections.abc import Sequence

from hearts_tui.coach.analysis import Part
from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.reasons import Fact, Idea, Motif

M = Motif

ABOUT_THE_QUEEN = {
    *(M.SPADES_PASS_QUEEN, M.SPADES_PASS_CATCHER, M.GUARD_PASS_QUEEN_STAYS),
    *(M.SPADES_PASS_CATCHER_STAYS, M.SPADES_PASS_KEEP_LOW),
    *(M.DUCK_QUEEN, M.DISCARD_QUEEN, M.DISCARD_CATCHER, M.SPEND_CATCHER, M.SPEND_CATCHER_PASSED),
    *(M.GUARD_QUEEN_WOULD_WIN, M.GUARD_QUEEN, M.GUARD_CATCHER),
    *(M.SMOKE_LAST, M.SMOKE_PASSED, M.SMOKE_OUT, M.SMOKE_SAFE, M.VOID_FOR_DANGER, M.VOID_SHORTEN),
    *(M.COUNT_QUEEN_LEAD, M.COUNT_QUEEN_UNDER, M.COUNT_HEARTS_ARE_CHEAP),
    *(M.COUNT_PASSED_QUEEN_UNDER, M.COUNT_PASSED_QUEEN_THROWN),
}
ABOUT_HEARTS = {M.DISCARD_HIGH_HEART}
"""Motifs about one part. The rest are about winning a trick, which may hold either."""

ABOUT_THIS_TRICK = {
    *(M.DUCK_POINTS, M.DUCK_UNDER, M.DUCK_RISK, M.GUARD_QUEEN_WOULD_WIN, M.SMOKE_SAFE),
    *(M.COUNT_QUEEN_UNDER, M.COUNT_PASSED_QUEEN_UNDER, M.COUNT_PASSED_QUEEN_THROWN),
    *(M.COUNT_DEAD_SUIT, M.COUNT_VOID, M.COUNT_FEW_LEFT, M.COUNT_ALL_FOLLOW),
    *(M.COUNT_HEARTS_ARE_CHEAP, M.HOUSE_SPARE_PARTNER),
}
ABOUT_ANY_TRICK = {M.EXIT_SURE, M.EXIT_LIKELIER, M.SMOKE_LAST, M.SMOKE_OUT}
"""The motifs that are in neither of those two sets are about later tricks."""

ABOUT_THE_CARD_KEPT = {
    *(M.DUCK_QUEEN, M.DUCK_HIGH, M.COUNT_QUEEN_LEAD, M.COUNT_LIVE_SUIT, M.EXIT_LOW_ENOUGH),
    *(M.DISCARD_QUEEN, M.DISCARD_CATCHER, M.DISCARD_HIGHER, M.DISCARD_HIGH_HEART),
    *(M.DISCARD_BARE, M.DISCARD_HIGH),
    *(motif for motif in M if motif.idea is Idea.SPEND and motif is not M.SPEND_FOR_THE_LEAD),
}
"""These say that the good card would win a later trick if the bad one were played instead.

They also fit if the trick falls to another card of its suit, or for want of the lower card.
"""
ABOUT_THE_CARDS_NAMED = {
    *(M.VOID_FOR_DANGER, M.VOID_EMPTY, M.VOID_SHORTEN, M.GUARD_CATCHER, M.EXIT_COVER),
}

NAME_THE_PART = {
    *(M.DUCK_POINTS, M.DUCK_RISK, M.COUNT_DEAD_SUIT, M.COUNT_VOID, M.COUNT_FEW_LEFT),
    *(M.HOUSE_SPARE_PARTNER, M.DISCARD_PASS_HIGH),
    *(motif for motif in M if motif.name.startswith("COST")),
}
"""These name the part of the gap themselves, whichever it is."""


def fits_the_part(fact: Fact) -> bool:
    if fact.motif in ABOUT_THE_QUEEN:
        return Part.QUEEN in fact.parts
    return fact.motif not in ABOUT_HEARTS or fact.parts == (Part.HEARTS,)


def names_the_part(fact: Fact) -> bool:
    is_about_one = fact.motif in ABOUT_THE_QUEEN | ABOUT_HEARTS
    return fact.motif in NAME_THE_PART or (is_about_one and len(fact.parts) == 1)


def fits(c: Comparison, fact: Fact) -> bool:
    """Return whether a fact is about the part, the trick and the card that the cause names."""
    motif = fact.motif
    if motif not in ABOUT_ANY_TRICK and (motif in ABOUT_THIS_TRICK) != c.is_now:
        return False
    if c.blamed and motif in ABOUT_THE_CARD_KEPT and c.card not in c.blamed:
        is_of_the_suit = c.card.suit in (c.other.suit, c.blamed[0].suit)
        if motif in ABOUT_THE_QUEEN or not is_of_the_suit:
            return False
    is_to_be_spent = c.card in c.blamed or c.height(c.card) > 0.5
    if motif.idea is Idea.SPEND and motif in ABOUT_THE_CARD_KEPT and not is_to_be_spent:
        return False
    if c.blamed and motif in ABOUT_THE_CARDS_NAMED and {*fact.cards}.isdisjoint(c.blamed):
        return False
    return fits_the_part(fact)


def cost(c: Comparison, said: Sequence[Fact]) -> Fact:
    """Return the fact that only says what the bad card costs, and through which card or trick."""
    if any(fact.motif in ABOUT_THE_QUEEN for fact in said):
        return c.fact(M.COST_HEARTS_TOO)
    if c.is_now:
        return c.fact(M.COST_NOW)
    if c.queen in c.blamed and c.queen in c.feared:
        return c.fact(M.COST_OWN_QUEEN)
    if c.card in c.blamed and not (c.card.suit is c.other.suit and c.card < c.other):
        is_risky = c.follows and c.tops(c.card) and c.queen_behind and not c.is_free_trick
        is_called_safe = c.card in c.guards or any(fact.motif.idea is Idea.SPEND for fact in said)
        return c.fact(M.COST_KEPT_RISKS_MORE if is_risky and not is_called_safe else M.COST_KEPT)
    if c.blamed and c.blamed[0].suit is c.card.suit is not c.other.suit:
        return c.fact(M.COST_SUIT)
    if c.blamed and c.other not in c.blamed:
        return c.fact(M.COST_CARD, c.blamed[-1:])
    return c.fact(M.COST_LATER)
