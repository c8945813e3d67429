"""One run of the program: the settings, the live game, and the saving of both.

Both front ends sit on this. A disk that fails never stops the game: what could not be stored
waits in memory and goes out with the next save that works.
"""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol, TypeVar

from hearts_tui.ai import levels
from hearts_tui.engine.game import Game
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.names import DEFAULT_NAMES, Names
from hearts_tui.session import Session, Turn
from hearts_tui.storage.files import NewerDataError, UnavailableError
from hearts_tui.storage.games import BehindError, GameStore
from hearts_tui.storage.saved import DamagedError, SavedGame
from hearts_tui.storage.settings import Settings, SettingsFile
from hearts_tui.wording import sentence

_Result = TypeVar("_Result")


class Play(Protocol):
    """A game that a front end can seat the player at: the live one, or practice."""

    session: Session

    @property
    def level(self) -> str: ...
    @property
    def names(self) -> Names: ...
    def submit(self, turn: Turn, cards: Cards) -> bool: ...
    def undo(self) -> Cards: ...
    def mark_assisted(self) -> None: ...
    def do_without(self, weights: levels.WeightsError) -> None: ...


class Sitting:
    """Call `begin` before anything that needs a game. Front ends show and clear `notices`."""

    saved: SavedGame
    session: Session

    def __init__(self, folder: Path, for_this_run: Mapping[str, Any] | None = None) -> None:
        self.notices: list[str] = []
        self.games = GameStore(folder, self.notices.append)
        self._settings_file = SettingsFile(folder, self.notices.append)
        self.settings: Settings = replace(
            self._settings_file.load(self._last_names), **for_this_run or {}
        )
        self.not_saving: str | None = None
        """Why the latest save of a game failed, until one works."""
        self._settings_trouble: str | None = None
        self._unsaved_games: dict[str, SavedGame] = {}
        self._unsaved_settings: dict[str, Any] = {}

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def level(self) -> str:
        return self.saved.level

    @property
    def names(self) -> Names:
        return self.settings.names

    def _last_names(self) -> Names:
        latest = self.look_up(self.games.latest)
        return latest.players if latest else DEFAULT_NAMES

    def look_up(self, read: Callable[[], _Result]) -> _Result | None:
        """Read from the store, with a notice if it cannot be done."""
        try:
            return read()
        except (UnavailableError, DamagedError) as error:
            self.notices.append(f"A stored game cannot be read: {error}.")
            return None

    def begin(
        self,
        seed: int | None = None,
        rules: Rules | None = None,
        level: str | None = None,
        *,
        new: bool = False,
    ) -> bool:
        """Resume the game last played if it is unfinished, or start one. True if resumed."""
        latest = self.look_up(self.games.latest)  # also refuses newer data, before any write
        if latest and not latest.game.is_over and not new and (seed, rules, level) == (None,) * 3:
            self._sit(latest)
            return True
        self.new_game(seed, rules, level)
        return False

    def new_game(
        self, seed: int | None = None, rules: Rules | None = None, level: str | None = None
    ) -> None:
        seed = int.from_bytes(os.urandom(16)) if seed is None else seed
        level = level or self.settings.level
        game = Game(rules or self.settings.rules)
        self._sit(SavedGame(game, seed, level, levels.edition(level), self.names))
        self.session.deal()

    def resume(self, game_id: str) -> bool:
        """Take up a stored game, which becomes the one that the next run resumes."""
        if saved := self.look_up(lambda: self.games.load(game_id)):
            self._sit(self._unsaved_games.get(game_id, saved))
            self._amend()
        return saved is not None

    def _sit(self, saved: SavedGame) -> None:
        self.saved = saved
        self.session = Session(saved.game, saved.seed, self._store)

    def do_without(self, weights: levels.WeightsError) -> None:
        self.notices.append(f"{sentence(weights)} This game goes on at the normal level.")
        self._amend(level="normal")  # the edition stays, so a review says that the players changed

    def submit(self, turn: Turn, cards: Cards) -> bool:
        """Make a move. False if it came too late, or the game had moved on elsewhere."""
        try:
            return self.session.submit(turn, cards)
        except BehindError:
            return False

    def deal(self) -> None:
        try:
            self.session.deal()
        except BehindError:
            return

    def undo(self) -> Cards:
        if not self.session.can_undo:
            return ()
        self.saved = replace(self.saved, assisted=True)
        try:
            return self.session.undo()
        except BehindError:
            return ()

    def mark_assisted(self) -> None:
        if not self.saved.assisted:
            self._amend(assisted=True)

    def change(self, **changes: Any) -> None:
        """Change settings and remember them."""
        changes = {key: new for key, new in changes.items() if new != getattr(self.settings, key)}
        self.settings = replace(self.settings, **changes)
        self._unsaved_settings |= changes
        if "names" in changes and hasattr(self, "saved"):
            self._amend()
        else:
            self.save_again()

    def catch_up(self) -> bool:
        """Follow another terminal that has played on in this game. True if one had."""
        try:
            if self.not_saving or self.games.revision(self.saved.id) <= self.saved.revision:
                return False
        except UnavailableError:
            return False
        self._follow()
        return True

    def _follow(self) -> None:
        ahead = self.look_up(lambda: self.games.load(self.saved.id))
        if ahead and ahead.game != self.game:
            self.notices.append("This game has moved on in another terminal. You are caught up.")
        self._sit(ahead or self.saved)

    def _amend(self, **changes: Any) -> None:
        """If the game turns out to be behind, the change goes to the one caught up with."""
        for _ in range(2):
            self.saved = replace(self.saved, **changes)
            with suppress(BehindError):
                return self._store(self.game)
        return None

    def _store(self, game: Game) -> None:
        revised = replace(self.saved, game=game, players=self.names)
        self._unsaved_games[revised.id] = revised
        self.saved = revised
        if not self.save_again():
            raise BehindError

    def save_again(self) -> bool:
        """Write whatever is waiting. False if the live game turned out to be behind."""
        up_to_date, trouble = True, None
        try:
            for waiting in list(self._unsaved_games.values()):
                up_to_date &= self._save_game(waiting)
        except (UnavailableError, NewerDataError) as error:
            trouble = str(error)
        if trouble and not self.not_saving:
            self.notices.append(
                f"The game is not being saved: {trouble}. "
                "Play on: it will be saved as soon as it can be."
            )
        self.not_saving = trouble
        self._save_settings()
        return up_to_date

    def _save_settings(self) -> None:
        try:
            if self._unsaved_settings:
                self._settings_file.save(self._unsaved_settings)
        except (UnavailableError, NewerDataError) as error:
            if not (self._settings_trouble or self.not_saving):
                self.notices.append(f"Your names and options are not being saved: {error}.")
            self._settings_trouble = str(error)
        else:
            self._unsaved_settings, self._settings_trouble = {}, None

    def _save_game(self, waiting: SavedGame) -> bool:
        is_live = waiting.id == self.saved.id
        try:
            stored = self.games.save(waiting)
        except BehindError:
            if not self.not_saving:
                del self._unsaved_games[waiting.id]
                self._follow()
                return False
            # These moves have been shown, so they cannot give way to the other terminal's.
            stored = self.games.save(waiting.copy())
            self.notices.append(
                "Another terminal played on while this one could not save. "
                "Both are kept, as separate games."
            )
        del self._unsaved_games[waiting.id]
        if is_live:
            self.saved = stored
        return True
