"""The table of the real game, which leads on to score sheets and the next deal."""

from hearts_tui import wording
from hearts_tui.engine.deal import SHORT_FINGERPRINT
from hearts_tui.ui.canvas import Action, Box, Canvas
from hearts_tui.ui.handheld import Handheld
from hearts_tui.ui.pages.scores import HandOver, Scores
from hearts_tui.ui.pages.table import Table
from hearts_tui.ui.pages.title import Title
from hearts_tui.ui.themes import Ink

# The coach's pages are imported when first wanted, to keep the record reader out of the start.


def show_table(handheld: Handheld, *, resumed: bool) -> None:
    handheld.open_alone(LiveTable(handheld))
    if not resumed and handheld.sitting.settings.speed != "instant":
        handheld.open(Title(handheld))


def start_game(handheld: Handheld) -> None:
    handheld.sitting.new_game()
    show_table(handheld, resumed=False)


class LiveTable(Table):
    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld, handheld.sitting)
        self._session = self.sitting.session
        self._heard = self.sitting.game
        """The last state whose sounds have had their turn; a resumed one makes none."""

    def keep_up(self) -> None:
        """The session is replaced when another terminal turns out to be ahead."""
        if self._session is not self.sitting.session:
            self._session, self._heard = self.sitting.session, self.sitting.game
            if sheet := self.handheld.find(HandOver):
                sheet.close()
            self.restart()

    def hand_ended(self) -> None:
        handheld, game = self.handheld, self.sitting.game
        if game is not self._heard:
            self._heard = game
            if game.hand.shooter is not None:
                handheld.speaker.play("moon", self.sitting.settings)
            if game.is_over:
                handheld.speaker.play("game_over", self.sitting.settings)
        if game.is_over:
            from hearts_tui.ui.pages.game_over import GameOver

            handheld.open(GameOver(handheld, lambda: start_game(handheld)))
        else:
            handheld.open(
                HandOver(handheld, self._deal, self._review, self.director.note_attention)
            )

    def _deal(self) -> None:
        if self.director.is_stray_press():
            return
        self.handheld.top.close()
        self.sitting.deal()
        self.restart()

    def show_scores(self) -> None:
        self.handheld.open(Scores(self.handheld))

    def _review(self) -> None:
        from hearts_tui.ui.pages.review import review_saved

        review_saved(self.handheld, self.sitting.saved)

    def commands(self) -> dict[str, Action]:
        commands = super().commands() | {"s": self.show_scores}
        return commands | {"r": self._review} if self.sitting.game.finished_hands else commands

    def draw_terms(self, lcd: Canvas, box: Box) -> None:
        saved = self.sitting.saved
        lcd.write(
            box.x, box.y, f"{wording.rules_name(saved.game.rules)} · {saved.level}", Ink.FAINT
        )
        lcd.write(box.x, box.y + 1, f"#{saved.fingerprint[:SHORT_FINGERPRINT]}", Ink.FAINT)
