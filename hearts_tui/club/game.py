"""One game at a shared table, for as long as it lasts: its clock, pauses and late-comers."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Set
from dataclasses import replace
from functools import partial

from hearts_tui.club.counting import has_missed_a_hand, why_friendly
from hearts_tui.club.limits import LONGEST_PLAYOUT
from hearts_tui.club.members import Member
from hearts_tui.club.seating import seat_names
from hearts_tui.table.contest import Contest, Participant, Participants, seat_of
from hearts_tui.table.driver import Driver
from hearts_tui.table.foresight import Choose
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Store, Table, with_newcomer
from hearts_tui.table.timing import Clock
from hearts_tui.tasks import alongside


class SharedGame:
    """A game at a shared table.

    A new game is dealt at once. One that was stored is adjourned until its players are back.
    """

    def __init__(self, contest: Contest, timer: int, store: Store) -> None:
        self._table = Table(contest, store)
        self._now = now = asyncio.get_running_loop().time
        self._moved = now()
        self.clock = Clock(self._table, timer, now, is_adjourned=bool(contest.game.hands))
        self.public = Seat(self._table, None)
        self.is_over = contest.game.is_over
        self._is_given_up = False
        if not contest.game.hands:
            self._table.deal()

    async def run(
        self,
        choose: Choose,
        tell: Callable[[str], object],
        changed: Callable[[], object],
        beckon: Callable[[str], object],
    ) -> None:
        """Run the game until it is over, or has been given up and will not end.

        `changed` is called when a hand is dealt or scored, or the people or their names change.
        `beckon` is called with anyone who is away when the table begins to wait for them.
        """
        table, seen, asked = self._table, None, set[tuple[int, int]]()
        game = table.game
        async with alongside(Driver(table, self.clock, choose, tell).run):
            await table.announce()
            with table.notifying(news := asyncio.Event()):
                while True:
                    news.clear()
                    self._moved = self._moved if table.game is game else self._now()
                    game, self.is_over = table.game, table.game.is_over
                    if (state := (len(game.hands), game.hand.is_over, self.participants)) != seen:
                        seen = state
                        changed()
                    if self.is_over or (self._is_given_up and len(game.hands) > LONGEST_PLAYOUT):
                        return
                    before, asked = asked, {(n, len(game.hand.held[n])) for n in game.hand.due}
                    for seat, _ in asked - before:
                        if (person := self.participants[seat].person) in self.clock.missed:
                            beckon(str(person))
                    await news.wait()

    def close(self) -> None:
        self._table.close()

    @property
    def participants(self) -> Participants:
        return self._table.contest.participants

    @property
    def hand_number(self) -> int:
        """The number of the current hand, or 0 until the first deal has been stored.

        Nobody is given a seat before then.
        """
        return len(self._table.game.hands)

    @property
    def why_friendly(self) -> str:
        return why_friendly(self._table.contest)

    @property
    def quiet_seconds(self) -> float:
        """The time since the last move, or since the game was taken up."""
        return self._now() - self._moved

    def _amend(
        self, people: Collection[str], changes: Callable[[Contest, int], dict[str, object]]
    ) -> None:
        """Change the fields of these people's `Participant`, and store the game if any differ."""

        def amended(contest: Contest) -> Contest:
            for seat, participant in enumerate(contest.participants):
                if participant.person in people and not contest.game.is_over:
                    contest = contest.with_participant(seat, **changes(contest, seat))
            return contest

        if amended(self._table.contest).participants != self.participants:
            self._table.amend(amended)

    def give_up(self, person: str) -> None:
        self._amend([person], lambda contest, seat: {"gave_up": True})

    def play_on(self) -> None:
        """End an adjournment, and excuse those for whom it was waiting."""

        def excuse(contest: Contest, seat: int) -> dict[str, object]:
            so_far = {"excused_moves": contest.moves_excused(seat)}
            return {**so_far, "excused_from": contest.moves_stood_in(seat)}

        self._amend(self.clock.missed, excuse)
        self.clock.play_on()

    def welcome(self, present: Set[str]) -> None:
        """End these people's excuses. One who is here before a hand has gone by is not late."""

        def back(contest: Contest, seat: int) -> dict[str, object]:
            is_late = contest.participants[seat].came_late and has_missed_a_hand(contest, seat)
            return {
                "came_late": is_late,
                "excused_moves": contest.moves_excused(seat),
                "excused_from": None,
            }

        self._amend(present, back)

    def update_presence(
        self, players: Set[str], away: Mapping[str, float], regulars: Set[str]
    ) -> None:
        """Record who is still playing, and since when any of them has been away."""
        self._is_given_up = not players
        self.clock.update_presence(players, away, regulars)

    def seat_for(self, person: str | None, held: Seat | None) -> Seat:
        """Return the person's seat, or else a watcher's. Reuse `held` if it is that seat."""
        number = seat_of(self.participants, person) if person else None
        is_kept = held and (held.id, held.number) == (self.public.id, number)
        return held if held and is_kept else Seat(self._table, number)

    def seat_late(self, members: Mapping[int, Member], *, at_once: bool) -> None:
        """Seat these members now, or else at the next deal in place of any who were to sit then."""
        newcomers = {seat: Participant(m.name, person=m.id) for seat, m in members.items()}
        if not at_once:
            self._table.next_to_sit = newcomers
        elif newcomers:
            self._table.amend(partial(_seated, newcomers))

    def follow_names(self, seated: Mapping[str, str]) -> None:
        """Update the seats' names from `seated`, which has the people's names by id.

        Any other seat that has one of those names is renamed.
        """

        def named(contest: Contest) -> Contest:
            seats = contest.participants
            playing = {
                n: seated[p.person]
                for n, p in enumerate(seats)
                if p.person and seated.get(p.person)
            }
            names = seat_names(contest.names, playing, seated.values())
            renamed = (replace(p, name=name) for p, name in zip(seats, names, strict=True))
            return replace(contest, participants=tuple(renamed))

        if named(self._table.contest).names != self._table.contest.names:
            self._table.amend(named)

    @property
    def is_paused(self) -> bool:
        return self._table.is_paused

    def pause(self, is_paused: bool) -> None:
        self._table.is_paused = is_paused
        self.clock.restart_timers()

    @property
    def awaited(self) -> list[str]:
        """The people who have a move to make, or the scores to dismiss."""
        hand = self._table.game.hand
        seats = sorted(self._table.not_ready) if hand.is_over else hand.due
        return [person for seat in seats if (person := self.participants[seat].person)]


def _seated(newcomers: Mapping[int, Participant], contest: Contest) -> Contest:
    for seat, newcomer in newcomers.items():
        if contest.participants[seat].person != newcomer.person and not contest.game.is_over:
            contest = with_newcomer(contest, seat, newcomer)
    return contest
