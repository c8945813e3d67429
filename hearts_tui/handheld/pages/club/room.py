"""The club's room: what there is to do, the tables, and the latest talk."""

from functools import partial

from hearts_tui.club.table import ClubTable
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, unless
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.club.chat import chat_action
from hearts_tui.handheld.pages.club.standings import show_standings
from hearts_tui.handheld.pages.daily.table import show_day
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.text.club import free_seats
from hearts_tui.text.daily import played
from hearts_tui.text.house_rules import short_name

_TALK_SHOWN = 3


class Room(ListPage):
    """The room as a list, with the tables last.

    The cursor stays with its table as others open and close.
    """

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
        self.refresh()

    def refresh(self) -> None:
        visit, club = self._visit, self._visit.club
        finished, today = club.daily.finished_today, partial(show_day, self.handheld, club.daily)
        verb = "Result" if visit.person in finished else ""
        doings = [
            Entry(("", "Open a table", "", "", ""), visit.open_table),
            Entry(("", "Today's deal", "", played(len(finished)), verb), today),
            Entry(("", "Standings", "", "", ""), partial(show_standings, self.handheld, visit)),
            Entry(("", "Learn Hearts", "", "", ""), self._learn),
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
        stage = ", ".join(filter(None, (table.stage, free_seats(len(table.free_seats)))))
        cells = str(table.number), table.company, rules, stage, verb
        return Entry(cells, partial(action, table.number), ink)

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        return [str(remark) for remark in [*self._visit.talk.remarks][-_TALK_SHOWN:]]

    def _learn(self) -> None:
        from hearts_tui.handheld.pages.learn.course import show_course

        show_course(self.handheld)

    def _show_who(self) -> None:
        lines = [f"· {line}" for line in self._visit.club.who_is_here()]
        self.handheld.open(Message(self.handheld, "Who is here", lines))

    def actions(self) -> list[Action]:
        visit, table = self._visit, self._chosen_table
        why_not = unless(
            table and visit.person not in table.seating.people, "Choose a table to watch"
        )
        watch = partial(visit.watch, table.number if table else 0)
        return [
            self.choose_action(),
            Action("W", "Watch", watch, why_not, about="Watch the table that is marked"),
            chat_action(self.handheld, visit),
            self.handheld.shortcuts.help._replace(gives_way=0),
            Action(
                "O",
                "Who",
                self._show_who,
                menu="View",
                menu_label="Who is here",
                about="Show who is here",
                gives_way=1,
            ),
            self.handheld.shortcuts.quit,
        ]
