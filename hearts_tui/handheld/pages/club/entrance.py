"""The base page of a club, which shows the room or a table, wherever the person is."""

from collections.abc import Callable
from functools import partial

from hearts_tui.club.records import finished_record
from hearts_tui.club.table import ClubTable
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, Offered, menu_item
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.pages.busy import after_reading, after_waiting
from hearts_tui.handheld.pages.club.ask_name import AskName
from hearts_tui.handheld.pages.club.chat import Chat, chat_action
from hearts_tui.handheld.pages.club.latest import LatestResults
from hearts_tui.handheld.pages.club.members import MembersPage
from hearts_tui.handheld.pages.club.organise import Organise
from hearts_tui.handheld.pages.club.people import DrawPage, WhoIsHere, keep_action
from hearts_tui.handheld.pages.club.rating import show_rating
from hearts_tui.handheld.pages.club.results import MissedResult
from hearts_tui.handheld.pages.club.room import Room
from hearts_tui.handheld.pages.club.season import show_season
from hearts_tui.handheld.pages.club.shared_table import SharedTable
from hearts_tui.handheld.pages.club.standings import show_standings
from hearts_tui.handheld.pages.club.waiting import Waiting
from hearts_tui.handheld.pages.daily.table import show_calendar, show_day
from hearts_tui.handheld.pages.dialog import Confirmation, Message
from hearts_tui.handheld.pages.learn.guided import GuidedTable
from hearts_tui.table.seat import Seat
from hearts_tui.text.club import GAME_BEGUN, TO_THE_REAL_GAME
from hearts_tui.text.club_night import GIVING_UP


def enter(handheld: Handheld, visit: Visit) -> None:
    handheld.open(Entrance(handheld, visit))


