"""The course, for every front end: what to offer next, and what an answer changes."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from hearts_tui.app.learn import drills
from hearts_tui.app.learn.counting import CountingPractice
from hearts_tui.app.learn.puzzles import Exercise, PuzzleRun
from hearts_tui.app.profile import Profile
from hearts_tui.app.saving import PROGRESS
from hearts_tui.coach.analysis import EDITION
from hearts_tui.coach.puzzles import LESSON, StoredPuzzle, of_idea, of_the_day
from hearts_tui.coach.reasons import Idea
from hearts_tui.coach.skill import BLOCK, BLOCKS, Skill
from hearts_tui.engine.deal import new_seed
from hearts_tui.formats.names import names_for
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.progress import Drill, Progress, PuzzleTried
from hearts_tui.text import lessons
from hearts_tui.text.wording import counted

DRILLS_IN_PLAY = 2000
"""The number of recent drills that are used. Older ones drop out."""
DRILLS_IN_A_RUN = 10
COUNTS_SHOWN = 20
"""The number of recent answers that the score for counting practice covers."""
_GUIDED_HAND = "guided hand"


def skill_of(progress: Progress) -> Skill:
    return Skill.of([*progress.hands.latest(BLOCK * BLOCKS).values()])


class Course:
    """One person's course. It reads the disk when created, and stores each answer at once."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._progress = profile, profile.progress
        self._attempts: dict[str, bool] = {}
        self._tried: dict[str, PuzzleTried] = {}
        self._drills: dict[str, Drill] = {}
        self._counts: list[bool] = []
        self.skill = Skill.of([])
        try:
            self._attempts = self._progress.attempts.latest()
            self._tried = self._progress.puzzles.latest()
            self._drills = self._progress.drills.latest(DRILLS_IN_PLAY)
            self._counts = [*self._progress.counting.latest(COUNTS_SHOWN).values()]
            self.skill = skill_of(self._progress)
        except HeartsError as error:
            profile.notices.append(f"Your progress cannot be read: {error}.")

    async def follow_coach(self) -> None:
        """Read the drills and the skill again, after the coach has judged a hand."""
        self._drills = await asyncio.to_thread(self._progress.drills.latest, DRILLS_IN_PLAY)
        self.skill = await asyncio.to_thread(skill_of, self._progress)

    @property
    def _daily(self) -> StoredPuzzle:
        return of_the_day(drills.today())

    @property
    def _daily_key(self) -> str:
        return f"day {drills.today()}"

    def _attempt(self, key: str, is_right: bool) -> str:
        if key not in self._attempts:
            self._attempts[key] = is_right
            self._profile.saver.keep(PROGRESS, partial(self._progress.attempts.add, key, is_right))
        return ""

    def _try(self, mined: StoredPuzzle, is_right: bool) -> str:
        if mined.key not in self._tried:
            tried = PuzzleTried(mined.idea, is_right, mined in of_idea(mined.idea)[:LESSON])
            self._tried[mined.key] = tried
            self._profile.saver.keep(
                PROGRESS, partial(self._progress.puzzles.add, mined.key, tried)
            )
        return ""

    def _exercise(self, mined: StoredPuzzle, answered: Callable[[bool], str]) -> Exercise:
        names = names_for(4, self._profile.settings.names)
        label = f"{lessons.GRADES[mined.difficulty]} puzzle"
        return Exercise(mined.puzzle, names, label, answered)

    def finish_guided_hand(self) -> None:
        self._attempt(_GUIDED_HAND, True)

    @property
    def guided_hand_state(self) -> str:
        return "done" if _GUIDED_HAND in self._attempts else ""

    def daily(self) -> PuzzleRun:
        answered = partial(self._attempt, self._daily_key)
        return PuzzleRun(lessons.DAILY, [self._exercise(self._daily, answered)])

    @property
    def daily_state(self) -> str:
        return {None: "new", True: "solved", False: "missed"}[self._attempts.get(self._daily_key)]

    def counting(self) -> CountingPractice:
        names = names_for(4, self._profile.settings.names)
        return CountingPractice(self._profile.person, names, new_seed(), self._counted)

    def _counted(self, is_right: bool) -> None:
        self._counts.append(is_right)
        key = f"{time.time():015.3f}/{len(self._counts):04}"
        self._profile.saver.keep(PROGRESS, partial(self._progress.counting.add, key, is_right))

    @property
    def counting_state(self) -> str:
        latest = self._counts[-COUNTS_SHOWN:]
        return f"{sum(latest)} of {len(latest)} right lately" if latest else ""

    def _left_of_lesson(self, idea: Idea) -> int:
        """Return how many of the lesson's puzzles are left to try.

        A puzzle that was in the lesson in an earlier release still counts towards it.
        """
        in_lesson = {mined.key for mined in of_idea(idea)[:LESSON]}
        done = sum(
            tried.idea == idea and (tried.was_in_lesson or key in in_lesson)
            for key, tried in self._tried.items()
        )
        return max(LESSON - done, 0)

    def is_learnt(self, idea: Idea) -> bool:
        return not self._left_of_lesson(idea)

    @property
    def next_lesson(self) -> Idea | None:
        return next((idea for idea in Idea if not self.is_learnt(idea)), None)

    def lesson(self, idea: Idea) -> PuzzleRun:
        """Return the rest of the lesson, or else harder puzzles, or else old ones, missed first."""
        left = self._left_of_lesson(idea)
        puzzles = of_idea(idea)[:LESSON] if left else of_idea(idea)
        daily = self._daily
        puzzles = [mined for mined in puzzles if mined is not daily]
        fresh = [mined for mined in puzzles if mined.key not in self._tried]
        chosen = fresh or sorted(puzzles, key=lambda mined: self._tried[mined.key].is_right)
        exercises = [
            self._exercise(one, partial(self._try, one)) for one in chosen[: left or LESSON]
        ]
        return PuzzleRun(lessons.TITLES[idea], exercises)

    def lesson_state(self, idea: Idea) -> str:
        tried = [one.is_right for one in self._tried.values() if one.idea == idea]
        more = sum(mined.key not in self._tried for mined in of_idea(idea))
        left = f", {more} more" if more else ""
        return f"{sum(tried)} of {len(tried)} right{left}" if tried else ""

    def _days_to_wait(self) -> dict[str, int]:
        today = drills.today()
        return {key: max(d.due - today, 0) for key, d in self._drills.items() if d.due is not None}

    def _next_drills(self) -> list[str]:
        """Return the keys of the drills due soonest, even if none is due yet.

        Those that have been shown before come first, then the costliest.
        """
        waits = self._days_to_wait()
        least = min(waits.values(), default=0)
        soonest = {key: self._drills[key] for key, wait in waits.items() if wait == least}
        keys = sorted(soonest, key=lambda key: (not soonest[key].times_shown, -soonest[key].loss))
        return keys[:DRILLS_IN_A_RUN]

    async def drills(self) -> PuzzleRun:
        """Return the next drills, after regrading any that an earlier coach graded."""
        while old := [key for key in self._next_drills() if self._drills[key].edition != EDITION]:
            drill = self._drills[old[0]]
            game_id = drills.origin_of(old[0]).game_id
            game = await asyncio.to_thread(self._profile.saver.load, game_id)
            is_daily = bool(game and game.conditions.day)
            work = partial(drills.regraded, drill, is_daily=is_daily)
            self._keep_drill(old[0], await self._profile.thinker.run(work))
        exercises, waits = [], self._days_to_wait()
        for key in self._next_drills():
            puzzle, is_swapped = drills.puzzle_of(self._drills[key])
            names = names_for(puzzle.view.rules.seats, self._profile.settings.names)
            count = partial(self._drilled, key, not waits[key])
            label = "♣ and ♦ swapped" if is_swapped else ""
            exercises.append(Exercise(puzzle, names, label, count, drills.origin_of(key)))
        if not exercises:
            raise HeartsError(lessons.NO_DRILLS)
        return PuzzleRun(lessons.DRILLS, exercises)

    def _keep_drill(self, key: str, drill: Drill) -> None:
        self._drills[key] = drill
        self._profile.saver.keep(PROGRESS, partial(self._progress.drills.put, key, drill))

    def _drilled(self, key: str, is_due: bool, is_right: bool) -> str:
        if is_due and key in self._drills:
            self._keep_drill(key, drills.answered(self._drills[key], is_right))
        wait = self._days_to_wait().get(key)
        return "Cured for good." if wait is None else f"It comes back {_in_days(wait)}."

    @property
    def drills_state(self) -> str:
        waits = [*self._days_to_wait().values()]
        if not waits:
            return "all cured" if self._drills else "none yet"
        return f"{waits.count(min(waits))} due {_in_days(min(waits))}"


def _in_days(days: int) -> str:
    return ("today", "tomorrow")[days] if days < 2 else f"in {counted(days, 'day')}"
