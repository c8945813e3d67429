"""The score sheet: on request, and after every hand."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.handheld.core.actions import Action, menu_item
from hearts_tui.handheld.core.dialog_box import dialog_box, inner_width, most_rows
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import shorten, wrapped
from hearts_tui.handheld.pages.dialog import Dialog
from hearts_tui.handheld.pages.table.aids import why_no_review
from hearts_tui.handheld.table.score_pad import ScorePad
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording

_RACE = 22


class ScoresPage(Dialog):
    remark = ""
    """The coach's remark, shown in place of the reminder of how the game ends."""

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self._seat, self._game = seat, seat.finished
        self._pad = ScorePad(self._game, seat.names)

    def heading(self) -> tuple[str, str | None]:
        """Return the title, and any news to go above the sheet."""
        return "Scores", None

    def _still_to_add(self) -> str:
        """Say what has been taken in a hand that the sheet does not have yet."""
        view, names = self._seat.view, self._seat.names
        taken = [f"{shorten(names[seat], 12)} {n:+}" for seat, n in enumerate(view.points) if n]
        is_counted = len(self._game.hands) >= view.number
        return f"This hand so far: {', '.join(taken)}." if taken and not is_counted else ""

    def draw(self, lcd: Lcd) -> None:
        (title, news), rules = self.heading(), self._game.rules
        within = next(iter(lcd.dialog_rooms), lcd.box)
        ending = f"When anyone reaches {rules.end_score}, the lowest total wins."
        if rules.max_hands:
            ending = f"The lowest total wins, at {rules.end_score} or after hand {rules.max_hands}."
        race = _RACE if lcd.layout.second_pane else 0
        most = inner_width(lcd, within.width - 5)
        width = inner_width(lcd, max(self._pad.size(lcd, most, lcd.height, race)[0], min(most, 48)))
        above = [(news or "", Ink.RED)]
        last = (self.remark, Ink.TEXT) if self.remark else (ending, Ink.FAINT)
        beneath = [(self._pad.legend, Ink.FAINT), (self._still_to_add(), Ink.TEXT), last]
        rows_above, rows_beneath = len(wrapped(above, width)), len(wrapped(beneath, width)) + 1
        words = min(rows_above + rows_beneath, most_rows(lcd) - len(self._seat.names) - 1)
        rows = self._pad.size(lcd, most, most_rows(lcd) - words, race)[1]
        gap = 1 if rows + words + 6 < within.height else 0
        height, answers = rows + words + 2 * gap, self.buttons()[:2]
        with dialog_box(lcd, title, width, height, answers, spares_page=True) as room:
            head, rest = room.cut_top(min(rows_above, words - 2))
            pad, foot = rest.cut_top(gap)[1].cut_top(rows)
            with lcd.region("news", head):
                lcd.paragraphs(head, above, centred=True)
            with lcd.region("scores", pad.inset(-2)):
                self._pad.draw(lcd, Box(room.middle - most // 2, pad.y, most, rows), race)
            with lcd.region("foot", foot):
                foot = foot.cut_top(1 if foot.height >= rows_beneath else 0)[1]
                lcd.paragraphs(foot, beneath, centred=True)

    def _show_fair_play(self) -> None:
        from hearts_tui.handheld.pages.help import fair_play

        self.handheld.open(fair_play(self.handheld, self._seat))

    def cursor_keys(self) -> Mapping[str, Callback]:
        return self._pad.keys()

    def actions(self) -> list[Action]:
        return [
            Action("Enter", "OK", self.close, also=("space", "escape", "s")),
            Action("F", "Fair play", self._show_fair_play),
        ]


class HandOver(ScoresPage):
    """The scores after a hand.

    The next hand is dealt only when this is dismissed, so a resumed game comes back to it.
    """

    layer = Layer.SHEET

    def __init__(
        self, handheld: Handheld, seat: Seat, carry_on: Callback, review: Callback, seen: Callback
    ) -> None:
        super().__init__(handheld, seat)
        self._carry_on, self._review, self._seen = carry_on, review, seen

    def _look(self, scroll: Callback) -> None:
        """Scroll the sheet. An arrow key also shows that Enter is not just being held down."""
        self._seen()
        scroll()

    def heading(self) -> tuple[str, str | None]:
        return f"Hand {len(self._game.hands)} is over", wording.moon(
            self._game, self._seat.names, self._seat.number
        )

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {key: partial(self._look, scroll) for key, scroll in self._pad.keys().items()}

    def actions(self) -> list[Action]:
        return [
            Action("Enter", "Next hand", self._carry_on, also=("space", "escape")),
            Action("R", "Review", self._review).left_out_for(why_no_review(self._seat)),
            menu_item("Help", "Fair play", self._show_fair_play)._replace(also=("f",)),
            self.handheld.shortcuts.quit,
        ]