class Entrance(Page):
    """The base page of a club, which lends the chat key to every page above it.

    Whatever the person has open stays open when they move between the room and a table. Only the
    guided hand gives way, to a game that begins.
    """

    layer, is_club = Layer.BASE, True

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self.visit, self.profile = visit, visit.profile
        self._has_just_come = True
        self._page: Page | None = None
        self._place: object = None
        self._heard = 0
        self._heard_at: ClubTable | None = None

    def opened(self) -> None:
        self.visit.listeners.append(self.handheld.redraw)
        self.visit.bells.append(self._ring)
        if self.visit.name:
            self._come_in()
        else:
            welcome = "Welcome to Hearts", "Sit down", self.visit.usual_name, self._give_name
            self.handheld.open(AskName(self.handheld, *welcome, is_needed=True))

    async def _give_name(self, name: str) -> None:
        await self.visit.give_name(name)
        self._come_in()

    def _come_in(self) -> None:
        self.visit.come_in()
        self._heard, self._place = self.visit.conversation.talk.last_number, object()
        self.refresh()
        if day := self.visit.place.day:
            self.profile.daily.close()  # the day is stored again, unless it has been finished
            show_day(self.handheld, self.visit.club.daily, day)

    def closed(self) -> None:
        self.visit.listeners.remove(self.handheld.redraw)
        self.visit.bells.remove(self._ring)

    def slept(self) -> None:
        self.visit.be_away()

    def woken(self) -> None:
        self._has_just_come = True

    def _ring(self) -> None:
        """Ring the bell if the handheld is asleep. One that is awake rings as it draws."""
        if not self.handheld.is_awake:
            self.handheld.device.bell()

    def refresh(self) -> None:
        handheld, visit = self.handheld, self.visit
        if handheld.is_awake:
            visit.be_here(has_small_screen=handheld.too_small)
        if self._place is None or visit.is_over:
            return
        if (place := (visit.table, visit.seat)) != self._place:
            self._place, page = place, self.page_for_place()
            handheld.open_above(self._page or self, page)
            if self._page:
                handheld.close(self._page)
                handheld.hold_off_enter()
            if isinstance(self._page, Waiting) and isinstance(page, SharedTable):
                self._end_guided_hand(page)
            self._page = page
        self._show_missed_result()
        self._heard_at = visit.table
        for remark in visit.conversation.after(self._heard):
            self._heard = remark.number
            handheld.device.announce(str(remark))
            is_shown = handheld.top is self._page or isinstance(handheld.top, Chat)
            if visit.table and not is_shown:
                handheld.flash(str(remark))
        while visit.calls:
            handheld.device.bell()
            handheld.device.announce(call := visit.calls.pop(0))
            handheld.flash(call)

    def _end_guided_hand(self, table: SharedTable) -> None:
        """Bring someone from the guided hand to the real table, which they could take it for."""
        if self.handheld.find(GuidedTable):
            for page in self.handheld.active_pages[: self.handheld.active_pages.index(table)]:
                if not page.takes_text:
                    self.handheld.close(page)
            self.handheld.open_above(table, Message(self.handheld, GAME_BEGUN, [TO_THE_REAL_GAME]))

    def _show_missed_result(self) -> None:
        """Show the result of a game that ended while the person was away.

        So that it interrupts no game, it waits until they are in the room, unless they have just
        come.
        """
        handheld, visit = self.handheld, self.visit
        if handheld.top is self._page and (self._has_just_come or visit.table is None):
            self._has_just_come = False
            if game_id := visit.missed_result:
                after_waiting(handheld, partial(visit.read_result, game_id), self._open_result)

    def _open_result(self, seat: Seat | None) -> None:
        self._has_just_come = True  # there may be another
        if seat:
            self.handheld.open(MissedResult(self.handheld, seat, self.visit))

    def page_for_place(self) -> Page:
        handheld, visit = self.handheld, self.visit
        if visit.table is None:
            return Room(handheld, visit)
        if not (seat := visit.seat):
            return Waiting(handheld, visit)
        return SharedTable(handheld, seat, visit, self._last_remark_shown(visit.table))

    def _last_remark_shown(self, table: ClubTable) -> int:
        """Return the number of the last remark that a new page for the table need not show.

        A game begins a moment before its first picture, and people may speak in between.
        """
        if table is not self._heard_at:
            return table.talk.last_number
        has_waited = not isinstance(self._page, SharedTable)
        return max(table.said_before_game, 0 if has_waited else self._heard)

    def lent_actions(self) -> list[Action]:
        handheld, visit, table = self.handheld, self.visit, self.visit.table
        items: dict[str, Callback] = {}
        if table and visit.club.policy.has_room:
            items["Leave the table"] = partial(self._leaving, visit.leave_table)
            if table.is_in_play and visit.person in table.present:
                items["Give up the game"] = self._ask_to_give_up
        items["Standings"] = partial(show_standings, handheld, visit)
        if not table:
            items["Calendar"] = partial(show_calendar, handheld, visit.club.daily)
        if self.profile.is_guest and not table:
            items["Your name"] = self._ask_name
        if visit.member.is_organiser:
            items["Members"] = partial(self._open, MembersPage)
            items["Organise"] = partial(self._open, Organise)
        if self.profile.is_guest and not (table and table.is_in_play):
            items["Save a record"] = self._save_record
        game = (menu_item("Game", label, do) for label, do in items.items())
        return [chat_action(handheld, visit), *game, *self._club_actions()]

    def _club_actions(self) -> list[Action]:
        handheld, visit, table = self.handheld, self.visit, self.visit.table
        actions = [
            menu_item("View", "Who is here", partial(self._open, WhoIsHere)),
            menu_item("View", "Your rating", partial(show_rating, handheld, visit, visit.member)),
        ]
        if not visit.club.policy.has_room:
            return actions
        leads = table and table.free_seats and table.leader == visit.person
        draw = menu_item("Game", "Draw tables", partial(self._open, DrawPage))
        return [
            *([keep_action(handheld, visit)._replace(offered=Offered.IN_MENU)] if leads else []),
            *([] if table and table.is_in_play else [draw]),
            menu_item("View", "Season", partial(show_season, handheld, visit)),
            menu_item("View", "Latest results", partial(LatestResults.show, handheld, visit)),
            *actions,
        ]

    def _open(self, page: Callable[[Handheld, Visit], Page]) -> None:
        self.handheld.open(page(self.handheld, self.visit))

    def _ask_name(self) -> None:
        visit = self.visit
        self.handheld.open(AskName(self.handheld, "Your name", "Save", visit.name, visit.give_name))

    def _leaving(self, leave: Callback) -> None:
        """Leave the table, and close whatever is open over it."""
        leave()
        self.refresh()
        if self._page:
            self.handheld.close_above(self._page)

    def _ask_to_give_up(self) -> None:
        answer = Action("Y", "Give up", partial(self._leaving, self.visit.give_up))
        self.handheld.open(Confirmation(self.handheld, "Give up this game?", [GIVING_UP], answer))

    def _save_record(self) -> None:
        def offer(record: str) -> None:
            if self.handheld.save_file:
                self.handheld.save_file("hearts-game.json", record)
                return
            self.handheld.device.copy_to_clipboard(record)
            words = [
                "The record of your latest finished game has been offered to your clipboard.",
                "With ssh, your invitation followed by export > game.json saves it as a file.",
            ]
            self.handheld.open(Message(self.handheld, "Save a record", words))

        after_reading(self.handheld, partial(finished_record, self.profile), offer)

    def draw(self, lcd: Lcd) -> None:
        top = max(lcd.height - 15, 2) // 2
        art.logo(lcd, lcd.box.middle, top)
        lcd.dialog_rooms = (lcd.box.below(top + 4),)

    def actions(self) -> list[Action]:
        return []
