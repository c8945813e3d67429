"""Confirms what was found on fresh deals, chooses the puzzles that ship, and checks them again."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from hearts_tui.coach.hints import hint
from hearts_tui.coach.puzzles import Mined
from hearts_tui.coach.reasons import Idea
from hearts_tui.training.puzzles.making import Look, motif_of, passes_beside, puzzle_at

EACH = 28
CLOSE_LOOK = Look(deals=256, seed=12, margin=1.5)


def confirmed(found: Mined) -> Mined | None:
    """With the figures of a close look, if it bears one and the hint is one of its answers."""
    view, moves = found.puzzle.view, found.puzzle.offered
    if view.must_pass:
        moves = passes_beside(view, hint(view).cards)
    mined = puzzle_at(found.hand, found.idea, moves, CLOSE_LOOK)
    if mined and (moves[0] if view.must_pass else hint(view).cards) in mined.puzzle.good:
        return mined
    return None


def in_turn(puzzles: Sequence[Mined], kind: Callable[[Mined], object]) -> list[Mined]:
    """One of each kind, the rarest first; then a second of each."""
    kinds = defaultdict(list)
    for mined in puzzles:
        kinds[kind(mined)].append(mined)
    rows = zip_longest(*sorted(kinds.values(), key=len))
    return [mined for row in rows for mined in row if mined]


def most_varied_first(puzzles: Sequence[Mined]) -> list[Mined]:
    return in_turn(puzzles, lambda mined: (motif_of(mined.puzzle), mined.difficulty))


def course(puzzles: Sequence[Mined]) -> Iterator[Mined]:
    """For each idea, as even a spread of reasons as there is, from easy to hard."""
    for idea in Idea:
        spread = most_varied_first([mined for mined in puzzles if mined.idea is idea])[:EACH]
        for difficulty in sorted({mined.difficulty for mined in spread}):
            alike = [mined for mined in spread if mined.difficulty == difficulty]
            yield from in_turn(alike, lambda mined: motif_of(mined.puzzle))
