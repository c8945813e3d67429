"""Rejudging of the hands that an earlier coach got wrong, which updates drills and skill."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from hearts_tui.app.learn.course import Course
from hearts_tui.app.learn.drills import misjudged
from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Review
from hearts_tui.app.thinking import Urgency
from hearts_tui.rules.errors import HeartsError


async def judging_again(profile: Profile) -> AsyncIterator[bool]:
    """Judge the hands again in the background, the latest first, and yield `True` after each."""
    with suppress(HeartsError):
        for key in reversed(await asyncio.to_thread(misjudged, profile.progress)):
            _, game_id, hand = key.split("/")
            with suppress(HeartsError):
                review = await asyncio.to_thread(Review.stored, profile, game_id)
                await review.analyse(int(hand), urgency=Urgency.BACKGROUND)
                yield True


async def mend(profile: Profile, course: Course, progress: Callable[[], object] = str) -> None:
    """Judge every misjudged hand again, and keep an open course up to date meanwhile."""
    async for _ in judging_again(profile):
        await course.follow_coach()
        progress()
