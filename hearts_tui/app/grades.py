"""The coach's grading of single decisions, with a cache of the latest grades."""

from functools import partial

from hearts_tui.app.profile import Profile
from hearts_tui.arena.daily import for_own_points
from hearts_tui.coach.analysis import Grade
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

REMEMBERED = 30


def _grade(view: SeatView, played: Cards, stop: Stop) -> Grade:
    from hearts_tui.coach.grading import grade

    return grade(view, played, stop=stop)


def as_judged(view: SeatView, *, is_daily: bool) -> SeatView:
    """Return the view to grade from. A daily deal is judged by the player's own points alone."""
    return for_own_points(view) if is_daily else view


async def graded(profile: Profile, view: SeatView, played: Cards, *, in_background: bool) -> Grade:
    known = profile.recent_grades
    if not (grade := known.get((view, played))):
        await profile.thinker.until_wanted()
        work = partial(_grade, view, played)
        grade = known[view, played] = await profile.thinker.run(work, in_background=in_background)
        if len(known) > REMEMBERED:
            del known[next(iter(known))]
    return grade
