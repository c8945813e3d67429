"""The host's page: each seat, and the line that leads to it."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.club.address import DEFAULT_WEB_PORT
from hearts_tui.club.hosting import Hosting, Invitation
from hearts_tui.club.table_state import Label
from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, lines_of, shorten, wrapped
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.lcd_buttons import draw_flowing
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.club.ask_name import AskName
from hearts_tui.handheld.pages.club.scan import Scan
from hearts_tui.handheld.pages.dialog import Confirmation
from hearts_tui.text.web import WHAT_THE_PAGE_DOES
from hearts_tui.text.wording import SEAT_LABELS

_WIDEST, _INDENT = 72, 13


class Invitations(Page):
    layer, selectable = Layer.SCREEN, True

    def __init__(self, handheld: Handheld, hosting: Hosting, stop_hosting: Action) -> None:
        super().__init__(handheld)
        self._hosting, self._table, self._stop_hosting = hosting, hosting.table, stop_hosting
        self._cursor = next((seat.seat for seat in hosting.invitations if seat.guest), 0)
        self._tally = ""

    def opened(self) -> None:
        async def read_tally() -> None:
            self._tally = await self._hosting.visit.tally()
            self.handheld.redraw()

        self._hosting.check_link()
        self.handheld.start(read_tally(), self)

    @property
    def _chosen(self) -> Invitation:
        return self._hosting.invitations[self._cursor]

    def _lines(self, invitation: Invitation) -> list[str]:
        """For ssh, and for a browser if the page is served."""
        club, guest = self._hosting.club, invitation.guest
        return [*filter(None, (club.line_of(guest), club.link_of(guest)))] if guest else []

    def _go(self, seat: int) -> None:
        self._cursor = seat % len(self._hosting.invitations)

    def _shift(self, way: int) -> None:
        other = (self._cursor + way) % len(self._hosting.invitations)
        self._table.swap(self._cursor, other)
        self._go(other)

    def _ask(self, title: str, words: str, answer: Button) -> None:
        self.handheld.open(Confirmation(self.handheld, title, [words], answer))

    def _withdraw(self) -> None:
        seat, _, guest, _ = self._chosen

        def change() -> None:
            self.handheld.start(self._hosting.invite_or_withdraw(seat), self)

        if guest and guest.name:
            words = "Their line will never work again."
            self._ask(f"Shut {guest.name} out?", words, Button("W", "Withdraw", change))
        else:
            change()

    def _give_up(self) -> None:
        words = "Everyone comes back to this page, for another."
        self._ask("Give up this game?", words, Button("N", "New game", self._table.abandon))

    def _ask_name(self) -> None:
        hosting = self._hosting
        self.handheld.open(
            AskName(self.handheld, "Your name", "Save", hosting.visit.name, hosting.rename)
        )

    def _copy(self) -> None:
        if lines := self._lines(self._chosen):
            self.handheld.device.copy_to_clipboard(lines[0])
            self.handheld.flash("Offered to the clipboard. Or select the line")

    def _show_code(self) -> None:
        """The page for browsers is opened first, if the host agrees."""
        club, seats = self._hosting.club, [s for s in self._hosting.invitations if s.guest]

        async def open_web() -> None:
            if club.open_web and not club.address.web:
                await club.open_web()
                self._hosting.check_link()
            self._show_code()

        if not club.address.web:
            words = [line.format(port=DEFAULT_WEB_PORT) for line in WHAT_THE_PAGE_DOES]
            answer = Button("Y", "Let them in", lambda: self.handheld.start(open_web(), self))
            self.handheld.open(Confirmation(self.handheld, "Friends with phones", words, answer))
        elif seats:
            invited = {f"Invitation: {self._label(s.seat)}": s.guest for s in seats if s.guest}
            first = seats.index(self._chosen) if self._chosen.guest else 0
            self.handheld.open(Scan(self.handheld, club, invited, first))

    def _label(self, seat: int) -> str:
        seats = self._hosting.invitations
        own = next((other.seat for other in seats if other.is_own), None)
        return f"Seat {seat + 1}" if own is None else SEAT_LABELS[len(seats)][seat - own]

    def _switches(self) -> list[Button]:
        hosting, chosen = self._hosting, self._chosen
        switches = [Button("W", "Withdraw" if chosen.guest else "Invite", self._withdraw)]
        if chosen.is_own:
            switches = [Button("Y", "Your name", self._ask_name)]
        if self._table.game:
            switches.append(Button("N", "New game", self._give_up))
        else:
            switches += [
                Button("← →", "Move", partial(self._shift, 1)),
                Button("T", "Timer", hosting.next_timer),
                Button("H", "Hints", hosting.switch_hints),
            ]
        if hosting.club.hosts[1:]:
            switches.append(Button("A", "Address", hosting.next_address))
        return switches

    def draw(self, lcd: Canvas) -> None:
        club, air = self._hosting.club, self.handheld.layout.air
        title = "Invitations" if lcd.is_narrow else "Invitations: send each friend one line"
        room = lcd.box.inset(max((lcd.width - _WIDEST) // 2, 1))
        top = art.title_bar(lcd, "", air)
        lcd.write(room.x, air, title, Ink.INVERSE)
        lcd.right(room.right, air, f"port {club.address.port}", Ink.INVERSE)
        y = top + (1 if lcd.height > 18 else 0)
        for invitation in self._hosting.invitations:
            y = self._draw_seat(lcd, room.below(y), invitation) + air
        y = draw_flowing(lcd, room.below(y + 1), self._switches())
        others = f"Also at {', '.join(club.hosts[1:])}" if club.hosts[1:] else ""
        notes = (f"Key {club.key_fingerprint}", others, self._tally)
        words = [(" ".join(self._table.terms), Ink.TEXT), *((note, Ink.FAINT) for note in notes)]
        lines, foot = wrapped(words, room.width), room.bottom - 1 - air
        y += 1 if y + len(lines) < foot else 0
        for row, (line, ink) in zip(range(y, foot), lines, strict=False):
            lcd.write(room.x, row, line, ink)
        lcd.write(room.x, foot, shorten(self._table.talk.last_words, room.width), Ink.BOLD)

    def _draw_seat(self, lcd: Canvas, box: Box, invitation: Invitation) -> int:
        """Gives the row after it. A line that there is no room for shows only under the cursor."""
        seat, label = invitation.seat, self._label(invitation.seat)
        here, (name, state) = seat == self._cursor, invitation.chair
        lcd.write(box.x, box.y, f"{'▶' if here else ' '} {label}", Ink.BOLD if here else Ink.TEXT)
        others = {Label.COMPUTER: f"{name}, a computer", Label.INVITED: "waiting"}
        words = name if invitation.is_own else others.get(state, f"{name} is {state}")
        ink = Ink.BOLD if state is Label.HERE else Ink.FAINT
        lcd.write(box.x + _INDENT, box.y, shorten(words, box.width - _INDENT), ink)
        lines = self._lines(invitation)
        if not here:
            has_room = lcd.height >= 3 * len(self._hosting.invitations) + 7
            lines = [line for line in lines[: 2 if has_room else 1] if len(line) <= box.width]
        lines = lines_of("\n".join(lines), box.width)
        for y, line in enumerate(lines, box.y + 1):
            x = min(box.x + _INDENT, box.right - max(map(len, lines)))
            lcd.write(x, y, line, Ink.INVERSE if here else Ink.TEXT)
        return box.y + 1 + len(lines)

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
        has_begun = self._table.game is not None
        return [
            Button("Esc", "Back", self.close)
            if has_begun
            else Button("Esc", "Cancel", self._stop_hosting),
            Button("Enter", "Start", None if has_begun else self._hosting.visit.start),
            Button("C", "Copy", self._copy),
            Button("B", "QR code" if self._hosting.club.address.web else "Phones", self._show_code),
            Button("/", "Chat", self.handheld.shortcuts.get("c")),
        ]
