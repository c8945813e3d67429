"""Why one discard is better than another: its danger, and the other's use or safety."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import HIGH, LOW, Comparison
from hearts_tui.coach.motifs import risks
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.rules.cards import Card, Suit, in_suit


def _cover(c: Comparison, card: Card) -> int:
    """Return how many low cards the seat can play before it must play this one."""
    return sum(c.height(low) < HIGH for low in c.under(card))


def merits(c: Comparison) -> Iterator[Fact]:
    card, height = c.card, c.height(c.card)
    if card == c.queen:
        if c.opponent_wins:
            yield c.fact(Motif.DISCARD_QUEEN, number=c.cost(card))
        return
    if c.catches(card):
        yield c.fact(Motif.DISCARD_CATCHER, number=len(c.guards))
    yield from risks.emptying(c)
    if card.suit is c.other.suit:
        if height > c.height(c.other):
            yield c.fact(Motif.DISCARD_HIGHER)
    elif card.suit is Suit.HEARTS and c.cost(card) > 0 and height >= 0.5:
        yield c.fact(Motif.DISCARD_HIGH_HEART)
    elif height > LOW and _cover(c, card) < min(_cover(c, c.other), 2):
        yield c.fact(Motif.DISCARD_BARE, number=_cover(c, card))
    elif height > c.height(c.other):
        yield c.fact(Motif.DISCARD_HIGH)
    elif height >= HIGH and (out := len(c.out_in(card.suit))) > len(c.out_in(c.other.suit)) + 1:
        yield c.fact(Motif.COUNT_LIVE_SUIT, number=out)


def flaws(c: Comparison) -> Iterator[Fact]:
    other, height = c.other, c.height(c.other)
    yield from risks.of_losing_a_guard(c)
    yield from risks.of_losing_the_last_exit(c)
    if other == c.queen:
        return
    if not c.out_in(other.suit):
        if c.lower(c.card):
            yield c.fact(Motif.COUNT_HARMLESS)
    elif other.suit is c.card.suit:
        return
    elif height <= LOW and height <= c.height(c.card):
        above = [card for card in in_suit(c.left, other.suit) if c.height(card) >= HIGH]
        if above and _cover(c, above[0]) == 1:
            yield c.fact(Motif.EXIT_COVER, (above[0],))
        elif c.is_exit(other) and len(c.left) > 1:
            yield c.fact(Motif.EXIT_KEEP)
        elif other.suit is Suit.HEARTS and c.cost(other) == 1:
            yield c.fact(Motif.DISCARD_LOW_HEART)
        elif height < c.height(c.card) and not c.under(other):
            yield c.fact(Motif.EXIT_KEEP_LOWER)
    elif _cover(c, other) > _cover(c, c.card) and not c.catches(other):
        yield c.fact(Motif.DISCARD_COVERED, number=len(c.under(other)))
