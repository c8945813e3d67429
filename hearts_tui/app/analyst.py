"""Analysis of a game while it is played, so that its review is ready when it ends.

Each decision is graded as soon as it is made, from the seat's view alone. That leaves only par to
work out when a hand is over.
"""

import asyncio
from contextlib import suppress

from msgspec import structs

from hearts_tui.app.grades import as_judged, decisions, graded
from hearts_tui.app.misjudged import judging_again
from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.app.thinking import Urgency
from hearts_tui.coach.analysis import Analysis
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.table.seat import Seat
from hearts_tui.text import commentary


class Analyst:
    """Analyses one seat's game in the background, for as long as `run` is running."""

    def __init__(self, profile: Profile, seat: Seat) -> None:
        self._profile, self._seat = profile, seat
        self.analyses: dict[int, Analysis] = {}
        """The analyses by hand, without their grades, which are large and are in the store."""

    @property
    def is_on(self) -> bool:
        return self._profile.thinks_unasked and self._seat.number is not None

    async def run(self) -> None:
        """Analyse until cancelled. Errors are ignored: the review meets them and reports them."""
        again = judging_again(self._profile)
        with self._seat.notifying(news := asyncio.Event()):
            while True:
                await self._profile.thinker.until_wanted()
                news.clear()
                with suppress(HeartsError):
                    if self.is_on and (await self._catch_up() or await anext(again, False)):
                        continue
                await news.wait()

    async def _catch_up(self) -> bool:
        """Grade the hand in play, then analyse one finished hand. Return whether there was one."""
        if len(self._seat.finished.hands) < self._seat.view.number:
            for decision in self._decisions():
                await graded(self._profile, *decision, Urgency.BACKGROUND)
        if len(self.analyses) == len(self._seat.finished.hands):
            return False
        review = Review.at_table(self._profile, self._seat)
        review.analyses = self.analyses
        await review.analyse(index := review.unanalysed[-1], urgency=Urgency.BACKGROUND)
        self.analyses[index] = structs.replace(self.analyses[index], grades=())
        return True

    def _decisions(self) -> list[tuple[SeatView, Cards]]:
        is_daily, made = self._seat.conditions.day is not None, decisions(self._seat.view)
        return [(as_judged(view, is_daily=is_daily), cards) for view, cards in made]

    @property
    def has_caught_up(self) -> bool:
        """Whether at most two decisions are still to be graded."""
        return sum(view not in self._profile.judgements for view, _ in self._decisions()) <= 2

    async def costliest(self) -> tuple[Place, str] | None:
        """Return the place of the last finished hand's worst mistake and a line on it, if any."""
        with suppress(HeartsError):
            if self.is_on:
                review = Review.at_table(self._profile, self._seat)
                grades = await review.grades_of(index := len(review.hands) - 1)
                if grades and (worst := max(grades, key=lambda grade: grade.loss)).better:
                    place = Place(index, worst.step)
                    return place, commentary.costliest(review.at(place).moment, worst)
        return None
