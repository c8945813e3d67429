"""The host's pages in a game with friends. The server listens for as long as they are open."""

import asyncio
from functools import partial

from hearts_tui.club.hosting import Hosting, Serve
from hearts_tui.handheld.core.actions import Action, menu_item
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.club.entrance import Entrance
from hearts_tui.handheld.pages.club.invitations import Invitations
from hearts_tui.handheld.pages.dialog import Confirmation
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import sentence


class Serving(Page):
    layer = Layer.BASE

    def __init__(self, handheld: Handheld, serve: Serve) -> None:
        super().__init__(handheld)
        self._serve = serve

    def opened(self) -> None:
        self.handheld.start(self._host(), self)

    async def _host(self) -> None:
        handheld = self.handheld
        try:
            async with self._serve() as hosting:
                handheld.close_dialogs()
                handheld.open(HostEntrance(handheld, hosting, self.close))
                await asyncio.Future()
        except HeartsError as error:
            if handheld.pages[0] is self:
                handheld.device.crash(error)
            else:
                self.profile.notices.append(f"Friends cannot join: {sentence(error)}")
                self.close()

    def close(self) -> None:
        self.handheld.close_above(self)
        super().close()

    def actions(self) -> list[Action]:
        return []

    def draw(self, lcd: Lcd) -> None:
        lcd.centre(lcd.box.middle, lcd.height // 2, "Laying the table for friends…", Ink.FAINT)


class HostEntrance(Entrance):
    why_not_suspend = "That would freeze your guests' screens too"

    def __init__(self, handheld: Handheld, hosting: Hosting, stop: Callback) -> None:
        super().__init__(handheld, hosting.visit)
        self._hosting, self._stop = hosting, partial(self.before_quitting, stop)

    def page_for_place(self) -> Page:
        if self.visit.seat:
            return super().page_for_place()
        if shown := self.handheld.find(Invitations):
            self.handheld.close_above(self._page or self)
            shown.close()
        return Invitations(self.handheld, self._hosting, self._stop)

    def _show_invitations(self) -> None:
        if not self.handheld.find(Invitations):
            self.handheld.open(Invitations(self.handheld, self._hosting, self._stop))

    def lent_actions(self) -> list[Action]:
        about = "" if self.handheld.find(Invitations) else "Show the invitations"
        invitations = menu_item("Game", "Invitations", self._show_invitations, "I")
        return [
            *super().lent_actions(),
            invitations._replace(about=about, works_anywhere=True),
            menu_item("Game", "Stop hosting", self._stop),
        ]

    def before_quitting(self, quit_now: Callback) -> None:
        if not (warning := self._hosting.warning):
            quit_now()
        elif not self.handheld.find(Confirmation):
            answer = Action("Y", "Stop hosting", quit_now)
            self.handheld.open(Confirmation(self.handheld, "Stop hosting?", [warning], answer))
        elif self.handheld.too_small:
            quit_now()
