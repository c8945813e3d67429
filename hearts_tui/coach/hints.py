"""The expert's choice for the player's own view, set against the move that most tempts.

The expert tries only its likeliest moves. The grader tries them all, and has the last word, so that
the review does not call a hint a mistake.
"""

from msgspec.structs import replace

from hearts_tui.coach.analysis import Choice, Hint
from hearts_tui.coach.grading import grade
from hearts_tui.coach.ideas import explain, reasons
from hearts_tui.coach.reasons import FAINT, Idea, Reason
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import expert
from hearts_tui.players.neural.hard import equals_of
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, never, stream_for
from hearts_tui.rules.cards import Suit
from hearts_tui.rules.passing import PASS_SIZE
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
    if view.must_pass:
        found = _for_pass(view, choice, worse)
    else:
        aimed = [c for c in rest if (r := explain(view, choice, c)) and r.idea is Idea.AIM]
        slightly_worse = [c for c in rest if c.points > choice.points and c.cards not in close[:1]]
        found = _for_card(view, choice, worse + aimed or slightly_worse)
    rival = close[0] if close else ()
    return Hint(choice, found, worse[0] if worse else None, rival, equals[:-1], not rest)


def _for_card(view: SeatView, choice: Choice, others: list[Choice]) -> Reason | None:
    """Against what a weaker level would play, unless another reason says much more."""
    tempting = [choose(view, level) for level in ("easy", "normal")]
    found = [
        (reason.point >= FAINT, other.cards not in tempting, reason.point, -other.points, reason)
        for other in others
        if (reason := explain(view, choice, other))
    ]
    return min(found, key=lambda row: row[:-1])[-1] if found else None


def _for_pass(view: SeatView, choice: Choice, worse: list[Choice]) -> Reason | None:
    """Against the passes that came out worse, and against passing the lowest cards instead."""
    kept = (card for card in view.hand if card not in choice.cards and card.suit is not Suit.SPADES)
    lowest = replace(choice, cards=tuple(sorted(kept, key=lambda card: card.rank)[:PASS_SIZE]))
    found = [reason for other in (*worse, lowest) for reason in reasons(view, choice, other)]
    return min(found, key=lambda reason: reason.point, default=None)
