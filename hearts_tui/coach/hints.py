"""Hints: the best move of a judgement, with the cause of what the most tempting other loses."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.ideas import explain, names_the_cause
from hearts_tui.coach.plans import Decision, Outlook, Plan
from hearts_tui.coach.reasons import Explanation
from hearts_tui.coach.temptations import in_order_of_temptation, usual_moves
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

WELL_FOUND = 1.5
"""A move is hard to find if both of the usual moves lose this many points in 26."""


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
    against = outlook.at_stake if outlook.plan is not Plan.LOW and outlook.at_stake else worse[0]
    rivals = [choice for choice in level if replace(choice, cards=best.cards) != best]
    is_mistake, facts = against.is_mistake_beside(best, scale), explain(view, best, against)
    if rivals:  # then only a warning against a mistake is given, if it holds for them all
        motifs = [{fact.motif for fact in explain(view, rival, against)} for rival in rivals]
        shared = tuple(fact for fact in facts if all(fact.motif in each for each in motifs))
        is_told = is_mistake and shared and shared[0] == facts[0] and names_the_cause(shared)
        return Hint(best, outlook, (Reason(against, shared),) if is_told else (), cards)
    if not facts or not (is_mistake or against == outlook.at_stake):
        return Hint(best, outlook, close=against)
    if as_good := _as_well_served(view, choices[len(level) :], best, Reason(against, facts)):
        return Hint(best, outlook, close=as_good)
    return Hint(best, outlook, (Reason(against, facts),), cards)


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

    If it is not clear why any of them does, return the worst.
    """
    harmful = [c for c in worse if c.cause and Plan.served_by(c.cause) is plan]
    if not (clear := [c for c in harmful if c.cause and c.cause.is_clear]):
        return sorted(harmful, key=lambda choice: choice.order)[-1:]
    unlike = min(clear, key=lambda choice: len({*choice.cards} & {*best.cards}))
    return list(dict.fromkeys([unlike, clear[0]]))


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
