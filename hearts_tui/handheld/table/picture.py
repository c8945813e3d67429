"""One whole picture of the table, put together from its parts."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.formats.names import Names
from hearts_tui.handheld.cast.faces import TINY, FaceSize, draw_face
from hearts_tui.handheld.cast.letter_faces import sketch
from hearts_tui.handheld.cast.pixel_faces import REGULARS
from hearts_tui.handheld.core.canvas import Box, Canvas, InkedText, shorten, wrap, wrapped
from hearts_tui.handheld.core.capabilities import Capabilities
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.layout import SMALL_CARD, Layout
from hearts_tui.handheld.core.lcd_buttons import caption, draw_answer, draw_answers
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.table import movements, side_panel
from hearts_tui.handheld.table import seats as plates
from hearts_tui.handheld.table import trick as picture
from hearts_tui.handheld.table.cards import (
    HandOrder,
    Selection,
    draw_backs,
    draw_card,
    draw_hand,
    fan,
    places,
)
from hearts_tui.handheld.table.pacing import Movement
from hearts_tui.handheld.table.regions import Felt, felt
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_tui.rules.counting import Count
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.storage.settings import Settings
from hearts_tui.text import wording
from hearts_tui.text.aids import moon_warning

_WIDEST_WORDS = 84
_ARROWS = {"left": "◀", "across": "▲", "right": "▶"}


class Face(NamedTuple):
    """A member of the cast, and one of the moods in `text/remarks.py`."""

    character: str
    mood: str


class Backdrop:
    """The seats and the panel. Most keys and frames change neither, so the last picture is kept."""

    _setting: object = None

    def draw(self, lcd: Canvas, scene: "Scene") -> None:
        if (setting := scene.setting) != self._setting:
            self._setting, self._picture = (
                setting,
                scene.layout.blank_lcd(has_pixels=lcd.has_pixels),
            )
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
    faces: Mapping[int, Face] = field(default_factory=dict)
    capabilities: Capabilities = field(default_factory=Capabilities)
    shows_past: bool = True
    """Whether anything but the points tells of the tricks that have been gathered."""

    def __post_init__(self) -> None:
        seats, shows_out = self.shown.view.rules.seats, self.settings.show_out
        self.felt: Felt = felt(self.layout, seats, shows_out=shows_out, has_faces=bool(self.faces))
        self._order = HandOrder.of(self.settings)
        self._question: list[InkedText] = []
        self._answers: Sequence[Button] = ()
        self._picked: Cards = ()

    @cached_property
    def _count(self) -> Count:
        return Count(self.shown.view)

    @property
    def setting(self) -> object:
        """All that `draw_table` depends on."""
        shown, seats = self.shown, (self.names, self.notes, self.faces)
        game = shown.view, shown.points, shown.trick, self.terms, self._dealt
        return self.layout, self.settings, self.capabilities, game, seats

    @property
    def _has_places(self) -> bool:
        """Whether the table is so large that it would look bare without the cards' places."""
        return self.felt.card.height > SMALL_CARD.height

    @property
    def _stacks_words(self) -> bool:
        """Whether a question stands on the hand, and not in the middle of the table."""
        return self.layout.is_upright or self._has_places

    def _share(self, kind: str) -> float | None:
        return self.movement.share if self.movement and self.movement.kind == kind else None

    @property
    def _dealt(self) -> int:
        share, size = self._share("deal"), self.shown.view.rules.hand_size
        return size if share is None else math.ceil(share * size)

    def draw_table(self, lcd: Canvas) -> None:
        view, table = self.shown.view, self.felt
        out = self._count if self.settings.show_out else None
        is_in_play = self.shown.has_cards and not view.is_passing
        for chair in table.chairs if self._has_places and is_in_play else ():
            picture.draw_place(lcd, chair.card, table.card)
        for seat in self._count.others:
            chair = picture.chair_of(table, view, seat)
            plates.draw_plate(lcd, chair, self._plate(seat))
            if chair.portrait:
                self._draw_portrait(lcd, chair.portrait, seat)
        if view.reader is None:
            self._draw_watched_seat(lcd)
        if taken := table.chairs[0].taken:
            plates.draw_taken(lcd, taken, self._plate(view.seat), is_right=True)
        if panel := self.layout.panel:
            side_panel.draw_panel(
                lcd, panel, self.shown, self.names, out, self.terms, shows_past=self.shows_past
            )
            return
        self._draw_corners(lcd)
        if out:
            side_panel.draw_still_out_in_rows(lcd, table.still_out, out)

    def _draw_watched_seat(self, lcd: Canvas) -> None:
        """The seat at the bottom, for a watcher: its name above the backs of its cards."""
        plate, hand = self._plate(self.shown.view.seat), self.felt.hand
        draw_backs(lcd, self.felt.rack, plate.cards)
        name = f" {shorten(plate.name, hand.width // 2)} "
        x = lcd.write(hand.middle - cell_len(name) // 2, hand.y, name, plate.ink)
        lcd.prose(x + 1, hand.y, f"{plate.voids} {plate.note}".strip(), Ink.FAINT)

    def _draw_portrait(self, lcd: Canvas, box: Box, seat: int) -> None:
        regular = REGULARS.get(self.names[seat])
        if face := self.faces.get(seat, Face(regular, "plain") if regular else None):
            draw_face(lcd, box.x, box.y, *face, FaceSize(box.width, box.height), self.capabilities)
        else:
            plates.draw_silhouette(lcd, box)

    def _draw_corners(self, lcd: Canvas) -> None:
        """The panel's news, where there is no panel."""
        shown, view, edge = self.shown, self.shown.view, lcd.width - 1
        state = side_panel.state_of_play(view) if self.shows_past else ""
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
            points = f"{shown.points[seat]} / {shown.totals[seat]}"
            if shown.leads(seat):
                ink, points = Ink.RED, f"{points} ★"
        notes = ["partner"] if view.reader is not None and seat in rules.side(view.seat) else []
        gathered = tuple(trick for trick in view.tricks if trick != shown.trick)
        won = cards_taken(rules, gathered)[seat]
        counting = [card for card in sorted(won, reverse=True) if rules.value(card, seat)]
        counting = counting if self.shows_past else []
        face = None if picture.chair_of(self.felt, view, seat).portrait else self.faces.get(seat)
        return plates.Plate(
            name=self.names[seat],
            ink=Ink.INVERSE if seat == shown.active else ink,
            cards=min(self._count.sizes[seat], self._dealt),
            points=points,
            voids=plates.void_marks(self._count, seat) if self.settings.show_voids else "",
            note=", ".join(filter(None, (*notes, self.notes[seat]))),
            tricks=len(won) // rules.seats,
            taken=tuple(sorted(counting, key=lambda card: -abs(rules.value(card, seat)))),
            sketch=sketch(*face, TINY.width)[0] if face else "",
        )

    def draw_cards(
        self, lcd: Canvas, selection: Selection, click: Callable[[Card], None] | None
    ) -> None:
        shown, table, share = self.shown, self.felt, self._share("queen")
        draw_hand(lcd, table.rack, fan(shown.view.hand, self._order), selection, click, self._dealt)
        is_shaken = share is not None and share < 0.7 and int(10 * share) % 2
        picture.draw_trick(lcd, table, shown, self._order, QUEEN_OF_SPADES if is_shaken else None)
        for seat, card in shown.trick.plays() if shown.trick else ():
            if card == QUEEN_OF_SPADES and share is not None:
                corner = picture.chair_of(table, shown.view, seat).card
                movements.draw_sparks(lcd, corner, table.card, share)

    def draw_pass(self, lcd: Canvas, picked: Cards, answers: Sequence[Button]) -> None:
        """The `answers` are offered once three cards are picked."""
        view, route = self.shown.view, wording.pass_route(self.shown.view, self.names)
        if len(picked) == PASS_SIZE:
            question = f"Pass {wording.faces(fan(picked, self._order))} {route}?"
            self.ask(lcd, [(question, Ink.BOLD)], picked, answers)
        else:
            count = "" if self.layout.is_upright else f"{len(picked)} of 3 picked"
            question = f"{_ARROWS[view.direction]} Pass 3 cards {route}"
            self.ask(lcd, [(question, Ink.BOLD), (count, Ink.FAINT)], picked)

    def ask(
        self, lcd: Canvas, question: list[InkedText], picked: Cards, answers: Sequence[Button] = ()
    ) -> None:
        """A question about a pass. In a large or upright LCD it is drawn with the words."""
        if not self._stacks_words:
            lines = wrapped(question, self._middle.width)
            lcd.centre_lines(self._middle.middle, self._middle.y, lines)
            y = self._middle.y + len(lines) + lcd.pitch - 1
            draw_answers(lcd, self._middle.middle, y, answers)
            return
        self._question, self._answers, self._picked = question, answers, picked

    def _draw_picked(self, lcd: Canvas, bottom: int) -> None:
        """The cards picked to pass lie on the table, unless the words need their room."""
        size, (_, y) = self.felt.card, self.felt.chairs[1].card
        for place in range(PASS_SIZE) if y + size.height <= bottom else ():
            x = self.felt.trick.middle - size.width // 2 + (place - 1) * (size.width + 1)
            if place < len(self._picked):
                draw_card(lcd, x, y, self._picked[place], size)
            else:
                picture.draw_place(lcd, (x, y), size)

    @property
    def _middle(self) -> Box:
        """The table between the seats at its sides."""
        trick, side = self.felt.trick, self.felt.chairs[1].portrait
        words = self.felt.words.inset(side.width + 1 if side else 0)
        return Box(words.x, trick.y + trick.height // 2 + (0 if side else 1), words.width, 2)

    def draw_words(
        self,
        lcd: Canvas,
        words: Sequence[InkedText],
        status: InkedText,
        *,
        is_busy: bool = False,
        offer: Button | None = None,
    ) -> None:
        """Drawn last: the news, these words above the hand, and the status with its `offer`."""
        shown, banner, table = self.shown, self.shown.banner, self.felt
        if not (shown.trick or self._stacks_words):
            lcd.paragraph(self._middle, banner, Ink.BOLD, centred=True)
            banner = ""
        warning = moon_warning(shown.view, self.names) if self.settings.warn_moon else ""
        words = [*self._question, (banner, Ink.BOLD), *words, (warning, Ink.RED)]
        if self.layout.is_upright:
            answers = [offer] if offer else self._answers
            self.draw_above_hand(lcd, words if self._answers else [*words, status], answers)
            lcd.write(0, lcd.height - 1, " Busy " if is_busy else "", Ink.INVERSE)
        else:
            by_touch = [offer] if offer and lcd.touch else self._answers
            self.draw_above_hand(lcd, words, by_touch)
            self._draw_status(lcd, *status, is_busy, None if lcd.touch else offer)
        best = table.box.above(table.hand.y) if shown.has_cards else table.box
        if self._stacks_words:
            best = table.box.below(table.trick.bottom)
        lcd.dialog_rooms = best, table.box
        if self.movement and self.movement.kind == "moon":
            movements.draw_moonrise(lcd, self.movement.share, self.movement.news)

    def draw_above_hand(
        self, lcd: Canvas, words: Sequence[InkedText], answers: Sequence[Button] = ()
    ) -> None:
        """Words that do not fit between the trick and the hand reach up over the table."""
        if not (answers or any(text for text, _ in words)):
            return
        table, air = self.felt, self.layout.air
        room = table.words.inset(max(table.words.width - _WIDEST_WORDS, 0) // 2)
        if table.rack.rows > 1 and (
            held := places(table.rack, fan(self.shown.view.hand, self._order))
        ):
            room = room.above(min(box.y for box in held.values()))  # a few cards need one row only
        elif self.shown.view.must_pass and table.rack.headroom:
            room = room.above(room.bottom - 1)  # a picked card's mark stands higher
        lines = wrapped(words, room.width)
        rows = len(lines) + (3 if lcd.touch else 1 + air) if answers else len(lines)
        spare = room.height - rows
        top = max(room.y + (spare // 2 if spare > 0 else spare), 0)
        if spare == 1 and not self._stacks_words:
            top += 1
        lcd.fill(table.box.below(top).above(room.y))
        for x, y in (chair.card for chair in table.chairs):
            if y == top - 1:  # no sliver of a covered card stays
                lcd.fill(Box(x, y, table.card.width))
        if self._question:
            self._draw_picked(lcd, top)
        lcd.centre_lines(room.middle, top, lines)
        draw_answers(lcd, room.middle, top + rows - lcd.pitch, answers)

    def draw_notice(self, lcd: Canvas, words: Sequence[InkedText]) -> None:
        """In place of the words above the hand. A trick's result stays, if there is room."""
        room = self.felt.words
        lcd.fill(room)
        both = [(self.shown.banner, Ink.BOLD), *words]
        self.draw_above_hand(lcd, both if len(wrapped(both, room.width)) <= room.height else words)

    def _draw_status(
        self, lcd: Canvas, text: str, ink: Ink, is_busy: bool, offer: Button | None
    ) -> None:
        """The bottom line, which grows upwards if it must."""
        box, taken = self.felt.status, self.felt.chairs[0].taken
        x = lcd.write(box.x - 1, box.y, " Busy ", Ink.INVERSE) + 1 if is_busy else box.x
        end = x + cell_len(text) + (len(caption(lcd, offer)) + 1 if offer else 0)
        if not self.layout.panel:
            own = self._plate(self.shown.view.seat)
            width = min(cell_len(own.name), 8) + 1 + len(own.points)
            if end + width + 2 < box.right:
                self._draw_own_points(lcd, box.right - width, box.y, width)
        lines = wrap(text, box.right - x)
        lcd.status_row = box.y if len(lines) == 1 and not (self.movement or taken) else lcd.height
        for y, line in enumerate(lines, min(box.y, lcd.height - len(lines))):
            if len(lines) > 1 or (taken and end >= taken.x):
                lcd.fill(Box(x, y, box.right - x))
            lcd.prose(x, y, line, ink)
        if offer and end <= box.right:
            draw_answer(lcd, x + cell_len(text) + 1, box.y, offer)
