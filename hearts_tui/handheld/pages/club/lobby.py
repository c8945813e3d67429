"""Where a person waits for a game with friends. It stays under the table, and opens each game."""

from collections.abc import Callable, Mapping

from hearts_tui.app.friends.friend import Friend
from hearts_tui.formats.names import NAME_CELLS, TOO_LONG
from hearts_tui.handheld import art
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten
from hearts_tui.handheld.field import TextField
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.pages.club.friends_table import FriendsTable
from hearts_tui.handheld.pages.club.talk import Talk
from hearts_tui.handheld.pages.dialog import panel
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.seat import Seat
from hearts_tui.text.wording import sentence


class Lobby(Page):
    """It lends every page above it a key for talk, and the host's one for the invitations."""

    fills_lcd = stays = with_friends = True

    def __init__(
        self, handheld: Handheld, friend: Friend, invitations: Action | None = None
    ) -> None:
        super().__init__(handheld)
        self._friend, self._usual_keys = friend, handheld.shortcuts
        self._keys = {"c": self._talk} | ({"i": invitations} if invitations else {})
        self._seat: Seat | None = None

    def opened(self) -> None:
        self.handheld.shortcuts = {**self._usual_keys, **self._keys}
        self._friend.listen(self, self.handheld.redraw)
        if self._friend.name:
            self._friend.sit_down()
        else:
            self.handheld.open(
                YourName(self.handheld, self._friend.usual_name, self._friend.sit_down)
            )

    def closed(self) -> None:
        self.handheld.shortcuts = self._usual_keys
        self._friend.listen(self, None)

    def keep_up(self) -> None:
        """A rematch waits for whoever is reading the result or a review."""
        handheld, seat = self.handheld, self._friend.seat
        above = handheld.pages[handheld.pages.index(self) + 1 :]
        if seat is not self._seat and not any(page.holds_on for page in above):
            self._seat = seat
            for page in above:
                page.close()
            if seat:
                handheld.open(FriendsTable(handheld, seat, self._friend))
            elif invitations := self._keys.get("i"):
                invitations()

    def draw(self, lcd: Canvas) -> None:
        friend, middle = self._friend, lcd.box.middle
        y = max((lcd.height - 17) // 2, 0) + 1
        art.logo(lcd, middle, y, ascii_only=self.handheld.capabilities.ascii_only)
        if not friend.name:
            return
        for row, (name, state) in enumerate(friend.company, y + 5):
            ink = Ink.BOLD if state == "here" else Ink.FAINT
            lcd.right(middle - 1, row, name, ink)
            lcd.write(middle + 1, row, state, ink)
        terms = Box(1, y + 11, lcd.width - 2, 3)
        lcd.paragraph(terms, " ".join(friend.terms), Ink.FAINT, centred=True)
        lcd.centre(middle, lcd.height - 3, shorten(friend.last_words, lcd.width - 2))
        lcd.write(1, lcd.height - 1, "Waiting for the game to start")

    def _talk(self) -> None:
        self.handheld.close_dialogs()
        self.handheld.open(Talk(self.handheld, self._friend))

    def keys(self) -> Mapping[str, Action]:
        return {}

    def buttons(self) -> list[Button]:
        shortcuts = self.handheld.shortcuts
        return [
            Button("?", "Help", shortcuts["?"]),
            Button("C", "Chat", self._talk),
            Button("Q", "Quit", shortcuts["q"]),
        ]


class YourName(Page):
    takes_text = stays = holds_on = True

    def __init__(self, handheld: Handheld, usual: str, accept: Callable[[str], object]) -> None:
        super().__init__(handheld)
        self._accept, self._field = accept, TextField(usual, NAME_CELLS)
        self._complaint = ""

    def type(self, text: str) -> None:
        self._field.type(text)
        self._complaint = sentence(TOO_LONG) if self._field.overflowed else ""

    def _sit_down(self) -> None:
        try:
            self._accept(self._field.text)
        except HeartsError as error:
            self._complaint = sentence(error)
        else:
            self.close()

    def draw(self, lcd: Canvas) -> None:
        room = panel(lcd, "Welcome to Hearts", 44, 4, self.buttons())
        lcd.write(room.x + 3, room.y + 1, "Your name", Ink.BOLD)
        self._field.draw(lcd, Box(room.x + 15, room.y + 1, NAME_CELLS + 1))
        note, ink = (
            self._complaint or "The others will see it.",
            Ink.RED if self._complaint else Ink.FAINT,
        )
        lcd.paragraph(Box(room.x, room.y + 2, room.width, 2), note, ink, centred=True)

    def keys(self) -> Mapping[str, Action]:
        is_host = not self.profile.is_guest
        return {
            **self._field.keys(),
            "enter": self._sit_down,
            **({"escape": self.close} if is_host else {}),
        }

    def buttons(self) -> list[Button]:
        return [Button("Enter", "Sit down", self._sit_down)]
