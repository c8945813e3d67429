"""Counting practice: the real table with nothing to remind you, and the questions that stop it."""

from collections.abc import Sequence
from functools import partial

from hearts_tui.app.learn.counting import Asked, CountingPractice
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.handheld.pages.table.side_game import SideGamePage
from hearts_tui.rules.view import SeatView
from hearts_tui.table.events import Event, Turn
from hearts_tui.text import aids, lessons, questions, wording


class CountingTable(SideGamePage):
    has_lessons = True

    def __init__(self, handheld: Handheld, practice: CountingPractice) -> None:
        super().__init__(handheld, practice.seat)
        self.practice = practice

    def aside(self) -> str:
        return questions.REMINDER if self.pacer.shown.view.must_pass else ""

    def turn_opened(self, turn: Turn) -> None:
        super().turn_opened(turn)
        if asked := self.practice.ask(turn.view):
            self.handheld.open_above(self, QuestionPage(self, turn.view, asked))
            self.handheld.hold_off_enter()
            self.handheld.device.announce(asked.words)

    def shown(self, event: Event) -> None:
        super().shown(event)
        if event.is_result:
            self.handheld.open(Message(self.handheld, lessons.COUNTING, [self.practice.summary]))
            self.close()

    def terms(self) -> list[str]:
        return [lessons.COUNTING, "No aids"]


class QuestionPage(ListPage):
    """A counting question. It covers the table, so it repeats the hand and the trick."""

    layer = Layer.SCREEN
    columns = (Column(),)
    verb = "Answer"

    def __init__(self, table: CountingTable, view: SeatView, asked: Asked) -> None:
        super().__init__(table.handheld)
        self._table, self._view, self._asked, self.title = table, view, asked, asked.title

    def head(self) -> str:
        return self._asked.words

    def entries(self) -> list[Entry]:
        options = enumerate(self._asked.options)
        return [Entry((option,), partial(self._answer, index)) for index, option in options]

    def foot(self) -> Sequence[str]:
        trick, names = self._view.trick, self._table.seat.names
        played = f"This trick: {aids.plays(trick, names)}" if trick else ""
        return f"You hold {wording.faces(self._view.hand)}", played

    def _answer(self, index: int) -> None:
        marked = self._table.practice.answer(index)
        self.handheld.open(Message(self.handheld, marked.judgement, [marked.working]))
        self.handheld.device.announce(f"{marked.judgement}. {marked.working}")
        self.close()

    def other_key(self, key: str) -> None:
        """Move the cursor to the answer that is typed, such as a number."""
        if key in self._asked.options:
            self.go(self._asked.options.index(key))

    def _leave(self) -> None:
        self.close()
        self._table.close()

    def actions(self) -> list[Action]:
        return [Action("Esc", "Leave", self._leave), self.choose_action()]
