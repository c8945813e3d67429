"""The end of a game against the computer, with any remark from the cast or news of the ladder."""

from functools import partial

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.handheld.pages.play.ladder import ShowTable, show_ladder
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

    def news(self) -> str:
        is_won = self._seat.finished.places[0] == 1
        ladder = after_a_win(self._rung) if self._rung and is_won else ""
        return " ".join(filter(None, (super().news(), ladder or self._remark)))

    def next_game(self) -> Action:
        action = super().next_game()
        return action._replace(label="Next game") if self._rung else action

    def exit_actions(self) -> list[Action]:
        show = self.handheld.show_daily
        daily = [Action("D", "Daily", show, about="Play today's deal")] if show else []
        return [*daily, *super().exit_actions()]
