"""One game at a shared table, for as long as it lasts: its clock, pauses and late-comers."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf

from hearts_tui.app.saving import RETRY_SECONDS
from hearts_tui.club.clock import Clock
from hearts_tui.club.limits import LONGEST_PLAYOUT
from hearts_tui.club.members import Member
from hearts_tui.club.saving import ClubSaver
from hearts_tui.club.seating import seat_names
from hearts_tui.table.contest import Contest, Participant, Participants, seat_of
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Choose, Table, with_newcomer


class SharedGame:
    """`changed` is called when a hand is dealt or scored, or the people or their names change."""

    def __init__(
        self,
        contest: Contest,
        timer: int,
        saver: ClubSaver,
        choose: Choose,
        changed: Callable[[], object],
    ) -> None:
        self._table, self._saver, self._changed = Table(contest, saver), saver, changed
        self.clock = Clock(self._table, timer, choose)
        self.is_stored = contest.revision > 0
        """Nobody is shown a deal before that."""
        self.public = Seat(self._table, None)
        self.is_over = contest.game.is_over
        self._is_given_up = False
        self._news = asyncio.Event()

    async def run(self, crashed: Callable[[Exception], object]) -> None:
        """Until it is over, or has been given up and will not end."""
        if not self.is_stored:
            self._saver.in_order(self._table.amend)
            await self._saver.caught_up()
            self.is_stored = True
        seen = None
        with self.public.setting_on_news(self._news):
            while True:
                self._news.clear()
                game = self._table.game
                if (state := (len(game.hands), game.hand.is_over, self.participants)) != seen:
                    seen, self.is_over = state, game.is_over
                    self._changed()
                if self.is_over or (self._is_given_up and len(game.hands) > LONGEST_PLAYOUT):
                    return
                try:
                    wait = await self.clock.advance()
                except Exception as error:
                    crashed(error)
                    wait = RETRY_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout(None if wait == inf else wait):
                        await self._news.wait()

    def close(self) -> None:
        self._table.close()

    @property
    def participants(self) -> Participants:
        return self._table.contest.participants

    @property
    def hand_number(self) -> int:
        return len(self._table.game.hands)

    def see(self, present: set[str], seated: set[str]) -> None:
        """Who is here, of those who still have a seat."""
        playing = {p.person for p in self.participants if p.person}
        self.clock.see(present, present | (playing & seated))
        self._is_given_up = not seated
        for seat, newcomer in list(self._table.next_to_sit.items()):
            if newcomer.person not in present:
                self._table.next_to_sit.pop(seat, None)
        self._news.set()

    def seat_for(self, person: str | None, held: Seat | None) -> Seat:
        """That of a watcher, unless the person plays. One that is `held` already is kept."""
        number = seat_of(self.participants, person) if person else None
        is_kept = held and (held.id, held.number) == (self.public.id, number)
        return held if held and is_kept else Seat(self._table, number)

    def seat_late(self, seat: int, member: Member, *, at_once: bool) -> None:
        newcomer = Participant(member.name, person=member.id)

        def sit_down(contest: Contest) -> Contest:
            is_seated = seat_of(contest.participants, member.id) is not None
            return (
                contest
                if is_seated or contest.game.is_over
                else with_newcomer(contest, seat, newcomer)
            )

        if at_once:
            self._saver.in_order(partial(self._table.amend, sit_down))
        else:
            self._table.next_to_sit[seat] = newcomer

    def follow_names(self, seated: Mapping[str, str]) -> None:
        """`seated` has the people's names by their ids. Any other seat gives such a name up."""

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

        for seat, newcomer in list(self._table.next_to_sit.items()):
            if name := seated.get(newcomer.person or ""):
                self._table.next_to_sit[seat] = replace(newcomer, name=name)
        if named(self._table.contest).names != self._table.contest.names:
            self._saver.in_order(partial(self._table.amend, named))

    @property
    def is_paused(self) -> bool:
        return self._table.is_paused

    def pause(self, is_paused: bool) -> None:
        self._table.is_paused = is_paused
        self.clock.restart_timers()
        self._table.wake()

    def play_on(self) -> None:
        self.clock.play_on()
        self.pause(False)

    @property
    def awaited(self) -> list[str]:
        """The people who have a move to make, or the scores to dismiss."""
        hand = self._table.game.hand
        seats = sorted(self._table.not_ready) if hand.is_over else hand.due
        return [person for seat in seats if (person := self.participants[seat].person)]
