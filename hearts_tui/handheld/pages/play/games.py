"""The lists of stored games: to resume one, or to review one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.dialog import most_width, panel, scroll_marks
from hearts_tui.handheld.pages.play.live import show_table
from hearts_tui.handheld.themes import Ink
from hearts_tui.storage.entries import Summary
from hearts_tui.text.statistics import last_played, progress

ROWS = 10
_HEADINGS = "Last played", "Rules", "Level", "Scores", ""
_LEAST_NEEDED = 2, 1, 3


def _in_columns(rows: Sequence[Sequence[str]], width: int) -> list[str]:
    """Columns are left out until the rest fit."""
    widths = {n: max(map(len, column)) for n, column in enumerate(zip(*rows, strict=True))}
    for column in _LEAST_NEEDED:
        if sum(widths.values()) + 2 * len(widths) - 1 > width:
            del widths[column]
    return ["  ".join(row[n].ljust(wide) for n, wide in widths.items()) + " " for row in rows]


class GameList(Page):
    """Reads one screenful at a time, so that it opens at once however many games there are."""

    title: ClassVar[str]
    verb: ClassVar[str]
    unfinished: ClassVar[bool]

    def __init__(self, handheld: Handheld, games: list[Summary]) -> None:
        super().__init__(handheld)
        live = self.profile.saver.open_id
        self._live, self._games, self._start, self._cursor = live, games, 0, 0
        if self.unfinished and len(games) > 1 and games[0].id == live:
            self._cursor = 1

    @classmethod
    def show(cls, handheld: Handheld) -> None:
        cls._read(handheld, 0, lambda games: handheld.open(cls(handheld, games)))

    @classmethod
    def _read(cls, handheld: Handheld, start: int, then: Callable[[list[Summary]], None]) -> None:
        """One more than a screenful, to tell whether the list goes on."""
        profile = handheld.profile
        read = partial(profile.games.recent, start, ROWS + 1, unfinished=cls.unfinished)
        after_reading(handheld, lambda: profile.saver.look_up(read) or [], then)

    def _move(self, step: int) -> None:
        page, row = divmod(max(self._start + self._cursor + step, 0), ROWS)

        def turn_to(games: list[Summary]) -> None:
            if games:
                self._games, self._start = games, page * ROWS
                self._cursor = min(row, len(games) - 1)

        if page * ROWS == self._start:
            turn_to(self._games)
        else:
            self._read(self.handheld, page * ROWS, turn_to)

    def take(self, game_id: str) -> None:
        raise NotImplementedError

    def _choose(self, row: int) -> None:
        self.close()
        if self._games:
            self.take(self._games[row].id)

    def draw(self, lcd: Canvas) -> None:
        games = self._games[:ROWS]
        lines = _in_columns([_HEADINGS, *map(self._describe, games)], most_width(lcd) - 2)
        room = panel(lcd, self.title, len(lines[0]) + 2, max(len(games), 1) + 2, self.buttons())
        if not games:
            lcd.centre(room.middle, room.y + 1, "There is none.")
            return
        lcd.write(room.x + 2, room.y, lines[0], Ink.FAINT)
        for row, line in enumerate(lines[1:]):
            here, y = row == self._cursor, room.y + 1 + row
            lcd.write(
                room.x, y, f"{'▶' if here else ' '} {line}", Ink.INVERSE if here else Ink.TEXT
            )
            lcd.on_click(Box(room.x, y, room.width), partial(self._choose, row))
        up, down = partial(self._move, -ROWS), partial(self._move, ROWS)
        scroll_marks(lcd, room, up if self._start else None, down if games != self._games else None)

    def _describe(self, game: Summary) -> Sequence[str]:
        state = "this game" if game.id == self._live else progress(game)
        level = "friends" if game.friends else "mixed" if "," in game.level else game.level
        totals = " ".join(map(str, game.totals))
        return last_played(game), game.rules["preset"], level, totals, state

    def keys(self) -> Mapping[str, Action]:
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -ROWS,
            "pagedown": ROWS,
            "left": -ROWS,
            "right": ROWS,
        }
        moves = {key: partial(self._move, step) for key, step in steps.items()}
        return {**moves, "escape": self.close, "enter": partial(self._choose, self._cursor)}

    def buttons(self) -> list[Button]:
        choose = [Button("Enter", self.verb, self.keys()["enter"])] if self._games else []
        return [Button("Esc", "Cancel", self.close), *choose]


class ResumeList(GameList):
    title, verb, unfinished = "Resume an unfinished game", "Resume", True

    def take(self, game_id: str) -> None:
        handheld, profile = self.handheld, self.profile

        def take_up(saved: Any) -> None:
            if saved:
                show_table(handheld, profile.take_up(saved), resumed=True)

        after_reading(handheld, partial(profile.saver.load, game_id), take_up)


class ReviewList(GameList):
    title, verb, unfinished = "Review a game", "Review", False

    def take(self, game_id: str) -> None:
        from hearts_tui.handheld.pages.review.review import review_game

        review_game(self.handheld, game_id)
