"""The handheld for someone with a browser."""

from collections.abc import Callable
from functools import partial

from hearts_tui.handheld.core.sound import TUNES, Sound, Speaker
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.drawing.canvas import Canvas, Spot
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.remote_screen import RemoteScreen
from hearts_tui.handheld.table.pacing import PACES
from hearts_tui.net import limits
from hearts_tui.net.web import messages
from hearts_tui.net.web.cells import changes, pen_of
from hearts_tui.net.web.messages import (
    Heard,
    Hello,
    Hidden,
    Key,
    Picture,
    Ping,
    Size,
    State,
    Tap,
    Text,
    WebMessage,
)
from hearts_tui.net.web.sprites import SpritesSent

Send = Callable[[WebMessage], None]
_BELL = ((880, 0.12),)
_SLIDE = 2
"""A card takes this many times as long to slide as it does in a terminal, where it jumps."""


class _PageSpeaker(Speaker):
    def __init__(self, send: Send) -> None:
        super().__init__(None)
        self._send = send

    def emit(self, sound: Sound) -> None:
        self._send(messages.Tune(TUNES[sound]))


class _Since:
    """The number of the first picture that showed something in its current state."""

    def __init__(self) -> None:
        self.number = 0
        self._thing: object = None

    def note(self, thing: object, number: int) -> None:
        if thing != self._thing:
            self._thing, self.number = thing, number


class WebScreen(RemoteScreen):
    """The screen of a browser.

    An input acts only on the page, turn and field of the picture that it was made on.
    """

    def __init__(self, send: Send, hello: Hello) -> None:
        capabilities = Capabilities(touch=hello.touch, is_browser=True, is_calm=hello.is_calm)
        super().__init__(capabilities, _PageSpeaker(send), _clamped(hello))
        self._send = send
        self.save_file = lambda name, text: send(messages.File(name, text))
        self._keys = limits.RateLimit(limits.KEYS, limits.KEY_SECONDS)
        self._canvas, self._theme = Canvas(0, 0), ""
        self._state: State | None = None
        self._sprites = SpritesSent()
        self._number = self._texts_heard = 0
        self._page, self._turn, self._field = _Since(), _Since(), _Since()

    def lose_sight(self) -> None:
        self._state = None  # the page's title may change meanwhile
        super().lose_sight()

    def show(self, canvas: Canvas) -> None:
        top, theme, number = self.handheld.top, self.handheld.theme, self._number + 1
        self._page.note(top, number)
        self._turn.note(top.open_turn, number)
        self._field.note(top.field, number)
        is_alike = (canvas.box, theme) == (self._canvas.box, self._theme)
        pens, runs = changes(self._canvas if is_alike else None, canvas, theme)
        state = self._state_of(canvas)
        picture = Picture(number, pens, runs, None if state == self._state else state)
        self._sprites.add_changes(picture, canvas.sprites, theme)
        is_news = number in (self._page.number, self._turn.number)
        if runs or picture.state or picture.sprites or picture.palette or is_news:
            self._send(picture)
            self._number = number
        self._canvas, self._theme, self._state = canvas, theme, state

    def _state_of(self, canvas: Canvas) -> State:
        field, spots, typing = self.handheld.top.field, [], None
        for spot in canvas.spots:
            if field and spot.do == field.select:
                typing = messages.TypedField(
                    self._field.number, spot.name, spot.box,
                    field.text, field.is_selected, self._texts_heard,
                )  # fmt: skip
            elif spot.name:
                spots.append((spot.name, spot.box))
        desk = pen_of(self.handheld.theme, Ink.DESK)[1]
        your_turn = any(page.open_turn for page in self.handheld.pages)
        size, page = (canvas.width, canvas.height), self._page.number
        pace = PACES[self.handheld.profile.settings.speed]
        slide = _SLIDE * pace.motion if self.handheld.has_motion else 0
        stays_awake = any(page.keeps_screen_awake for page in self.handheld.active_pages)
        return State(*size, desk, list(spots), typing, your_turn, page, slide, stays_awake)

    def hear(self, message: Heard) -> None:
        if isinstance(message, Ping):
            self._send(message)
            if not self.handheld.is_awake and self._keys.spend():
                self.act()
        elif isinstance(message, Hidden):
            self.lose_sight()
        elif isinstance(message, Size):
            self.resize(*_clamped(message))
        elif isinstance(message, Text):
            self.act(partial(self._type, message, is_heeded=self._keys.spend()))
        elif self._keys.spend():
            self.act(partial(self._obey, message))

    def _obey(self, message: Key | Tap) -> None:
        self.repaint()  # so that it is judged by what is true now
        is_late = message.seen < self._turn.number
        if isinstance(message, Key):
            is_move = message.key in ("enter", "space") and self.handheld.top.open_turn
            if not (is_move and is_late):
                self.handheld.press(message.key, _printable(message.character))
        elif message.seen >= self._page.number and (spot := self._spot(message)):
            is_on_case = not self.handheld.layout.lcd.holds(spot.box.x, spot.box.y)
            if is_late and not is_on_case:
                return
            if spot.box.holds(message.x, message.y):
                self.handheld.tap(spot)
            else:  # it was aimed at where the spot stood before
                self.handheld.do(spot.do)

    def _spot(self, tap: Tap) -> Spot | None:
        """Return the spot that a tap meant, found by its name.

        The spot may have moved since it was tapped, and another may have taken its place.
        """
        named = [spot for spot in self._canvas.spots if spot.name == tap.name]
        here = [spot for spot in named if spot.box.holds(tap.x, tap.y)]
        if here:
            return here[-1]
        return named[0] if tap.name and len(named) == 1 else None

    def _type(self, message: Text, *, is_heeded: bool) -> None:
        self.repaint()
        self._texts_heard += 1
        field: TextField | None = self.handheld.top.field
        if field and is_heeded and message.seen >= self._field.number:
            field.select()
            self.handheld.paste(message.text)
        self.redraw()

    def bell(self) -> None:
        self._send(messages.Tune(_BELL))
        if self.handheld.profile.settings.buzz:
            self._send(messages.Buzz())
        if not self.handheld.is_awake:
            self._send(messages.Beckon())

    def copy_to_clipboard(self, text: str) -> None:
        self._send(messages.Copy(text))

    def announce(self, line: str) -> None:
        self._send(messages.Say(line))


def _clamped(size: Hello | Size) -> tuple[int, int]:
    return min(size.columns, limits.MOST_COLUMNS), min(size.rows, limits.MOST_ROWS)


def _printable(character: str | None) -> str | None:
    return character if character and character.isprintable() else None
