"""Playing to the score: who should get the points, and who must not."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Cards
from hearts_tui.rules.scoring import ends_game, places, points, totals_after


def facts(c: Comparison) -> Iterator[Fact]:
    """Yield the facts about the rival whose score the cause names."""
    if (rival := c.cause.seat) is None:
        return
    is_winning = c.trick is not None and c.trick.winner in c.rules.side(rival)
    if c.trick and is_winning and not (c.behind and c.is_exit(c.trick.best)):
        yield from _at_the_end(c, c.trick.winner)
    holders = c.holders(QUEEN_OF_SPADES) if c.queen and c.leads else ()
    would_smoke = len(holders) == 1 and c.other in c.guards and c.card not in c.guards
    if would_smoke and _place_if_over(c, holders[0], (QUEEN_OF_SPADES,)) > 1:
        yield c.fact(Motif.AIM_SHELTER, seat=holders[0])
    if c.cause.points > 0:
        if is_winning and c.loses(c.card) and c.cost(c.card) > max(c.cost(c.other), 0):
            yield c.fact(Motif.AIM_DROP, seat=rival)
        elif c.opponent_wins and not is_winning and c.other == c.queen and c.loses(c.other):
            yield c.fact(Motif.AIM_WAIT, seat=rival)
        if holders == (rival,) and c.card in c.guards and c.other not in c.guards:
            yield c.fact(Motif.AIM_SMOKE, seat=rival)
    yield c.fact(Motif.AIM_ODDS, seat=rival, number=c.cause.points)


def _at_the_end(c: Comparison, taker: int) -> Iterator[Fact]:
    tricks = ((*c.on_table, card) if c.loses(card) else () for card in (c.card, c.other))
    with_card, with_other = (_place_if_over(c, taker, cards) for cards in tricks)
    if with_other > 1 and not with_card:
        yield c.fact(Motif.AIM_SHIELD if c.tops(c.card) else Motif.AIM_SPARE, seat=taker)
    elif with_card == 1 and not with_other:
        yield c.fact(Motif.AIM_FINISH, seat=taker)


def _place_if_over(c: Comparison, taker: int, cards: Cards) -> int:
    """Return this seat's place if the game ends by that seat's taking the cards, or else 0."""
    view, rules, taken = c.view, c.rules, c.view.points
    cost = points(rules, taker, cards)
    more = tuple(so_far + cost * (s in rules.side(taker)) for s, so_far in enumerate(taken))
    before, after = (totals_after(rules, view.scores, scores) for scores in (taken, more))
    ends_now = ends_game(rules, after, view.number) and not ends_game(rules, before, view.number)
    return places(after)[view.seat] if ends_now else 0
