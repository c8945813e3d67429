"""Hints: the best move of a judgement, with the cause of what the most tempting other loses."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.ideas import explain, names_the_cause
from hearts_tui.coach.plans import Decision, Outlook, Plan
from hearts_tui.coach.reasons import Explanation, Motif
from hearts_tui.coach.temptations import in_order_of_temptation, temptations, usual_moves
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

WELL_FOUND = 1.5
"""A move is hard to find if both of the usual moves lose this many points in 26."""
_BARE_FIGURES = {Motif.COST_CARD, Motif.COST_SUIT, Motif.COST_LATER, Motif.COST_HEARTS_TOO}


class Reason(NamedTuple):
    against: Choice
    facts: Explanation


class Hint(NamedTuple):
    """The best choice, and what can be said for it.

    That is its `reasons`; or else that the cards in `level` will all do; or else that it is only
    just ahead of `close`. A card has one reason at most, and a pass two.
    """

    choice: Choice
    outlook: Outlook
    reasons: tuple[Reason, ...] = ()
    level: Cards = ()
    close: Choice | None = None


def hint(view: SeatView, choices: Sequence[Choice], outlook: Outlook) -> Hint:
    best, scale = choices[0], stakes_of(view.rules).scale
    level = [choice for choice in choices if choice.is_level_with(best, scale)]
    worse = [choice for choice in in_order_of_temptation(view, choices) if choice not in level]
    if view.must_pass:
        against = _passes_to_explain(best, worse, outlook.plan)
        if not against and choices[1].is_mistake_beside(best, scale) and choices[1].cause:
            against = [choices[1]]
        return Hint(best, outlook, tuple(Reason(c, explain(view, best, c)) for c in against))
    cards = tuple(sorted(choice.cards[0] for choice in level))
    if not worse:
        return Hint(best, outlook, level=cards)
    rivals = [choice for choice in level if replace(choice, cards=best.cards) != best]
    reason = _reason_for_a_card(view, best, rivals, worse, outlook.at_stake)
    as_good = reason and _as_well_served(view, worse, best, reason)
    if reason and not as_good:
        return Hint(best, outlook, (reason,), cards)
    return (
        Hint(best, outlook, level=cards)
        if rivals
        else Hint(best, outlook, close=as_good or worse[0])
    )


def _reason_for_a_card(
    view: SeatView,
    best: Choice,
    rivals: Sequence[Choice],
    worse: Sequence[Choice],
    at_stake: Choice | None,
) -> Reason | None:
    """Explain the best card against the one that harms the plan, or else a tempting mistake.

    Only what also holds for the `rivals` is said, since they are level with it. Short of a mistake,
    the other card must be a tempting one, and the reason must say how it goes wrong. Nobody needs
    a warning against winning a trick with their own queen, unless that is tempting.
    """
    against = at_stake or worse[0]
    is_mistake = against.is_mistake_beside(best, stakes_of(view.rules).scale)
    is_tempting = against == worse[0] or against.cards in temptations(view, best.cards)
    motifs = [{fact.motif for fact in explain(view, rival, against)} for rival in rivals]
    facts = tuple(f for f in explain(view, best, against) if all(f.motif in m for m in motifs))
    is_telling = any(fact.motif not in _BARE_FIGURES for fact in facts)
    is_obvious = not is_tempting and Motif.GUARD_QUEEN_WOULD_WIN in {fact.motif for fact in facts}
    is_told = (is_mistake and not is_obvious) or (at_stake and is_tempting and is_telling)
    return Reason(against, facts) if is_told and names_the_cause(facts) else None


def _as_well_served(
    view: SeatView, others: Sequence[Choice], best: Choice, reason: Reason
) -> Choice | None:
    """Return a card that is no mistake, and that the same reason would prefer to the best."""
    cause, motif = reason.against.cause, reason.facts[0].motif
    if cause is None or Plan.served_by(cause) is not Plan.LOW or not motif.idea:
        return None
    turned = replace(best, cause=replace(cause, card=None))
    for other in others:
        is_near = not other.is_mistake_beside(best, stakes_of(view.rules).scale)
        if is_near and other != reason.against and explain(view, other, turned)[0].motif is motif:
            return other
    return None


def _passes_to_explain(best: Choice, worse: Sequence[Choice], plan: Plan) -> list[Choice]:
    """Return the least like the best of the passes that harm the plan, and the most tempting.

    If it is not clear why any of them does, the first is enough.
    """
    harmful = [c for c in worse if c.cause and Plan.served_by(c.cause) is plan]
    clear = [c for c in harmful if c.cause and c.cause.is_clear]
    unlike = sorted(clear or harmful, key=lambda c: (len({*c.cards} & {*best.cards}), -c.cost))
    return list(dict.fromkeys(unlike[:1] + clear[:1]))


def hard_to_find(decision: Decision) -> Choice | None:
    """If the move was the best, and the usual moves are costly mistakes, return the likelier.

    The usual moves tempt nobody who is already playing for the moon.
    """
    view, grade, outlook = decision
    best, scale = grade.choices[0], stakes_of(view.rules).scale
    if not grade.played.is_level_with(best, scale) or outlook.before is outlook.plan is Plan.SHOOT:
        return None
    usual = [
        choice for move in usual_moves(view) for choice in grade.choices if choice.cards == move
    ]
    are_costly = all(
        choice.is_mistake_beside(best, scale) and choice.loss_beside(best) >= WELL_FOUND * scale
        for choice in usual
    )
    cause = usual[0].cause if usual and are_costly else None
    return usual[0] if cause and cause.is_clear and Plan.served_by(cause) is outlook.plan else None
