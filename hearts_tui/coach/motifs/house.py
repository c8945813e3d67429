"""Bonuses and partners."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.reasons import Fact, Motif


def bonuses(c: Comparison) -> Iterator[Fact]:
    prizes = tuple(card for card in (*c.on_table, c.card) if c.cost(card) < 0)
    if prizes and c.follows and c.tops(c.card) and c.loses(c.other):
        yield c.fact(Motif.HOUSE_TAKE_BONUS, prizes, number=-c.cost(*prizes))
    if c.cost(c.other) < 0 <= c.cost(c.card) and (c.higher(c.other) or not c.tops(c.other)):
        yield c.fact(Motif.HOUSE_KEEP_BONUS, number=-c.cost(c.other))
    yield c.fact(Motif.COST_BONUS)


def sparing_a_partner(c: Comparison) -> Iterator[Fact]:
    partner_wins = not c.opponent_wins and c.loses(c.other) and c.other in c.feared
    if c.trick and partner_wins and c.cost(c.other) > max(c.cost(c.card), 0):
        yield c.fact(Motif.HOUSE_SPARE_PARTNER, seat=c.trick.winner, number=c.cost(c.other))
