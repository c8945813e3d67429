"""The guided hand and the course, as lines of text."""

from contextlib import suppress
from functools import partial

from hearts_tui.app.guided import guided_tables
from hearts_tui.app.learning import Course
from hearts_tui.app.profile import Profile
from hearts_tui.coach.reasons import Idea
from hearts_tui.plain.puzzles import work_through
from hearts_tui.plain.table import Command, PlainTable, obey, with_initials
from hearts_tui.plain.terminal import QuitError, Terminal
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.events import Event, Kind
from hearts_tui.table.seat import Seat
from hearts_tui.text import guide, lessons, skill

_HOW = {
    "open": "Type 2c, or two of clubs.",
    "choose": "Type one.",
    "passing": "Type all three: qs as ah.",
    "hint": "Type hint for the best card and the reason, or undo to take a card back.",
}
_REMINDER = "Type a card, or hint, undo, last or quit."


class PlainCourse:
    def __init__(self, profile: Profile, terminal: Terminal) -> None:
        self._profile, self._terminal, self._course = profile, terminal, Course(profile)

    def run(self, first: str = "") -> None:
        """`first` is a command to begin with."""
        terminal, course = self._terminal, self._course
        named: dict[str, Command] = {
            "guide": lambda _: self.guided_hand(),
            "daily": lambda _: work_through(terminal, course.daily()),
            "mistakes": lambda _: self._drills(),
            "skill": lambda _: terminal.say(*skill.report(course.skill) or [skill.NOT_MEASURED]),
            "words": lambda _: terminal.say(*lessons.GLOSSARY),
        }
        numbered = {str(n): partial(self._lesson, idea) for n, idea in enumerate(Idea, 1)}
        commands, answer = with_initials(named) | numbered, first
        with suppress(QuitError):
            while True:
                with suppress(QuitError):
                    if not obey(terminal, commands, answer):
                        self._list()
                answer = terminal.ask("Learn: type a lesson's number, help for the list, or quit.")

    def _list(self) -> None:
        course = self._course
        rows = [
            ("guide", lessons.GUIDED, course.guided_hand_state),
            ("daily", lessons.DAILY, course.daily_state),
            ("mistakes", lessons.DRILLS, course.drills_state),
            ("skill", lessons.SKILL, skill.headline(course.skill)),
            ("words", "Glossary", ""),
            *((str(n), lessons.TITLES[i], course.lesson_state(i)) for n, i in enumerate(Idea, 1)),
        ]
        for command, title, state in rows:
            self._terminal.say(f"{command}: {title}" + f" ({state})" * bool(state))

    def _lesson(self, idea: Idea, _words: str) -> None:
        self._terminal.say("", f"{lessons.TITLES[idea]}.", *lessons.LESSONS[idea])
        work_through(self._terminal, self._course.lesson(idea))

    def _drills(self) -> None:
        if not (sitting := self._course.drills()).exercises:
            raise HeartsError(lessons.NO_DRILLS)
        work_through(self._terminal, sitting)

    def guided_hand(self) -> None:
        say, (hand, passing) = self._terminal.say, guided_tables(self._profile.settings.names)
        with suppress(QuitError):
            say("", "A guided hand, which does not count. Type quit to leave it.", guide.AIM)
            self._play(hand, Kind.HAND_SCORED)
            say("", *guide.result(hand.finished.hand.scores, hand.terms.names), "", guide.PASSING)
            self._play(passing, Kind.RECEIVED)
            self._course.finish_guided_hand()
            say(*guide.READY)

    def _play(self, seat: Seat, until: Kind) -> None:
        say, tips = self._terminal.say, guide.Guide(seat.terms.names, _HOW)
        table = PlainTable(self._profile, self._terminal, seat, {"help": lambda _: say(_REMINDER)})
        event = None
        while event is None or event.kind is not until:
            table.step()
            if table.event is not event and (event := table.event):
                if event.kind is Kind.TRICK_TAKEN:
                    say(*filter(None, [tips.after_trick(event.view)]))
                if event.view.legal and not _ends_a_trick(event):
                    say(*filter(None, [tips.at_turn(event.view)]))


def _ends_a_trick(event: Event) -> bool:
    """The news that it has been taken is still to come."""
    return event.kind is Kind.PLAYED and event.view.trick is None
