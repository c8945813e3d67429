"""The score sheet: on request, and after every hand."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.handheld.core.canvas import Action, Box, Canvas, wrapped
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.dialog import Dialog, inner_width, most_rows, panel
from hearts_tui.handheld.table.score_pad import ScorePad
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording

_RACE = 22


class ScoresPage(Dialog):
    remark = ""
    """The coach's, in place of the reminder of how the game ends."""

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self._seat, self._game = seat, seat.finished
        self._pad = ScorePad(self._game, seat.names)

    def heading(self) -> tuple[str, str | None]:
        """The title, and any news to go above the sheet."""
        return "Scores", None

    def draw(self, lcd: Canvas) -> None:
        (title, news), rules = self.heading(), self._game.rules
        within = next(iter(lcd.dialog_rooms), lcd.box)
        ending = f"The lowest total wins when one reaches {rules.end_score}."
        if rules.max_hands:
            ending = f"The lowest total wins, at {rules.end_score} or after hand {rules.max_hands}."
        race = _RACE if self.handheld.layout.second_pane else 0
        most = inner_width(lcd, within.width - 5)
        width = inner_width(lcd, max(self._pad.size(lcd, most, lcd.height, race)[0], min(most, 48)))
        above = wrapped([(news or "", Ink.RED)], width)
        last = (self.remark, Ink.TEXT) if self.remark else (ending, Ink.FAINT)
        beneath = wrapped([(self._pad.legend, Ink.FAINT), last], width)
        words = len(above) + len(beneath) + 1
        rows = self._pad.size(lcd, most, most_rows(lcd) - words, race)[1]
        gap = 1 if rows + words + 6 < within.height else 0
        answers = self.buttons()[:2]
        room = panel(lcd, title, width, rows + words + 2 * gap, answers, spares_page=True)
        lcd.centre_lines(room.middle, room.y, above)
        pad = Box(room.middle - most // 2, room.y + len(above) + gap, most, rows)
        lcd.centre_lines(room.middle, self._pad.draw(lcd, pad, race) + 1, beneath)

    def _show_fair_play(self) -> None:
        from hearts_tui.handheld.pages.help import fair_play

        self.handheld.open(fair_play(self.handheld, self._seat))

    def keys(self) -> Mapping[str, Action]:
        return {**super().keys(), **self._pad.keys(), "s": self.close, "f": self._show_fair_play}

    def buttons(self) -> list[Button]:
        return [*super().buttons(), Button("F", "Fair play", self._show_fair_play)]


class HandOver(ScoresPage):
    """The next hand is dealt only when this is dismissed, so a resumed game comes back to it."""

    layer = Layer.SHEET

    def __init__(
        self, handheld: Handheld, seat: Seat, carry_on: Action, review: Action, seen: Action
    ) -> None:
        super().__init__(handheld, seat)
        self._carry_on, self._review, self._seen = carry_on, review, seen

    def _look(self, scroll: Action) -> None:
        """An arrow key shows that Enter is not merely being held down."""
        self._seen()
        scroll()

    def heading(self) -> tuple[str, str | None]:
        return f"Hand {len(self._game.hands)} is over", wording.moon(
            self._game, self._seat.names, self._seat.number
        )

    def keys(self) -> Mapping[str, Action]:
        dismiss = dict.fromkeys(("enter", "space", "escape"), self._carry_on)
        arrows = {key: partial(self._look, scroll) for key, scroll in self._pad.keys().items()}
        return {**arrows, **dismiss, "r": self._review, "f": self._show_fair_play}

    def buttons(self) -> list[Button]:
        return [
            Button("Enter", "Next hand", self._carry_on),
            Button("R", "Review", None if self._seat.conditions.day else self._review),
            Button("Q", "Quit", self.handheld.quit),
        ]
