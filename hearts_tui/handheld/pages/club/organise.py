"""An organiser's pages: the notice, the club's rules, the season and its tables."""

from collections.abc import Callable
from functools import partial

from hearts_tui.club.board import LONGEST_NOTICE
from hearts_tui.club.organiser import Organiser
from hearts_tui.club.seasons import LONGEST_NAME
from hearts_tui.club.table import ClubTable
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.pages.club.ask_name import AskName, Wanted
from hearts_tui.handheld.pages.club.members import MembersPage
from hearts_tui.handheld.pages.club.people import DrawPage
from hearts_tui.handheld.pages.club.season import SeasonPage
from hearts_tui.handheld.pages.dialog import Confirmation
from hearts_tui.handheld.pages.form import Row
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.handheld.pages.options.rules_form import RulesForm
from hearts_tui.text import club_night as words
from hearts_tui.text.house_rules import short_name

_NOTICE = Wanted(
    "a notice", "Everyone sees it in the room. Empty it to take it down.", LONGEST_NOTICE
)


class Organise(ListPage):
    title, verb = "Organise", "Choose"
    columns = Column(), Column(is_figure=True, spare=True)

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit, self._club, self._organiser = visit, visit.club, Organiser(visit)

    def entries(self) -> list[Entry]:
        def opens(page: Callable[[Handheld, Visit], Page]) -> Callable[[], None]:
            return lambda: self.handheld.open(page(self.handheld, self._visit))

        board = self._club.board
        return [
            Entry(("Members and links", ""), opens(MembersPage)),
            Entry(("Draw tables", ""), self._show_draw),
            Entry(("Close a table", ""), opens(CloseATable)),
            Entry(("The notice", "pinned" if board.notice else "none"), self._ask_notice),
            Entry(("The club's rules", short_name(board.rules, 12)), opens(ClubRules)),
            Entry(("End the season", ""), self._ask_season),
        ]

    def _show_draw(self) -> None:
        self.handheld.open(DrawPage(self.handheld, self._visit))
        self.close()

    def _ask_notice(self) -> None:
        asked = "The notice", "Pin", self._club.board.notice, self._organiser.pin
        self.handheld.open(AskName(self.handheld, *asked, wanted=_NOTICE))

    def _ask_season(self) -> None:
        async def begin(name: str) -> None:
            ended = await self._organiser.begin_season(name)
            self.handheld.open(SeasonPage(self.handheld, self._visit, ended))

        wanted = Wanted("a season's name", words.NEW_SEASON, LONGEST_NAME)
        self.handheld.open(
            AskName(self.handheld, "Name the next season", "Begin", "", begin, wanted=wanted)
        )


class ClubRules(RulesForm):
    title = "The club's rules"

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._organiser = Organiser(visit)
        self.offer(visit.club.board.rules)

    def other_rows(self) -> list[Row]:
        return []

    def save(self) -> None:
        async def keep() -> None:
            await self._organiser.set_rules(self.values["rules"])
            self.close()

        self.handheld.start(keep(), self)


class CloseATable(ListPage):
    title, verb, when_empty = "Close a table", "Close", "Someone is at every table."
    columns = Column(is_figure=True), Column(), Column(is_figure=True, spare=True)

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._club, self._organiser = visit.club, Organiser(visit)

    def entries(self) -> list[Entry]:
        return [
            Entry((str(table.number), table.company, table.stage), partial(self._ask, table))
            for table in self._club.tables.values()
            if table.seating.seated and not table.at_hand
        ]

    def _ask(self, table: ClubTable) -> None:
        answer = Action("Y", "Close it", partial(self._organiser.close_table, table))
        told = [f"It has seats for {table.company}.", words.CLOSING if table.is_in_play else ""]
        self.handheld.open(
            Confirmation(self.handheld, f"Close table {table.number}?", told, answer)
        )
