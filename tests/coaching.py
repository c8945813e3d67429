"""The coach's words for a position or a whole hand, without a table or a cache."""

import json

from hearts_tui.app.grades import decisions
from hearts_tui.coach.grading import grade, judge
from hearts_tui.coach.hints import hint
from hearts_tui.coach.plans import Decision, in_turn, outlook
from hearts_tui.formats.names import names_for
from hearts_tui.formats.record import read_record
from hearts_tui.text.commentary import advice, verdict
from tests.helpers import cases

NAMES = names_for(5, ())


def stored_hand(name, number):
    return read_record(json.dumps(cases(name)[number]["record"])).game.hand


def coached(hand, seat=0):
    return list(in_turn((view, grade(view, cards)) for view, cards in decisions(hand.view(seat))))


def hint_at(view, choices=None, before=None):
    choices = choices or judge(view)
    return hint(view, choices, outlook(view, choices, before))


def advice_at(view, choices=None, before=None):
    """The heading and the words of a hint, as one text."""
    return ". ".join(advice(view, hint_at(view, choices, before), NAMES))


def verdict_on(view, graded, before=None):
    return verdict(Decision(view, graded, outlook(view, graded.judged, before)), NAMES)
