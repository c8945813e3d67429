"""Confirms what was found on fresh deals, chooses the puzzles that ship, and checks them again."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from hearts_tui.coach.grading import grade, judge
from hearts_tui.coach.puzzles import Puzzle, StoredPuzzle
from hearts_tui.coach.reasons import Idea
from hearts_tui.training.puzzles.making import Look, motif_of, passes_beside, puzzle_at
from hearts_tui.training.puzzles.without import CHANGED_GAMES, HABITS

EACH = 28
SECOND_LOOK = Look(deals=48, seed=13, margin=-1)
"""A quick look, which saves the time of a close one at a position that has no chance."""
CLOSE_LOOK = Look(deals=256, seed=12, margin=1.5)


def confirmed(found: StoredPuzzle) -> StoredPuzzle | None:
    """Return the puzzle with the figures of a close look, if it passes one and the coach agrees."""
    view, moves = found.puzzle.view, found.puzzle.offered
    if found.idea not in CHANGED_GAMES and HABITS[found.idea](view) in found.puzzle.good:
        return None
    if view.must_pass:
        moves = passes_beside(view, judge(view)[0].cards)
    if not puzzle_at(found.hand, found.idea, moves, SECOND_LOOK):
        return None
    mined = puzzle_at(found.hand, found.idea, moves, CLOSE_LOOK)
    return mined if mined and coach_agrees(mined.puzzle) else None


def coach_agrees(puzzle: Puzzle) -> bool:
    """Return whether the hint is an answer, and the review calls just the wrong moves mistakes."""
    view = puzzle.view
    judged = {choice.cards: choice for choice in judge(view)}
    best = next(iter(judged.values()))
    return best.cards in puzzle.good and all(
        (judged.get(move) or grade(view, move).played).is_mistake_beside(best, scale=1)
        != (move in puzzle.good)
        for move in puzzle.offered
    )


def in_turn(
    puzzles: Sequence[StoredPuzzle], kind: Callable[[StoredPuzzle], object]
) -> list[StoredPuzzle]:
    """Return one puzzle of each kind, the rarest first, then a second of each, and so on."""
    kinds = defaultdict(list)
    for mined in puzzles:
        kinds[kind(mined)].append(mined)
    rows = zip_longest(*sorted(kinds.values(), key=len))
    return [mined for row in rows for mined in row if mined]


def most_varied_first(puzzles: Sequence[StoredPuzzle]) -> list[StoredPuzzle]:
    return in_turn(puzzles, lambda mined: (motif_of(mined.puzzle), mined.difficulty))


def course(puzzles: Sequence[StoredPuzzle]) -> Iterator[StoredPuzzle]:
    """Yield each idea's puzzles from easy to hard, with as even a spread of reasons as possible.

    A position that was found again with other totals is used only once.
    """
    first: dict[str, StoredPuzzle] = {}
    for mined in puzzles:
        first.setdefault(str(mined.record["hands"]), mined)
    for idea in Idea:
        spread = most_varied_first([m for m in first.values() if m.idea is idea])[:EACH]
        for difficulty in sorted({mined.difficulty for mined in spread}):
            alike = [mined for mined in spread if mined.difficulty == difficulty]
            yield from in_turn(alike, lambda mined: motif_of(mined.puzzle))
