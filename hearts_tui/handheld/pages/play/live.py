"""The table of the real game, which leads on to score sheets and the next deal."""

import asyncio
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from hearts_tui.handheld.canvas import Action
from hearts_tui.handheld.handheld import Handheld, in_thread
from hearts_tui.handheld.pages.play.scores import HandOver, ScoresPage
from hearts_tui.handheld.pages.play.title import Title
from hearts_tui.handheld.pages.table.table import TablePage
from hearts_tui.players.levels import lineup
from hearts_tui.players.thinking import give_way
from hearts_tui.table.events import Event, Kind
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording

# The coach's pages are imported when first wanted, to keep them out of the start.
if TYPE_CHECKING:
    from hearts_tui.app.analyst import Analyst
    from hearts_tui.app.review import Place

OFFER = "Take as few points as you can.\nNew to Hearts? Press G for a guided first hand."
SETTLING = 1.0
"""Seconds that a table has to itself before the analysis begins."""


def show_table(handheld: Handheld, seat: Seat, *, resumed: bool) -> None:
    handheld.open_alone(table := LiveTable(handheld, seat))
    if not resumed and handheld.profile.settings.speed != "instant":
        handheld.open(Title(handheld, seat))
        table.pacer.deal()


def start_game(handheld: Handheld) -> None:
    show_table(handheld, handheld.profile.new_game(), resumed=False)


def show_guided_hand(handheld: Handheld) -> None:
    from hearts_tui.handheld.pages.learn import course

    handheld.profile.is_new = False
    course.show_guided_hand(handheld)


class LiveTable(TablePage):
    _analyst: "Analyst | None" = None
    _costliest: "Place | None" = None

    def opened(self) -> None:
        super().opened()
        self.handheld.start(self._keep_analysing(), self)

    def keep_up(self) -> None:
        super().keep_up()
        give_way()

    async def _keep_analysing(self) -> None:
        await asyncio.sleep(SETTLING)
        from hearts_tui.app.analyst import Analyst

        with closing(Analyst(self.profile, self.seat)) as self._analyst:
            await asyncio.Future()

    async def _name_costliest(self, sheet: HandOver) -> None:
        while not self._analyst:
            await asyncio.sleep(SETTLING / 4)
        if found := await in_thread(self._analyst.costliest):
            self._costliest, sheet.remark = found
            self.handheld.redraw()

    def aside(self) -> str:
        return OFFER if self.profile.is_new and not self._advice else ""

    def shown(self, event: Event) -> None:
        super().shown(event)
        handheld, game, self._costliest = self.handheld, event.finished, None
        self.profile.is_new &= event.actor != self.seat.number
        if sheet := handheld.find(HandOver):
            sheet.close()
        if not event.is_result:
            return
        if event.kind is Kind.GAME_OVER:
            handheld.speaker.play("game_over", self.profile.settings)
        if game.is_over:
            from hearts_tui.handheld.pages.play.game_over import GameOver

            handheld.open(GameOver(handheld, self.seat, self.play_again))
        else:
            seen = self.pacer.note_attention
            handheld.open(sheet := HandOver(handheld, self.seat, self._go_on, self._review, seen))
            handheld.start(self._name_costliest(sheet), sheet)

    def play_again(self) -> None:
        start_game(self.handheld)

    def _go_on(self) -> None:
        if not self.pacer.is_stray_press():
            self.handheld.top.close()
            self.seat.go_on()

    def show_scores(self) -> None:
        self.handheld.open(ScoresPage(self.handheld, self.seat))

    def _review(self) -> None:
        from hearts_tui.handheld.pages.review.review import review_game

        review_game(self.handheld, self.seat, self._costliest)

    def commands(self) -> dict[str, Action]:
        commands = super().commands() | {"s": self.show_scores}
        if self.profile.is_new:
            commands["g"] = partial(show_guided_hand, self.handheld)
        return commands | {"r": self._review} if self.seat.finished.hands else commands

    def terms(self) -> list[str]:
        level = self.seat.terms.level
        parts = [wording.rules_name(self.rules), "mixed" if "," in level else level]
        return [joined] if len(joined := " · ".join(filter(None, parts))) <= 18 else parts

    def seat_note(self, seat: int) -> str:
        level, opponents = self.seat.terms.level, self.rules.clockwise(self.seat.number)[1:]
        return lineup(level, opponents).get(seat, "") if "," in level else ""
