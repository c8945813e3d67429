"""The guided hand and the course, as lines of text."""

import asyncio
from contextlib import suppress
from functools import partial
from string import ascii_lowercase

from hearts_tui.app.after_answer import review_of
from hearts_tui.app.learn.counting import Asked
from hearts_tui.app.learn.course import Course
from hearts_tui.app.learn.guided import GuidedHand
from hearts_tui.app.learn.puzzles import Origin, PuzzleRun
from hearts_tui.app.misjudged import mend
from hearts_tui.app.profile import Profile
from hearts_tui.coach.reasons import Idea
from hearts_tui.plain.commands import Command, obey, with_initials
from hearts_tui.plain.console import Console, QuitError
from hearts_tui.plain.puzzles import PlainPuzzles
from hearts_tui.plain.review import PlainReview
from hearts_tui.plain.table import PlainTable, by_suit
from hearts_tui.table.events import Event, Kind
from hearts_tui.tasks import alongside
from hearts_tui.text import lessons, skill

_HOW = {
    "open": "Type 2c, or two of clubs.",
    "choose": "Type one.",
    "passing": "Type all three: qs ks as.",
    "hint": "Type hint for the best card and the reason, or undo to take a card back.",
}
_REMINDER = "Type a card, or hint, undo, last or quit."


async def open_course(profile: Profile, console: Console) -> "PlainCourse":
    return PlainCourse(profile, console, await asyncio.to_thread(Course, profile))


class PlainCourse:
    def __init__(self, profile: Profile, console: Console, course: Course) -> None:
        self._profile, self._console, self._course = profile, console, course

    async def run(self, first: str = "") -> None:
        """Run the course, beginning with the command `first`."""
        console, course = self._console, self._course
        named: dict[str, Command] = {
            "guide": lambda _: self.guided_hand(),
            "daily": lambda _: self._puzzles(course.daily()),
            "mistakes": lambda _: self._drills(),
            "count": lambda _: self._counting(),
            "skill": lambda _: console.say(
                *skill.report(course.skill) or [skill.not_measured(course.skill)]
            ),
            "words": lambda _: console.say(*lessons.GLOSSARY),
        }
        numbered = {str(n): partial(self._lesson, idea) for n, idea in enumerate(Idea, 1)}
        commands, answer = with_initials(named) | numbered, first
        question = "Learn: type a lesson's number, help for the list, or quit."
        with suppress(QuitError), console.kept_over_drops():
            async with alongside(partial(mend, self._profile, course)):
                while True:
                    with suppress(QuitError):
                        if not await obey(console, commands, answer):
                            self._list()
                    answer = await console.ask(question) or ""

    def _list(self) -> None:
        course = self._course
        rows = [
            ("guide", lessons.GUIDED, course.guided_hand_state),
            ("daily", lessons.DAILY, course.daily_state),
            ("mistakes", lessons.DRILLS, course.drills_state),
            ("count", lessons.COUNTING, course.counting_state),
            ("skill", lessons.SKILL, skill.headline(course.skill)),
            ("words", "Glossary", ""),
            *((str(n), lessons.TITLES[i], course.lesson_state(i)) for n, i in enumerate(Idea, 1)),
        ]
        for command, title, state in rows:
            self._console.say(f"{command}: {title}" + (f" ({state})" if state else ""))

    async def _lesson(self, idea: Idea, _words: str) -> None:
        self._console.say("", f"{lessons.TITLES[idea]}.", *lessons.LESSONS[idea])
        await self._puzzles(self._course.lesson(idea))

    async def _drills(self) -> None:
        await self._puzzles(await self._course.drills())

    async def _puzzles(self, run: PuzzleRun) -> None:
        await PlainPuzzles(self._profile, self._console, run, self._review).run()

    async def _review(self, origin: Origin) -> None:
        review, place = await asyncio.to_thread(review_of, self._profile, origin)
        await PlainReview(self._profile, self._console, review).run(place)

    async def _counting(self) -> None:
        practice, say = self._course.counting(), self._console.say
        reminder = {"help": lambda _: say("Type a card, or quit.")}
        table = PlainTable(self._profile, self._console, practice.seat, reminder)
        say("", lessons.ABOUT[lessons.COUNTING], "Type quit to leave it.")
        async with table.running():
            while not ((event := await table.step()) and event.is_result):
                is_turn = event and event.view.legal and not _ends_a_trick(event)
                if event and is_turn and (asked := practice.ask(event.view)):
                    say("", f"Your hand: {by_suit(event.view.hand, self._profile.settings)}")
                    marked = practice.answer(await self._option(asked))
                    say(f"{marked.judgement}. {marked.working}")
        say(practice.summary)

    async def _option(self, asked: Asked) -> int:
        """Ask a question, and return the index of the option chosen by its letter or its text."""
        lettered = dict(zip(ascii_lowercase, asked.options, strict=False))
        self._console.say(f"{asked.title}. {asked.words}")
        self._console.say(*(f"{letter}: {option}" for letter, option in lettered.items()))
        while True:
            typed = (await self._console.ask(f"Type a letter, a to {max(lettered)}.") or "").lower()
            for index, (letter, option) in enumerate(lettered.items()):
                if typed in (letter, option.lower()):
                    return index

    async def guided_hand(self) -> None:
        guided = GuidedHand(self._course, self._profile.settings.names, _HOW)
        self._console.say("", "A guided hand, which does not count. Type quit to leave it.")
        with suppress(QuitError), self._console.kept_over_drops():
            await self._play(guided)
            while guided.go_on():
                await self._play(guided)

    async def _play(self, guided: GuidedHand) -> None:
        say, tips = self._console.say, guided.tips
        table = PlainTable(
            self._profile, self._console, guided.seat, {"help": lambda _: say(_REMINDER)}
        )
        say(guided.opening)
        async with table.running():
            while True:
                if event := await table.step():
                    if ending := guided.ending(event):
                        say("", *ending.paragraphs, "")
                        return
                    if event.kind is Kind.TRICK_TAKEN:
                        say(*filter(None, [tips.after_trick(event.view)]))
                    if event.view.legal and not _ends_a_trick(event):
                        say(*filter(None, [tips.at_turn(event.view)]))


def _ends_a_trick(event: Event) -> bool:
    """Return whether the event is a trick's last card, which comes before the trick is taken."""
    return event.kind is Kind.PLAYED and event.view.trick is None
