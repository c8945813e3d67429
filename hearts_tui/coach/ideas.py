"""Explains one move against another. Hints, the review, puzzles and statistics all come here."""

from collections.abc import Callable, Iterable, Sequence

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.motifs import discards, follows, house, leads, moons, totals
from hearts_tui.coach.motifs.passes import Passes
from hearts_tui.coach.reasons import Explanation, Fact, Idea, Motif
from hearts_tui.players.levels import choose
from hearts_tui.rules.view import SeatView

_COMPLETE = {
    Motif.DUCK_HIGH,
    Motif.DUCK_QUEEN,
    Motif.DISCARD_HIGHER,
    Motif.DISCARD_QUEEN,
    Motif.SPEND_ANYWAY,
    Motif.SPEND_FOR_THE_LEAD,
    Motif.EXIT_STAY_OFF_LEAD,
}
"""These motifs speak of both cards, and need no second fact."""


def explain(view: SeatView, good: Choice, bad: Choice) -> Explanation:
    """Return the strongest facts for the good move and against the bad one."""
    if view.must_pass:
        return Passes(view, good, bad).difference()
    forth, back = Comparison(view, good, bad), Comparison(view, bad, good)
    overruling = (moons.shooting, moons.stopping, totals.facts, house.facts)
    big = min((fact for find in overruling for fact in find(forth)), default=None)
    if big and big.motif < Motif.STOP_SPLIT:
        return (big,)

    def strongest(find: Callable[[Comparison], Iterable[Fact]]) -> list[Fact]:
        """Return the strongest fact, if any, that is not also true with the cards swapped."""
        shared = {fact.motif for fact in find(back)}
        return sorted(fact for fact in find(forth) if fact.motif not in shared)[:1]

    kind = leads if forth.leads else follows if forth.follows else discards
    facts = strongest(kind.merits)
    if not (facts and (facts[0].motif in _COMPLETE or facts[0].cards == bad.cards)):
        facts = sorted(facts + strongest(kind.flaws))
    return (big, *facts[:1]) if big else tuple(facts or moons.in_case(forth))


def idea_of(view: SeatView, good: Choice, bad: Choice) -> Idea | None:
    return facts[0].motif.idea if (facts := explain(view, good, bad)) else None


def tempting(view: SeatView, choice: Choice, worse: Sequence[Choice]) -> Choice | None:
    """Return the one of the worse moves that a person would most likely make instead.

    If the choice would win the trick, that is the highest duck. Otherwise it is the move of
    `normal`, which plays by rules of thumb, or else of `easy`, or the highest discard; and failing
    those, the nearest in points. A move that the coach can explain is preferred.
    """
    usual = [choose(view, level) for level in ("normal", "easy")]
    if (trick := view.trick) and choice.cards[0].suit is trick.suit:
        ducks = [(card,) for card in view.legal if card < trick.best < choice.cards[0]]
        usual = ducks[-1:] + usual
    elif trick:
        usual += sorted((other.cards for other in worse), key=lambda cards: cards[0].rank)[-1:]
    made = [other for move in usual for other in worse if other.cards == move]
    likely = made + sorted(worse, key=lambda other: other.order)[:2]
    return next((c for c in likely if explain(view, choice, c)), likely[0] if likely else None)


def advise(view: SeatView, choice: Choice, against: Choice | None) -> Explanation:
    """Return the reason for a hint. A pass is explained as a whole, even if no other is worse."""
    if view.must_pass:
        return Passes(view, choice, against or choice).plan()
    return explain(view, choice, against) if against else ()
