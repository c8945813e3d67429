"""An invitation's link, and its QR code for a friend's phone."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.club.club import Club
from hearts_tui.club.members import Member
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.qr import qr_code
from hearts_tui.handheld.drawing.themes import Ink

_WORDS, _LEAST_BESIDE = 34, 16
"""The most columns that the words take beside the code, and the fewest."""


class Scan(Page):
    """A page that shows the link of one of `invited` at a time, and says when they come in."""

    layer, selectable = Layer.LIST, True

    def __init__(
        self, handheld: Handheld, club: Club, invited: Mapping[str, Member], first: int = 0
    ) -> None:
        super().__init__(handheld)
        self._club, self._invited, self._place = club, [*invited.items()], first

    @property
    def _link(self) -> str:
        return self._club.link_of(self._invited[self._place][1])

    def _turn(self, step: int) -> None:
        self._place = (self._place + step) % len(self._invited)

    def _copy(self) -> None:
        self.handheld.device.copy_to_clipboard(self._link)
        is_browser = self.handheld.capabilities.is_browser
        self.handheld.flash("Ready to paste" if is_browser else "Offered to the clipboard")

    def draw(self, lcd: Lcd) -> None:
        """Draw the code and the words. The link has its own rows, to be selected whole."""
        link, capabilities = self._link, self.handheld.capabilities
        foot, room = lcd.box.cut_bottom(-(-len(link) // lcd.width))
        can_draw = not capabilities.ascii_only and capabilities.depth != "none"
        code = qr_code(link, room) if can_draw else None
        if code and room.width >= code.width + _LEAST_BESIDE:
            x = max((room.width - code.width - _WORDS - 2) // 2, 1)
            place, words = room.cut_left(x)[1].cut_left(code.width + 2)
            place = place.below((room.height - code.height) // 2)
            words = words.cut_left(min(words.width - 1, _WORDS))[0].below(room.height // 2 - 3)
        elif code := (can_draw and qr_code(link, room.cut_bottom(2)[1])) or None:
            y = max(room.height - code.height - 7, 0) // 2
            place, words = room.below(y).cut_top(code.height + min(y, 1))
            place, words = place.inset((room.width - code.width) // 2), words.inset(1)
        else:
            words = room.inset(2).below(room.height // 3)
        if code:
            with lcd.region("code", place):
                lcd.paste(code, place.x, place.y)
        with lcd.region("words", words):
            self._draw_words(lcd, words, has_code=bool(code), can_draw=can_draw)
        with lcd.region("link", foot):
            lcd.paragraph(foot, link, Ink.BOLD, centred=True)

    def _draw_words(self, lcd: Lcd, room: Box, *, has_code: bool, can_draw: bool) -> None:
        heading, member = self._invited[self._place]
        advice = f"{'Scan this, or send' if has_code else 'Send them'} the link."
        if can_draw and not has_code:
            advice += f" A taller {'screen' if lcd.touch else 'window'} shows its QR code."
        advice += "\nWhoever has it has the seat."
        if member.id in self._club.visits:
            advice = f"{self._club.roster.everyone[member.id].name or 'Someone'} has come in."
        gap = " " if room.height > 4 else ""
        lcd.paragraphs(
            room, [(heading, Ink.BOLD), (gap, Ink.TEXT), (advice, Ink.TEXT)], centred=True
        )

    def cursor_keys(self) -> Mapping[str, Callback]:
        return dict.fromkeys(("left", "up", "shift+tab"), partial(self._turn, -1))

    def actions(self) -> list[Action]:
        onward = Action("→", "Next seat", partial(self._turn, 1), also=("down", "tab"))
        return [
            Action("Esc", "Back", self.close, also=("enter", "b")),
            Action("C", "Copy", self._copy),
            *([onward] if self._invited[1:] else []),
        ]
