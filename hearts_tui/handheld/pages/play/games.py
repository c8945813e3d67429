"""The lists of stored games: to resume one, or to review one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.dialog import Confirmation
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.handheld.pages.play.live import show_table
from hearts_tui.storage.entries import Summary
from hearts_tui.table.contest import Contest, GameKind
from hearts_tui.text.statistics import described

BATCH = 50


class GameList(ListPage):
    """A list of stored games.

    It reads only as far as the cursor has come, so it opens at once however many games there are.
    """

    unfinished: ClassVar[bool]
    columns = (
        Column("Last played"),
        Column("Rules", spare=True),
        Column("Level", spare=True),
        Column("Scores", is_figure=True, spare=True),
        Column(),
    )

    def __init__(self, handheld: Handheld, games: list[Summary]) -> None:
        super().__init__(handheld)
        self._live, self._games = (seat := self.profile.solo.seat) and seat.id, games
        self._has_more = len(games) == BATCH
        if self.unfinished and games and games[0].id == self._live:
            self.go(1)

    @classmethod
    def show(cls, handheld: Handheld) -> None:
        cls._read(handheld, 0, lambda games: handheld.open(cls(handheld, games)))

    @classmethod
    def _read(cls, handheld: Handheld, start: int, then: Callable[[list[Summary]], None]) -> None:
        profile = handheld.profile
        read = partial(profile.games.recent, profile.person, start, BATCH)
        if cls.unfinished:
            read = partial(read, over=False, kinds=[GameKind.ALONE])
        after_reading(handheld, lambda: profile.saver.look_up(read) or [], then)

    def go(self, index: int) -> None:
        super().go(index)
        if self._has_more and self.cursor == len(self._games) - 1:
            self._read(self.handheld, len(self._games), self._add)

    def _add(self, games: list[Summary]) -> None:
        self._games, self._has_more = self._games + games, len(games) == BATCH

    def take(self, game_id: str) -> None:
        raise NotImplementedError

    def _take(self, game_id: str) -> None:
        self.close()
        self.take(game_id)

    def _ask_to_remove(
        self,
    ) -> None:
        game = self._games[self.cursor]

        def remove() -> None:
            after_reading(self.handheld, partial(self.profile.solo.remove, game.id), removed)

        def removed(_: None) -> None:
            self._games.remove(game)

        about, answer = ", ".join(self._describe(game)), Action("Y", "Remove", remove)
        self.handheld.open(Confirmation(self.handheld, "Remove this game?", [about], answer))

    def actions(self) -> list[Action]:
        game = self._games[self.cursor] if self._games else None
        why_not = "Only an unfinished game against the computer can be removed"
        if game and not game.over and game.conditions.counts_as is GameKind.ALONE:
            why_not = "That is the game in play" if game.id == self._live else ""
        remove = Action("X", "Remove", self._ask_to_remove, why_not, also=("delete",))
        return [*super().actions(), remove]

    def entries(self) -> list[Entry]:
        return [Entry(self._describe(game), partial(self._take, game.id)) for game in self._games]

    def _describe(self, game: Summary) -> Sequence[str]:
        *facts, state = described(game, self.profile.person)
        return *facts, "this game" if game.id == self._live else state


class ResumeList(GameList):
    title, verb, unfinished = "Resume an unfinished game", "Resume", True

    def take(self, game_id: str) -> None:
        handheld, profile = self.handheld, self.profile

        def take_up(contest: Contest | None) -> None:
            if contest:
                show_table(handheld, profile.solo.take_up(contest), resumed=True)

        after_reading(handheld, partial(profile.saver.load, game_id), take_up)


class ReviewList(GameList):
    title, verb, unfinished = "Review a game", "Review", False

    def take(self, game_id: str) -> None:
        from hearts_tui.handheld.pages.review.review import review_game

        review_game(self.handheld, game_id)
