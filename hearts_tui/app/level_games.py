"""The six levels' games on one daily deal, stored a hand at a time as they are played."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec import Struct

from hearts_tui.app.saving import PROGRESS, Saver
from hearts_tui.app.thinking import Thinker, Urgency
from hearts_tui.arena.daily import DAILY_RULES, DAILY_SEAT, with_hand_played
from hearts_tui.engine.deal import fingerprint
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.scoring import Scores
from hearts_tui.storage.database import Database
from hearts_tui.storage.moves import played_out, write_moves
from hearts_tui.storage.shelves import Shelf


class StoredLevelGames(Struct, frozen=True):
    """The moves of each level's hands so far, and the points of each level that has finished."""

    moves: dict[str, tuple[str, ...]]
    points: dict[str, Scores]


def level_games_shelf(database: Database) -> Shelf[StoredLevelGames]:
    """Return the shelf of the levels' games, which is keyed by the fingerprint of the seed."""
    return Shelf(database, "daily fields", StoredLevelGames)


def points_by_hand(game: Game) -> Scores:
    return tuple(hand.scores[DAILY_SEAT] for hand in game.hands)


class LevelGames:
    """The levels' games on one seed. They are played once, however many people wait for them."""

    def __init__(self, saver: Saver, seed: int) -> None:
        self._saver, self._seed, self._lock = saver, seed, asyncio.Lock()
        self._shelf = level_games_shelf(saver.games.database)
        self.games = dict.fromkeys(LEVELS, Game(DAILY_RULES))

    def load(self) -> None:
        """Read the stored games. Any that cannot be read will be played again."""
        with suppress(HeartsError):
            stored = self._shelf.get(fingerprint(self._seed))
            for level, moves in stored.moves.items() if stored else ():
                if len(moves) > len(self.games[level].hands):
                    self.games[level] = played_out(DAILY_RULES, self._seed, moves)

    @property
    def points(self) -> dict[str, Scores]:
        """The points in each hand, for each level that has finished."""
        return {level: points_by_hand(game) for level, game in self.games.items() if game.is_over}

    @property
    def is_complete(self) -> bool:
        return all(game.is_over for game in self.games.values())

    async def play(self, thinker: Thinker, progress: Callable[[], object] = lambda: None) -> None:
        """Play every level to its end, in the background."""
        while not self.is_complete:
            await thinker.until_wanted()
            async with self._lock:
                if level := next((k for k, game in self.games.items() if not game.is_over), None):
                    work = partial(with_hand_played, self.games[level], self._seed, level)
                    self.games[level] = await thinker.run(work, Urgency.BACKGROUND)
                    self._store()
            progress()

    def _store(self) -> None:
        moves = {level: tuple(map(write_moves, game.hands)) for level, game in self.games.items()}
        key, stored = fingerprint(self._seed), StoredLevelGames(moves, self.points)
        self._saver.keep(PROGRESS, partial(self._shelf.put, key, stored), key)
