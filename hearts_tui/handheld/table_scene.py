"""One whole picture of the table, put together from its parts."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld import movements, plates, side_panel
from hearts_tui.handheld import table_picture as picture
from hearts_tui.handheld.canvas import Box, Canvas, lines_of, shorten, wrap
from hearts_tui.handheld.cards import USUAL_ORDER, Selection, draw_hand, fan
from hearts_tui.handheld.layout import SMALL_CARD, Felt, Layout, felt
from hearts_tui.handheld.pacing import Movement
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card
from hearts_tui.rules.counting import Count
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.storage.settings import Settings
from hearts_tui.text.aids import moon_warning

_WIDEST_WORDS = 84
Words = tuple[str, Ink]


class Backdrop:
    """The seats and the panel. Most keys and frames change neither, so the last picture is kept."""

    _setting: object = None

    def draw(self, lcd: Canvas, scene: "Scene") -> None:
        if (setting := scene.setting) != self._setting:
            self._setting, self._picture = setting, scene.layout.blank_lcd()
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
        seats = self.shown.view.rules.seats
        self.felt: Felt = felt(self.layout, seats, shows_out=self.settings.show_out)
        self._order = USUAL_ORDER
        self._words: list[Words] = []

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
        view, table = self.shown.view, self.felt
        out = self._count if self.settings.show_out else None
        if table.card.height > SMALL_CARD.height and self.shown.trick:
            picture.draw_places(lcd, table)
        for seat in self._count.others:
            plates.draw_plate(lcd, picture.chair_of(table, view, seat), self._plate(seat))
        if taken := table.chairs[0].taken:
            plates.draw_taken(lcd, taken, self._plate(view.seat), is_right=True)
        if panel := self.layout.panel:
            side_panel.draw_panel(lcd, panel, self.shown, self.names, out, self.terms)
            return
        self._draw_corners(lcd)
        if out:
            side_panel.draw_still_out_in_rows(lcd, table.still_out, out)

    def _draw_corners(self, lcd: Canvas) -> None:
        """The panel's news, where there is no panel."""
        shown, view, edge = self.shown, self.shown.view, lcd.width - 1
        state = side_panel.state_of_play(view)
        y = 1 if view.rules.seats == 5 and not self.layout.is_upright else 0
        lcd.write(1, y, shown.heading or f"Hand {view.number}", Ink.BOLD)
        lcd.right(edge, y, shown.moment)
        if self.layout.is_upright:
            foot = self.felt.chairs[0].plate
            end = self._draw_own_points(lcd, foot.x, foot.y, foot.width - len(state) - 2)
            lcd.prose(
                edge - len(state), foot.y, state if end + len(state) < edge else "", Ink.FAINT
            )
        else:
            lcd.write(1, y + 1, shorten(" ".join(self.terms[:1]), 18), Ink.FAINT)
            lcd.prose(edge - len(state), y + 1, state, Ink.FAINT)

    def _draw_own_points(self, lcd: Canvas, x: int, y: int, width: int) -> int:
        own = self._plate(self.shown.view.seat)
        name = shorten(own.name, max(width - len(own.points) - 1, 3))
        ink = Ink.RED if self.shown.leads(self.shown.view.seat) else Ink.BOLD
        return lcd.write(lcd.write(x, y, name, ink) + 1, y, own.points, Ink.FAINT)

    def _plate(self, seat: int) -> plates.Plate:
        shown, view, rules = self.shown, self.shown.view, self.shown.view.rules
        ink, points = Ink.BOLD, ""
        if not self.layout.panel:
            points = f"{shown.points[seat]} / {view.scores[seat]}"
            if shown.leads(seat):
                ink, points = Ink.RED, f"{points} ★"
        notes = ["partner"] if seat in rules.side(view.seat) else []
        gathered = tuple(trick for trick in view.tricks if trick != shown.trick)
        won = cards_taken(rules, gathered)[seat]
        counting = [card for card in sorted(won, reverse=True) if rules.value(card, seat)]
        return plates.Plate(
            name=self.names[seat],
            ink=Ink.INVERSE if seat == shown.active else ink,
            cards=min(self._count.sizes[seat], self._dealt),
            points=points,
            voids=plates.void_marks(self._count, seat) if self.settings.show_voids else "",
            note=", ".join(filter(None, (*notes, self.notes[seat]))),
            tricks=len(won) // rules.seats,
            taken=tuple(sorted(counting, key=lambda card: -abs(rules.value(card, seat)))),
        )

    def draw_words(self, lcd: Canvas, advice: str, aside: str) -> None:
        """News goes in the middle of an empty table. The rest is drawn with the status."""
        shown, banner = self.shown, self.shown.banner
        if not shown.trick:
            lcd.paragraph(self.middle, banner, Ink.BOLD, centred=True)
            banner = ""
        warning = moon_warning(shown.view, self.names) if self.settings.warn_moon else ""
        self._words = [(banner or advice, Ink.BOLD), (aside, Ink.TEXT), (warning, Ink.RED)]

    def has_room_for(self, *texts: str) -> bool:
        return True

    def draw_above_hand(self, lcd: Canvas, words: Sequence[Words]) -> None:
        """Words that do not fit between the trick and the hand reach up over the table."""
        table, view = self.felt, self.shown.view
        room = table.words.inset(max(table.words.width - _WIDEST_WORDS, 0) // 2)
        lines = [(line, ink) for text, ink in words for line in lines_of(text, room.width)]
        if view.must_pass and table.rack.headroom and not self.layout.air:
            room = room.above(room.bottom - 1)  # a picked card's mark stands higher
        if self.layout.is_upright or self.layout.air:
            top = room.bottom - len(lines)
            top -= 1 if top > room.y + 1 and self.layout.air else 0
        else:
            top = room.y + 1 if len(lines) < room.height else room.bottom - len(lines)
        for y, (line, ink) in enumerate(lines, max(top, 0)):
            if y < room.y:
                lcd.fill(Box(table.box.x, y, table.box.width))
            lcd.centre(room.middle, y, line, ink)

    @property
    def middle(self) -> Box:
        """The table between the seats at its sides."""
        trick, words = self.felt.trick, self.felt.words
        if self.layout.is_upright:
            return Box(words.x, trick.bottom - min(trick.height // 2 - 1, 4), words.width, 3)
        y = trick.y + trick.height // 2 + (1 if trick.height < 10 else -1)
        return Box(words.x, y, words.width, 2)

    def draw_cards(self, lcd: Canvas, selection: Selection, click: Callable[[Card], None]) -> None:
        shown, table, share = self.shown, self.felt, self._share("queen")
        draw_hand(lcd, table.rack, fan(shown.view.hand, self._order), selection, click, self._dealt)
        is_shaken = share is not None and share < 0.7 and int(10 * share) % 2
        picture.draw_trick(lcd, table, shown, self._order, QUEEN_OF_SPADES if is_shaken else None)
        for seat, card in shown.trick.plays() if shown.trick else ():
            if card == QUEEN_OF_SPADES and share is not None:
                corner = picture.chair_of(table, shown.view, seat).card
                movements.draw_sparks(lcd, corner, table.card, share)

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
        box = self.felt.status
        if self.layout.is_upright:
            self.draw_above_hand(lcd, [*self._words, (text, ink)])
            if is_busy:
                lcd.write(0, lcd.height - 1, " Busy ", Ink.INVERSE)
        else:
            self.draw_above_hand(lcd, self._words)
            self._draw_bottom_line(lcd, box, text, ink, is_busy)
        for link, action in links.items():
            for y in range(box.y - 1, box.bottom):
                if (x := "".join(lcd.text[y]).find(link)) >= 0:
                    lcd.write(x, y, link, Ink.INVERSE)
                    lcd.on_click(Box(x, y, len(link)), action, link)
        if self.movement and self.movement.kind == "moon":
            movements.draw_moonrise(lcd, self.movement.share, self.movement.news)

    def _draw_bottom_line(self, lcd: Canvas, box: Box, text: str, ink: Ink, is_busy: bool) -> None:
        x = box.x
        if not self.layout.panel:
            own = self._plate(self.shown.view.seat)
            width = min(cell_len(own.name), 8) + 1 + len(own.points)
            if cell_len(text) + width + 2 < box.width:
                self._draw_own_points(lcd, box.right - width, box.y, width)
        if is_busy:
            x = lcd.write(x - 1, box.y, " Busy ", Ink.INVERSE) + 1
        lines, taken = wrap(text, box.right - x), self.felt.chairs[0].taken
        lcd.status_row = box.y if len(lines) == 1 and not self.movement else lcd.height
        for y, line in enumerate(lines, min(box.y, lcd.height - len(lines))):
            if len(lines) > 1 or (taken and x + cell_len(line) >= taken.x):
                lcd.fill(Box(x, y, box.right - x))
            lcd.prose(x, y, line, ink)
