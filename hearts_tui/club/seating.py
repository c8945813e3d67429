"""Who sits where at a table, and what they have chosen to play. It is stored at every change."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

import msgspec

from hearts_tui.club.counting import are_approved, has_strong_partner
from hearts_tui.club.lookalikes import look_alike
from hearts_tui.club.members import Members
from hearts_tui.club.policy import Policy
from hearts_tui.engine.deal import new_seed
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import DEFAULT_NAMES, Names
from hearts_tui.players.cast import CAST
from hearts_tui.players.opponents import Lineup, Opponent
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant

TIMERS = (0, 20, 45, 90)
"""The choices of turn timer, in seconds. 0 means no limit."""
_USUAL_NAMES = ("Sam", *DEFAULT_NAMES[1:], "Ida", "Max", "Una", "Leo", "Kit")


def seat_names(
    present: Sequence[str], playing: Mapping[int, str], seated: Collection[str]
) -> Names:
    """Return a distinct name for each seat. `playing` has the people's names by seat.

    Any other seat keeps its `present` name, unless one of the people who are `seated` has it too.
    """
    names = dict(playing)
    for candidates in ([[name] for name in present], [_USUAL_NAMES] * len(present)):
        for seat, offered in enumerate(candidates):
            taken = [*seated, *names.values()]
            free = (name for name in offered if not any(look_alike(name, t) for t in taken))
            if seat not in names and (name := next(free, None)):
                names[seat] = name
    return tuple(names.get(seat, name) for seat, name in enumerate(present))


class Seating(msgspec.Struct, dict=True):
    """The stored state of a table. A seat with no person has a computer player.

    A host may choose the `seed` of the first game. A rematch clears it, but keeps `first_seed`.
    """

    number: int
    people: list[str | None]
    rules: dict[str, Any]
    level: str
    seed: str | None = None
    timer: int = 0
    hints: bool = False
    game_id: str | None = None
    opener: str | None = None
    first_seed: str | None = None
    agreed: set[str] = set()
    """The people who have asked for a pause, or for a rematch once the game is over."""
    is_paused: bool = False
    has_ended: bool = False
    """Whether all that follows from the end of the game has been done."""
    kept_for: set[str] | None = None
    """The only people who may take a seat, if the opener has chosen them."""
    is_drawn: bool = False
    """Whether a draw has seated the people, and their first game has still to begin."""
    last_deal: tuple[int, float] = 0, 0
    """The number of the game's latest hand, and the time at which it was dealt."""

    @cached_property
    def house_rules(self) -> Rules:
        return Rules.from_dict(self.rules)

    @property
    def lineup(self) -> Lineup:
        """The computer players, with the cast replaced by their levels.

        A rating is measured against the plain levels.
        """
        return Lineup.of(Lineup.read(self.level).levels)

    @property
    def seated(self) -> set[str]:
        return {person for person in self.people if person}

    def choose_rules(self, rules: Rules) -> None:
        rules.check_ending()
        if len(self.seated) > rules.seats:
            raise HeartsError(
                f"those rules have {rules.seats} seats, and {len(self.seated)} are taken"
            )
        if rules.seats != len(self.people):
            self.people = [*filter(None, self.people), *[None] * rules.seats][: rules.seats]
        self.rules, self.house_rules = rules.to_dict(), rules

    def vacate(self, person: str) -> None:
        self.people = [None if other == person else other for other in self.people]
        self.agreed.discard(person)

    def computers(self, policy: Policy) -> dict[int, str]:
        """Return the level or the member of the cast for each seat. Stand-ins choose last."""
        lineup = Lineup.read(self.level) if policy.seats_the_cast else self.lineup
        in_turn = sorted(range(len(self.people)), key=lambda seat: self.people[seat] is not None)
        chosen = zip(in_turn, lineup.each(len(in_turn)), strict=True)
        return {
            seat: CAST[name].level if self.people[seat] and name in CAST else name
            for seat, name in chosen
        }

    def names(self, everyone: Members, playing: Collection[str], policy: Policy) -> Names:
        """Return the seats' names. Computers take their usual ones, less any that a person has."""
        given = {
            seat: everyone[person].name
            for seat, person in enumerate(self.people)
            if person and person in playing and everyone[person].name
        }
        seated = [everyone[person].name for person in self.seated]
        cast = {seat: CAST[c].name for seat, c in self.computers(policy).items() if c in CAST}
        usual = [cast.get(seat, _USUAL_NAMES[seat]) for seat in range(len(self.people))]
        return seat_names(usual, given, seated)

    def new_game(
        self, everyone: Members, playing: Collection[str], policy: Policy, club_rules: Rules
    ) -> Contest:
        """Return a game to be dealt. At a hosted table, any rules are the host's own."""
        people = [person if person in playing else None for person in self.people]
        levels = self.computers(policy)
        participants = tuple(
            Participant(name, Opponent.current(levels[seat]), people[seat])
            for seat, name in enumerate(self.names(everyone, playing, policy))
        )
        seed = new_seed() if self.seed is None else int(self.seed)
        conditions = Conditions(
            GameKind.FRIENDS,
            hints=self.hints,
            undo=False,
            seed_was_chosen=self.seed is not None,
            has_other_rules=policy.has_room and not are_approved(self.house_rules, club_rules),
            has_strong_partner=has_strong_partner(participants, self.house_rules),
            was_drawn=self.is_drawn,
            is_hosted=policy.lists_games_for_owner,
        )
        return Contest(Game(self.house_rules), seed, participants, conditions)
