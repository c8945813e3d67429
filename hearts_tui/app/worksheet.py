"""The coach's work in progress, shared so that nothing is worked out twice."""

from threading import Lock

from hearts_tui.coach.analysis import Grade
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

REMEMBERED = 60


class Worksheet:
    """Any thread may use it. Whoever analyses a whole hand holds `one_hand` meanwhile."""

    def __init__(self) -> None:
        self.grades: dict[tuple[SeatView, Cards], Grade] = {}
        self.one_hand, self._one_grade = Lock(), Lock()

    def grade(self, view: SeatView, played: Cards, stop: Stop) -> Grade:
        if known := self.grades.get((view, played)):
            return known
        from hearts_tui.coach.grading import grade

        with self._one_grade:
            known = self.grades.get((view, played)) or grade(view, played, stop=stop)
            self.grades = dict([*self.grades.items(), ((view, played), known)][-REMEMBERED:])
        return known
