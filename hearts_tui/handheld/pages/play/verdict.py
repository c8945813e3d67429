"""The coach's verdict on a finished game: what went well, par, and the costliest decisions."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import InkedText, lines_of, wrapped
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.review.review import open_review
from hearts_tui.text import verdict

_WIDEST = 76
_MARK = 4
"""The columns for the mark before a decision, which is its key or an arrow."""
_FEWEST_TEXT_ROWS = 6


class Verdict(Page):
    layer = Layer.SCREEN

    def __init__(self, handheld: Handheld, review: Review, *, had_help: bool) -> None:
        super().__init__(handheld)
        self._review, self._had_help = review, had_help
        self._analysing = Analysing(self, review)

    def opened(self) -> None:
        self._analysing.start()

    def _open_review(self, place: Place) -> None:
        self._analysing.put_off()
        open_review(self.handheld, self._review, place)

    def _costliest(self) -> dict[Place, str]:
        """Return the costliest decisions once all are known, so that none moves under a finger."""
        return self._review.costliest() if self._review.is_analysed else {}

    def _sections(self, width: int) -> list[list[InkedText]]:
        review, sections = self._review, []
        if praise := review.went_well():
            sections.append(
                [("What went well", Ink.RED), *((f"★ {line}", Ink.TEXT) for line in praise)]
            )
        if self._analysing.is_running:
            bar = self._analysing.bar(min(width, 30)).replace(" ", "")
            sections.append([("The coach is going through the game", Ink.BOLD), (bar, Ink.TEXT)])
        elif review.is_analysed:
            sections.append([(review.par_line(), Ink.BOLD), (verdict.ABOUT_PAR, Ink.TEXT)])
        else:
            sections.append([("The coach could not go through the game.", Ink.BOLD)])
        return [*sections, [(verdict.HAD_HELP, Ink.FAINT)]] if self._had_help else sections

    def draw(self, lcd: Lcd) -> None:
        room = art.title_bar(lcd, "The coach's verdict", lcd.layout.air)
        room = room.inset(max((room.width - _WIDEST) // 2, 2))
        sections = self._sections(room.width)
        texts = [text for section in sections for text in ((" ", Ink.TEXT), *section)]
        needed = len(wrapped(texts, room.width)) + 1
        rows = self._entry_rows(lcd, room, needed)
        listed = sum(rows.values()) + 1 if rows else 0
        room = room.cut_top(max(room.height - needed - listed, 0) // 3)[1]
        above, beneath = room.cut_top(min(needed, room.height - listed))
        with lcd.region("verdict", above):
            lcd.paragraphs(above, texts)
        with lcd.region("costliest", beneath):
            self._draw_costliest(lcd, beneath, rows)

    def _entry_rows(self, lcd: Lcd, room: Box, text_rows: int) -> dict[Place, int]:
        """Return the rows of each decision that is listed, with a blank one if there is room."""
        rows = {
            place: max(len(lines_of(line, room.width - _MARK)), lcd.pitch)
            for place, line in self._costliest().items()
        }
        while sum(rows.values()) + 1 + _FEWEST_TEXT_ROWS > room.height and rows:
            rows.popitem()
        is_roomy = text_rows + 1 + sum(rows.values()) + len(rows) <= room.height
        return {place: count + is_roomy for place, count in rows.items()}

    def _draw_costliest(self, lcd: Lcd, box: Box, rows: Mapping[Place, int]) -> None:
        if not rows:
            return
        heading, box = box.cut_top(1)
        how = "tap one" if lcd.touch else "pick one"
        lcd.write(heading.x, heading.y, f"Costliest decisions: {how}", Ink.RED)
        lines = self._costliest()
        for number, (place, count) in enumerate(rows.items(), 1):
            entry, box = box.cut_top(count)
            lcd.write(entry.x, entry.y, " ▶ " if lcd.touch else f" {number} ", Ink.INVERSE)
            lcd.paragraph(entry.cut_left(_MARK)[1], lines[place])
            lcd.on_click(entry, partial(self._open_review, place), lines[place])

    def cursor_keys(self) -> Mapping[str, Callback]:
        places = enumerate(self._costliest(), 1)
        return {str(number): partial(self._open_review, place) for number, place in places}

    def how_to_move(self) -> list[tuple[str, str]]:
        return [("▶" if self.touch else "1 2 3", "See one of your costliest decisions")]

    def actions(self) -> list[Action]:
        start = partial(self._open_review, Place(0))
        review = Action("R", "Review", start, about="Go through the game card by card")
        return [*super().actions(), review, *self._analysing.actions()]
