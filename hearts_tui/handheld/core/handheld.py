"""The handheld: a stack of pages, and the services that they share."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from enum import Enum, auto
from functools import partial
from time import monotonic
from typing import Any, ClassVar, Protocol, TypeVar

from rich.cells import cell_len

from hearts_tui.app.profile import Profile
from hearts_tui.handheld.core import frame
from hearts_tui.handheld.core.canvas import Action, Canvas
from hearts_tui.handheld.core.capabilities import Capabilities
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.layout import HANDHELD, Layout, fit
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.events import Turn
from hearts_tui.text.wording import sentence

FLASH_SECONDS = 3.0
RUN_ON_SECONDS = 0.3
"""An Enter this soon after the page has changed, or after another such, was meant for the last."""
_Result = TypeVar("_Result")
_Page = TypeVar("_Page", bound="Page")


class Device(Protocol):
    """What the handheld needs from the program that shows it."""

    def redraw(self) -> None: ...
    def exit(self) -> None: ...
    def bell(self) -> None: ...
    def copy_to_clipboard(self, text: str) -> None: ...
    def announce(self, line: str) -> None:
        """What has just happened, in plain mode's words, for a screen reader."""

    def crash(self, error: BaseException) -> None: ...


class Layer(Enum):
    """How a page lies on those beneath it."""

    DIALOG = auto()
    """They show around it, and a choice from the menu closes it."""
    LIST = auto()
    """A dialog that fills the LCD."""
    SHEET = auto()
    """They show around it, and it stays until it is answered."""
    SCREEN = auto()
    """It fills the LCD, and stays."""
    BASE = auto()
    """A screen that puts aside all beneath it, as a club does the game at home."""

    @property
    def fills_lcd(self) -> bool:
        return self not in (Layer.DIALOG, Layer.SHEET)

    @property
    def stays(self) -> bool:
        return self not in (Layer.DIALOG, Layer.LIST)


class Page:
    """One layer of the LCD. Only the top page hears keys and clicks.

    A `HeartsError` from any of its actions or tasks is shown to the player.
    """

    layer: ClassVar[Layer] = Layer.DIALOG
    why_not_suspend: ClassVar[str] = ""
    takes_text = False
    """Letters are typing here, not commands."""
    selectable = False
    """It shows text to select and copy, so a terminal keeps the mouse for itself."""

    def __init__(self, handheld: "Handheld") -> None:
        self.handheld = handheld
        self.profile = handheld.profile

    @property
    def rules(self) -> Rules | None:
        """The rules of the game that the page shows, if it shows one."""
        return None

    @property
    def field(self) -> TextField | None:
        """The line that is being typed, if any."""
        return None

    @property
    def open_turn(self) -> Turn | None:
        """The choice that the page is asking the player to make."""
        return None

    def keep_up(self) -> None:
        """Called before each drawing, to follow any change that the page did not make."""

    def draw(self, lcd: Canvas) -> None:
        raise NotImplementedError

    def keys(self) -> Mapping[str, Action]:
        return {"escape": self.close}

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Back", self.close)]

    def other_key(self, key: str) -> None:
        """A key that nothing has claimed."""

    def type(self, text: str) -> None:
        """Typed or pasted text, if the page takes it."""

    def game_menu(self) -> list[Button] | None:
        """Of a base: what its Game menu begins with, in place of the games at home."""
        return None

    def before_quitting(self, quit_now: Action) -> None:
        """Of a base: it may ask first."""
        quit_now()

    def opened(self) -> None:
        """The page has just been put on the stack."""

    def closed(self) -> None:
        """The page has just left the stack."""

    def slept(self) -> None:
        """The player can no longer see the handheld."""

    def woken(self) -> None:
        """The player can see it again, perhaps on another device."""

    def close(self) -> None:
        self.handheld.close(self)


