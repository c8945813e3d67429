"""The gate, which checks invitations and admits connections from both SSH and the web."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from hearts_tui.club import limits as club_limits
from hearts_tui.club import log
from hearts_tui.club.club import Club
from hearts_tui.club.members import Member
from hearts_tui.handheld.remote_screen import RemoteScreen
from hearts_tui.net import limits
from hearts_tui.net.stay import HangUp, HangUpReason, Stay
from hearts_tui.plain.console import Console
from hearts_tui.text import club as words


class Gate:
    def __init__(self, club: Club) -> None:
        self.club, self.crashed = club, club.crashed
        self.stays: dict[str, Stay] = {}
        self._kept: dict[Stay, None] = {}
        """The stays that have no connection, with the one that has waited longest first."""
        self._is_closed = False
        self._waiting: dict[object, Callable[[], object]] = {}
        self._wrong = defaultdict[str, limits.RateLimit](
            partial(limits.RateLimit, limits.WRONG_TRIES, limits.WRONG_TRY_SECONDS)
        )

    @contextmanager
    def waiting(self, close: Callable[[], object]) -> Iterator[None]:
        """Track a connection that has not logged in yet, and close it if it takes too long.

        If too many are waiting, the oldest is closed.
        """
        self._waiting[ticket := object()] = close
        if len(self._waiting) > limits.MOST_WAITING:
            self._waiting.pop(next(iter(self._waiting)))()
        timer = asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, close)
        try:
            yield
        finally:
            timer.cancel()
            self._waiting.pop(ticket, None)

    async def check(self, code: str, address: str) -> Member | None:
        for stale in [other for other, tries in self._wrong.items() if not tries.used]:
            del self._wrong[stale]
        if self._wrong[address].used >= limits.WRONG_TRIES:
            await asyncio.sleep(limits.PENALTY_SECONDS)
        await self.club.catch_up()
        if member := self.club.invited(code):
            await self.club.read_settings(member.id)
        elif self._wrong[address].spend():
            log.warning("refused a wrong code from %s", address)
        return member

    def attach_screen(self, member: Member, screen: RemoteScreen, hang_up: HangUp) -> Stay | None:
        """Plug the member's handheld into a screen.

        Call `check` first, and call the stay's `drop` when the connection ends.
        """
        if stay := self._stay_for(member, hang_up, has_screen=True):
            stay.attach_screen(screen, hang_up)
        return stay

    def attach_console(
        self, member: Member, write: Callable[[str], object], hang_up: HangUp
    ) -> tuple[Stay, Console] | None:
        """Do as `attach_screen` does, for plain mode. Feed the input to the returned console."""
        stay = self._stay_for(member, hang_up, has_screen=False)
        return (stay, stay.attach_console(write, hang_up)) if stay else None

    def _stay_for(self, member: Member, hang_up: HangUp, *, has_screen: bool) -> Stay | None:
        if self._is_closed:
            hang_up(self.club.policy.last_words, HangUpReason.STOPPING)
        elif self.club.invited(member.code) is None:  # since the check
            hang_up(words.WITHDRAWN, HangUpReason.OVER)
        else:
            stay = self.stays.get(member.id)
            if stay and stay.visit.code != member.code:
                stay.end(words.WITHDRAWN)
            elif stay and not stay.suits(has_screen=has_screen):
                stay.end(words.REPLACED)
            return self.stays.get(member.id) or Stay(self.club, member, self._stay_changed)
        return None

    def _stay_changed(self, stay: Stay) -> None:
        person = stay.visit.person
        self._kept.pop(stay, None)
        if not stay.visit.is_over:
            self.stays[person] = stay
            self._kept |= {} if stay.hang_up else {stay: None}
        elif self.stays.get(person) is stay:
            del self.stays[person]
        if len(self._kept) > club_limits.MOST_KEPT:
            next(iter(self._kept)).end()

    def close(self) -> None:
        club, self._is_closed = self.club, True
        club.stand_still()
        club.saver.save_waiting()
        for close in list(self._waiting.values()):
            close()
        last_words = words.CLOSED_UNSAVED if club.saver.trouble else club.policy.last_words
        for stay in list(self.stays.values()):
            stay.end(last_words, HangUpReason.STOPPING)
