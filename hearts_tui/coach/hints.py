"""Hints: the coach's best move, explained against the most tempting other move."""

from hearts_tui.coach.analysis import Choice, Hint
from hearts_tui.coach.grading import judge
from hearts_tui.coach.ideas import advise, idea_of, tempting
from hearts_tui.coach.reasons import Idea
from hearts_tui.players.neural.hard import equals_of
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

ABOUT_EQUAL = 0.2
"""A gap in points that is too small to care about."""


def hint(view: SeatView, stop: Stop = never) -> Hint:
    if len(view.legal) == 1 or view.is_decided:
        return Hint(Choice(view.legal[:1]))
    (best, *others), scale = judge(view, stop), stakes_of(view.rules).scale
    equals = () if view.must_pass else equals_of(view, best.cards[0])
    if not (rest := [choice for choice in others if choice.cards[0] not in equals]):
        return Hint(best, equals=equals[:-1], all_equal=True)
    second, rival, in_doubt = rest[0], Cards(), Cards()
    if second.is_in_doubt_beside(best, scale):
        in_doubt = second.cards
    elif max(second.cost - best.cost, abs(second.points - best.points)) < ABOUT_EQUAL * scale:
        rival = second.cards
    aimed = [c for c in rest if not view.must_pass and idea_of(view, best, c) is Idea.AIM]
    against = tempting(view, best, aimed or [c for c in rest if c.cards != rival])
    return Hint(best, advise(view, best, against), against, rival, in_doubt, equals[:-1])
