"""Counting practice: a hand with no aids, stopped now and then for a question."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from hearts_tui.coach.questions import Question, Topic, question
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import Conditions, Contest, Participant
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.text import questions

ASKED_AT = (3, 5, 7, 9, 11)
"""The tricks at which a question falls due. It is asked at the player's next turn."""


class Asked(NamedTuple):
    title: str
    words: str
    options: list[str]


class Marked(NamedTuple):
    judgement: str
    working: str


class CountingPractice:
    """One hand of counting practice. `record` is called with whether each answer was right."""

    def __init__(self, person: str, names: Names, seed: int, record: Callable[[bool], None]):
        people = Participant(names[0], person=person), *map(Participant, names[1:])
        conditions = Conditions(hints=False, undo=False, aids=False)
        self.seat = Seat(
            Table(Contest(Game(Rules()).with_next_hand(seed), seed, people, conditions)), 0
        )
        self._random, self._record = Random(seed), record
        self._topics = [Topic.HOW_MANY, *self._random.sample([*Topic], len(Topic))]
        self._marks: list[bool] = []
        self._open: tuple[SeatView, Question] | None = None

    def ask(self, view: SeatView) -> Asked | None:
        """Return the question for this turn, or `None` if none is due."""
        number, trick = len(self._marks), view.rules.hand_size + 1 - len(view.hand)
        if number == len(ASKED_AT) or trick < ASKED_AT[number]:
            return None
        self._open = self._open or (view, question(view, self._topics[number], self._random))
        asked, names = self._open[1], self.seat.names
        options = [questions.option(asked, value, names) for value in asked.options]
        return Asked(f"Question {number + 1} of {len(ASKED_AT)}", questions.asked(asked), options)

    def answer(self, index: int) -> Marked:
        """Mark the answer, which is given as an index into the options."""
        if self._open is None:
            raise HeartsError("no question has been asked")
        (view, asked), self._open, names = self._open, None, self.seat.names
        is_right = asked.options[index] == asked.answer
        self._marks.append(is_right)
        self._record(is_right)
        return Marked("Right" if is_right else "Wrong", questions.working(view, asked, names))

    @property
    def summary(self) -> str:
        return questions.summary(sum(self._marks), len(self._marks))
