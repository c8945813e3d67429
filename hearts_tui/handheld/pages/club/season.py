"""A season's table and its daily league, and the list of past seasons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rich.cells import cell_len

from hearts_tui.club.seasons import Report, Row
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.cast.faces import SMALL
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.busy import after_reading, after_waiting
from hearts_tui.handheld.pages.club.latest import LatestResults
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.listing import Column, Entries, Entry, ListPage
from hearts_tui.handheld.result.emblems import draw_trophy
from hearts_tui.text import season as words

_WIDTHS: tuple[Callable[[Row], float], ...] = (
    lambda row: row.line.rank or 0,
    lambda row: cell_len(row.member.listed_name),
    lambda row: row.line.played,
    lambda row: row.line.wins,
    lambda row: row.line.score,
    lambda row: 0 if row.line.rank else 1 + row.line.average,
)
"""What makes each cell of a row wide. A score is in brackets if its member is not ranked."""


def show_season(handheld: Handheld, visit: Visit) -> None:
    def show(report: Report) -> None:
        handheld.open(SeasonPage(handheld, visit, report))

    after_waiting(handheld, visit.club.scorer.score, show)


class SeasonPage(ListPage):
    """One of a season's two tables. That of the season under way follows each new result."""

    verb, least_rows = "Explain", 8

    def __init__(self, handheld: Handheld, visit: Visit, report: Report) -> None:
        super().__init__(handheld)
        self._visit, self._report = visit, report
        self._show(is_daily=False)

    def refresh(self) -> None:
        latest = self._visit.club.scorer.latest
        if latest and latest is not self._report and latest.name == self._report.name:
            self._report = latest
            self._show(is_daily=self._is_daily)

    def _show(self, *, is_daily: bool) -> None:
        report, self._is_daily = self._report, is_daily
        self._ranking = report.daily if is_daily else report.games
        self.title = f"{report.name}: daily league" if is_daily else report.name
        self.when_empty = words.NO_DAYS if is_daily else words.NO_GAMES
        if report.ended:
            self.when_empty = "Nobody played."
        self.columns = (
            Column(is_figure=True),
            Column(),
            Column("Days" if is_daily else "Games", is_figure=True),
            Column("Won", is_figure=True, spare=True),
            Column("Score", is_figure=True),
        )
        rows = self._ranking.rows
        self._widest = [self._entry(max(rows, key=width)) for width in _WIDTHS if rows]

    def _entry(self, row: Row) -> Entry:
        line, ink = row.line, Ink.TEXT if row.line.rank else Ink.FAINT
        rank = "★" if self._report.ended and line.rank == 1 else str(line.rank or "")
        score = f"{line.score}%" if line.rank else f"({line.average}%)"
        cells = rank, row.member.listed_name, str(line.played), str(line.wins), score
        is_own = row.member.id == self._visit.person
        return Entry(cells, partial(self._explain, row), Ink.BOLD if is_own else ink)

    def entries(self) -> Sequence[Entry]:
        return Entries(self._ranking.rows, self._entry)

    def widest_entries(self) -> Sequence[Entry]:
        return self._widest

    def head(self) -> str:
        leaders = self._ranking.leaders
        return f"Won by {words.few(leaders)}." if self._report.ended and leaders else ""

    def draw_head(self, lcd: Lcd, room: Box) -> Box:
        """Put a trophy beside the winners' names, where the list can spare the rows."""
        if not (head := self.head()) or room.height < 4 * SMALL.height:
            return super().draw_head(lcd, room)
        strip, words_box = room.cut_top(SMALL.height)[0].inset(2).cut_left(SMALL.width + 2)
        with lcd.region("trophy", strip):
            draw_trophy(lcd, strip._replace(width=SMALL.width), self.handheld.capabilities)
        with lcd.region("head", words_box):
            lcd.paragraph(words_box.cut_top(1)[1], head, Ink.RED)
        return room.below(strip.bottom + 1)

    def foot(self) -> list[str]:
        return self._ranking.notes(
            words.how_days_are_scored if self._is_daily else words.how_scored
        )

    def _explain(self, row: Row) -> None:
        how = words.HOW_THE_LEAGUE_IS_SCORED if self._is_daily else words.HOW_IT_IS_SCORED
        own = words.own_figures(
            row.member.name, *row.line[1:4], "day" if self._is_daily else "game"
        )
        self.handheld.open(Message(self.handheld, "How it is scored", [own, *how]))

    def _turn(self) -> None:
        self._show(is_daily=not self._is_daily)
        self.go(0)

    def _show_past(self) -> None:
        def show(past: list[Report]) -> None:
            self.handheld.open(PastSeasons(self.handheld, self._visit, past))

        after_reading(self.handheld, self._visit.club.seasons.past, show)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {**super().cursor_keys(), "left": self._turn}

    def actions(self) -> list[Action]:
        label, about = "Season" if self._is_daily else "Daily", "Turn to the other table"
        turn = Action("→", label, self._turn, about=about)
        results = partial(LatestResults.show, self.handheld, self._visit)
        more = [
            Action("R", "Results", results, about="List the club's latest games"),
            Action("P", "Past", self._show_past, about="List the past seasons"),
        ]
        return [*super().actions(), turn, *([] if self._report.ended else more)]


class PastSeasons(ListPage):
    title, when_empty = "Past seasons", words.NO_PAST_SEASON
    columns = Column(), Column("Won by", spare=True), Column("Ended", is_figure=True, spare=True)

    def __init__(self, handheld: Handheld, visit: Visit, past: list[Report]) -> None:
        super().__init__(handheld)

        def entry(report: Report) -> Entry:
            winners = words.few(report.games.leaders or ["nobody"])
            cells = report.name, f"★ {winners}", words.day_of(report.ended or 0)
            return Entry(cells, lambda: handheld.open(SeasonPage(handheld, visit, report)))

        self._entries = [*map(entry, past)]

    def entries(self) -> list[Entry]:
        return self._entries
