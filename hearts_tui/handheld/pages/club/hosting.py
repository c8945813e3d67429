"""The host's side of a game with friends. The server listens for as long as it is open."""

import asyncio
from collections.abc import Mapping
from functools import partial

from hearts_tui.club.hosting import Hosting, Serve
from hearts_tui.handheld.core.canvas import Action, Canvas
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.themes import Ink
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

    def keys(self) -> Mapping[str, Action]:
        return {}

    def buttons(self) -> list[Button]:
        return []

    def draw(self, lcd: Canvas) -> None:
        lcd.centre(lcd.box.middle, lcd.height // 2, "Laying the table for friends…", Ink.FAINT)


class HostEntrance(Entrance):
    why_not_suspend = "That would freeze your guests' screens too"

    def __init__(self, handheld: Handheld, hosting: Hosting, stop: Action) -> None:
        super().__init__(handheld, hosting.visit)
        self._hosting, self._stop = hosting, partial(self.before_quitting, stop)

    def lent_keys(self) -> dict[str, Action]:
        return super().lent_keys() | {"i": self._show_invitations}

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

    def game_menu(self) -> list[Button]:
        own = [
            Button("I", "Invitations", self._show_invitations),
            Button("", "Stop hosting", self._stop),
        ]
        return [*super().game_menu(), *own]

    def before_quitting(self, quit_now: Action) -> None:
        if not (warning := self._hosting.warning):
            quit_now()
        elif not self.handheld.find(Confirmation):
            answer = Button("Y", "Stop hosting", quit_now)
            self.handheld.open(Confirmation(self.handheld, "Stop hosting?", [warning], answer))
        elif self.handheld.too_small:
            quit_now()
