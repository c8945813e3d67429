"""What a person can do once a puzzle is answered: watch, play on, or go back to a drill's hand."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from hearts_tui.app.learn.puzzles import Origin, PuzzleRun
from hearts_tui.app.profile import Profile
from hearts_tui.app.review import SUBSTITUTE_OPPONENT, Review
from hearts_tui.app.steps import Place, Step, steps_of
from hearts_tui.coach.analysis import Choice
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import Names
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import Contest, Participant
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.text import examples

if TYPE_CHECKING:
    from hearts_tui.coach.examples import Example


class Stage(NamedTuple):
    """The moves of a trick, or the pass, and what to say once they have been shown."""

    steps: Sequence[Step]
    words: str


class Sequel(NamedTuple):
    """How the hand goes after one move, as far as anything of note happens."""

    cards: Cards
    stages: Sequence[Stage]
    result: str


class Demonstration(NamedTuple):
    """The wrong move and the right one, each played out on the same deal."""

    wrong: Sequel
    right: Sequel
    names: Names


def _example(view: SeatView, good: Choice, bad: Choice, stop: Stop) -> "Example | None":
    from hearts_tui.coach.examples import example

    return example(view, good, bad, stop)


def _imagined(view: SeatView, stop: Stop) -> Hand | None:
    from hearts_tui.coach.examples import imagined_hands

    return next(imagined_hands(view, seed=0), None)


def _answer(run: PuzzleRun) -> Cards:
    if run.verdict is None:
        raise HeartsError("answer the puzzle first")
    return run.verdict.answer


def _game(hand: Hand) -> Game:
    return Game(hand.rules, hand.before, (hand,))


async def demonstration(profile: Profile, run: PuzzleRun) -> Demonstration:
    """Play out the right move and a wrong one.

    The wrong move is the answer given, or the most tempting one if the answer was right.
    """
    puzzle, names = run.exercise.puzzle, run.exercise.names
    view, (good, bad) = puzzle.view, puzzle.pair(_answer(run))
    if not (found := await profile.thinker.run(partial(_example, view, good, bad))):
        raise HeartsError(examples.NONE_FOUND)

    def line(move: Choice, hand: Hand) -> Sequel:
        steps = steps_of((hand,), view.seat, frozenset(), 0)[len(found.start.moves) :]
        stages = _stages(steps, _last_trick_of_note(hand, view), names)
        return Sequel(
            move.cards, stages, examples.result(_game(hand), view.seat, move.cards, names)
        )

    return Demonstration(line(bad, found.after_bad), line(good, found.after_good), names)


def _last_trick_of_note(hand: Hand, view: SeatView) -> int:
    """Return the number of the last trick worth showing, and at least that of the puzzle.

    A trick is worth showing if the player's side takes points in it, the queen falls in it, or it
    has points in a hand with a moon.
    """
    penalties, side = hand.rules.penalty_cards, hand.rules.side(view.seat)
    of_note = [
        number
        for number, trick in enumerate(hand.tricks, 1)
        if (taken := penalties.intersection(trick.cards))
        and (trick.winner in side or hand.moon or QUEEN_OF_SPADES in taken)
    ]
    return max(1, view.rules.hand_size + 1 - len(view.hand), *of_note)


def _stages(steps: Sequence[Step], last_trick: int, names: Names) -> list[Stage]:
    """Group the steps into the player's own pass and the tricks up to `last_trick`."""
    groups = [[step] for step in steps if step.is_pass and step.seat == step.before.seat]
    for number in range(1, last_trick + 1):
        groups.append([s for s in steps if not s.is_pass and len(s.after.tricks) == number])
    return [Stage(group, examples.stage(group[-1].after, names)) for group in groups if group]


async def play_on(profile: Profile, run: PuzzleRun) -> Seat:
    """Return a seat at an unsaved table, with the answer played and the unseen cards redealt."""
    view, answer = run.exercise.puzzle.view, _answer(run)
    if not (hand := await profile.thinker.run(partial(_imagined, view))):
        raise HeartsError(examples.NO_DEAL)
    participants = tuple(
        Participant(name, SUBSTITUTE_OPPONENT, profile.person if seat == view.seat else None)
        for seat, name in enumerate(run.exercise.names)
    )
    contest = Contest(_game(hand.after(view.seat, answer)), 0, participants)
    return Seat(Table(contest), view.seat)


def review_of(profile: Profile, origin: Origin) -> tuple[Review, Place]:
    """Read the game that a drill came from, and return its review and the mistake's place."""
    if profile.saver.load(origin.game_id) is None:
        raise HeartsError("that game is no longer stored")
    review = Review.stored(profile, origin.game_id)
    if origin.hand >= len(review.hands):
        raise HeartsError("that hand is no longer stored")
    return review, Place(origin.hand, origin.step)
