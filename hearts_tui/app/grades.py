"""The coach's judgements of single decisions. Hints and grades read the same, from a cache."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import partial

from hearts_tui.app.profile import Profile
from hearts_tui.app.thinking import Urgency
from hearts_tui.arena.daily import for_own_points
from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView

REMEMBERED = 45


def _judge(view: SeatView, stop: Stop) -> tuple[Choice, ...]:
    from hearts_tui.coach.grading import judge

    return judge(view, stop)


def _another_pass(view: SeatView, best: Choice, cards: Cards, stop: Stop) -> tuple[Choice, ...]:
    from hearts_tui.coach.grading import another_pass

    return (another_pass(view, best, cards, stop),)


def as_judged(view: SeatView, *, is_daily: bool) -> SeatView:
    """Return the view to grade from. A daily deal is judged by the player's own points alone."""
    return for_own_points(view) if is_daily else view


def decisions(view: SeatView) -> Iterator[tuple[SeatView, Cards]]:
    """Yield each choice that the seat has made in this hand, with its view at the time."""
    seats, held = view.rules.seats, set(view.hand)
    held |= {card for trick in view.tricks for seat, card in trick.plays() if seat == view.seat}
    if view.passed:
        dealt = tuple(held.difference(view.received).union(view.passed))
        opener = None if view.rules.opening_card else view.opener
        then = replace(view, hand=dealt, passed=(), received=(), opener=opener, tricks=())
        yield then, view.passed
    for number, trick in enumerate(view.tricks):
        place = (view.seat - trick.leader) % seats
        if place < len(trick.cards):
            under_way = [Trick(trick.leader, trick.cards[:place], seats)] if place else []
            then = replace(view, hand=tuple(held), tricks=(*view.tricks[:number], *under_way))
            if len(then.legal) > 1:
                yield then, (trick.cards[place],)
            held.remove(trick.cards[place])


async def _once(
    profile: Profile, key: Hashable, work: Callable[[Stop], tuple[Choice, ...]], urgency: Urgency
) -> tuple[Choice, ...]:
    known = profile.judgements
    if not (choices := known.get(key)):
        await profile.thinker.until_wanted()
        choices = known[key] = await profile.thinker.run(work, urgency, key)
        if len(known) > REMEMBERED:
            del known[next(iter(known))]
    return choices


async def judged(profile: Profile, view: SeatView, urgency: Urgency) -> tuple[Choice, ...]:
    return await _once(profile, view, partial(_judge, view), urgency)


async def graded(profile: Profile, view: SeatView, played: Cards, urgency: Urgency) -> Grade:
    choices, unlisted = await judged(profile, view, urgency), None
    if all(choice.cards != played for choice in choices):
        work = partial(_another_pass, view, choices[0], played)
        (unlisted,) = await _once(profile, (view, played), work, urgency)
    return Grade.of(played, choices, stakes_of(view.rules).scale, unlisted)
