"""The table of the real game, which leads on to score sheets and the next deal."""

from hearts_tui.players.levels import lineup
from hearts_tui.table.events import Event, Kind
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.tui.canvas import Action
from hearts_tui.tui.handheld import Handheld
from hearts_tui.tui.pages.scores import HandOver, Scores
from hearts_tui.tui.pages.table import TablePage
from hearts_tui.tui.pages.title import Title

# The coach's pages are imported when first wanted, to keep them out of the start.


def show_table(handheld: Handheld, seat: Seat, *, resumed: bool) -> None:
    handheld.open_alone(table := LiveTable(handheld, seat))
    if not resumed and handheld.profile.settings.speed != "instant":
        handheld.open(Title(handheld, seat))
        table.pacer.deal()


def start_game(handheld: Handheld) -> None:
    show_table(handheld, handheld.profile.new_game(), resumed=False)


class LiveTable(TablePage):
    def shown(self, event: Event) -> None:
        super().shown(event)
        handheld, game = self.handheld, event.finished
        if sheet := handheld.find(HandOver):
            sheet.close()
        if not event.is_result:
            return
        if event.kind is Kind.GAME_OVER:
            handheld.speaker.play("game_over", self.profile.settings)
        if game.is_over:
            from hearts_tui.tui.pages.game_over import GameOver

            handheld.open(GameOver(handheld, self.seat, self.play_again))
        else:
            seen = self.pacer.note_attention
            handheld.open(HandOver(handheld, self.seat, self._go_on, self._review, seen))

    def play_again(self) -> None:
        start_game(self.handheld)

    def _go_on(self) -> None:
        if not self.pacer.is_stray_press():
            self.handheld.top.close()
            self.seat.go_on()

    def show_scores(self) -> None:
        self.handheld.open(Scores(self.handheld, self.seat))

    def _review(self) -> None:
        from hearts_tui.tui.pages.review import review_game

        review_game(self.handheld, self.seat)

    def commands(self) -> dict[str, Action]:
        commands = super().commands() | {"s": self.show_scores}
        return commands | {"r": self._review} if self.seat.finished.hands else commands

    def terms(self) -> list[str]:
        level = self.seat.terms.level
        parts = [wording.rules_name(self.rules), "mixed" if "," in level else level]
        return [joined] if len(joined := " · ".join(filter(None, parts))) <= 18 else parts

    def seat_note(self, seat: int) -> str:
        level, opponents = self.seat.terms.level, self.rules.clockwise(self.seat.number)[1:]
        return lineup(level, opponents).get(seat, "") if "," in level else ""
