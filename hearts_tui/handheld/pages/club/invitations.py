"""The host's side of a game with friends: the server's page, and the invitations."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from hearts_tui.app.friends.host import Host, Invitation, Serve
from hearts_tui.app.friends.plan import Plan
from hearts_tui.handheld import art
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.lcd_buttons import draw_button
from hearts_tui.handheld.pages.club.lobby import Lobby, YourName
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import friends as words
from hearts_tui.text.wording import SEAT_LABELS, sentence


class Hosting(Page):
    """The server listens for as long as this is open, under all else."""

    fills_lcd = stays = with_friends = True

    def __init__(self, handheld: Handheld, plan: Callable[[], Plan], serve: Serve) -> None:
        super().__init__(handheld)
        self._plan, self._serve = plan, serve

    def opened(self) -> None:
        self.handheld.start(self._host(), self)

    async def _host(self) -> None:
        handheld = self.handheld
        try:
            async with self._serve(await asyncio.to_thread(self._plan)) as host:
                handheld.close_dialogs()
                show = partial(self._show_invitations, host)
                if host.friend:
                    handheld.open(Lobby(handheld, host.friend, show))
                if not (host.friend and host.has_begun):
                    show()
                await host.run()
        except HeartsError as error:
            if handheld.pages[0] is self:
                raise
            self.profile.notices.append(f"Friends cannot join: {sentence(error)}")
            self.close()

    def _show_invitations(self, host: Host) -> None:
        if not self.handheld.find(Invitations):
            self.handheld.open(Invitations(self.handheld, host, self.close))

    def close(self) -> None:
        for page in reversed(self.handheld.pages[self.handheld.pages.index(self) :]):
            self.handheld.close(page)

    def keys(self) -> Mapping[str, Action]:
        return {}

    def buttons(self) -> list[Button]:
        return []

    def draw(self, lcd: Canvas) -> None:
        lcd.centre(lcd.box.middle, lcd.height // 2, "Laying the table for friends…", Ink.FAINT)


class Invitations(Page):
    fills_lcd = stays = True

    def __init__(self, handheld: Handheld, host: Host, stop_hosting: Action) -> None:
        super().__init__(handheld)
        self._host, self._stop_hosting = host, stop_hosting
        self._cursor = next((line.seat for line in host.invitations if line.command), 0)
        self._doubted: str | None = None

    def opened(self) -> None:
        self._host.listen(self, self.handheld.redraw)

    def closed(self) -> None:
        self._host.listen(self, None)

    def _go(self, seat: int) -> None:
        self._cursor, self._doubted = seat % len(self._host.invitations), None

    def _attempt(self, change: Action) -> bool:
        try:
            change()
        except HeartsError as error:
            self.handheld.flash(str(error).capitalize())
            return False
        return True

    def _shift(self, way: int) -> None:
        other = (self._cursor + way) % len(self._host.invitations)
        if self._attempt(partial(self._host.swap, self._cursor, other)):
            self._go(other)

    def _twice(self, key: str, warning: str, change: Action) -> None:
        """What cannot be taken back needs its key again."""
        if self._doubted == key:
            self._doubted = None
            self._attempt(change)
        else:
            self._doubted = key
            self.handheld.flash(f"{warning}: press {key} again")

    def _withdraw(self) -> None:
        change = partial(self._host.invite_or_withdraw, self._cursor)
        if (line := self._host.invitations[self._cursor]).command and line.state != "invited":
            self._twice("W", f"This shuts {line.name} out", change)
        else:
            self._attempt(change)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self._host.rename(name)
            name = self._host.invitations[self._cursor].name
            self.profile.change(names=(name, *self.profile.settings.names[1:]))

        name = self._host.invitations[self._cursor].name
        self.handheld.open(YourName(self.handheld, name, rename))

    def _copy(self) -> None:
        if command := self._host.invitations[self._cursor].command:
            self.handheld.device.copy_to_clipboard(command)
            self.handheld.flash("Copied. If not, hold Shift and select the line")

    def _switches(self) -> list[Button]:
        host = self._host
        is_guest = bool(host.invitations[self._cursor].command)
        switches = [Button("W", "Withdraw" if is_guest else "Invite", self._withdraw)]
        if self._cursor == host.plan.host_seat:
            switches = [Button("Y", "Your name", self._ask_name)]
        if host.has_begun:
            anew = partial(self._twice, "N", "This gives up the game in play", host.give_up)
            switches.append(Button("N", "New game", anew))
        else:
            switches += [
                Button("← →", "Move", partial(self._shift, 1)),
                Button("T", "Timer", host.next_timer),
                Button("H", "Hints", host.switch_hints),
            ]
        return switches + [Button("A", "Address", host.next_address)] * (len(host.addresses) > 1)

    def draw(self, lcd: Canvas) -> None:
        host, width = self._host, min(lcd.width - 2, 72)
        room = Box((lcd.width - width) // 2, max(lcd.height - 18, 0) // 2, width, 19)
        lcd.fill(Box(0, 0, lcd.width), " ", Ink.INVERSE)
        lcd.write(room.x, 0, "Invitations: send each friend one line", Ink.INVERSE)
        lcd.right(room.right, 0, f"port {host.plan.port}", Ink.INVERSE)
        if self.handheld.layout.second_pane:
            art.logo(lcd, room.middle, room.y - 3, ascii_only=self.handheld.capabilities.ascii_only)
        lines = host.invitations
        y, gap = room.y + 2, sum(2 + bool(line.command) for line in lines) <= 11
        for line in lines:
            self._draw_seat(lcd, Box(room.x, y, width, 2), line)
            y += 1 + bool(line.command) + gap
        x, y = room.x, room.y + 13
        for key, label, action in self._switches():
            x = (
                draw_button(
                    lcd, x, y, f" {key} {label} " if width > 60 else f"{key} {label}", action
                )
                + 1
            )
        lcd.paragraph(Box(room.x, y + 1, width, 3), " ".join(host.terms))
        lcd.write(room.x, y + 4, f"Key {host.key_fingerprint}", Ink.FAINT)
        if host.friend:
            lcd.write(room.x, y + 5, shorten(host.friend.last_words, width), Ink.BOLD)

    def _draw_seat(self, lcd: Canvas, box: Box, line: Invitation) -> None:
        seats, own = len(self._host.invitations), self._host.plan.host_seat
        label = f"Seat {line.seat + 1}" if own is None else SEAT_LABELS[seats][line.seat - own]
        here = line.seat == self._cursor
        lcd.write(box.x, box.y, f"{'▶' if here else ' '} {label}", Ink.BOLD if here else Ink.TEXT)
        state = words.seat_state(line.name, line.state, is_own=line.seat == own)
        lcd.write(box.x + 13, box.y, state, Ink.BOLD if line.state == "here" else Ink.FAINT)
        x = max(min(box.x + 13, box.right - len(line.command)), 0)
        lcd.write(x, box.y + 1, line.command, Ink.INVERSE if here else Ink.TEXT)
        lcd.on_click(box, partial(self._go, line.seat))

    def keys(self) -> Mapping[str, Action]:
        named = {"Esc": "escape", "← →": "right"}
        buttons = *self._switches(), *self.buttons()
        return {
            **{named.get(key, key.lower()): action for key, _, action in buttons if action},
            "left": partial(self._shift, -1),
            **dict.fromkeys(("up", "shift+tab"), partial(self._go, self._cursor - 1)),
            **dict.fromkeys(("down", "tab"), partial(self._go, self._cursor + 1)),
        }

    def buttons(self) -> list[Button]:
        host, friend = self._host, self._host.friend
        chat = self.handheld.shortcuts.get("c")
        back = Button("Esc", "Cancel", self._stop_hosting)
        return [
            Button("Esc", "Back", self.close) if host.has_begun and friend else back,
            Button("Enter", "Start", None if host.has_begun else host.start),
            Button("C", "Copy", self._copy),
            Button("/", "Chat", chat),
        ]
