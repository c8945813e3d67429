"""Saves games and all else, whatever the disk and other terminals do.

A disk that fails never stops the game: what could not be stored waits in memory and goes out with
the next save that works.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from threading import RLock
from time import time
from typing import TypeVar

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.entries import DamagedError
from hearts_tui.storage.files import NewerDataError, UnavailableError
from hearts_tui.storage.games import BehindError, GameStore
from hearts_tui.table.contest import Contest, new_id
from hearts_tui.table.table import Keeper
from hearts_tui.text.wording import counted

GAMES, PROGRESS, OPTIONS = "The game is", "Your progress is", "Your names and options are"
"""What a notice says is not being saved."""
RETRY_SECONDS = 3.0
_Result = TypeVar("_Result")


class Saver(Keeper):
    """Any thread may call. It writes at once, until it is told to write in the background."""

    def __init__(self, games: GameStore, tell: Callable[[str], object]) -> None:
        super().__init__(tell)
        self.games, self._lock = games, RLock()
        self._writes: dict[str, dict[object, Callable[[], object]]] = defaultdict(dict, {GAMES: {}})
        self._troubles: dict[str, str] = {}
        self._unsaved_games: dict[str, Contest] = {}
        self._saved_games: dict[str, Contest] = {}
        """As they were stored, by the ids that they had, until their tables have heard."""
        self._disk: ThreadPoolExecutor | None = None

    def write_in_background(self, crashed: Callable[[Exception], object]) -> None:
        """From now on changes are made in order on one thread, so that no key waits for a flush."""
        self._disk, self._crashed = ThreadPoolExecutor(1, "disk"), crashed

    def in_order(self, change: Callable[[], object]) -> None:
        def attempt() -> None:
            try:
                change()
            except Exception as error:
                self._crashed(error)

        if self._disk is None:
            change()
        else:
            with suppress(RuntimeError):  # it has closed
                self._disk.submit(attempt)

    async def caught_up(self) -> None:
        if self._disk:
            await asyncio.wrap_future(self._disk.submit(lambda: None))

    def close(self) -> None:
        """Finish what has been asked for, and give anything unsaved one last try."""
        if self._disk:
            self._disk.shutdown()
        self.save_waiting()

    def check_saved(self) -> None:
        """After `close`, raise an error if anything is about to be lost."""
        if self.trouble:
            games = len(self._unsaved_games)
            what = f"moves of {counted(games, 'game')}" if games else "changes"
            raise HeartsError(f"the latest {what} could not be saved: {self.trouble}")

    def take_over(self, other: "Saver") -> None:
        """Go on trying whatever a saver that has closed could not write."""

        def write() -> None:
            other.save_waiting()
            if other.trouble:
                raise UnavailableError(other.trouble)

        if trouble := other.trouble:
            with self._lock:
                self._writes[GAMES][other], self._troubles[GAMES] = write, trouble

    @property
    def trouble(self) -> str | None:
        """Why something is not saved, until it is."""
        return next(iter(self._troubles.copy().values()), None)

    @property
    def warning(self) -> str:
        """Says what is not being saved, or is empty."""
        troubles = self._troubles.copy()
        what = GAMES if GAMES in troubles else next(iter(troubles), "")
        after = "Play on: it will be saved as soon as it can be."
        return f"{what} not being saved: {troubles[what]}. {after}" if what else ""

    def look_up(self, read: Callable[[], _Result]) -> _Result | None:
        """Read from the store, with a notice if it cannot be done."""
        try:
            return read()
        except (UnavailableError, DamagedError) as error:
            self.tell(f"A stored game cannot be read: {error}.")
            return None

    def load(self, game_id: str) -> Contest | None:
        return self._unsaved_games.get(game_id) or self.look_up(partial(self.games.load, game_id))

    def is_behind(self, contest: Contest) -> bool:
        with suppress(UnavailableError, NewerDataError):
            return (
                GAMES not in self._troubles and self.games.revision(contest.id) > contest.revision
            )
        return False

    def keep(self, what: str, write: Callable[[], object], key: object = None) -> None:
        """Write now, or as soon as it can be done. It takes the place of one with the same key."""
        self.in_order(partial(self.add_write, what, write, key))

    def add_write(self, what: str, write: Callable[[], object], key: object = None) -> None:
        with self._lock:
            self._writes[what][key or object()] = write
            self.save_waiting()

    def store(self, contest: Contest) -> Contest:
        with self._lock:
            if meanwhile := self._saved_games.pop(contest.id, None):
                contest = replace(contest, id=meanwhile.id, revision=meanwhile.revision)
            self._unsaved_games[contest.id] = contest
            self._writes[GAMES][contest.id] = partial(self._save_game, contest, self.games.now())
            self.save_waiting()
            return self._saved_games.pop(contest.id, contest)

    def save_waiting(self) -> None:
        with self._lock:
            for what, writes in self._writes.items():
                try:
                    for key, write in list(writes.items()):
                        write()
                        del writes[key]
                except (UnavailableError, NewerDataError) as error:
                    is_news = not self._troubles or (what == GAMES and what not in self._troubles)
                    self._troubles[what] = str(error)
                    if is_news:
                        self.tell(self.warning)
                else:
                    self._troubles.pop(what, None)

    async def keep_trying(self, tried: Callable[[], object] = lambda: None) -> None:
        """Whatever the disk has refused, until it is cancelled."""
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            if self.trouble:
                await asyncio.to_thread(self.save_waiting)
                tried()

    def _save_game(self, contest: Contest, dated: float) -> None:
        try:
            stored = self.games.save(contest, dated)
        except BehindError:
            stored = self._settle(contest)
        self._saved_games[contest.id] = stored
        del self._unsaved_games[contest.id]

    def _settle(self, behind: Contest) -> Contest:
        """Gives the game that stands, when another terminal has played on in it."""
        if GAMES in self._troubles:  # these moves have been shown, so they cannot give way
            stored = self.games.save(replace(behind, id=new_id(), began=time(), revision=0))
            self.tell(
                "Another terminal played on while this one could not save. "
                "Both are kept, as separate games."
            )
            return stored
        ahead = self.look_up(partial(self.games.load, behind.id)) or behind
        if ahead.game != behind.game:
            self.tell("This game has moved on in another terminal. You are caught up.")
        return ahead
