"""The player's own mistakes: counted for the measure of skill, and brought back as drills."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import msgspec

from hearts_tui.app.grades import as_judged
from hearts_tui.app.learn.puzzles import Origin
from hearts_tui.coach.analysis import EDITION, Choice, Grade
from hearts_tui.coach.ideas import idea_of
from hearts_tui.coach.puzzles import Puzzle
from hearts_tui.coach.skill import BLOCK, BLOCKS
from hearts_tui.formats.protocol import read_request, write_request
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Card, Cards, Suit
from hearts_tui.rules.tricks import Trick, complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.storage.progress import Drill, HandPlayed, Progress

INTERVALS = (1, 2, 6, 17, 44)
"""The days until a drill returns, indexed by the number of right answers in a row."""
WORTH_A_DRILL = 2.0
_SWAP = {Suit.CLUBS: Suit.DIAMONDS, Suit.DIAMONDS: Suit.CLUBS}


def today() -> int:
    return date.today().toordinal()


def remember(
    progress: Progress, key: str, decisions: Sequence[tuple[SeatView, Grade]], *, assisted: bool
) -> None:
    """Store a hand's losses and drills once, replacing whatever an earlier coach made of it.

    The hand's own entry is written last, so that no drill is lost if the process is killed.
    """
    if (earlier := progress.hands.get(key)) and earlier.edition == EDITION:
        return
    losses = []
    for view, grade in decisions:
        loss = round(grade.loss / stakes_of(view.rules).scale, 2)
        if grade.better:
            losses.append((idea_of(view, grade.better, grade.played) or "", loss))
        kept = progress.drills.get(name := f"{key}/{grade.step:02}")
        if loss >= WORTH_A_DRILL:
            drill = kept or Drill(write_request(view), {}, loss, today() + INTERVALS[0])
            facts = {"grade": msgspec.to_builtins(grade), "loss": loss, "edition": EDITION}
            progress.drills.put(name, msgspec.structs.replace(drill, **facts))
        elif kept:
            progress.drills.remove(name)
    progress.hands.put(key, HandPlayed(len(decisions), tuple(losses), assisted, EDITION))


def misjudged(progress: Progress) -> list[str]:
    """Return the keys of the hands that are left out of the measure of skill until rejudged."""
    return [key for key, hand in progress.hands.latest(BLOCK * BLOCKS).items() if hand.is_misjudged]


def origin_of(key: str) -> Origin:
    _, game_id, hand, step = key.split("/")
    return Origin(game_id, int(hand), int(step))


def regraded(drill: Drill, stop: Stop, *, is_daily: bool = False) -> Drill:
    """Return the drill as the current coach grades it. If it is no mistake, it is never due."""
    from hearts_tui.coach.grading import grade

    played = msgspec.convert(drill.grade, Grade).played.cards
    view = as_judged(read_request(drill.view), is_daily=is_daily)
    if not (now := grade(view, played, stop)).better:
        return msgspec.structs.replace(drill, due=None, edition=EDITION)
    loss = round(now.loss / stakes_of(view.rules).scale, 2)
    return msgspec.structs.replace(
        drill, grade=msgspec.to_builtins(now), loss=loss, edition=EDITION
    )


def answered(drill: Drill, is_right: bool) -> Drill:
    run = drill.right_in_a_row + 1 if is_right else 0
    due = today() + INTERVALS[run] if run < len(INTERVALS) else None
    return msgspec.structs.replace(
        drill, due=due, right_in_a_row=run, times_shown=drill.times_shown + 1
    )


def puzzle_of(drill: Drill) -> tuple[Puzzle, bool]:
    """Return a drill's puzzle, and whether clubs and diamonds are swapped in it.

    They are swapped at every other showing, if that makes no difference to the play.
    """
    puzzle = Puzzle.of_mistake(read_request(drill.view), msgspec.convert(drill.grade, Grade))
    swaps = drill.times_shown % 2 == 0 and _minor_suits_are_alike(puzzle.view)
    return _with_minor_suits_swapped(puzzle) if swaps else puzzle, swaps


def _minor_suits_are_alike(view: SeatView) -> bool:
    """Return whether clubs and diamonds can be swapped without changing the puzzle.

    They cannot if a card is left out or has a value, or in a first trick that a club must open.
    """
    values = view.rules.values
    is_opened = view.rules.opening_card is None or bool(complete_tricks(view.tricks))
    return is_opened and all(values.get(*_swapped((card,))) == values[card] for card in values)


def _swapped(cards: Cards) -> Cards:
    return tuple(Card(_SWAP.get(card.suit, card.suit), card.rank) for card in cards)


def _with_minor_suits_swapped(puzzle: Puzzle) -> Puzzle:
    def pile(cards: Cards) -> Cards:
        return tuple(sorted(_swapped(cards)))

    def choice(old: Choice) -> Choice:
        if (cause := old.cause) and cause.card:
            cause = msgspec.structs.replace(cause, card=_swapped((cause.card,))[0])
        return msgspec.structs.replace(old, cards=pile(old.cards), cause=cause)

    view = puzzle.view
    tricks = tuple(Trick(t.leader, _swapped(t.cards), t.seats) for t in view.tricks)
    piles = pile(view.hand), pile(view.passed), pile(view.received)
    return Puzzle(
        replace(view, hand=piles[0], passed=piles[1], received=piles[2], tricks=tricks),
        tuple(map(choice, puzzle.choices)),
        tuple(map(pile, puzzle.good)),
        pile(puzzle.trap),
    )