class Handheld:
    """Its `profile` is that of its base page. Its `device` can change while it is in use."""

    layout: Layout

    def __init__(
        self, device: Device, profile: Profile, capabilities: Capabilities, speaker: Speaker
    ) -> None:
        self.device, self.profile, self.capabilities, self.speaker = (
            device,
            profile,
            capabilities,
            speaker,
        )
        self.pages: list[Page] = []
        self.shortcuts: Mapping[str, Action] = {}
        """Keys that work on every page."""
        self.invite_friends: Action | None = None
        self.show_daily: Action | None = None
        self.save_file: Callable[[str, str], object] | None = None
        """Set by a device that can save a text under a name."""
        self.preview_theme: str | None = None
        self.is_awake = True
        self.resize(*HANDHELD)
        self._tasks: dict[asyncio.Task[Any], Page | None] = {}
        self._stirred = asyncio.Event()
        self._flash, self._held_off_until = "", 0.0
        self._flash_timer: asyncio.TimerHandle | None = None

    @property
    def top(self) -> Page:
        return self.pages[-1]

    @property
    def theme(self) -> str:
        return self.preview_theme or self.profile.settings.theme

    def resize(self, width: int, height: int) -> None:
        self._size = width, height
        keep_small, touch = self.profile.settings.keep_small, self.capabilities.touch
        layout = fit(width, height, keep_small=keep_small, touch=touch)
        self.too_small, self.layout = layout is None, layout or self.layout

    def rules_in_view(self) -> Rules:
        shown = (page.rules for page in reversed(self.pages) if page.rules)
        return next(shown, self.profile.settings.rules)

    def find(self, kind: type[_Page]) -> _Page | None:
        in_reach = self.pages[self.pages.index(self.base) :]
        return next((page for page in reversed(in_reach) if isinstance(page, kind)), None)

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
        """What Enter does has just changed under the player's fingers."""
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
        """Nothing is drawn, and no page is in view, until it is woken."""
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
        """They wait while something is being typed, which they would otherwise swallow."""
        return bool(self.profile.notices) and not self.top.takes_text

    def flash(self, text: str) -> None:
        """A passing notice at the bottom right."""
        if self._flash_timer:
            self._flash_timer.cancel()
        self._flash = text
        if text:
            self._flash_timer = asyncio.get_running_loop().call_later(FLASH_SECONDS, self.flash, "")
        self.redraw()

    def press(self, key: str, character: str | None) -> None:
        """`character` is the printable text of the key, if it has any."""
        page, self._flash = self.top, ""
        if self.too_small:
            if key == "q":
                self.quit()
        elif character and page.takes_text:
            page.type(character)
        elif key in ("enter", "space") and monotonic() < self._held_off_until:
            self.hold_off_enter()
        else:
            self._held_off_until = 0
            key, keys = character if character and character != " " else key, page.keys()
            key = key if key in keys else key.lower()
            self.tap(keys.get(key) or self.shortcuts.get(key) or partial(page.other_key, key))
        self.redraw()

    def paste(self, text: str) -> None:
        if not self.too_small:
            self.top.type(text)
            self.redraw()

    def tap(self, action: Action) -> None:
        """Do what a spot of the latest picture does."""
        try:
            action()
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
        if self._flash_timer:
            self._flash_timer.cancel()
        for task in self._tasks:
            task.cancel()

    def draw(self) -> Canvas:
        self.resize(*self._size)  # the settings may have changed
        for page in filter(self.pages.__contains__, list(self.pages)):
            page.keep_up()
        if self.too_small:
            return frame.too_small(*self._size, is_guest=self.profile.is_guest)
        lcd = self.layout.blank_lcd(has_pixels=not self.capabilities.ascii_only)
        lowest = max((i for i, page in enumerate(self.pages) if page.layer.fills_lcd), default=0)
        for page in self.pages[lowest:]:
            lcd.spots.clear()
            page.draw(lcd)
        menu = Button("F10" if self.top.takes_text else "M", "Menu", self.shortcuts["m"])
        buttons, is_saved = [menu, *self.top.buttons()], not self.profile.saver.trouble
        return frame.framed(
            lcd, self.layout, self.capabilities, self.theme, buttons, self._flash, is_saved=is_saved
        )
