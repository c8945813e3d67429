"""What a person can do in a seat, beyond choosing cards. A front end only shows and asks."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from hearts_tui.app.profile import Profile
from hearts_tui.app.thinking import Urgency
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.storage.settings import Settings
from hearts_tui.table.contest import NO_HINTS, NO_UNDO, Participants
from hearts_tui.table.seat import Seat
from hearts_tui.tasks import alongside
from hearts_tui.text import aids
from hearts_tui.text.moods import cast_at

if TYPE_CHECKING:
    from hearts_tui.app.hints import Advice
    from hearts_tui.storage.meetings import Meeting
    from hearts_tui.text.table_talk import TableTalk


SETTLING = 0.25
"""Seconds that a table has to itself before the coach thinks ahead."""


class Playing:
    """A person's use of a seat. Whatever cannot be done raises a `HeartsError` that says why."""

    def __init__(self, profile: Profile, seat: Seat) -> None:
        self._profile, self.seat = profile, seat
        self._meetings: Mapping[str, Meeting] = {}
        self._talk: tuple[Participants, TableTalk | None] = (), None
        """The talk of the cast, if any are seated, and the participants that it was made for."""
        self._told: tuple[SeatView | None, str] = None, ""
        """The view that was last asked about, and its remark. Every picture asks again."""

    @property
    def settings(self) -> Settings:
        """The person's settings, without any aids that this table does not allow."""
        settings = self._profile.settings
        if self.seat.conditions.aids:
            return settings
        return replace(settings, show_out=False, show_voids=False, warn_moon=False)

    def view_to_look_back(self) -> SeatView:
        """Return the view for showing earlier tricks or counting cards, if aids are allowed."""
        if not self.seat.conditions.aids:
            raise HeartsError(aids.NO_LOOKING_BACK)
        return self.seat.view

    def follow_settings(self) -> None:
        settings = self._profile.settings
        self.seat.prefer(play_forced=settings.play_forced, finish_early=settings.finish_early)

    async def drive(self) -> None:
        """Make the computer players' moves, and have a hint ready, until this is cancelled."""
        await self._recall_meetings()
        choose, tell = self._profile.thinker.choose, self._profile.notices.append
        drive = partial(self.seat.drive, choose, tell, lambda: self._profile.thinks_unasked)
        async with alongside(drive):
            await asyncio.sleep(SETTLING)
            with self.seat.notifying(news := asyncio.Event()):
                while True:
                    news.clear()
                    await self._think_ahead()
                    await news.wait()

    async def _think_ahead(self) -> None:
        """Judge the open turn, if a hint may be asked for. The hint itself reports any error."""
        turn = self.seat.turn
        if turn and len(turn.view.legal) > 1 and self.has_hints and self._profile.thinks_unasked:
            hints = await asyncio.to_thread(import_module, "hearts_tui.app.hints")  # no key waits
            with suppress(HeartsError):
                await hints.look_at(self._profile, self.seat, turn.view, Urgency.AHEAD)

    async def _recall_meetings(self) -> None:
        """Read how the person's last game with each of the cast ended, for their greetings."""
        profile, seat = self._profile, self.seat
        if not (characters := cast_at(seat.participants).values()) or seat.view.number > 1:
            return
        from hearts_tui.storage.meetings import last_meetings

        person = None if seat.number is None else profile.person
        read = partial(last_meetings, profile.games.database, person, characters, seat.id)
        self._meetings = await profile.saver.writer.run(read)
        self._talk = (), None
        seat.wake()  # a resumed game may have a greeting to show

    def remark(self, view: SeatView) -> str:
        """Return what one of the cast is saying at the moment of this view, or ""."""
        if not (self._profile.settings.remarks and view.tricks):
            return ""
        seat = self.seat
        if self._talk[0] != seat.participants:
            self._talk, self._told = (seat.participants, self._new_talk()), (None, "")
        if (talk := self._talk[1]) and self._told[0] is not view:
            remark = talk.remark(view, seat.finished)
            self._told = view, remark.told(seat.names, view.reader) if remark else ""
        return self._told[1]

    def _new_talk(self) -> "TableTalk | None":
        seat = self.seat
        if not cast_at(seat.participants):
            return None
        from hearts_tui.text.table_talk import TableTalk

        return TableTalk(seat.finished.rules, seat.participants, self._meetings)

    @property
    def why_no_hints(self) -> str:
        """Why this person has no hints in this game, or "" if they have."""
        if not self.seat.conditions.hints or self.seat.number is None:
            return NO_HINTS
        return "" if self._profile.settings.hints else aids.HINTS_OFF

    @property
    def why_no_undo(self) -> str:
        """Why this person has no undo in this game, or "" if they have."""
        if not self.seat.conditions.undo:
            return NO_UNDO
        return "" if self._profile.settings.undo else aids.UNDO_OFF

    @property
    def has_hints(self) -> bool:
        return not self.why_no_hints

    async def hint(self) -> "Advice":
        if not self._profile.settings.hints:
            raise HeartsError(aids.HINTS_OFF)
        from hearts_tui.app.hints import advice_on

        return await self.seat.hint(partial(advice_on, self._profile, self.seat))

    @property
    def can_undo(self) -> bool:
        return self._profile.settings.undo and self.seat.can_undo

    def undo(self) -> None:
        if not self._profile.settings.undo:
            raise HeartsError(aids.UNDO_OFF)
        self.seat.undo()

    @property
    def can_finish(self) -> bool:
        """Whether the hand is decided, with enough of it left to be worth saying so."""
        view = self.seat.view
        return view.is_decided and len(view.hand) > 1

    def finish(self) -> None:
        self.seat.finish()
