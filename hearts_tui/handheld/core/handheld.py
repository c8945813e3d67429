"""The handheld: a stack of pages, and the services that they share."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import cache, partial
from time import monotonic
from typing import Any, ClassVar, TypeVar

from rich.cells import cell_len

from hearts_tui.app.profile import Profile
from hearts_tui.handheld.core.actions import Action, Offered, Shortcuts
from hearts_tui.handheld.core.buttons import choose_buttons
from hearts_tui.handheld.core.device import Device
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.layout import HANDHELD, Layout, fit
from hearts_tui.handheld.core.lcd import Bookmarks, Lcd
from hearts_tui.handheld.core.notice import Notice
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.core.taps import SpotAges
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.drawing.canvas import Callback, Spot
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.events import Turn
from hearts_tui.text.wording import sentence

RUN_ON_SECONDS = 0.3
"""Enter is ignored for this long after the page changes, as it was meant for the old page.

Each ignored press starts the wait again.
"""
_Result = TypeVar("_Result")
_Page = TypeVar("_Page", bound="Page")


class Page:
    """One layer of the LCD. Only the top page hears keys and clicks.

    A `HeartsError` from any of its actions or tasks is shown to the player.
    """

    layer: ClassVar[Layer] = Layer.DIALOG
    why_not_suspend: ClassVar[str] = ""
    is_club: ClassVar[bool] = False
    """Whether this is the base page of a club, whose menu leaves out the games played at home."""
    takes_text = False
    """Whether letters are typed as text here, instead of being commands."""
    keeps_screen_awake = False
    """Whether the player may only be watching here for a while, so that a phone must not sleep."""
    selectable = False
    """Whether the page shows text to select and copy, so that a terminal must keep the mouse."""
    is_a_wait = False
    """Whether the page only holds the place of one that the player has asked for."""

    def __init__(self, handheld: "Handheld") -> None:
        self.handheld = handheld
        self.profile = handheld.profile

    @property
    def touch(self) -> bool:
        """Whether the player has only a finger. It changes when they change device."""
        return self.handheld.capabilities.touch

    @property
    def rules(self) -> Rules | None:
        """The rules of the game that the page shows, if it shows one."""
        return None

    @property
    def field(self) -> TextField | None:
        """The text field that is being typed in, if any."""
        return None

    @property
    def open_turn(self) -> Turn | None:
        """The choice that the page is asking the player to make."""
        return None

    def refresh(self) -> None:
        """Follow any change that the page did not make. This is called before each drawing."""

    @property
    def standing_notice(self) -> str:
        """A notice to show for as long as other pages cover this one."""
        return ""

    def draw(self, lcd: Lcd) -> None:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        """Return all that can be done here, in the order of the buttons."""
        return [Action("Esc", "Back", self.close)]

    def lent_actions(self) -> list[Action]:
        """Return the actions that the menu still offers while other pages cover this one."""
        return []

    def cursor_keys(self) -> Mapping[str, Callback]:
        """Return the keys that only move a cursor or scroll, as a tap or a drag does."""
        return {}

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        """Return the cursor keys or the taps for Help to list, each with what it does."""
        return ()

    def buttons(self) -> list[Action]:
        return [action for action in self.actions() if action.offered is Offered.ON_CASE]

    def refuse(self, action: Action) -> None:
        """Answer a key or a tap for an action that cannot be done just now."""
        self.handheld.flash(action.why_not)

    def other_key(self, key: str) -> None:
        """Handle a key that nothing else has claimed."""

    def type(self, text: str) -> None:
        """Take typed or pasted text, if the page has a use for it."""

    def before_quitting(self, quit_now: Callback) -> None:
        """Call `quit_now`, perhaps after asking the player. Only the base page is asked."""
        quit_now()

    def opened(self) -> None:
        """Do whatever is needed once the page is on the stack."""

    def closed(self) -> None:
        """Tidy up once the page has left the stack."""

    def slept(self) -> None:
        """Take note that the player can no longer see the handheld."""

    def woken(self) -> None:
        """Take note that the player can see the handheld again, perhaps on another device."""

    def close(self) -> None:
        self.handheld.close(self)


class Handheld:
    """A stack of pages, shown on a device.

    `profile` is the base page's profile. `device` can change while the handheld is in use.
    """

    layout: Layout

    def __init__(
        self,
        device: Device,
        profile: Profile,
        capabilities: Capabilities,
        speaker: Speaker,
        shortcuts: Callable[["Handheld", bool, bool], Shortcuts],
    ) -> None:
        self.device, self.profile, self.capabilities, self.speaker = (
            device,
            profile,
            capabilities,
            speaker,
        )
        self.pages: list[Page] = []
        self._shortcuts = cache(partial(shortcuts, self))
        self.invite_friends: Callback | None = None
        self.show_daily: Callback | None = None
        self.save_file: Callable[[str, str], object] | None = None
        """A function that saves a file, given its name and text. Only some devices have one."""
        self.preview_theme: str | None = None
        self.is_awake = True
        self.resize(*HANDHELD)
        self._tasks: dict[asyncio.Task[Any], Page | None] = {}
        self._stirred = asyncio.Event()
        self._held_off_until = 0.0
        self.notice, self.bookmarks, self.spot_ages = Notice(self.redraw), Bookmarks(), SpotAges()

    @property
    def top(self) -> Page:
        return self.pages[-1]

    @property
    def theme(self) -> str:
        return self.preview_theme or self.profile.settings.theme

    @property
    def has_motion(self) -> bool:
        """Whether things may move: the settings allow it, and the device does not ask for calm."""
        settings = self.profile.settings
        return settings.motion and settings.speed != "instant" and not self.capabilities.is_calm

    def resize(self, width: int, height: int) -> None:
        self.size = width, height
        small, device = self.profile.settings.keep_small, self.capabilities
        layout = fit(width, height, keep_small=small, touch=device.touch, is_fine=device.is_browser)
        self.too_small, self.layout = layout is None, layout or self.layout

    def rules_in_view(self) -> Rules:
        shown = (page.rules for page in reversed(self.pages) if page.rules)
        return next(shown, self.profile.settings.rules)

    def find(self, kind: type[_Page]) -> _Page | None:
        return next((page for page in self.active_pages if isinstance(page, kind)), None)

    @property
    def active_pages(self) -> list[Page]:
        """The pages that are not put aside, from the top down to the base."""
        return self.pages[self.pages.index(self.base) :][::-1]

    @property
    def shortcuts(self) -> Shortcuts:
        return self._shortcuts(self.capabilities.touch, self.top.takes_text)

    def split_buttons(self, page: Page) -> tuple[list[Action], list[Action]]:
        """Return the page's buttons that fit on the case, and those that are left over."""
        menu, _, _, more = self.shortcuts
        return choose_buttons(self.layout, [menu, *page.buttons()], more)

    @property
    def base(self) -> Page:
        """The lowest page that is not put aside."""
        return next((p for p in reversed(self.pages) if p.layer is Layer.BASE), self.pages[0])

    def open(self, page: Page) -> None:
        self.open_above(self.top if self.pages else None, page)

    def open_above(self, beneath: Page | None, page: Page) -> None:
        self.pages.insert(self.pages.index(beneath) + 1 if beneath else 0, page)
        self.profile = self.base.profile
        page.opened()
        self.redraw()

    def close(self, page: Page) -> None:
        """Take a page off the stack, and cancel its work. With no page left, the program ends."""
        if self.pages == [page]:
            self.device.exit()
        elif page in self.pages:
            self.pages.remove(page)
            self.profile = self.base.profile
            for task, owner in self._tasks.items():
                if owner is page and task is not asyncio.current_task():
                    task.cancel()
            page.closed()
            if page.takes_text:
                self.hold_off_enter()
            self.redraw()

    def close_above(self, page: Page) -> None:
        for other in reversed(self.pages[self.pages.index(page) + 1 :]):
            self.close(other)

    def hold_off_enter(self) -> None:
        """Ignore Enter and Space for a moment, because what they do has just changed."""
        if self.profile.settings.speed != "instant":
            self._held_off_until = monotonic() + RUN_ON_SECONDS

    def quit(self) -> None:
        self.base.before_quitting(self.device.exit)

    def may_suspend(self) -> bool:
        self.flash(self.base.why_not_suspend)
        return not self.base.why_not_suspend

    def open_alone(self, page: Page) -> None:
        earlier = [other for other in self.pages if other.layer is not Layer.BASE]
        self.open(page)
        for other in earlier:
            self.close(other)

    def close_dialogs(self) -> None:
        for page in [page for page in self.pages if not page.layer.stays]:
            self.close(page)

    def redraw(self) -> None:
        self._stirred.set()
        self.device.redraw()

    def sleep(self) -> None:
        """Stop drawing, and count no page as in view, until `wake` is called."""
        if self.is_awake:
            self.is_awake = False
            for page in list(self.pages):
                page.slept()

    def wake(self) -> None:
        if not self.is_awake:
            self.is_awake = True
            for page in list(self.pages):
                page.woken()
        self.redraw()

    async def until_awake(self) -> None:
        await self._until(lambda: self.is_awake)

    async def until_in_view(self, page: Page) -> None:
        await self._until(
            lambda: self.is_awake and self.top is page and not (self.too_small or self.has_notices)
        )

    async def _until(self, is_true: Callable[[], bool]) -> None:
        while not is_true():
            self._stirred.clear()
            await self._stirred.wait()

    @property
    def has_notices(self) -> bool:
        """Whether there are notices to show.

        They wait while text is being typed, because their dialog would swallow the keys.
        """
        return bool(self.profile.notices) and not self.top.takes_text

    def flash(self, text: str) -> None:
        """Show a brief notice."""
        self.notice.show(text)

    def press(self, key: str, character: str | None) -> None:
        """Obey a key. `character` is its printable text, if it has any."""
        page = self.top
        self.notice.clear()
        if self.too_small:
            if key == "q":
                self.quit()
        elif character and page.takes_text:
            page.type(character)
        elif key in ("enter", "space") and monotonic() < self._held_off_until:
            self.hold_off_enter()
        else:
            self._held_off_until = 0
            self.do(self._meaning_of(character if character and character != " " else key))
        self.redraw()

    def _meaning_of(self, key: str) -> Callback:
        """Return what a key does.

        The top page has first claim on it, for its cursor and then for its actions. A capital that
        is not a cursor key counts as its small letter.
        """
        page, cursor_keys = self.top, self.top.cursor_keys()
        key = key if key in cursor_keys else key.lower()
        if key in cursor_keys:
            return cursor_keys[key]
        if action := next((one for one in page.actions() if key in one.keys), None):
            return partial(self.perform, action)
        if key in ("v", "pagedown") and self.bookmarks.turned:
            return self.bookmarks.turn
        lent = (one for p in self.active_pages for one in p.lent_actions() if one.works_anywhere)
        if action := next((one for one in (*lent, *self.shortcuts) if key in one.keys), None):
            return partial(self.perform, action)
        return partial(page.other_key, key)

    def perform(self, action: Action) -> None:
        if action.why_not:
            self.top.refuse(action)
        else:
            action.do()

    def paste(self, text: str) -> None:
        if not self.too_small:
            self.top.type(text)
            self.redraw()

    def tap(self, spot: Spot | None) -> None:
        """Do what a spot of the latest picture does, unless it came too late to be aimed at."""
        if spot and self.spot_ages.could_be_aimed_at(spot):
            self.do(spot.do)

    def do(self, callback: Callback) -> None:
        """Call the callback, and show the player any `HeartsError` that it raises."""
        try:
            callback()
        except HeartsError as error:
            self._refuse(error)
        self.redraw()

    def _refuse(self, error: HeartsError) -> None:
        if cell_len(words := sentence(error)) < self.layout.lcd.width - 1:
            self.flash(words.removesuffix("."))
        else:
            self.profile.notices.append(words)
            self.redraw()

    def start(
        self, work: Coroutine[Any, Any, _Result], owner: Page | None
    ) -> asyncio.Task[_Result]:
        """Run a coroutine until it ends or its page closes. A crash in it ends the screen."""
        task = asyncio.create_task(work)
        self._tasks[task] = owner
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        del self._tasks[task]
        error = None if task.cancelled() else task.exception()
        if isinstance(error, HeartsError):
            self._refuse(error)
        elif error:
            self.device.crash(error)

    def stop(self) -> None:
        self.notice.clear()
        for task in self._tasks:
            task.cancel()
