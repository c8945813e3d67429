"""What the coach says about a move, for every front end."""

from hearts_tui.coach.analysis import Choice, Grade, Hint
from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Cards
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import with_card
from hearts_tui.rules.view import SeatView
from hearts_tui.text.reasons import reason
from hearts_tui.text.wording import counted, faces

TELLING = 0.08
"""A difference between two chances that is worth a sentence."""


def advice(view: SeatView, hint: Hint, names: Names) -> tuple[str, str]:
    """The hint's cards, and the reason for them."""
    aside = f" ({faces(hint.rival)} is about equal)" if hint.rival else ""
    aside = " (all your choices are equal)" if hint.all_equal else aside
    why = reason(view, hint.cards, names, for_moon=hint.for_moon)
    return f"Hint: {faces(hint.cards)}{aside}", why


def verdict(view: SeatView, grade: Grade, names: Names) -> str:
    best, played = grade.choices[0], grade.played
    if (better := grade.better) is None:
        if played.points - best.points < 0.3:
            return "A good choice."
        return f"Fine: {faces(best.cards)} may be a little better, but not clearly."
    why = reason(view, better.cards, names, for_moon=grade.for_moon, unlike=played.cards)
    return (
        f"A mistake, costing about {grade.loss:.1f} points. {_harm(view, played, better)} "
        f"{faces(better.cards)} was better. {why}"
    )


def _harm(view: SeatView, played: Choice, better: Choice) -> str:
    """The largest part of the difference between the two."""
    won = _won_at_once(view, played.cards)
    if QUEEN_OF_SPADES in won and played.queen - better.queen >= TELLING:
        return "It wins you the queen."
    # A moon, at 26 points, weighs twice what the queen does.
    events = (
        (1, "you take the queen", played.queen, better.queen),
        (2, "someone shoots the moon", played.other_moon, better.other_moon),
        (-2, "you shoot the moon", played.own_moon, better.own_moon),
    )
    weight, event, now, instead = max(events, key=lambda e: e[0] * (e[2] - e[3]))
    if weight * (now - instead) >= TELLING:
        return f"After it {event} {now:.0%} of the time, instead of {instead:.0%}."
    if (cost := points(view.rules, view.seat, won)) > 0:
        return f"It wins you {counted(cost, 'point')} at once."
    return "It leaves you taking more points later."


def _won_at_once(view: SeatView, cards: Cards) -> Cards:
    if view.must_pass:
        return ()
    trick = with_card(view.rules, view.tricks, view.seat, cards[0])[-1]
    return trick.cards if trick.is_complete and trick.winner == view.seat else ()
