"""Puzzles: positions with one clear answer, and the ones that ship."""

from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from typing import Any, Self

import msgspec

from hearts_tui.coach.analysis import Cause, Choice, Grade
from hearts_tui.coach.reasons import Idea
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.record import read_record
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import Cards, parse_cards
from hearts_tui.rules.view import SeatView

LESSON = 6
"""How many of an idea's first puzzles make up its lesson."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position to solve, with its `good` moves and its `trap`, the tempting wrong move.

    `choices` go best first. For a pass, they are only the passes on offer.
    """

    view: SeatView
    choices: tuple[Choice, ...]
    good: tuple[Cards, ...]
    trap: Cards

    @classmethod
    def of_mistake(cls, view: SeatView, grade: Grade) -> Self:
        """Make a puzzle of a mistake. It accepts any move that the review would not call one."""
        better, played = grade.better or grade.choices[0], grade.played
        scale = stakes_of(view.rules).scale
        choices = (better, *(choice for choice in grade.choices if choice != better))
        good = (c.cards for c in choices if c != played and not c.is_mistake_beside(better, scale))
        return cls(view, choices, tuple(good), played.cards)

    def choice(self, cards: Cards) -> Choice:
        return next(choice for choice in self.choices if choice.cards == cards)

    @property
    def offered(self) -> list[Cards]:
        """The moves on offer, in an order that gives nothing away."""
        return sorted(choice.cards for choice in self.choices)

    def pair(self, answer: Cards) -> tuple[Choice, Choice]:
        """Return a right move and a wrong move, one of which is the given answer."""
        if answer in self.good:
            return self.choice(answer), self.choice(self.trap)
        return self.choices[0], self.choice(answer)


class StoredPuzzle(msgspec.Struct, frozen=True, dict=True):
    """A line of the file that ships. The decision is seat 0's, where the record stops.

    `choices` has the figures of a `Choice` for each move, and `causes` the cause for each wrong
    one. `difficulty` counts the levels short of the expert that get it wrong.
    """

    idea: Idea
    difficulty: int
    record: dict[str, Any]
    good: tuple[str, ...]
    trap: str
    choices: dict[str, tuple[float, ...]]
    causes: dict[str, Cause]

    @cached_property
    def key(self) -> str:
        """An id for the position, so that progress outlasts a new set of puzzles."""
        return sha256(msgspec.json.encode(self.record, order="sorted")).hexdigest()[:12]

    @property
    def hand(self) -> Hand:
        return read_record(msgspec.json.encode(self.record)).game.hand

    @property
    def puzzle(self) -> Puzzle:
        view, good = self.hand.view(0), tuple(map(parse_cards, self.good))
        listed = (
            Choice(parse_cards(move), points, queen, own, other, game, cause=self.causes.get(move))
            for move, (points, queen, own, other, game) in self.choices.items()
        )
        choices = tuple(sorted(listed, key=lambda choice: (choice.cards not in good, choice.order)))
        return Puzzle(view, choices, good, parse_cards(self.trap))


@cache
def shipped() -> tuple[StoredPuzzle, ...]:
    """Return the puzzles that ship, idea by idea, each idea from easy to hard."""
    lines = files("hearts_tui.coach").joinpath("puzzles.jsonl").read_bytes()
    return tuple(msgspec.json.Decoder(StoredPuzzle).decode_lines(lines))


def of_idea(idea: Idea) -> list[StoredPuzzle]:
    return [mined for mined in shipped() if mined.idea is idea]


def of_the_day(day: int) -> StoredPuzzle:
    """Return the puzzle for a date's ordinal. None repeats until the whole pool has been used."""
    pool = [mined for idea in Idea for mined in of_idea(idea)[LESSON:] if mined.difficulty]
    return sorted(pool, key=lambda mined: mined.key)[day % len(pool)]
