"""The ladder's six tables, with the three opponents at the one under the cursor."""

from functools import partial
from typing import Protocol

from hearts_tui.app.ladder import Ladder, LadderTable
from hearts_tui.handheld.cast.introduction import introduce_all
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage, for_reading
from hearts_tui.players.cast import CAST
from hearts_tui.table.seat import Seat
from hearts_tui.text import cast as words


class ShowTable(Protocol):
    def __call__(self, handheld: Handheld, seat: Seat, *, resumed: bool) -> None: ...


def show_ladder(handheld: Handheld, show_table: ShowTable) -> None:
    def show(ladder: Ladder) -> None:
        handheld.open(LadderPage(handheld, ladder, show_table))

    after_reading(handheld, partial(Ladder, handheld.profile), show)


class LadderPage(ListPage):
    title, verb = "The ladder: win to go up", "Play"

    def __init__(self, handheld: Handheld, ladder: Ladder, show_table: ShowTable) -> None:
        super().__init__(handheld)
        self._ladder, self._tables = ladder, ladder.tables[::-1]
        self._show_table, self._names_them = show_table, True
        self.go(self._tables.index(ladder.highest_open))

    def draw(self, lcd: Lcd) -> None:
        self._names_them = lcd.width >= 60
        names = [Column()] if self._names_them else []
        self.columns = Column(is_figure=True), Column(), *names, Column(is_figure=True)
        super().draw(lcd)

    def entries(self) -> list[Entry]:
        return [self._entry(table) for table in self._tables]

    def _entry(self, table: LadderTable) -> Entry:
        names = [", ".join(CAST[c].name for c in table.characters)] if self._names_them else []
        cells = str(table.number), table.name, *names, table.state
        return Entry(cells, partial(self._sit, table), Ink.TEXT if table.is_open else Ink.FAINT)

    def _sit(self, table: LadderTable) -> None:
        seat, resumed = self._ladder.sit(table)
        self._show_table(self.handheld, seat, resumed=resumed)

    def draw_foot(self, lcd: Lcd, room: Box) -> Box:
        characters, records = self._tables[self.cursor].characters, self._ladder.records
        beneath = {name: words.record(records[name]) for name in characters}
        spare = room.below(room.y + len(self._tables) * max(lcd.pitch, 1 + lcd.layout.air))
        spare = spare.inset(-max(min(lcd.width - 4, 126) - room.width, 0) // 2)
        rule = introduce_all(lcd, for_reading(lcd, spare), beneath, self.handheld.capabilities)
        if rule > spare.y and any("★" in table.state for table in self._tables):
            rule -= 1
            lcd.centre(room.middle, rule, words.STAR, Ink.FAINT)
        return room.above(rule)
