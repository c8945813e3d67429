"""The lists of stored games: to resume one, or to review one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from hearts_tui.storage.entries import Summary
from hearts_tui.text.statistics import last_played, progress
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Box, Canvas
from hearts_tui.tui.handheld import Handheld, Page
from hearts_tui.tui.pages.busy import after_reading
from hearts_tui.tui.pages.dialog import panel, scroll_marks
from hearts_tui.tui.pages.live import show_table
from hearts_tui.tui.themes import Ink

ROWS = 10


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
        room = panel(lcd, self.title, 68, max(len(games), 1) + 2, self.buttons())
        if not games:
            lcd.centre(room.middle, room.y + 1, "There is none.")
            return
        heading = f"  {'Last played':18}{'Rules':11}{'Level':8}{'Scores':19}"
        lcd.write(room.x, room.y, heading, Ink.FAINT)
        for row, game in enumerate(games):
            here, y = row == self._cursor, room.y + 1 + row
            line = f"{'▶' if here else ' '} {self._describe(game)}"
            lcd.write(room.x, y, line.ljust(room.width), Ink.INVERSE if here else Ink.TEXT)
            lcd.on_click(Box(room.x, y, room.width), partial(self._choose, row))
        up, down = partial(self._move, -ROWS), partial(self._move, ROWS)
        scroll_marks(lcd, room, up if self._start else None, down if games != self._games else None)

    def _describe(self, game: Summary) -> str:
        state = "this game" if game.id == self._live else progress(game)
        totals = " ".join(map(str, game.totals))
        return f"{last_played(game):18}{game.rules['preset']:11}{game.level:8}{totals:19}{state}"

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
        from hearts_tui.tui.pages.review import review_game

        review_game(self.handheld, game_id)
