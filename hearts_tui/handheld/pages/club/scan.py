"""An invitation's link, and its QR code for a friend's phone."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.club.club import Club
from hearts_tui.club.members import Member
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, shorten
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.qr import qr_code
from hearts_tui.handheld.core.themes import Ink


class Scan(Page):
    """It shows one of `invited` at a time, under its heading. Those who come in are named."""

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
        self.handheld.flash("Offered to the clipboard")

    def draw(self, lcd: Canvas) -> None:
        """The link keeps a row to itself, so that it can be selected whole."""
        link, capabilities = self._link, self.handheld.capabilities
        top = lcd.height - (len(link) + lcd.width - 1) // lcd.width
        room = lcd.box.above(top)
        can_draw = not capabilities.ascii_only and capabilities.depth != "none"
        code = qr_code(link, room) if can_draw else None
        if code is None:
            words = room.inset(2).below(room.height // 3)
        elif lcd.is_narrow:
            y = max(room.height - code.height - 7, 0) // 2
            lcd.paste(code, (lcd.width - code.width) // 2, y)
            words = room.inset(1).below(y + code.height + min(y, 1))
        else:
            x = max((lcd.width - code.width - 36) // 2, 1)
            lcd.paste(code, x, (room.height - code.height) // 2)
            words = Box(x + code.width + 2, room.height // 2 - 3, 0, 8)
            words = words._replace(width=min(lcd.width - words.x - 1, 34))
        if code is None and can_draw:
            self._draw_words(lcd, words, "Send them the link. A taller window shows its QR code.")
        else:
            advice = "Scan this, or send" if code else "Send them"
            self._draw_words(lcd, words, f"{advice} the link.\nWhoever has it has the seat.")
        lcd.paragraph(lcd.box.below(top), link, Ink.BOLD, centred=True)

    def _draw_words(self, lcd: Canvas, room: Box, advice: str) -> None:
        heading, member = self._invited[self._place]
        if member.id in self._club.visits:
            advice = f"{self._club.roster.everyone[member.id].name or 'Someone'} has come in."
        if room.height:
            lcd.centre(room.middle, room.y, shorten(heading, room.width), Ink.BOLD)
        lcd.paragraph(room.below(room.y + (2 if room.height > 4 else 1)), advice, centred=True)

    def keys(self) -> Mapping[str, Action]:
        return {
            **dict.fromkeys(("left", "up", "shift+tab"), partial(self._turn, -1)),
            **dict.fromkeys(("right", "down", "tab"), partial(self._turn, 1)),
            **dict.fromkeys(("escape", "enter", "b"), self.close),
            "c": self._copy,
        }

    def buttons(self) -> list[Button]:
        others = [Button("→", "Next seat", partial(self._turn, 1))] if self._invited[1:] else []
        return [Button("Esc", "Back", self.close), Button("C", "Copy", self._copy), *others]
