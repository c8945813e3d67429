"""Where a person is in a review, and how much of the coach's verdict they have been shown."""

from hearts_tui.app.learn.puzzles import Exercise, PuzzleRun
from hearts_tui.app.review import Review
from hearts_tui.app.steps import THE_DEAL, Place, Step
from hearts_tui.coach.analysis import Grade
from hearts_tui.coach.puzzles import Puzzle
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import commentary, wording


class ReviewCursor:
    def __init__(self, review: Review, place: Place) -> None:
        self.review, self.place = review, place
        self._revealed: set[Place] = set()

    @property
    def step(self) -> Step:
        return self.review.at(self.place)

    @property
    def is_at_mistake(self) -> bool:
        return bool((grade := self.review.grade(self.place)) and grade.better)

    @property
    def is_hidden(self) -> bool:
        """Whether the better move is hidden, as it is until the player tries again or asks."""
        return self.is_at_mistake and self.place not in self._revealed

    @property
    def grade(self) -> Grade | None:
        return None if self.is_hidden else self.review.grade(self.place)

    def reveal(self) -> None:
        self._revealed.add(self.place)

    @property
    def move_made(self) -> str:
        """What happened at this step. At the deal, it is the story of the whole hand."""
        if not (step := self.step).cards:
            return self.review.story(self.place.hand) or "These are the cards as they were dealt."
        text = wording.move_made(step.after, step.seat, step.cards, self.review.names)
        return f"{text} A stand-in made that move." if step.by_stand_in else text

    @property
    def comment(self) -> str:
        """The coach's comment on this move, or "" if there is none."""
        note = self.review.notes.get(self.place, "")
        if not (grade := self.review.grade(self.place)):
            return note
        if self.is_hidden:
            return commentary.challenge(grade)
        decision = self.review.decisions(self.place.hand)[self.place.step]
        return f"{note} {commentary.verdict(decision, self.review.names)}".lstrip()

    def by_card(self, way: int) -> None:
        self.place = self._beside(self.place, way)

    def _beside(self, place: Place, way: int) -> Place:
        """Return the place one move on or back, which may be in the next or previous hand."""
        hand, step, steps = place.hand, place.step + way, self.review.steps
        if THE_DEAL <= step < len(steps(hand)):
            return Place(hand, step)
        if not 0 <= hand + way < len(self.review.hands):
            return place
        return Place(hand + way, THE_DEAL if way > 0 else len(steps(hand + way)) - 1)

    def by_trick(self, way: int) -> None:
        """Go to the player's own move in the next trick, or in the previous one."""
        here, goal = (self.place.hand, self.step.moment), self.place
        while (onward := self._beside(goal, way)) != goal:
            goal, step = onward, self.review.at(onward)
            if (goal.hand, step.moment) != here and step.seat == self.review.seat:
                self.place = goal
                return

    def by_hand(self, way: int) -> None:
        self.place = Place((self.place.hand + way) % len(self.review.hands))

    def next_mistake(self) -> Place | None:
        """Return the next mistake found so far, wrapping round to the first after the last."""
        places = list(self.review.mistakes())
        return next(
            (place for place in places if place > self.place), places[0] if places else None
        )

    def try_again(self) -> PuzzleRun:
        """Return the mistake made here as a puzzle. The answer is not stored."""
        if (grade := self.review.mistakes().get(place := self.place)) is None:
            raise HeartsError("this move was no mistake; go on to the next that was")

        def answered(is_right: bool) -> str:
            self._revealed.add(place)
            return ""

        puzzle = Puzzle.of_mistake(self.step.before, grade)
        label = "another pass" if self.step.is_pass else f"instead of {wording.faces(puzzle.trap)}"
        return PuzzleRun("Try again", [Exercise(puzzle, self.review.names, label, answered)])
