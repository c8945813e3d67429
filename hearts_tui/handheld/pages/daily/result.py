"""A daily deal's result: the player among the six levels, and in a club among the members."""

from functools import partial

from rich.cells import cell_len

from hearts_tui.app.daily import DailyDeal, ResultRow
from hearts_tui.app.steps import Place
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.handheld.pages.review.review import open_review
from hearts_tui.text import daily as words

_LONGEST_BAR = 28
_LEAST_FOR_HEADINGS = 55
"""In fewer columns, the hands are headed by just their numbers."""


class DayResultPage(ListPage):
    """The results of a day. Enter opens the review of the player's own game, or of a level's."""

    layer, verb = Layer.SCREEN, "Review"

    def __init__(self, handheld: Handheld, deal: DailyDeal, show_calendar: Callback) -> None:
        super().__init__(handheld)
        self._deal, self._show_calendar, self.title = deal, show_calendar, deal.title
        self._lines: list[ResultRow] = []
        self._bar = 0
        self._follow_levels()

    def opened(self) -> None:
        self.handheld.start(self._deal.play_levels(self._follow_levels), self)

    def _follow_levels(self) -> None:
        """Update the rows as the levels' games finish, and keep the cursor on the same one."""
        here = self._lines[self.cursor] if self._lines else None
        self._lines, self._differences = self._deal.table(), self._deal.differences()
        names = [(line.name, line.is_level) for line in self._lines]
        own = next((row for row, line in enumerate(self._lines) if line.is_own), 0)
        self.go(names.index((here.name, here.is_level)) if here else own)
        self.handheld.device.announce(self._deal.summary)
        self.handheld.redraw()

    def draw(self, lcd: Lcd) -> None:
        is_narrow = lcd.width < _LEAST_FOR_HEADINGS
        hands = [f"{'' if is_narrow else 'Hand '}{n + 1}" for n in range(len(words.HANDS))]
        longest = max(cell_len(self._name(line)) for line in self._lines)
        self._bar = min(lcd.width - longest - 50, _LONGEST_BAR)
        bar = [Column()] if self._bar > 5 else []
        figures = (Column(heading, is_figure=True) for heading in (*hands, "Total"))
        self.columns = Column("Hand" if is_narrow else ""), *bar, *figures
        super().draw(lcd)

    def entries(self) -> list[Entry]:
        return [self._entry(line) for line in self._lines]

    def _name(self, line: ResultRow) -> str:
        return f"{line.name} (late)" if line.is_late else line.name

    def _entry(self, line: ResultRow) -> Entry:
        """Return the entry for a result, with a bar for its points where there is room."""
        share = sum(line.hands) / max(1, *(sum(other.hands) for other in self._lines))
        bar = [("━" * round(self._bar * share)).ljust(self._bar)] if self._bar > 5 else []
        if not line.hands:
            return Entry((line.name, *bar, *[""] * len(words.HANDS), "…"), ink=Ink.FAINT)
        cells = self._name(line), *bar, *map(str, line.hands), str(sum(line.hands))
        if line.is_level:
            is_among_people = self._deal.series.is_shared
            return Entry(
                cells, partial(self._review, line.name), Ink.FAINT if is_among_people else Ink.TEXT
            )
        return Entry(cells, self._review, Ink.BOLD) if line.is_own else Entry(cells)

    def _review(self, level: str = "") -> None:
        place = Place(0) if level else next(iter(self._differences), Place(0))
        open_review(self.handheld, self._deal.review(level), place)

    def foot(self) -> list[str]:
        if not self._deal.level_games.is_complete:
            return [words.WAITING]
        return [
            self._deal.summary,
            *list(self._differences.values())[: 1 + 3 * self.handheld.layout.air],
        ]

    def _share(self) -> None:
        self.handheld.device.copy_to_clipboard(self._deal.line_to_paste)
        self.handheld.open(LineToPaste(self.handheld, self._deal.line_to_paste))

    def actions(self) -> list[Action]:
        back, review = super().actions()
        why_not = unless(self._deal.line_to_paste, "The result is not ready yet")
        return [
            self.handheld.shortcuts.quit if self.handheld.pages[0] is self else back,
            review,
            Action("R", "Your review", self._review, why_not, offered=Offered.BY_KEY),
            Action("P", "Share", self._share, why_not, about="Copy a line to send to your friends"),
            Action("D", "Calendar", self._show_calendar, about="Show the calendar"),
        ]


class LineToPaste(Message):
    selectable = True

    def __init__(self, handheld: Handheld, line: str) -> None:
        is_browser = handheld.capabilities.is_browser
        where = "is ready to paste" if is_browser else "has been offered to your clipboard"
        note = f"It {where}, and gives away no card."
        super().__init__(handheld, "A line for your friends", [line, note, words.STARS])
