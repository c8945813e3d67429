"""The whole picture of a result: the headline, the story, any moon, the charts and the news."""

from dataclasses import dataclass

from hearts_tui.handheld.cast.faces import LARGE, SMALL
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import InkedText, lines_of, wrapped
from hearts_tui.handheld.result import emblems, leads, podium
from hearts_tui.handheld.result.banner import Banner, fit_banner
from hearts_tui.handheld.result.regions import Column, columns_of
from hearts_tui.text.story import Story

_MARGIN = 2
_LONGEST_LINE = 56
_MOON_ROWS = 4
_FACE_ROWS = LARGE.height, SMALL.height
_TROPHY_ROWS = 2 * LARGE.height, *_FACE_ROWS
_TALLER_STEPS = 5
"""The most rows that a podium takes beyond those that it needs."""


@dataclass(frozen=True)
class ResultPicture:
    """A result. Its `news` and `figures` are always shown, and its `tip` if there is room."""

    title: str
    story: Story
    faces: emblems.Faces
    capabilities: Capabilities
    news: str = ""
    tip: str = ""
    figures: str = ""

    def draw(self, lcd: Lcd) -> None:
        room = art.title_bar(lcd, self.title, lcd.layout.air).inset(_MARGIN)
        tale, charts = columns_of(self._draw_foot(lcd, room))
        words = self._share_out(lcd, tale, charts)
        sides = self.story.sides
        for part, box in (tale.boxes() | charts.boxes()).items():
            with lcd.region(part, box.inset(-1)):
                match part:
                    case "banner":
                        self._draw_banner(lcd, box)
                    case "words":
                        lcd.paragraphs(_narrowed(box), words, centred=True)
                    case "moon":
                        self._draw_moon(lcd, _narrowed(box))
                    case "podium":
                        podium.draw_podium(lcd, box.inset(-1), sides, self.faces, self.capabilities)
                    case "leads":
                        leads.draw_leads(lcd, box, sides)

    def _draw_foot(self, lcd: Lcd, room: Box) -> Box:
        """Draw the news and the tip at the foot of the room, and return the rest of it."""
        texts = [(self.news, Ink.RED), (self.figures, Ink.BOLD), (self.tip, Ink.FAINT)]
        if len(wrapped(texts, room.width)) > room.height // 9:
            texts.pop()
        rows = min(len(wrapped(texts, room.width)), room.height // 4)
        # A row is kept for news that is still to come, so that the picture seldom moves.
        foot, rest = room.cut_bottom(max(rows, 1) + lcd.layout.air)
        with lcd.region("news", foot):
            lcd.paragraphs(foot, texts, centred=True)
        if not (
            self.news or self.figures
        ):  # a notice may hide the tip, or else the title, but never the news
            lcd.notice_rooms = (lcd.box.cut_bottom(1)[0],)
        return rest

    def _share_out(self, lcd: Lcd, tale: Column, charts: Column) -> list[InkedText]:
        """Give rows to the parts, the most important first. Return the words that have room."""
        story, width = self.story, _narrowed(tale.box).width
        told = [story.kind_word, story.course, story.moons]

        def words(*sentences: str) -> list[InkedText]:
            return [(story.own_result, Ink.BOLD), (" ".join(filter(None, sentences)), Ink.TEXT)]

        def rows_for(*sentences: str) -> int:
            return len(wrapped(words(*sentences), width))

        def give_banner(most: int) -> None:
            banner = self._banner(lcd, tale.box.width, min(most, tale.most_for("banner")))
            tale.give("banner", banner.height if banner else 0)

        def give_moon() -> None:
            """Move the moon from the words to its strip of sky, in either column."""
            rows = len(lines_of(story.moons, _beside_moon(_narrowed(tale.box)).width))
            if 0 < rows <= _MOON_ROWS and (
                tale.give_each(moon=_MOON_ROWS, words=rows_for(*told[:-1]))
                or charts.give("moon", _MOON_ROWS)
            ):
                told.pop()

        charts.give("podium", podium.LEAST_ROWS)
        tale.give("words", min(rows_for(*told), tale.most_for("words")))
        give_banner(SMALL.height + 1)
        steps = podium.rows_for_steps(story.sides)
        charts.give("podium", steps)
        tale.keeps_gaps = charts.keeps_gaps = True
        give_banner(LARGE.height)
        give_moon()
        if not story.moons and tale.give("words", rows_for(*told, story.detail)):
            told.append(story.detail)
        width_of_steps = charts.box.width + 2
        charts.give("podium", steps + podium.face_rows(story.sides, width_of_steps, SMALL.height))
        charts.give("leads", leads.rows_for_leads(story.sides, charts.box.width))
        give_banner(tale.box.height)
        most = steps + podium.face_rows(story.sides, width_of_steps, LARGE.height) + _TALLER_STEPS
        charts.give("podium", min(most, charts.most_for("podium")))
        return words(*told)

    @property
    def _winning_seats(self) -> list[int]:
        return [seat for side in self.story.winners for seat in side.seats]

    def _banner(self, lcd: Lcd, width: int, rows: int) -> Banner | None:
        count, sizes = len(self._winning_seats), tuple(_FACE_ROWS)
        if self.story.is_won:
            count, sizes = 1, _TROPHY_ROWS
        headline = self.story.headline
        return fit_banner(headline, count, sizes, (width + 2, rows), has_pixels=lcd.has_pixels)

    def _draw_banner(self, lcd: Lcd, box: Box) -> None:
        is_won = self.story.is_won
        banner = self._banner(lcd, box.width, box.height)
        places = banner.draw(lcd, box, Tone.RED if is_won else Tone.INK) if banner else []
        for place, seat in zip(places, self._winning_seats, strict=False):
            if is_won:
                emblems.draw_trophy(lcd, place, self.capabilities)
            else:
                emblems.draw_portrait(lcd, place, self.faces.get(seat), self.capabilities)

    def _draw_moon(self, lcd: Lcd, sky: Box) -> None:
        """Tell of the moon on a strip of night sky."""
        lcd.fill(sky, " ", emblems.NIGHT_TEXT)
        emblems.draw_moon(lcd, Box(sky.x + 1, sky.y, 2 * sky.height, sky.height), self.capabilities)
        beside = _beside_moon(sky)
        lines = lines_of(self.story.moons, beside.width)
        top = sky.y + (sky.height - len(lines)) // 2
        for y, line in enumerate(lines, top):
            lcd.centre(beside.middle, y, line, emblems.NIGHT_TEXT)
        for y in set(range(sky.y, sky.bottom)).difference(range(top, top + len(lines))):
            for x in range(beside.x + (y - sky.y) * 5 % 7, beside.right, 8):
                lcd.write(x, y, "·" if x % 3 else "★", mix(Tone.GOLD, Tone.NIGHT))


def _narrowed(box: Box) -> Box:
    """Return the middle of the box, no wider than a line that is easy to read."""
    return box.inset(max(box.width - _LONGEST_LINE, 0) // 2)


def _beside_moon(sky: Box) -> Box:
    return sky.inset(1).cut_left(2 * _MOON_ROWS + 1)[1]
