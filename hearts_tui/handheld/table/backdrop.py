"""The parts of the table that most keys do not change: the seats, the corners and the panel."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from hearts_tui.formats.names import Names
from hearts_tui.handheld.artwork.block_faces import REGULARS
from hearts_tui.handheld.artwork.letter_faces import sketch
from hearts_tui.handheld.cast.faces import TINY, FaceSize, draw_face, draw_silhouette
from hearts_tui.handheld.core.layout import SMALL_CARD
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.table import plates, side_panel
from hearts_tui.handheld.table.chairs import Chair
from hearts_tui.handheld.table.pacing import Movement
from hearts_tui.handheld.table.regions import Corners, TableRegions
from hearts_tui.handheld.table.shown import Shown
from hearts_tui.handheld.table.still_out import draw_still_out, still_out_lines
from hearts_tui.handheld.table.trick import chair_of, draw_place
from hearts_tui.rules.counting import Count
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.storage.settings import Settings


class Face(NamedTuple):
    """A member of the cast, and one of the moods in `text/moods.py`."""

    character: str
    mood: str


@dataclass(eq=False, repr=False)
class Scene:
    """Who sits at a table, and how the hand stands."""

    settings: Settings
    shown: Shown
    names: Names
    terms: Sequence[str]
    capabilities: Capabilities
    movement: Movement | None = None
    notes: Mapping[int, str] = field(default_factory=dict)
    """A word or two to stand by each seat's name."""
    faces: Mapping[int, Face] = field(default_factory=dict)
    people: Collection[int] = ()
    """The seats that people hold. One who shares a computer player's name does not get its face."""
    shows_past: bool = True
    """Whether the table shows anything of the earlier tricks, apart from the points."""

    @cached_property
    def count(self) -> Count:
        return Count(self.shown.view)

    def share_of(self, kind: str) -> float | None:
        """Return how far along a movement of this kind is, if one is under way."""
        return self.movement.share if self.movement and self.movement.kind == kind else None

    @property
    def dealt(self) -> int:
        share, size = self.share_of("deal"), self.shown.view.rules.hand_size
        return size if share is None else math.ceil(share * size)

    def plate(self, seat: int, *, has_points: bool, has_sketch: bool = False) -> plates.Plate:
        shown, view, rules = self.shown, self.shown.view, self.shown.view.rules
        ink, points = Ink.BOLD, None
        if has_points:
            this_hand = shown.points[seat] if shown.has_cards else 0
            total = shown.totals[seat]
            is_tied = shown.totals.count(total) > len(rules.side(seat))
            points = plates.Points(total, this_hand, shown.leads(seat), is_tied)
            ink = Ink.RED if points.is_ahead else ink
        is_partner = view.reader not in (None, seat) and seat in rules.side(view.seat)
        gathered = (trick for trick in complete_tricks(view.tricks) if trick != shown.trick)
        won = [card for trick in gathered if trick.winner == seat for card in trick.cards]
        counting = [card for card in sorted(won, reverse=True) if rules.value(card, seat)]
        counting = counting if self.shows_past else []
        face = self.faces.get(seat) if has_sketch else None
        return plates.Plate(
            name=self.names[seat],
            ink=Ink.INVERSE if seat == shown.active else ink,
            cards=min(self.count.sizes[seat], self.dealt),
            points=points,
            voids=plates.void_marks(self.count, seat) if self.settings.show_voids else "",
            note=self.notes.get(seat, ""),
            is_partner=is_partner,
            tricks=len(won) // rules.seats,
            taken=tuple(sorted(counting, key=lambda card: -abs(rules.value(card, seat)))),
            sketch=sketch(*face, TINY.width)[0] if face else "",
        )


class Backdrop:
    """A cached picture of the backdrop, drawn again only when something in it has changed."""

    _drawn_for: object = None

    def draw(self, lcd: Lcd, scene: Scene, regions: TableRegions) -> None:
        shown, seats = scene.shown, (scene.names, scene.notes, scene.faces, scene.people)
        game = shown.view, shown.points, shown.trick, shown.heading, scene.terms, scene.dealt
        inputs = (
            lcd.layout,
            lcd.open_region,
            regions,
            scene.settings,
            scene.capabilities,
            game,
            seats,
        )
        if inputs != self._drawn_for:
            self._drawn_for, self._picture = inputs, Lcd(lcd.layout, has_pixels=lcd.has_pixels)
            self.own_plate = scene.plate(shown.view.seat, has_points=not lcd.layout.has_bare_names)
            self._picture.open_region = lcd.open_region
            _draw(self._picture, scene, regions)
        lcd.adopt(self._picture)


def _draw(lcd: Lcd, scene: Scene, regions: TableRegions) -> None:
    shown, view, panel = scene.shown, scene.shown.view, lcd.layout.panel
    out = scene.count if scene.settings.show_out else None
    for chair in regions.chairs if shown.has_cards and not view.is_passing else ():
        # A large table would look bare without a place for each card.
        is_large = chair.card.height > SMALL_CARD.height or lcd.touch
        if is_large and chair.card.bottom <= regions.seats.bottom:
            draw_place(lcd, chair.card)
    for seat in scene.count.others:
        _draw_seat(lcd, scene, chair_of(regions, view, seat), seat)
    if panel:
        with lcd.region("panel", Box(panel.x - 2, panel.y, panel.width + 2, panel.height)):
            side_panel.draw_panel(
                lcd, panel, shown, scene.names, out, scene.terms, shows_past=scene.shows_past
            )
    if regions.corners:
        _draw_corners(lcd, scene, regions.corners)
    if out and regions.still_out.height:
        with lcd.region("still out", regions.still_out) as box:
            draw_still_out(lcd, box, still_out_lines(out, box.width))


def _draw_seat(lcd: Lcd, scene: Scene, chair: Chair, seat: int) -> None:
    has_sketch = not (chair.portrait or lcd.is_fine)
    plate = scene.plate(seat, has_points=not lcd.layout.has_bare_names, has_sketch=has_sketch)
    plates.draw_plate(lcd, chair, plate, is_large=bool(lcd.layout.air))
    if chair.taken:
        with lcd.region(f"taken {seat}", chair.taken) as box:
            plates.draw_taken(lcd, box, plate, is_right=chair.lines[0].align == "right")
    if chair.portrait:
        regular = None if seat in scene.people else REGULARS.get(scene.names[seat])
        with lcd.region(f"face {seat}", chair.portrait) as box:
            if face := scene.faces.get(seat, Face(regular, "plain") if regular else None):
                draw_face(lcd, box.x, box.y, *face, FaceSize(*box[2:]), scene.capabilities)
            else:
                draw_silhouette(lcd, box)


def _draw_corners(lcd: Lcd, scene: Scene, corners: Corners) -> None:
    shown = scene.shown
    with lcd.region("heading", corners.heading) as box:
        lcd.write(box.x + 1, box.y, shown.heading or f"Hand {shown.view.number}", Ink.BOLD)
    with lcd.region("moment", corners.moment) as box:
        lcd.right(box.right - 1, box.y, shown.moment)
    if corners.terms and scene.terms:
        with lcd.region("terms", corners.terms) as box:
            lcd.write(box.x + 1, box.y, shorten(scene.terms[0], box.width - 1), Ink.FAINT)
    if corners.state and scene.shows_past:
        with lcd.region("state of play", corners.state) as box:
            state = side_panel.state_of_play(shown.view, box.width - 2)
            spare = box.width - len(state)
            x = spare // 2 if box.middle == lcd.box.middle else spare - 1 if box.x else 1
            lcd.prose(box.x + x, box.y, state, Ink.FAINT)
