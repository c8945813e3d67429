"""The club's room: what there is to do, the tables, and the latest talk."""

from collections.abc import Callable
from functools import partial

from hearts_tui.club.table import ClubTable
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.club.chat import chat_action
from hearts_tui.handheld.pages.club.people import DrawPage, WhoIsHere
from hearts_tui.handheld.pages.club.season import show_season
from hearts_tui.handheld.pages.club.standings import show_standings
from hearts_tui.handheld.pages.club.table_offer import TableOffer
from hearts_tui.handheld.pages.daily.table import show_day
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.text.daily import played
from hearts_tui.text.house_rules import short_name

_TALK_SHOWN = 3


class Room(ListPage):
    """The room as a list, with the tables last.

    The cursor stays with its table as others open and close.
    """

    layer, verb, least_rows = Layer.SCREEN, "Choose", 8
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
        leader = club.scorer.latest.in_brief if club.scorer.latest else ""
        verb = "Result" if visit.person in finished else ""
        doings = [
            Entry(("", "Open a table", "", "", ""), visit.open_table),
            Entry(("", "Today's deal", played(len(finished)), "", verb), today),
            Entry(("", "Season", leader, "", ""), partial(show_season, self.handheld, visit)),
            Entry(("", "Standings", "", "", ""), partial(show_standings, self.handheld, visit)),
            Entry(("", "Learn Hearts", "", "", ""), self._learn),
        ]
        if len(club.attendance.here) > 2:
            part = "you sit out" if visit.place.sits_out else ""
            doings.append(Entry(("", "Draw tables", part, "", ""), partial(self._open, DrawPage)))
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
        visit, verb, ink = self._visit, "Watch", Ink.TEXT
        do: Callback = partial(self._open, partial(TableOffer, table=table))
        if visit.person in table.seating.people:
            verb, do, ink = "Return", partial(visit.join, table.number), Ink.BOLD
        elif not (table.is_in_play or table.why_no_seat(visit.person)):
            verb = "Join"
        own = table.seating.house_rules
        is_left_out = self.handheld.layout.is_upright or own.plays_like(visit.club.board.rules)
        rules = "" if is_left_out else short_name(own, 18)
        stage = ", ".join(filter(None, (table.stage, table.vacancies)))
        return Entry((str(table.number), table.company, stage, rules, verb), do, ink)

    def choose_action(self) -> Action:
        """Let Enter take a seat at once where no game is in play, since W is there for watching."""
        action, table = super().choose_action(), self._chosen_table
        if table and not (table.is_in_play or table.why_no_seat(self._visit.person)):
            return action._replace(do=partial(self._visit.join, table.number))
        return action

    def head(self) -> str:
        return self._visit.club.board.notice

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        reminders, remarks = self._visit.reminders, self._visit.conversation.remarks
        return [*reminders, *map(str, remarks[-1 if reminders else -_TALK_SHOWN :])]

    def _learn(self) -> None:
        from hearts_tui.handheld.pages.learn.course import show_course

        show_course(self.handheld)

    def _open(self, page: Callable[[Handheld, Visit], Page]) -> None:
        self.handheld.open(page(self.handheld, self._visit))

    def actions(self) -> list[Action]:
        visit, table = self._visit, self._chosen_table
        why_not = unless(
            table and visit.person not in table.seating.people, "Choose a table to watch"
        )
        watch = partial(visit.watch, table.number if table else 0)
        offered = Offered.NEVER if self.touch else Offered.ON_CASE  # a tap on the table offers it
        return [
            self.choose_action(),
            Action(
                "W",
                "Watch",
                watch,
                why_not,
                offered=offered,
                about="Watch the table that is marked",
            ),
            chat_action(self.handheld, visit),
            self.handheld.shortcuts.help._replace(gives_way=0),
            Action(
                "O",
                "Who",
                partial(self._open, WhoIsHere),
                menu="View",
                menu_label="Who is here",
                about="Show who is here, and mute someone",
                gives_way=1,
            ),
            self.handheld.shortcuts.quit,
        ]
