"""Who gets in, whichever way they come."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from hearts_tui.club import log
from hearts_tui.club.club import Club
from hearts_tui.club.members import Member
from hearts_tui.club.visit import Visit
from hearts_tui.net import limits
from hearts_tui.text import club as words


class Gate:
    def __init__(self, club: Club) -> None:
        self.club, self.crashed = club, club.crashed
        self._waiting: dict[object, Callable[[], object]] = {}
        self._wrong = defaultdict[str, limits.Allowance](
            partial(limits.Allowance, limits.WRONG_TRIES, limits.WRONG_TRY_SECONDS)
        )

    @contextmanager
    def waiting(self, close: Callable[[], object]) -> Iterator[None]:
        """Around a connection that is not in yet. One too many closes the oldest, as does time."""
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

    def admit(self, member: Member, dismiss: Callable[[str], object]) -> Visit:
        """After `check`. `dismiss` must end the connection, with the words that it is given."""
        is_invited = self.club.invited(member.code) is not None
        visit = Visit(
            self.club, member, self.club.profile_of(member.id), dismiss, enters=is_invited
        )
        if warning := self.club.saver.warning:
            visit.profile.notices.append(warning)
        if not is_invited:  # since the check
            asyncio.get_running_loop().call_soon(dismiss, words.WITHDRAWN)
        return visit

    def close(self) -> None:
        self.club.close_tables()
        for close in list(self._waiting.values()):
            close()
        farewell = words.HOST_LEFT if self.club.is_hosted else words.CLUB_CLOSED
        for visit in list(self.club.visits.values()):
            if visit.code:
                visit.dismiss(words.CLOSED_UNSAVED if self.club.saver.trouble else farewell)
