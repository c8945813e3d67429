"""Makes a position into a puzzle for an idea, if it has a clear answer that needs the idea."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from hearts_tui.coach.ideas import explain
from hearts_tui.coach.puzzles import Puzzle, StoredPuzzle
from hearts_tui.coach.reasons import Idea, Motif
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.record import Record, write_record
from hearts_tui.players.levels import choose
from hearts_tui.rules.cards import QUEEN, Cards, Suit, in_suit, write_cards
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView
from hearts_tui.training.puzzles.trials import Trial
from hearts_tui.training.puzzles.without import HABITS, answer_without

SOLVERS = ("easy", "casual", "normal", "club", "hard")
VAGUE = {
    Motif.SHOOT_NOW,
    Motif.SHOOT_ODDS,
    Motif.STOP_NOW,
    Motif.STOP_ODDS,
    Motif.AIM_ODDS,
    Motif.SPEND_WHILE_COVERED,
    Motif.EXIT_FIRST_LEAD,
    Motif.DUCK_POINTS,
    Motif.DUCK_UNDER,
    Motif.DUCK_RISK,
    Motif.SPEND_LOW_RISK,
    Motif.SPEND_FOR_THE_LEAD,
    Motif.DISCARD_HIGH,
    Motif.DISCARD_COVERED,
    Motif.VOID_SHORTEN,
    Motif.SMOKE_SAFE,
    Motif.EXIT_SURE,
    Motif.EXIT_LIKELIER,
    Motif.EXIT_LOW_ENOUGH,
    Motif.EXIT_HIGH_LEAD,
    Motif.EXIT_KEEP_LOWER,
    Motif.EXIT_STAY_OFF_LEAD,
    Motif.COUNT_QUEEN_UNDER,
}
"""These motifs are too vague for a puzzle: they do not say what their idea's lesson says."""


class Look(NamedTuple):
    """How closely a position is examined. `margin` is in standard errors, beyond the gap."""

    deals: int
    seed: int
    margin: float


def teaches(idea: Idea, motif: Motif | None) -> bool:
    return motif is not None and motif.idea is idea and motif not in VAGUE


def motif_of(puzzle: Puzzle) -> Motif | None:
    facts = explain(puzzle.view, *puzzle.pair(puzzle.trap))
    return facts[0].motif if facts else None


def passes_beside(view: SeatView, best: Cards) -> list[Cards]:
    """Return the best pass, the three highest cards, and one that gives a low spade away."""
    highest, spades = HABITS[Idea.SPADES](view), in_suit(view.hand, Suit.SPADES)
    low = [card for card in spades if card.rank < QUEEN][::-1]
    rest = sorted((card for card in view.hand if card not in spades), key=lambda c: -c.rank)
    careless = (tuple(sorted(cards[:PASS_SIZE])) for cards in (low[:1] + rest, rest))
    passes = [best, highest, *(cards for cards in careless if len(cards) == PASS_SIZE)]
    return list(dict.fromkeys(passes))[:3]


def puzzle_at(hand: Hand, idea: Idea, moves: Sequence[Cards], look: Look) -> StoredPuzzle | None:
    """Return a puzzle for the idea at this position, or `None` if it does not make one.

    The puzzle's trap is the move that is made without the idea.
    """
    view = hand.view(0)
    trial = Trial(view, moves, look.deals, look.seed)
    good = trial.good
    is_choice = (
        len(good) == 1 and len(moves) == 3 if view.must_pass else 3 * len(good) <= 2 * len(moves)
    )
    if not (is_choice and trial.is_clear(good, look.margin)):
        return None
    if idea is not Idea.AIM and not trial.is_clear_in_points(good):
        return None
    if (trap := answer_without(idea, view, moves, good, look.deals, look.seed)) is None:
        return None
    record = json.loads(write_record(Record(Game(hand.rules, hand.before, (hand,)))))
    choices = {write_cards(move): trial.choice(move) for move in trial.ranked}
    mined = StoredPuzzle(
        idea,
        0,
        {key: record[key] for key in ("format", "start_scores", "hands")},
        tuple(map(write_cards, good)),
        write_cards(trap),
        {move: msgspec.structs.astuple(choice)[1:-2] for move, choice in choices.items()},
        {move: c.cause for move, c in choices.items() if c.cause and c.cards not in good},
    )
    if not (teaches(idea, motif_of(puzzle := mined.puzzle)) and _is_as_taught(idea, puzzle)):
        return None
    if look.margin > 1 and not mined.causes[mined.trap].is_clear:
        return None
    return msgspec.structs.replace(mined, difficulty=_difficulty(puzzle))


def _is_as_taught(idea: Idea, puzzle: Puzzle) -> bool:
    """Return whether the card that the lesson names, if it names one, is among the answers."""
    if idea is not Idea.DUCK or (trick := puzzle.view.trick) is None:
        return True
    return (max(card for card in puzzle.view.legal if card < trick.best),) in puzzle.good


def _difficulty(puzzle: Puzzle) -> int:
    """Return how many levels get the puzzle wrong.

    A level's pass is right if it treats the spades in question as the answer does.
    """
    moves = [choose(puzzle.view, level) for level in SOLVERS]
    if not puzzle.view.must_pass:
        return sum(move not in puzzle.good for move in moves)
    spades = {*explain(puzzle.view, *puzzle.pair(puzzle.trap))[0].cards}
    return sum(spades & {*move} != spades & {*puzzle.good[0]} for move in moves)
