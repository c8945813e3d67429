"""Explains one move against another. Hints, the review, puzzles and statistics all come here."""

from collections.abc import Callable, Iterable

from hearts_tui.coach.analysis import PENALTIES, Cause, Choice, Part
from hearts_tui.coach.comparison import Comparison
from hearts_tui.coach.motifs import discards, follows, house, leads, moons, scope, totals
from hearts_tui.coach.motifs.passes import Passes
from hearts_tui.coach.reasons import Explanation, Fact, Idea, Motif
from hearts_tui.rules.cards import Card
from hearts_tui.rules.view import SeatView

Finder = Callable[[Comparison], Iterable[Fact]]
_FINDERS: dict[Part, Finder] = {
    Part.OWN_MOON: moons.shooting,
    Part.OTHER_MOON: moons.stopping,
    Part.STANDING: totals.facts,
    Part.BONUS: house.bonuses,
}
_COMPLETE = {Motif.DUCK_QUEEN, Motif.DISCARD_QUEEN, Motif.DUCK_POINTS, Motif.HOUSE_SPARE_PARTNER}
"""These motifs speak of both cards and of the cost, and need no second fact."""


def explain(view: SeatView, good: Choice, bad: Choice) -> Explanation:
    """Return the facts that tell the cause of the bad move's loss, or none if it has no cause."""
    if not (cause := bad.cause):
        return ()
    if view.must_pass:
        return Passes(view, good.cards, bad.cards, cause).difference()
    if find := _FINDERS.get(cause.part):
        return (min(find(Comparison(view, good.cards[0], bad.cards[0], cause))),)
    return _of_penalties(view, good.cards[0], bad.cards[0], cause)


def _of_penalties(view: SeatView, card: Card, other: Card, cause: Cause) -> Explanation:
    """Return the strongest fact about how the bad card takes more penalty cards, and a second.

    The second names what is taken, unless the first has.
    """
    forth, back = Comparison(view, card, other, cause), Comparison(view, other, card, cause)

    def strongest(find: Finder) -> list[Fact]:
        """Return the strongest fact, if any, that is not also true with the cards swapped."""
        shared = {fact.motif for fact in find(back)}
        found = (fact for fact in find(forth) if fact.motif not in shared)
        return sorted(fact for fact in found if scope.fits(forth, fact))[:1]

    kind = leads if forth.leads else follows if forth.follows else discards
    facts = sorted(
        strongest(house.sparing_a_partner) or strongest(kind.merits) + strongest(kind.flaws)
    )
    if not names_the_cause(tuple(facts)):
        return (*facts[:1], scope.cost(forth, facts[:1]))
    is_complete = facts[0].motif in _COMPLETE and scope.names_the_part(facts[0])
    return tuple(facts[:1] if is_complete else facts)


def names_the_cause(facts: Explanation) -> bool:
    """Return whether the facts say what is lost, and not only how."""
    return any(fact.parts[0] not in PENALTIES or scope.names_the_part(fact) for fact in facts)


def idea_of(view: SeatView, good: Choice, bad: Choice) -> Idea | None:
    return facts[0].motif.idea if (facts := explain(view, good, bad)) else None
