"""A member's visit with its front end, kept from one connection to the next."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from hearts_tui.club import log
from hearts_tui.club.club import Club
from hearts_tui.club.members import Member
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.pages.club.entrance import enter
from hearts_tui.handheld.remote_screen import RemoteScreen
from hearts_tui.handheld.startup import new_handheld
from hearts_tui.plain.club import PlainVisit
from hearts_tui.plain.console import Console
from hearts_tui.text import club as words


class HangUpReason(Enum):
    """Why the server ends a connection."""

    OVER = auto()
    FAILED = auto()
    STOPPING = auto()
    """The server is stopping, so a page should keep trying to come back."""
    EXPIRED = auto()
    """A hidden page has been away for too long. It reconnects when it is shown again."""


HangUp = Callable[[str, HangUpReason], object]


class Stay:
    """A visit with its front end, a handheld or plain mode, and at most one connection.

    `changed` is called when the connection comes or goes, and when the stay ends.
    """

    def __init__(self, club: Club, member: Member, changed: Callable[["Stay"], object]) -> None:
        self._club, self._changed = club, changed
        self.visit = Visit(club, member, club.profile_of(member.id), self._dismissed)
        self.handheld: Handheld | None = None
        self._screen: RemoteScreen | None = None
        self._detected = Capabilities()
        self._console: Console | None = None
        self._stop_plain_mode: Callable[[], object] = lambda: None
        self.hang_up: HangUp | None = None
        """The function that ends the current connection, or `None` if there is no connection."""

    def attach_screen(self, screen: RemoteScreen, hang_up: HangUp) -> None:
        self._connect(hang_up)
        self._screen = screen
        if handheld := self.handheld:
            detected, self._detected = self._detected, screen.capabilities
            if detected == screen.capabilities:  # the player may have corrected it
                screen.capabilities = handheld.capabilities
            screen.plug_in(handheld, self._front_ended)
        else:
            self._detected = screen.capabilities
            handheld = new_handheld(screen, self.visit.profile, screen.capabilities, screen.speaker)
            self.handheld = handheld
            screen.plug_in(handheld, self._front_ended, partial(enter, handheld, self.visit))

    def attach_console(self, write: Callable[[str], object], hang_up: HangUp) -> Console:
        """Attach a connection in plain mode, and return the console to feed its input to."""
        self._connect(hang_up)
        if console := self._console:
            self.visit.be_here()
            console.resume(write, words.BACK_IN_PLACE)
            return console
        self._console = console = Console(self.visit.profile.notices, write)

        async def converse() -> None:
            try:
                await PlainVisit(self.visit, console).run()
            except Exception as error:
                self._front_ended(error)
            else:
                self._front_ended(None)

        self._stop_plain_mode = self._club.tasks.start(converse)
        return console

    def suits(self, *, has_screen: bool) -> bool:
        """Return whether its front end can be carried on by a connection of this kind."""
        if has_screen:
            return self.handheld is not None
        return self._console is not None and self._console.is_kept

    def _connect(self, hang_up: HangUp) -> None:
        self._disconnect(words.REPLACED, HangUpReason.OVER)
        self.hang_up = hang_up
        log.info("%s arrived", self.visit.name or "a guest")
        if warning := self._club.saver.warning:
            self.visit.profile.notices.append(warning)
        self._changed(self)

    def _disconnect(self, last_words: str, why: HangUpReason) -> None:
        hang_up, self.hang_up = self.hang_up, None
        if self._screen:
            self._screen.unplug()
            self._screen = None
        if self._console:
            self._console.write = lambda text: None
        if hang_up:
            log.info("%s left", self.visit.name or "a guest")
            hang_up(last_words, why)

    def drop(self, hang_up: HangUp) -> None:
        """Handle a connection that has ended by itself. Ignore one that has been replaced."""
        if self.hang_up != hang_up:
            return
        self._disconnect("", HangUpReason.OVER)
        self.visit.be_away()
        if self.handheld:
            self.handheld.sleep()
        if self.handheld or self.suits(has_screen=False):
            self._changed(self)
        else:
            self.end()

    def _dismissed(self, last_words: str) -> None:
        self.end(last_words, HangUpReason.OVER if last_words else HangUpReason.EXPIRED)

    def _front_ended(self, error: BaseException | None) -> None:
        if isinstance(error, Exception):
            self._club.crashed(error)
            self.visit.be_away()
            self.end(words.CRASHED, HangUpReason.FAILED)
        else:
            if self._console and self._console.has_run_out:  # their window may have closed
                self.visit.be_away()
            else:
                self.visit.quit()
            self.end(self.visit.farewell)

    def end(self, last_words: str = "", why: HangUpReason = HangUpReason.OVER) -> None:
        """Discard the front end. The member's place stays, and a new one begins there."""
        self.visit.end()
        self._disconnect(last_words, why)
        self._stop_plain_mode()
        if self.handheld:
            self.handheld.sleep()
            self.handheld.stop()
        self._changed(self)
