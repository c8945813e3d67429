"""The host's page: each seat, and the invitation that leads to it."""

from collections.abc import Mapping, Sequence
from functools import partial

from hearts_tui.club.address import DEFAULT_WEB_PORT
from hearts_tui.club.hosting import Hosting, Invitation
from hearts_tui.club.table_state import Label
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.lcd_buttons import answers_width, draw_answers, in_rows
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of, shorten
from hearts_tui.handheld.pages.club.ask_name import AskName
from hearts_tui.handheld.pages.club.chat import chat_action
from hearts_tui.handheld.pages.club.scan import Scan
from hearts_tui.handheld.pages.dialog import Confirmation
from hearts_tui.text.web import WHAT_THE_PAGE_DOES
from hearts_tui.text.wording import SEAT_LABELS

_WIDEST, _INDENT = 72, 13


class Invitations(Page):
    layer, selectable = Layer.SCREEN, True

    def __init__(self, handheld: Handheld, hosting: Hosting, stop_hosting: Callback) -> None:
        super().__init__(handheld)
        self._hosting, self._table, self._stop_hosting = hosting, hosting.table, stop_hosting
        self._cursor = next((seat.seat for seat in hosting.invitations if seat.guest), 0)
        self._tally, self._others_show = "", 0

    def opened(self) -> None:
        async def read_tally() -> None:
            self._tally = await self._hosting.visit.tally()
            self.handheld.redraw()

        self._hosting.check_link()
        self.handheld.start(read_tally(), self)

    @property
    def _chosen(self) -> Invitation:
        return self._hosting.invitations[self._cursor]

    def _invitation_and_link(self, invitation: Invitation) -> list[str]:
        """Return the seat's invitation for ssh, and its link if browsers are served."""
        club, guest = self._hosting.club, invitation.guest
        return [*filter(None, (club.invitation_for(guest), club.link_of(guest)))] if guest else []

    def _go(self, seat: int) -> None:
        self._cursor = seat % len(self._hosting.invitations)

    def _shift(self, way: int) -> None:
        other = (self._cursor + way) % len(self._hosting.invitations)
        self._table.swap(self._cursor, other)
        self._go(other)

    def _ask(self, title: str, words: str, answer: Action) -> None:
        self.handheld.open(Confirmation(self.handheld, title, [words], answer))

    def _withdraw(self) -> None:
        seat, _, guest, _ = self._chosen

        def change() -> None:
            self.handheld.start(self._hosting.invite_or_withdraw(seat), self)

        if guest and guest.name:
            words = "Their invitation will never work again."
            self._ask(f"Shut {guest.name} out?", words, Action("W", "Withdraw", change))
        else:
            change()

    def _give_up(self) -> None:
        words = "Everyone comes back to this page, for another."
        self._ask("Give up this game?", words, Action("N", "New game", self._table.abandon))

    def _ask_name(self) -> None:
        hosting = self._hosting
        self.handheld.open(
            AskName(self.handheld, "Your name", "Save", hosting.visit.name, hosting.rename)
        )

    def _copy(self) -> None:
        if lines := self._invitation_and_link(self._chosen):
            self.handheld.device.copy_to_clipboard(lines[0])
            self.handheld.flash("Offered to the clipboard. Or select it")

    def _show_code(self) -> None:
        """Show the QR codes. If browsers are not served yet, first ask the host to let them in."""
        club, seats = self._hosting.club, [s for s in self._hosting.invitations if s.guest]

        async def open_web() -> None:
            if club.open_web and not club.address.web:
                await club.open_web()
                self._hosting.check_link()
            self._show_code()

        if not club.address.web:
            words = [line.format(port=DEFAULT_WEB_PORT) for line in WHAT_THE_PAGE_DOES]
            answer = Action("Y", "Let them in", lambda: self.handheld.start(open_web(), self))
            self.handheld.open(Confirmation(self.handheld, "Friends with phones", words, answer))
        elif seats:
            invited = {f"Invitation: {self._label(s.seat)}": s.guest for s in seats if s.guest}
            first = seats.index(self._chosen) if self._chosen.guest else 0
            self.handheld.open(Scan(self.handheld, club, invited, first))

    def _label(self, seat: int) -> str:
        seats = self._hosting.invitations
        own = next((other.seat for other in seats if other.is_own), None)
        return f"Seat {seat + 1}" if own is None else SEAT_LABELS[len(seats)][seat - own]

    def _switches(self) -> list[Action]:
        hosting, chosen = self._hosting, self._chosen
        switches = [
            Action(
                "W",
                "Withdraw" if chosen.guest else "Invite",
                self._withdraw,
                about="Invite someone to this seat, or withdraw its invitation",
            )
        ]
        if chosen.is_own:
            switches = [Action("Y", "Your name", self._ask_name, about="Change your name")]
        if self._table.game:
            switches.append(
                Action("N", "New game", self._give_up, about="Give up this game, for another")
            )
        else:
            switches += [
                Action(
                    "→",
                    "Move",
                    partial(self._shift, 1),
                    about="Move whoever has this seat to the next",
                ),
                Action(
                    "T", "Timer", hosting.next_timer, about="Change the time that a move may take"
                ),
                Action(
                    "H",
                    "Hints",
                    hosting.switch_hints,
                    about="Allow hints for everyone, or for nobody",
                ),
            ]
        if hosting.club.hosts[1:]:
            switches.append(
                Action(
                    "A",
                    "Address",
                    hosting.next_address,
                    about="Put another address in the invitations",
                )
            )
        return [switch._replace(offered=Offered.ON_LCD) for switch in switches]

    def draw(self, lcd: Lcd) -> None:
        club, air = self._hosting.club, lcd.layout.air
        room = art.title_bar(lcd, "", air).inset(max((lcd.width - _WIDEST) // 2, 1))
        port, title = f"port {club.address.port}", "Invitations: send one to each friend"
        lcd.write(
            room.x, air, title if len(title + port) < room.width else "Invitations", Ink.INVERSE
        )
        lcd.right(room.right, air, port, Ink.INVERSE)
        room = room.cut_top(1 if lcd.height > 18 else 0)[1].cut_bottom(air)[1]
        rows = in_rows(lcd, room.width, self._switches())
        pitch = 2 if lcd.height > 20 or lcd.touch else 1
        seats, room = room.cut_top(self._rows_of_seats(room, room.height - pitch * len(rows) - 3))
        with lcd.region("seats", seats):
            y = seats.y
            for invitation in self._hosting.invitations:
                y = self._draw_seat(lcd, seats.below(y), invitation)
        switches, room = room.cut_top(pitch * len(rows) + (1 if pitch > 1 else 2))
        with lcd.region("switches", switches):
            for number, row in enumerate(rows):
                middle = room.x + answers_width(lcd, row) // 2
                draw_answers(lcd, middle, switches.y + 1 + number * pitch, row)
        others = f"Also at {', '.join(club.hosts[1:])}" if club.hosts[1:] else ""
        notes = (f"Key {club.key_fingerprint}", others, self._tally)
        texts = [(" ".join(self._table.terms), Ink.TEXT), *((note, Ink.FAINT) for note in notes)]
        with lcd.region("notes", room):
            lcd.paragraphs(room, [*texts, (self._hosting.visit.conversation.last_words, Ink.BOLD)])

    def _rows_of_seats(self, room: Box, most: int) -> int:
        """Return the rows that the seats take, with as many invitations showing as fit."""
        for self._others_show in (2, 1, 0):
            rows = sum(
                1 + len(self._shown_of(one, room.width)) for one in self._hosting.invitations
            )
            if rows <= most:
                break
        return rows

    def _shown_of(self, invitation: Invitation, width: int) -> list[str]:
        """Return the lines to show for a seat.

        An invitation that there is no room for shows only under the cursor.
        """
        lines = self._invitation_and_link(invitation)
        if invitation.seat != self._cursor:
            lines = [line for line in lines[: self._others_show] if len(line) <= width]
        return lines_of("\n".join(lines), width)

    def _draw_seat(self, lcd: Lcd, box: Box, invitation: Invitation) -> int:
        """Draw a seat and its invitation, and return the row after them."""
        seat, label = invitation.seat, self._label(invitation.seat)
        here, (name, state) = seat == self._cursor, invitation.chair
        lcd.write(box.x, box.y, f"{'▶' if here else ' '} {label}", Ink.BOLD if here else Ink.TEXT)
        after = {Label.COMPUTER: ", a computer"}.get(
            state, "" if invitation.is_own else f" is {state}"
        )
        words = shorten(name, box.width - _INDENT - len(after)) + after
        ink = Ink.BOLD if state is Label.HERE else Ink.FAINT
        lcd.write(box.x + _INDENT, box.y, "waiting" if state is Label.INVITED else words, ink)
        lines = self._shown_of(invitation, box.width)
        for y, line in enumerate(lines, box.y + 1):
            x = min(box.x + _INDENT, box.right - max(map(len, lines)))
            lcd.write(x, y, line, Ink.INVERSE if here else Ink.TEXT)
        return box.y + 1 + len(lines)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {
            **({} if self._table.game else {"left": partial(self._shift, -1)}),
            **dict.fromkeys(("up", "shift+tab"), partial(self._go, self._cursor - 1)),
            **dict.fromkeys(("down", "tab"), partial(self._go, self._cursor + 1)),
        }

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        return (("↑ ↓", "Choose a seat"),)

    def actions(self) -> list[Action]:
        hosting, has_begun = self._hosting, self._table.game is not None
        phones = "QR code" if hosting.club.address.web else "Phones"
        return [
            Action("Esc", "Back", self.close)
            if has_begun
            else Action("Esc", "Cancel", self._stop_hosting),
            Action(
                "Enter",
                "Start",
                hosting.visit.start,
                unless(not has_begun, "The game has begun"),
                about="" if has_begun else "Start the game",
            ),
            Action("C", "Copy", self._copy, about="Copy this seat's invitation"),
            Action("B", phones, self._show_code, about="Invite a friend who has a phone"),
            chat_action(self.handheld, hosting.visit)._replace(key="/"),
            *self._switches(),
        ]
