"""A game together with who plays it, what it allows and what it counts as."""

import os
import time
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple, Self

from hearts_tui.engine.deal import fingerprint
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import DEFAULT_NAMES, Names
from hearts_tui.formats.record import Record, StandIn
from hearts_tui.players.opponents import Lineup, Opponent

OWNER = "owner"
"""The id of the person whose data folder it is. Members and guests have random ones."""
GRACE_SECONDS = 3600
"""A daily deal that is begun just before midnight has this many seconds to finish on time."""


def end_of(day: date) -> float:
    """Return the timestamp of the midnight that ends a day, in this machine's time zone."""
    return datetime.combine(day + timedelta(days=1), datetime.min.time()).timestamp()


NO_HINTS, NO_UNDO = "there are no hints in this game", "there is no undo in this game"


def new_id() -> str:
    return os.urandom(8).hex()


class GameKind(StrEnum):
    ALONE = "alone"
    FRIENDS = "friends"
    DAILY = "daily"
    PRACTICE = "practice"
    REMOVED = "removed"
    """A game that was given up. It is unlisted, but kept so that no replay of its seed counts."""


@dataclass(frozen=True, slots=True)
class Conditions:
    """What a table allows, which the table itself enforces.

    A hosted game is in the owner's list of games whether or not the owner took a seat.
    A daily deal has its `day`, and is late if it is finished after its `deadline`.
    """

    counts_as: GameKind = GameKind.PRACTICE
    _: KW_ONLY
    hints: bool = True
    undo: bool = True
    aids: bool = True
    """Whether a player may see the earlier tricks, the cards still out and the voids."""
    seed_was_chosen: bool = False
    has_other_rules: bool = False
    """Whether the rules were neither the club's own nor a preset when the game began."""
    has_strong_partner: bool = False
    """Whether someone began with a computer partner who outclassed an opponent."""
    was_drawn: bool = False
    """Whether a draw seated the people, who may not all have noticed."""
    is_hosted: bool = False
    day: date | None = None
    deadline: float = 0
    rehearses_daily: bool = False
    """Whether this is practice on a daily deal, where hints go by the player's own points."""

    @property
    def with_friends(self) -> bool:
        return self.counts_as is GameKind.FRIENDS

    @property
    def hides_open_hand(self) -> bool:
        """Whether even an exported record must leave out the hand in play."""
        return self.counts_as in (GameKind.FRIENDS, GameKind.DAILY)


class Rating(NamedTuple):
    """An estimate of a person's strength, and its standard deviation."""

    mean: float
    doubt: float


class Credit(NamedTuple):
    """What a finished game with friends counts as for one seat.

    A game is forfeited by giving it up, or by leaving most of it to a stand-in. A late-comer has
    a place, but no result.
    """

    place: int
    has_result: bool = True
    is_forfeit: bool = False
    rating_change: int | None = None


@dataclass(frozen=True, slots=True)
class Participant:
    """The person or computer player in a seat.

    `opponent` plays the seat if there is no `person`, and otherwise is their stand-in. `rating` is
    the person's rating after the game, if it was rated. Someone `came_late` if they were not there
    for the first hand.
    """

    name: str
    opponent: Opponent = field(default_factory=Opponent)
    person: str | None = None
    assisted: bool = False
    came_late: bool = False
    rating: Rating | None = None
    gave_up: bool = False
    excused_moves: int = 0
    """The moves made for them because the others took the game up again while they were away."""
    excused_from: int | None = None
    """While that lasts, the number of moves that had been made for them before it."""
    credit: Credit | None = None


Participants = tuple[Participant, ...]


def seat_of(participants: Sequence[Participant], person: str) -> int | None:
    return next((seat for seat, p in enumerate(participants) if p.person == person), None)


def opponents_of(participants: Participants, seat: int) -> list[Opponent]:
    """Return the computer players, clockwise from a seat."""
    others = *participants[seat + 1 :], *participants[:seat]
    return [other.opponent for other in others if other.person is None]


def lineup_against(participants: Participants, seat: int) -> Lineup:
    return Lineup.of(opponent.name for opponent in opponents_of(participants, seat))


@dataclass(frozen=True, slots=True)
class Contest:
    """A game with its seed, its participants and its conditions.

    `revision` counts the stored changes to the moves, so that a terminal can tell when it is
    behind.
    """

    game: Game
    seed: int
    participants: Participants = ()
    conditions: Conditions = field(default_factory=Conditions)
    stand_ins: tuple[StandIn, ...] = ()
    id: str = field(default_factory=new_id)
    began: float = field(default_factory=time.time)
    revision: int = 0

    def __post_init__(self) -> None:
        if not self.participants:
            usual = tuple(map(Participant, DEFAULT_NAMES[: self.game.rules.seats]))
            object.__setattr__(self, "participants", usual)

    @property
    def names(self) -> Names:
        return tuple(participant.name for participant in self.participants)

    def with_participant(self, seat: int, **changes: Any) -> Self:
        others = self.participants
        changed = replace(others[seat], **changes)
        return replace(self, participants=(*others[:seat], changed, *others[seat + 1 :]))

    def moves_stood_in(self, seat: int) -> int:
        """Return how many of a person's moves a computer made, even before they sat down."""
        return sum(move.seat == seat for move in self.stand_ins)

    def moves_excused(self, seat: int) -> int:
        moves, start = self.participants[seat].excused_moves, self.participants[seat].excused_from
        return moves if start is None else moves + self.moves_stood_in(seat) - start

    @property
    def moves_each(self) -> float:
        return sum(len(hand.moves) for hand in self.game.hands) / self.game.rules.seats

    def share_stood_in(self, seat: int) -> float:
        return self.moves_stood_in(seat) / self.moves_each

    @property
    def _is_seed_in_use(self) -> bool:
        """Whether this is a club's daily deal, which other members may yet play on time."""
        day, is_members = self.conditions.day, self.participants[0].person != OWNER
        return bool(day and is_members and time.time() <= end_of(day) + GRACE_SECONDS)

    @property
    def record(self) -> Record:
        """The record for export. It has no seed until everyone dealt from that seed is done."""
        return self.record_of(self.game.finished if self.conditions.hides_open_hand else self.game)

    def record_of(self, game: Game) -> Record:
        """Return a record of this game. It names the levels only if one person faced them all."""
        level = edition = None
        if self.conditions.day and not game.is_over:  # a daily deal shows no card until it ends
            game = replace(game, hands=())
        people = [seat for seat, p in enumerate(self.participants) if p.person]
        if people == [0] and not self.conditions.is_hosted:
            opponents = opponents_of(self.participants, 0)
            lineup = lineup_against(self.participants, 0)
            level = str(lineup)
            edition = ",".join(opponent.edition for opponent in opponents[: len(lineup.names)])
        seed = self.seed if game.is_over and not self._is_seed_in_use else None
        stand_ins = tuple(move for move in self.stand_ins if move.hand <= len(game.hands))
        dealing = fingerprint(self.seed), seed
        return Record(game, self.names, level, edition, *dealing, stand_ins, self.conditions.day)
