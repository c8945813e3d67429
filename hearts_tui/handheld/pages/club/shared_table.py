"""The table with other people at it: their talk, who is away, the turn timer and the bell."""

import asyncio
from math import ceil

from hearts_tui.club.table_state import Label
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.club.chat import chat_action
from hearts_tui.handheld.pages.club.results import Rematch
from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.handheld.pages.play.live import LiveTable
from hearts_tui.handheld.pages.table.table import TablePage
from hearts_tui.table.events import Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import club as words
from hearts_tui.text import wording
from hearts_tui.text.house_rules import short_name

REMARK_SECONDS = 12
COUNTDOWN = 10


class SharedTable(LiveTable):
    """A shared game. It shows the remarks that come after the number `heard`."""

    def __init__(self, handheld: Handheld, seat: Seat, visit: Visit, heard: int) -> None:
        super().__init__(handheld, seat)
        self._visit, self._table = visit, visit.own_table
        self._heard, self._aside = heard, ""
        self._fading: asyncio.Task[None] | None = None
        self._counting: asyncio.Task[None] | None = None
        self._rung_for: Turn | None = None
        self._chairs = self._table.chairs

    def opened(self) -> None:
        super().opened()
        self.handheld.start(self._watch_turn(), self)
        is_going_on = self._table.is_in_play and not self._table.stands_still
        notes = [self._table.absence_note] if is_going_on else []
        notes += [words.CHOSEN_SEED] if self.seat.conditions.seed_was_chosen else []
        self._show_aside("\n".join(filter(None, notes)))

    async def _watch_turn(self) -> None:
        """Redraw when the player's turn comes or goes. A covered table shows no other news."""
        turn = None
        with self.seat.notifying(news := asyncio.Event()):
            while await news.wait():
                news.clear()
                if turn != (turn := self.seat.turn) and self.handheld.top is not self:
                    self.handheld.redraw()

    def slept(self) -> None:
        super().slept()
        if self.chooser.picked:
            self._visit.keep_picks(self.chooser.held, self.chooser.picked)

    def woken(self) -> None:
        if self.chooser.picked:
            self._visit.keep_picks((), ())
        super().woken()

    def turn_opened(self, turn: Turn) -> None:
        super().turn_opened(turn)
        self.chooser.picked = self._visit.take_picks(turn.view.hand) or self.chooser.picked

    def refresh(self) -> None:
        """Show new remarks, and ring the bell for a new turn.

        When the table is covered, the bell does not wait for the picture to catch up.
        """
        super().refresh()
        for remark in self._visit.conversation.after(self._heard, self._table.talk):
            self._heard = remark.number
            self._show_aside(str(remark))
        is_on_top = self.handheld.top is self
        turn = self.pacer.turn if is_on_top else self.seat.turn
        if turn and turn != self._rung_for:
            self._rung_for = turn
            self.handheld.device.bell()
            if self._counting:
                self._counting.cancel()
            self._counting = self.handheld.start(self._count_down(), self)
        self._chairs = self._table.chairs if self._is_current else []

    @property
    def standing_notice(self) -> str:
        """A reminder for as long as it is the player's turn, because others are waiting."""
        is_elsewhere = self.handheld.find(TablePage) is not self  # such as the guided hand's
        notice = "Your turn in the real game" if is_elsewhere else "Your turn"
        return notice if self.seat.turn else ""

    def learn(self) -> None:
        self._visit.go_to_learn()
        super().learn()

    @property
    def _is_current(self) -> bool:
        """Whether this is still the table's game. A rematch may have begun without this person."""
        return self._table.seating.game_id == self.seat.id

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
        while (left := self._visit.seconds_left) and left > 0:
            if left <= COUNTDOWN:
                self.handheld.flash(f"{wording.counted(ceil(left), 'second')} left")
            await asyncio.sleep(left % 1 or 1)

    def aside(self) -> str:
        """Return the latest talk, after the reason for any halt, or a newcomer's welcome."""
        if self.pacer.turn and self._table.stands_still:  # the prompt has the status's place
            return f"{self._table.waiting_line(self._visit.person)}\n{self._aside}".strip()
        if self._is_welcoming and self.touch:
            return f"{super().aside().strip()}\n{self._aside}".strip()
        return self._aside or super().aside()

    def seat_note(self, seat: int) -> str:
        label = self._chairs[seat].label if self._chairs else None
        return label if label in (Label.AWAY, Label.LEFT) and self._is_playing(seat) else ""

    def _is_playing(self, seat: int) -> bool:
        return self.seat.participants[seat].person is not None

    def terms(self) -> list[str]:
        kind = f"table {self._table.number}" if self._visit.club.policy.has_room else "with friends"
        if self.seat.number is None:
            kind = "watching"
        elif self.seat.conditions.seed_was_chosen:
            kind = "host chose deals"
        elif self._visit.club.policy.has_room and self._table.why_friendly:
            kind = f"{kind}, friendly"
        return [kind, short_name(self.rules, 18)]

    def _status(self) -> str:
        shown, table = self.pacer.shown, self._table
        is_between = shown.view.turn is None and not shown.trick
        if not self.pacer.turn and (is_between or table.stands_still):
            return table.waiting_line(self._visit.person)
        if self.seat.number is None and self._visit.person in table.seating.people:
            return "You join at the next deal"
        return super()._status()

    def result_page(self) -> GameOver:
        page = Rematch(self.handheld, self.seat, self._visit)
        self.handheld.start(page.read_tally(), self)
        return page

    def company_actions(self) -> list[Action]:
        """Return Chat, Pause and Nudge.

        The last two are in the menu, and whichever the table most needs has a button too.
        """
        table, visit = self._table, self._visit
        chat = chat_action(self.handheld, visit)
        if self.seat.number is None or visit.person not in table.present:
            return [chat]
        label, do, about, why_not = "Pause", visit.pause, "Pause the game for everyone", ""
        if (stands_still := table.stands_still) or not table.is_in_play:
            label, do = "Play on" if table.is_in_play else "Start the rematch", visit.start
            about = "Go on without waiting"
            why_not = unless(table.may_start(visit.person), "You cannot start it yet")
        offered = Offered.ON_CASE if stands_still else Offered.IN_MENU
        pause = Action("P", label, do, why_not, offered=offered, menu="Game", about=about)
        offered = Offered.IN_MENU if stands_still or self.playing.has_hints else Offered.ON_CASE
        about = "Ring for whoever the table is waiting for"
        nudge = Action("N", "Nudge", visit.nudge, offered=offered, menu="Game", about=about)
        return [chat, pause, nudge._replace(gives_way=3 if self.touch else 0)]

    def exit_actions(self) -> list[Action]:
        if self.seat.number is None and self._visit.club.policy.has_room:
            leave = Action("Esc", "Leave", self._visit.leave_table, about="Go back to the room")
            return [leave, *super().exit_actions()]
        return super().exit_actions()
