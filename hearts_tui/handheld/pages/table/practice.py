"""Practice on the rest of a reviewed hand or of a puzzle. It leaves the real game alone."""

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.table.side_game import SideGamePage
from hearts_tui.table.events import Event
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording

_OPENING = "This is practice: it does not count."


class PracticeTable(SideGamePage):
    """A practice table. `real_score` is the hand's score in the real game, if it is from one."""

    way_out, heading = "Back", "Practice"

    def __init__(self, handheld: Handheld, seat: Seat, real_score: int | None = None) -> None:
        super().__init__(handheld, seat)
        self._real_score, self._first_hand = real_score, seat.view.hand

    def aside(self) -> str:
        return _OPENING if self.pacer.shown.view.hand == self._first_hand else ""

    def shown(self, event: Event) -> None:
        super().shown(event)
        if event.is_result:
            game, me = event.finished, self.seat.number or 0
            moon = wording.moon(game, self.seat.names, me)
            result = wording.practice_result(game, me, self._real_score)
            news = [moon, result] if moon else [result]
            self.handheld.open(Message(self.handheld, "Practice is over", news))
            self.close()

    def terms(self) -> list[str]:
        return ["It does not count"]
