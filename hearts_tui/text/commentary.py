"""What the coach says about a move, for every front end."""

from hearts_tui.coach.analysis import LEAST_LOSS, LEVEL, Choice, Grade, Part
from hearts_tui.coach.hints import Hint, hard_to_find
from hearts_tui.coach.ideas import explain
from hearts_tui.coach.plans import Decision, Plan
from hearts_tui.formats.names import Names
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView
from hearts_tui.text.plans import plan_in_words, setting
from hearts_tui.text.reasons import in_words
from hearts_tui.text.wording import counted, faces, listed

NOTABLE_CHANCE_GAP = 0.08
"""The smallest difference between two chances that is worth a sentence."""
ROOM = 160
"""The number of characters that the smallest screen has for a reason."""
MOST_AS_GOOD = 3
"""The heading of a hint has room for this many cards that are as good as its own."""


_ASIDES = {
    Plan.LOW: "That does not decide this card.",
    Plan.SHOOT: "But do not throw away an outside chance of the moon.",
    Plan.STOP: "But beware of a moon, too.",
    Plan.AIM: "But mind the totals, too.",
}
"""What leads up to the warning against a mistake that harms another plan than the one in hand."""


def no_choice(view: SeatView) -> tuple[str, str] | None:
    """Return the heading and the words of a hint that needs no judgement, if this is one."""
    heading = f"Hint: {faces(view.legal[:1])}"
    if len(view.legal) == 1:
        return heading, "It is the only card that you may play."
    return (heading, "The hand is decided, so any card will do.") if view.is_decided else None


def advice(view: SeatView, hint: Hint, names: Names) -> tuple[str, str]:
    """Return the heading of a hint, which names its cards, and its plan and reason."""
    cards = hint.choice.cards
    as_good = [card for card in hint.level if hint.reasons and card not in cards]
    heading = faces(cards) + (f" (or {faces(as_good[-MOST_AS_GOOD:])})" if as_good else "")
    plan = plan_in_words(view, hint.outlook, hint.choice, names)
    return f"Hint: {heading}", f"{plan} {_for_the_hint(view, hint, names)}"


def _for_the_hint(view: SeatView, hint: Hint, names: Names) -> str:
    if hint.reasons:
        facts = tuple(fact for reason in hint.reasons for fact in reason.facts)
        cause = hint.reasons[0].against.cause
        if cause and (plan := Plan.served_by(cause)) is not hint.outlook.plan:
            return f"{_ASIDES[plan]} {in_words(view, facts, names)}"
        return in_words(view, facts, names)
    if view.must_pass:
        kept = {card.suit for card in view.hand if card not in hint.choice.cards}
        emptied = [*dict.fromkeys(c.suit.plural for c in hint.choice.cards if c.suit not in kept)]
        does = f"empties your {listed(emptied)}" if emptied else "comes out best"
        return f"This pass {does}, but others are nearly as good."
    if close := hint.close:
        best, other = faces(hint.choice.cards), faces(close.cards)
        if (gap := close.cost - hint.choice.cost) < LEAST_LOSS * stakes_of(view.rules).scale:
            return f"There is little between the {best} and the {other}."
        saves = f"The {best} seems to save about {counted(round(gap), 'point')} on the {other}"
        return f"{saves}, though no one reason stands out."
    return _any_of(hint.level, view.legal)


def _any_of(level: Cards, legal: Cards) -> str:
    named = [card.face for card in level]
    if len(level) == 2:
        return f"The {listed(named)} are equal here, so either will do."
    which = "Your choices" if level == legal else f"The {listed(named)}"
    return f"{which} are equal here, so any of them will do."


def reason_for(view: SeatView, good: Choice, bad: Choice, names: Names) -> str:
    if not bad.cause:
        saves = f"{faces(good.cards)} saves {bad.cost - good.cost:.1f} points"
        return f"Played out, {saves} against {faces(bad.cards)}."
    words = in_words(view, explain(view, good, bad), names)
    return f"{setting(view, bad.cause, names)} {words}".strip()


def why(view: SeatView, good: Choice, bad: Choice, names: Names) -> str:
    """Return the reason for one move over another, and the odds too if there is room."""
    words = reason_for(view, good, bad, names)
    with_odds = f"{words} {_odds(good, bad)}".strip()
    return words if len(with_odds) > ROOM else with_odds


def _odds(good: Choice, bad: Choice) -> str:
    """Give the chance of the event that the gap is about, if the two moves differ much in it."""
    events = {
        Part.QUEEN: (1, "you take the queen", bad.queen, good.queen),
        Part.OTHER_MOON: (1, "someone shoots the moon", bad.other_moon, good.other_moon),
        Part.OWN_MOON: (-1, "you shoot the moon", bad.own_moon, good.own_moon),
    }
    if not bad.cause or bad.cause.part not in events:
        return ""
    sign, event, now, instead = events[bad.cause.part]
    if sign * (now - instead) < NOTABLE_CHANCE_GAP:
        return ""
    return f"After {faces(bad.cards)} {event} {now:.0%} of the time, against {instead:.0%}."


def verdict(decision: Decision, names: Names) -> str:
    """Return what the review says of a move. It opens with the plan if that is worth telling."""
    view, grade, outlook = decision
    if grade.better:
        reason = why(view, grade.better, grade.played, names)
        return f"{challenge(grade)} {faces(grade.better.cards)} was better. {reason}"
    if missed := hard_to_find(decision):
        reason = reason_for(view, grade.played, missed, names)
        return f"Well found: many would choose {faces(missed.cards)}. {reason}"
    is_told = outlook.is_new or outlook.plan is not Plan.LOW
    plan = plan_in_words(view, outlook, grade.choices[0], names) if is_told else ""
    return f"{plan} {_no_mistake(grade, stakes_of(view.rules).scale)}".strip()


def _no_mistake(grade: Grade, scale: float) -> str:
    best, played = grade.choices[0], grade.played
    other, points = faces(best.cards), played.points - best.points
    if played.is_in_doubt_beside(best, scale):
        most = played.loss_beside(best) + 2 * played.error
        return (
            f"The coach cannot tell. {other} may be no better, or may save up to {most:.0f} points."
        )
    if points >= LEAST_LOSS * scale:
        return f"{other} saves {points:.1f} points, but does no more for your chance of the game."
    if all(choice.is_level_with(best, scale) for choice in grade.choices):
        return "Any choice would have done."
    if played.cost - best.cost < LEVEL * scale:
        return "A good choice."
    return f"Fine: {other} may be a little better."


def challenge(grade: Grade) -> str:
    """Return what is said of a mistake before the player tries again or asks for the answer."""
    if grade.better and grade.loss > grade.played.points - grade.better.points:
        return f"A mistake, as bad for your game as {grade.loss:.1f} points."
    return f"A mistake, costing about {grade.loss:.1f} points."


def costliest(moment: str, grade: Grade) -> str:
    move = f"{faces(grade.played.cards)} at {moment}"
    return f"Your costliest move: {move}, about {grade.loss:.1f} points"
