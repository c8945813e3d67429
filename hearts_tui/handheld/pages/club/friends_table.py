"""The table with friends at it: their talk, who is away, the turn timer and the bell."""

import asyncio
from math import ceil

from hearts_tui.app.friends.friend import Friend
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.handheld import Handheld
from hearts_tui.handheld.pages.club.talk import Talk
from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.handheld.pages.play.live import LiveTable
from hearts_tui.table.events import Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import friends as words
from hearts_tui.text import wording

REMARK_SECONDS = 12
COUNTDOWN = 10


class FriendsTable(LiveTable):
    def __init__(self, handheld: Handheld, seat: Seat, friend: Friend) -> None:
        super().__init__(handheld, seat)
        self._friend, self._heard, self._aside = friend, friend.last_remark, ""
        self._fading: asyncio.Task[None] | None = None
        self._counting: asyncio.Task[None] | None = None
        self._rung_for: Turn | None = None

    def opened(self) -> None:
        super().opened()
        if self.seat.terms.seed_was_chosen:
            self._show_aside(words.CHOSEN_SEED)

    def keep_up(self) -> None:
        """The bell is for someone who is looking elsewhere, so it does not wait for the picture."""
        super().keep_up()
        top = self.handheld.top
        for remark in self._friend.remarks(self._heard):
            self._heard, line = remark.number, words.remark(remark.speaker, remark.text)
            self._show_aside(line)
            if not isinstance(top, FriendsTable | Talk):
                self.handheld.flash(line)
        turn = self.pacer.turn if top is self else self.seat.turn
        if turn and turn != self._rung_for:
            self._rung_for = turn
            self.handheld.device.bell()
            if self._counting:
                self._counting.cancel()
            self._counting = self.handheld.start(self._count_down(), self)

    def _show_aside(self, text: str) -> None:
        async def fade() -> None:
            await asyncio.sleep(REMARK_SECONDS)
            self._aside = ""
            self.handheld.redraw()

        if self._fading:
            self._fading.cancel()
        self._aside, self._fading = text, self.handheld.start(fade(), self)

    async def _count_down(self) -> None:
        await asyncio.sleep(1)
        while (left := self._friend.seconds_left) and left > 0:
            if left <= COUNTDOWN:
                self.handheld.flash(f"{wording.counted(ceil(left), 'second')} left")
            await asyncio.sleep(left % 1 or 1)

    def aside(self) -> str:
        return self._aside

    def seat_note(self, seat: int) -> str:
        _, state = self._friend.company[seat]
        return "away" if state in ("away", "invited") else ""

    def terms(self) -> list[str]:
        kind = "host's own seed" if self.seat.terms.seed_was_chosen else "with friends"
        return [kind, wording.rules_name(self.rules)]

    def _status(self) -> str:
        view = self.pacer.shown.view
        if not self.pacer.turn and view.is_passing:
            return "Waiting for the others to pass"
        is_scored = not view.hand and not self.pacer.shown.trick and not self.seat.finished.is_over
        return "Waiting for the others to go on" if is_scored else super()._status()

    def play_again(self) -> None:
        self._friend.rematch()
        if result := self.handheld.find(GameOver):
            result.close()

    def buttons(self) -> list[Button]:
        chat = Button("C", "Chat", self.handheld.shortcuts["c"])
        return [chat if button.key == "U" else button for button in super().buttons()]
