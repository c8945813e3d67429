"""The club's room: what there is to do, the tables, and the latest talk."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.club.table import ClubTable
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.canvas import Action
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.club.standings import show_standings
from hearts_tui.handheld.pages.daily.table import show_day
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.text.daily import played
from hearts_tui.text.house_rules import short_name

_TALK_SHOWN = 3


class Room(ListPage):
    """The tables come last, and the cursor stays with its table as others open and close."""

    layer, verb = Layer.SCREEN, "Choose"
    columns = (
        Column(is_figure=True),
        Column(),
        Column(spare=True),
        Column(spare=True),
        Column(is_figure=True),
    )

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit = visit
        self._tables: list[ClubTable] = []
        self._entries: list[Entry] = []
        self.keep_up()

    def keep_up(self) -> None:
        visit, club = self._visit, self._visit.club
        finished, today = club.daily.finished_today, partial(show_day, self.handheld, club.daily)
        verb = "Result" if visit.person in finished else ""
        doings = [
            Entry(("", "Open a table", "", "", ""), visit.open_table),
            Entry(("", "Today's deal", "", played(len(finished)), verb), today),
            Entry(("", "Standings", "", "", ""), partial(show_standings, self.handheld, visit)),
        ]
        chosen = self._chosen_table
        self.title = f"{club.address.title} · {len(club.attendance.here)} here"
        self._tables = sorted(
            club.tables.values(), key=lambda t: visit.person not in t.seating.people
        )
        self._entries = [*doings, *map(self._entry, self._tables)]
        if chosen:
            self.go(len(doings) + self._tables.index(chosen) if chosen in self._tables else 1)

    @property
    def _chosen_table(self) -> ClubTable | None:
        index = self.cursor - (len(self._entries) - len(self._tables))
        return self._tables[index] if 0 <= index < len(self._tables) else None

    def _entry(self, table: ClubTable) -> Entry:
        visit = self._visit
        verb, action, ink = "Watch", visit.watch, Ink.TEXT
        if visit.person in table.seating.people:
            verb, action, ink = "Return", visit.join, Ink.BOLD
        elif table.has_seat_for(visit.person):
            verb, action = "Join", visit.join
        rules = short_name(table.seating.house_rules, 18)
        cells = str(table.number), table.company, rules, table.stage, verb
        return Entry(cells, partial(action, table.number), ink)

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        return [str(remark) for remark in [*self._visit.talk.remarks][-_TALK_SHOWN:]]

    def _show_who(self) -> None:
        lines = [f"· {line}" for line in self._visit.club.who_is_here()]
        self.handheld.open(Message(self.handheld, "Who is here", lines))

    def _watch(self) -> Action | None:
        table = self._chosen_table
        is_open = table and self._visit.person not in table.seating.people
        return partial(self._visit.watch, table.number) if table and is_open else None

    def keys(self) -> Mapping[str, Action]:
        keys = {key: action for key, action in super().keys().items() if key != "escape"}
        return keys | {"o": self._show_who} | ({"w": watch} if (watch := self._watch()) else {})

    def buttons(self) -> list[Button]:
        return [
            *super().buttons()[1:],
            Button("W", "Watch", self._watch()),
            Button("C", "Chat", self.handheld.shortcuts["c"]),
            Button("O", "Who", self._show_who),
            Button("Q", "Quit", self.handheld.quit),
        ]
