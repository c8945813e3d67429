"""Saves the open game, whatever the disk and other terminals do.

A disk that fails never stops the game: what could not be stored waits in memory and goes out with
the next save that works.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from threading import RLock
from typing import TypeVar

from hearts_tui.engine.game import Game
from hearts_tui.storage.entries import DamagedError
from hearts_tui.storage.files import NewerDataError, UnavailableError
from hearts_tui.storage.games import BehindError, GameStore
from hearts_tui.storage.saved import SavedGame
from hearts_tui.table.events import Terms

_Result = TypeVar("_Result")


class Saver:
    _open: SavedGame

    def __init__(self, games: GameStore, tell: Callable[[str], None]) -> None:
        self._games, self._tell = games, tell
        self._waiting: dict[str, SavedGame] = {}
        self._lock = RLock()
        self.trouble: str | None = None
        """Why the latest save failed, until one works."""
        self.open_id: str | None = None

    def look_up(self, read: Callable[[], _Result]) -> _Result | None:
        """Read from the store, with a notice if it cannot be done."""
        try:
            return read()
        except (UnavailableError, DamagedError) as error:
            self._tell(f"A stored game cannot be read: {error}.")
            return None

    def load(self, game_id: str) -> SavedGame | None:
        return self._waiting.get(game_id) or self.look_up(lambda: self._games.load(game_id))

    def known(self, game_id: str) -> SavedGame | None:
        """As `load`, but the open game is not read again."""
        return self._open if game_id == self.open_id else self.load(game_id)

    def keep(self, saved: SavedGame) -> None:
        """Make this the open game, which `store` keeps up to date."""
        self._open, self.open_id = saved, saved.id

    def is_behind(self) -> bool:
        with suppress(UnavailableError, NewerDataError):
            return not self.trouble and self._games.revision(self._open.id) > self._open.revision
        return False

    def store(self, game: Game, terms: Terms) -> Game:
        with self._lock:
            self._open = self._waiting[self._open.id] = replace(
                self._open,
                game=game,
                players=terms.names,
                level=terms.level,
                assisted=terms.assisted,
            )
            self.save_waiting()
            return self._open.game

    def save_waiting(self) -> None:
        with self._lock:
            try:
                for waiting in list(self._waiting.values()):
                    stored = self._save(waiting)
                    del self._waiting[waiting.id]
                    if waiting.id == self.open_id:
                        self.keep(stored)
            except (UnavailableError, NewerDataError) as error:
                if not self.trouble:
                    self._tell(
                        f"The game is not being saved: {error}. "
                        "Play on: it will be saved as soon as it can be."
                    )
                self.trouble = str(error)
            else:
                self.trouble = None

    def _save(self, waiting: SavedGame) -> SavedGame:
        """Gives the game that now stands."""
        with suppress(BehindError):
            return self._games.save(waiting)
        if self.trouble:  # these moves have been shown, so they cannot give way
            stored = self._games.save(waiting.copy())
            self._tell(
                "Another terminal played on while this one could not save. "
                "Both are kept, as separate games."
            )
            return stored
        ahead = self.look_up(lambda: self._games.load(waiting.id)) or waiting
        if ahead.game != waiting.game:
            self._tell("This game has moved on in another terminal. You are caught up.")
        return ahead
