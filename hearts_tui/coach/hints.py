"""The expert's choice for the player's own view, set against the move that most tempts.

The expert tries only its likeliest moves. The grader tries them all, and has the last word, so that
the review does not call a hint a mistake.
"""

from msgspec.structs import replace

from hearts_tui.coach.analysis import Choice, Hint
from hearts_tui.coach.grading import grade
from hearts_tui.coach.ideas import advise, idea_of, tempting
from hearts_tui.coach.reasons import Idea
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import expert
from hearts_tui.players.neural.hard import equals_of
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, never, stream_for
from hearts_tui.rules.view import SeatView

ABOUT_EQUAL = 0.12
"""A gap in points that is too small to care about."""
WORSE = 0.25


def hint(view: SeatView, stop: Stop = never) -> Hint:
    if len(view.legal) == 1 or view.is_decided:
        return Hint(Choice(view.legal[:1]))
    beliefs, scale = expert.weigh(view, stream_for(view, 0), stop), stakes_of(view.rules).scale
    best, *others = sorted(beliefs, key=lambda move: -beliefs[move].gain)
    graded = grade(view, best, stop=stop, also=[choose(view, "easy")])
    choice = graded.better or graded.played
    equals = () if view.must_pass else equals_of(view, choice.cards[0])
    choice = replace(choice, cards=equals[-1:] or choice.cards)
    rest = [c for c in graded.choices if c.cards != choice.cards and c.cards[0] not in equals]
    close = [m for m in others if beliefs[best].gain - beliefs[m].gain < ABOUT_EQUAL * scale]
    close = [] if graded.better else close
    worse = [c for c in rest if c.points - choice.points >= WORSE * scale and c.cards not in close]
    slightly_worse = [c for c in rest if c.points > choice.points and c.cards not in close[:1]]
    aimed = [c for c in rest if not view.must_pass and idea_of(view, choice, c) is Idea.AIM]
    against = tempting(view, choice, aimed or slightly_worse)
    reason, rival = advise(view, choice, against), close[0] if close else ()
    clearly_worse = against if against in aimed + worse else None
    return Hint(choice, reason, clearly_worse, rival, equals[:-1], not rest)
