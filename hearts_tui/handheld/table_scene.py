"""One whole picture of the table, put together from its parts."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld import movements, side_panel
from hearts_tui.handheld import table_picture as picture
from hearts_tui.handheld.canvas import Box, Canvas, shorten, wrap
from hearts_tui.handheld.cards import Selection, draw_hand
from hearts_tui.handheld.layout import Felt, Layout, felt
from hearts_tui.handheld.pacing import Movement
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card
from hearts_tui.rules.counting import Count
from hearts_tui.rules.tricks import hearts_broken
from hearts_tui.storage.settings import Settings
from hearts_tui.text.aids import moon_warning


class Backdrop:
    """The seats and the panel. Most keys and frames change neither, so the last picture is kept."""

    _setting: object = None

    def draw(self, lcd: Canvas, scene: "Scene") -> None:
        if (setting := scene.setting) != self._setting:
            self._setting, self._picture = setting, Canvas(lcd.width, lcd.height)
            scene.draw_table(self._picture)
        lcd.paste(self._picture, 0, 0)


@dataclass(eq=False, repr=False)
class Scene:
    layout: Layout
    settings: Settings
    shown: picture.Shown
    movement: Movement | None
    names: Names
    notes: Sequence[str]
    """A word or two for each seat."""
    terms: Sequence[str]

    def __post_init__(self) -> None:
        self.felt: Felt = felt(self.layout, self.shown.view.rules.seats)

    @cached_property
    def _count(self) -> Count:
        return Count(self.shown.view)

    @property
    def setting(self) -> object:
        """All that `draw_table` depends on."""
        shown, words = self.shown, (self.names, self.notes, self.terms)
        return self.layout, self.settings, shown.view, shown.points, shown.trick, words, self._dealt

    def _share(self, kind: str) -> float | None:
        return self.movement.share if self.movement and self.movement.kind == kind else None

    @property
    def _dealt(self) -> int:
        share, size = self._share("deal"), self.shown.view.rules.hand_size
        return size if share is None else math.ceil(share * size)

    def draw_table(self, lcd: Canvas) -> None:
        view, out = self.shown.view, self._count if self.settings.show_out else None
        for seat in self._count.others:
            picture.draw_plate(
                lcd, self.felt, picture.chair_of(self.felt, view, seat), self._plate(seat)
            )
        if panel := self.layout.panel:
            side_panel.draw_panel(lcd, panel, self.shown, self.names, out, self.terms)
            return
        y, edge = int(view.rules.seats == 5), lcd.width - 1
        lcd.write(1, y, self.shown.heading or f"Hand {view.number}", Ink.BOLD)
        lcd.write(1, y + 1, shorten(" ".join(self.terms[:1]), 20), Ink.FAINT)
        lcd.right(edge, y, self.shown.moment)
        if view.rules.must_break_hearts and hearts_broken(view.rules, view.tricks):
            lcd.right(edge, y + 1, "hearts broken", Ink.FAINT)
        if out:
            side_panel.draw_still_out_in_a_row(lcd, Box(1, self.felt.hand.bottom, edge), out)

    def _plate(self, seat: int) -> picture.Plate:
        shown, view = self.shown, self.shown.view
        name, ink, points = self.names[seat], Ink.BOLD, ""
        if not self.layout.panel:
            points = f"{shown.points[seat]} / {view.scores[seat]}" + " ★" * shown.leads(seat)
            ink = Ink.RED if shown.leads(seat) else ink
        voids = picture.void_marks(self._count, seat) if self.settings.show_voids else ""
        is_partner = seat in view.rules.side(view.seat)
        note = ", ".join(filter(None, ("partner" * is_partner, self.notes[seat])))
        ink = Ink.INVERSE if seat == shown.active else ink
        return picture.Plate(
            name, ink, min(self._count.sizes[seat], self._dealt), points, voids, note
        )

    def draw_words(self, lcd: Canvas, advice: str, aside: str) -> None:
        """News goes in the middle of an empty table, and the rest just above the hand."""
        shown, banner = self.shown, self.shown.banner
        if not shown.trick:
            lcd.paragraph(self.middle, banner, Ink.BOLD, centred=True)
            banner = ""
        warning = moon_warning(shown.view, self.names) if self.settings.warn_moon else ""
        lines = ((banner or advice, Ink.BOLD), (aside, Ink.TEXT), (warning, Ink.RED))
        room = self._room_for(self._rows(*(text for text, _ in lines)))
        for text, ink in lines:
            room = room.below(lcd.paragraph(room, text, ink, centred=True))

    def has_room_for(self, *texts: str) -> bool:
        return (rows := self._rows(*texts)) <= self._room_for(rows).height

    def _rows(self, *texts: str) -> int:
        return sum(len(wrap(text, self.felt.words.width)) for text in texts if text)

    def _room_for(self, rows: int) -> Box:
        """Many words spread to where the arrow would be, or the player's card, if that is free."""
        shown, table, room = self.shown, self.felt, self.felt.words
        if shown.view.must_pass and not self.layout.is_large:  # a picked card's mark stands higher
            room = room._replace(height=room.height - 1)
        if rows < room.height:
            return room.below(room.y + 1)
        if not shown.view.legal or (shown.trick and shown.trick.is_complete):
            return room._replace(height=table.hand.bottom - table.face.height + 1 - room.y)
        if shown.trick:
            top = max(chair.card[1] for chair in table.chairs[1:]) + table.face.height
        else:
            top = (
                self.middle.bottom + self.layout.is_large
                if shown.view.must_pass
                else self.middle.y + 1
            )
        return room.below(max(room.bottom - rows, min(top, room.y)))

    @property
    def middle(self) -> Box:
        """The table between the seats at its sides."""
        trick, words = self.felt.trick, self.felt.words
        y = trick.y + trick.height // 2 + (1 if trick.height < 10 else -1)
        return Box(words.x, y, words.width, 2)

    def draw_cards(self, lcd: Canvas, selection: Selection, click: Callable[[Card], None]) -> None:
        shown, table, share = self.shown, self.felt, self._share("queen")
        draw_hand(lcd, table.hand, shown.view.hand, table.face, selection, click, self._dealt)
        is_shaken = share is not None and share < 0.7 and int(10 * share) % 2
        picture.draw_trick(lcd, table, shown, QUEEN_OF_SPADES if is_shaken else None)
        for seat, card in shown.trick.plays() if shown.trick else ():
            if card == QUEEN_OF_SPADES and share is not None:
                corner = picture.chair_of(table, shown.view, seat).card
                movements.draw_sparks(lcd, corner, table.face, share)

    def draw_status(
        self,
        lcd: Canvas,
        text: str,
        ink: Ink,
        *,
        is_busy: bool,
        links: Mapping[str, Callable[[], object]],
    ) -> None:
        """The bottom line, which grows upwards if it must. A link is a word of it to click."""
        box, own = (
            self.felt.status,
            None if self.layout.panel else self._plate(self.shown.view.seat),
        )
        x, right = box.x, box.right
        if own and cell_len(text) + len(own.points) + 11 < box.width:
            lcd.right(right, box.y, own.points, Ink.FAINT)
            lcd.right(right - len(own.points) - 1, box.y, shorten(own.name, 8), Ink.BOLD)
        if is_busy:
            x = lcd.write(x - 1, box.y, " Busy ", Ink.INVERSE) + 1
        lines = wrap(text, right - x)
        lcd.status_row = box.y if len(lines) == 1 and not self.movement else lcd.height
        for y, line in enumerate(lines, min(box.y, lcd.height - len(lines))):
            if len(lines) > 1:
                lcd.fill(Box(x, y, right - x))
            lcd.prose(x, y, line, ink)
            for link, action in links.items():
                if link in line:
                    spot = Box(x + cell_len(line.partition(link)[0]), y, len(link))
                    lcd.write(spot.x, y, link, Ink.INVERSE)
                    lcd.on_click(spot, action)
        if self.movement and self.movement.kind == "moon":
            movements.draw_moonrise(lcd, self.movement.share, self.movement.news)
