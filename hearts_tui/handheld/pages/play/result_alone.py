"""The end of a game against the computer, with any remark from the cast or news of the ladder."""

import asyncio
from contextlib import suppress
from functools import partial

from hearts_tui.app.untried import untried
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.handheld.pages.play.ladder import ShowTable, show_ladder
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.ladder import rung_of
from hearts_tui.table.seat import Seat
from hearts_tui.text.cast import after_a_win


class ResultAlone(GameOver):
    def __init__(self, handheld: Handheld, seat: Seat, remark: str, show_table: ShowTable) -> None:
        self._rung, self._remark = rung_of(seat.finished.rules, seat.participants), remark

        def new_game() -> None:
            show_table(handheld, handheld.profile.solo.new_game(), resumed=False)

        ladder = partial(show_ladder, handheld, show_table)
        super().__init__(handheld, seat, ladder if self._rung else new_game)

    def opened(self) -> None:
        super().opened()
        self.handheld.start(self._read_tip(), self)

    async def _read_tip(self) -> None:
        """Point to what the player has not tried. A disk error only costs them the tip."""
        with suppress(HeartsError):
            if ways := await asyncio.to_thread(untried, self.profile):
                self.tip = f"Try {' or '.join(ways)}, in the menu."
                self.handheld.redraw()

    def news(self) -> str:
        return after_a_win(self._rung) if self._rung and self._story.is_won else self._remark

    def next_game(self) -> Action:
        action = super().next_game()
        return action._replace(label="Next game") if self._rung else action

    def exit_actions(self) -> list[Action]:
        show = self.handheld.show_daily
        daily = [Action("D", "Daily", show, about="Play today's deal")] if show else []
        return [*daily, *super().exit_actions()]
