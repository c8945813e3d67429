"""A run of puzzles that are answered one after another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hearts_tui.coach.puzzles import Puzzle
from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import commentary, lessons


class Origin(NamedTuple):
    """Where in a stored game a mistake was made. Both numbers count from 0."""

    game_id: str
    hand: int
    step: int


class Exercise(NamedTuple):
    """A puzzle as it is presented.

    `record` stores whether the first answer was right, and returns any news to show with it.
    """

    puzzle: Puzzle
    names: Names
    label: str
    record: Callable[[bool], str] = lambda is_right: ""
    origin: Origin | None = None


class Verdict(NamedTuple):
    answer: Cards
    is_right: bool
    judgement: str
    reason: str
    outcomes: Sequence[str]
    news: str


class PuzzleRun:
    """Some puzzles to answer in turn.

    `number` is the index of the current one, and `verdict` is set once it has been answered.
    """

    def __init__(self, title: str, exercises: Sequence[Exercise]) -> None:
        self.title, self._exercises, self.total = title, exercises, len(exercises)
        self.number = self._right = 0
        self.verdict: Verdict | None = None

    @property
    def exercise(self) -> Exercise:
        return self._exercises[self.number]

    def answer(self, cards: Cards) -> Verdict:
        """Judge an answer. Raise `IllegalMoveError` for cards that may not be played."""
        puzzle, names, _, record, _ = self.exercise
        if puzzle.view.must_pass and cards not in puzzle.offered:
            raise HeartsError("choose one of the passes listed, by its number")
        puzzle.view.check(cards)
        is_right, (good, bad) = cards in puzzle.good, puzzle.pair(cards)
        self._right += is_right
        self.verdict = Verdict(
            cards,
            is_right,
            lessons.judgement(puzzle, cards),
            commentary.reason_for(puzzle.view, good, bad, names),
            lessons.outcomes(good, bad),
            record(is_right),
        )
        return self.verdict

    @property
    def is_at_last(self) -> bool:
        return self.number + 1 == self.total

    def go_on(self) -> None:
        self.number, self.verdict = self.number + 1, None

    @property
    def summary(self) -> str:
        """A sentence with the score, or "" for a single puzzle."""
        return lessons.summary(self._right, self.total) if self.total > 1 else ""
