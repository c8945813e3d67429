"""Playing to the score: who should get the points, and who must not."""

from collections.abc import Iterator

from hearts_tui.coach.comparison import Comparison, first_place
from hearts_tui.coach.reasons import Fact, Motif
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card
from hearts_tui.rules.scoring import ends_game, places, points, totals_after

AIMED = 3.0
"""A move counts as aimed at first place if it gives that seat this many more points."""


def facts(c: Comparison) -> Iterator[Fact]:
    yield from _at_the_end(c)
    aimed = AIMED * stakes_of(c.rules).scale
    if (leader := first_place(c.view)) is None or c.good.leader - c.bad.leader < aimed:
        return
    if c.bad.game <= c.good.game:  # the leader's points do nothing for this seat's game
        return
    total, leaders = c.view.scores[leader], c.rules.side(leader)
    if c.trick and c.trick.winner in leaders and c.loses(c.card):
        if c.cost(c.card) > max(c.cost(c.other), 0):
            yield c.fact(Motif.AIM_DROP, seat=c.trick.winner, number=total)
    elif c.opponent_wins and c.other == c.queen and c.loses(c.other):
        yield c.fact(Motif.AIM_WAIT, seat=leader, number=total)
    is_smoke = c.leads and c.card in c.guards and c.other not in c.guards
    if is_smoke and c.queen and c.holders(QUEEN_OF_SPADES) == (leader,):
        yield c.fact(Motif.AIM_SMOKE, seat=leader, number=total)


def _at_the_end(c: Comparison) -> Iterator[Fact]:
    if not (c.trick and c.opponent_wins):
        return
    taker = c.trick.winner
    total = c.view.scores[taker] + c.view.points[taker]
    with_card, with_other = (_place_if_over(c, taker, card) for card in (c.card, c.other))
    if with_other > 1 and not with_card:
        motif = Motif.AIM_SHIELD if c.tops(c.card) else Motif.AIM_SPARE
        yield c.fact(motif, seat=taker, number=total)
    elif with_card == 1 and not with_other:
        yield c.fact(Motif.AIM_FINISH, seat=taker, number=total)


def _place_if_over(c: Comparison, taker: int, card: Card) -> int:
    """Return this seat's place if losing the trick with the card ends the game, or else 0."""
    view, rules, taken = c.view, c.rules, c.view.points
    cost = points(rules, taker, (*c.on_table, card)) if c.loses(card) else 0
    more = tuple(so_far + cost * (s in rules.side(taker)) for s, so_far in enumerate(taken))
    before, after = (totals_after(rules, view.scores, scores) for scores in (taken, more))
    ends_now = ends_game(rules, after, view.number) and not ends_game(rules, before, view.number)
    return places(after)[view.seat] if ends_now else 0
