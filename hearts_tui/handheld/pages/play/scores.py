"""The score sheet: on request, and after every hand."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten, wrap
from hearts_tui.handheld.handheld import Handheld
from hearts_tui.handheld.pages.dialog import Dialog, most_width, panel
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.scoring import halved_totals
from hearts_tui.table.events import Finished
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording

_COLUMN = 4
_TOTALS = 13


class Sheet:
    """A row for each player, and a column for each of as many hands as fit."""

    def __init__(self, game: Finished) -> None:
        self._game = game
        self._hands = game.hands
        self._last = len(self._hands)
        self._halved = [halved_totals(game.rules, hand.before, hand.scores) for hand in game.hands]

    @property
    def footnote(self) -> str:
        return "* An exact total, which was halved." if any(map(any, self._halved)) else ""

    def _measure(self, lcd: Canvas, names: Names) -> tuple[int, int]:
        """The width of the names, and how many hands fit beside them."""
        indent = min(max(4, *map(cell_len, names)), lcd.width // 3) + 3
        return indent, min((most_width(lcd) - indent - _TOTALS) // _COLUMN, len(self._hands))

    def width(self, lcd: Canvas, names: Names) -> int:
        indent, columns = self._measure(lcd, names)
        return indent + _COLUMN * columns + _TOTALS

    def scroll(self, step: int) -> None:
        self._last = min(self._last + step, len(self._hands))

    def draw(self, lcd: Canvas, middle: int, y: int, names: Names) -> None:
        game, (indent, columns) = self._game, self._measure(lcd, names)
        self._last = max(self._last, columns)
        first, x = self._last - columns, middle - self.width(lcd, names) // 2
        end = x + self.width(lcd, names)
        for column, hand in enumerate(self._hands[first : self._last], 1):
            right, ink = x + indent + _COLUMN * column, Ink.BOLD if hand is game.hand else Ink.TEXT
            lcd.right(right, y, str(first + column), Ink.FAINT)
            for seat, (score, cut) in enumerate(
                zip(hand.scores, self._halved[first + column - 1], strict=True)
            ):
                lcd.write(right, y + 1 + seat, "*" * bool(cut), Ink.RED)
                lcd.right(right, y + 1 + seat, str(score), ink)
        lcd.write(x + 2, y, "Hand" if columns else "", Ink.FAINT)
        lcd.right(end - 5, y, "Total", Ink.FAINT)
        for more, at, mark, step in (
            (first, x + indent, "◀", -1),
            (self._last < len(self._hands), end - _TOTALS + 1, "▶", 1),
        ):
            if more:
                lcd.write(at, y, mark)
                lcd.on_click(Box(at - 1, y, 3), partial(self.scroll, step))
        for seat, place in enumerate(game.places):
            leads = place == 1 and max(game.places) > 1
            ink, placing = Ink.RED if leads else Ink.BOLD, wording.PLACES[place] if columns else ""
            lcd.write(
                x, y + 1 + seat, shorten(f"{'★' if leads else ' '} {names[seat]}", indent - 1), ink
            )
            lcd.right(end, y + 1 + seat, f"{game.totals[seat]}  {placing:3}", ink)

    def draw_race(self, lcd: Canvas, box: Box, names: Names) -> None:
        """A bar for each total, on its way to the score that ends the game."""
        game, indent = self._game, self._measure(lcd, names)[0]
        room, goal = box.width - indent - 6, max(game.rules.end_score, *game.totals)
        for seat, total in enumerate(game.totals):
            y, length = box.y + seat, round(room * max(total, 0) / goal)
            leads = game.places[seat] == 1 < max(game.places)
            lcd.write(box.x, y, shorten(names[seat], indent - 1), Ink.FAINT)
            lcd.write(box.x + indent, y, "·" * room, Ink.SHADOW)
            lcd.write(box.x + indent, y, "▆" * length, Ink.RED if leads else Ink.FAINT)
            lcd.right(box.right, y, str(total))

    def keys(self) -> dict[str, Action]:
        return {"left": partial(self.scroll, -1), "right": partial(self.scroll, 1)}


class Scores(Dialog):
    remark = ""
    """The coach's, in place of the reminder of how the game ends."""

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self._seat, self._game = seat, seat.finished
        self._sheet = Sheet(self._game)

    def heading(self) -> tuple[str, str | None]:
        """The title, and any news to go above the sheet."""
        return "Scores", None

    def draw(self, lcd: Canvas) -> None:
        (title, news), game, names = self.heading(), self._game, self._seat.terms.names
        is_large, seats = self.handheld.layout.is_large, len(names)
        width = max(self._sheet.width(lcd, names), cell_len(news or ""), 70 if is_large else 46)
        above = len(wrap(news, min(width, most_width(lcd)))) + 1 if news else 0
        rows = above + seats + 5 + (seats + 2) * is_large
        room = panel(lcd, title, width, rows, self.buttons()[:1])
        lcd.paragraph(room.below(room.y + 1), news or "", Ink.RED, centred=True)
        self._sheet.draw(lcd, room.middle, room.y + above + 1, names)
        if is_large:
            self._sheet.draw_race(lcd, room.below(room.y + above + seats + 4), names)
        lcd.centre(room.middle, room.y + above + seats + 2, self._sheet.footnote, Ink.FAINT)
        ending = f"The lowest total wins when one reaches {game.rules.end_score}."
        if last := game.rules.max_hands:
            ending = f"The lowest total wins, at {game.rules.end_score} or after hand {last}."
        ink = Ink.TEXT if self.remark else Ink.FAINT
        lcd.centre(room.middle, room.bottom - 2, self.remark or ending, ink)
        digits = str(self._seat.record.fingerprint)[: wording.SHORT_FINGERPRINT]
        lcd.centre(room.middle, room.bottom - 1, f"Fingerprint of the deals: {digits}", Ink.FAINT)

    def keys(self) -> Mapping[str, Action]:
        return {**super().keys(), **self._sheet.keys(), "s": self.close}


class HandOver(Scores):
    """The next hand is dealt only when this is dismissed, so a resumed game comes back to it."""

    stays = True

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
            self._game, self._seat.terms.names, self._seat.number
        )

    def keys(self) -> Mapping[str, Action]:
        dismiss = dict.fromkeys(("enter", "space", "escape"), self._carry_on)
        arrows = {key: partial(self._look, scroll) for key, scroll in self._sheet.keys().items()}
        return {**arrows, **dismiss, "r": self._review}

    def buttons(self) -> list[Button]:
        return [
            Button("Enter", "Next hand", self._carry_on),
            Button("R", "Review", self._review),
            Button("Q", "Quit", self.handheld.device.exit),
        ]
