"""Saving of games and everything else, despite disk errors and other terminals.

A disk that fails never stops the game: what could not be stored waits in memory and goes out with
the next save that works.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import time
from typing import NamedTuple, TypeVar

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.entries import DamagedError
from hearts_tui.storage.files import NewerDataError, UnavailableError
from hearts_tui.storage.games import BehindError, GameStore
from hearts_tui.table.contest import Contest, new_id
from hearts_tui.text.wording import counted

GAMES, PROGRESS, OPTIONS = "The game is", "Your progress is", "Your names and options are"
"""The openings of the notices that say what is not being saved."""
SAVED_AGAIN = "Everything is saved again"
RETRY_SECONDS = 3.0
_Result = TypeVar("_Result")


class _Write(NamedTuple):
    what: str
    write: Callable[[], object]
    is_whole: bool
    """Whether it stores all of one thing, and so is worth trying again after any error."""


class Saver:
    """Makes every write in order on the writer's thread, so that no key waits for the disk.

    `tell` is called, on any thread, with whatever people should know.
    """

    def __init__(self, games: GameStore, tell: Callable[[str], object]) -> None:
        self.games, self.writer, self._tell = games, games.database.writer, tell
        self.unsaved_games: dict[str, Contest] = {}
        self._waiting: dict[object, _Write] = {}
        self._troubles: dict[str, str] = {}
        self._errors: deque[Exception] = deque()
        self._has_failed: set[object] = set()

    def tell(self, notice: str) -> None:
        self._tell(notice)
        self.writer.signal_news()

    @property
    def trouble(self) -> str | None:
        """The reason why something is not saved, or `None` if everything is."""
        return next(iter(self._troubles.values()), None)

    @property
    def warning(self) -> str:
        """A sentence that says what is not being saved, or "" if everything is."""
        troubles = self._troubles
        what = GAMES if GAMES in troubles else next(iter(troubles), "")
        after = "Play on: it will be saved as soon as it can be."
        return f"{what} not being saved: {troubles[what]}. {after}" if what else ""

    def look_up(self, read: Callable[[], _Result]) -> _Result | None:
        """Return what `read` returns. If the store cannot be read, say so and return `None`."""
        try:
            return read()
        except (UnavailableError, DamagedError) as error:
            self.tell(f"A stored game cannot be read: {error}.")
            return None

    async def has_finished_a_game(self, person: str) -> bool:
        """Return whether the person has a finished game. If the store cannot say, assume so."""
        try:
            return bool(await asyncio.to_thread(self.games.recent, person, over=True))
        except (UnavailableError, DamagedError):
            return True

    def load(self, game_id: str) -> Contest | None:
        unsaved = self.writer.call(partial(self.unsaved_games.get, game_id))
        return unsaved or self.look_up(partial(self.games.load, game_id))

    def keep(self, what: str, write: Callable[[], object], key: object = None) -> None:
        """Queue a write. It replaces any write that is still waiting with the same key."""
        self.writer.submit(partial(self.write_now, what, write, key))

    def write_now(self, what: str, write: Callable[[], object], key: object = None) -> None:
        """Do what `keep` does, from a job that is on the writer's thread already."""
        self._waiting[key or object()] = _Write(what, write, is_whole=key is not None)
        self._write_waiting()

    def _write_waiting(self) -> None:
        refused, failed = dict[str, str](), dict[str, str]()
        for key, (what, write, is_whole) in list(self._waiting.items()):
            if what in refused:
                continue
            try:
                write()
            except (UnavailableError, NewerDataError) as error:
                refused[what] = str(error)
                continue
            except Exception as error:
                if key not in self._has_failed:
                    self._has_failed.add(key)
                    self._errors.append(error)
                    self.writer.signal_news()
                if is_whole:
                    failed[what] = "there was an unexpected error"
                    continue
            del self._waiting[key]
            self._has_failed.discard(key)
        self._note_troubles(failed | refused)

    def _note_troubles(self, troubles: dict[str, str]) -> None:
        before, self._troubles = self._troubles, troubles
        if troubles and (not before or GAMES in troubles.keys() - before.keys()):
            self.tell(self.warning)
        elif before and not troubles:
            self.writer.signal_news()

    def save_waiting(self) -> None:
        """Block until every queued write is done, and try again any that the disk refused."""
        self.writer.call(self._write_waiting)

    async def watch(
        self, changed: Callable[[], object], crashed: Callable[[Exception], object]
    ) -> None:
        """Pass on the writer's news, and keep trying what the disk has refused, until cancelled."""
        while True:
            news = asyncio.wrap_future(self.writer.news)
            try:
                while self._errors:
                    crashed(self._errors.popleft())
                changed()
                while self.trouble and not (await asyncio.wait([news], timeout=RETRY_SECONDS))[0]:
                    await self.writer.run(self._write_waiting)
                await news
            finally:
                news.cancel()

    def finish(self) -> None:
        """Block until every write is done, and raise any unexpected error not yet reported."""
        self.writer.flush()
        if self._errors:
            raise self._errors.popleft()

    def check_saved(self) -> None:
        """Give anything unsaved one last try, and raise an error if it is about to be lost."""
        self.save_waiting()
        self.finish()
        if self.trouble:
            games = len(self.unsaved_games)
            what = f"moves of {counted(games, 'game')}" if games else "changes"
            raise HeartsError(f"the latest {what} could not be saved: {self.trouble}")

    def take_over(self, other: "Saver") -> None:
        """Go on trying whatever another saver, which nobody watches any more, could not write."""

        def write() -> None:
            other.save_waiting()
            if other.trouble:
                raise UnavailableError(other.trouble)

        if other.trouble:
            self.keep(GAMES, write, other)


class SavedGame:
    """The store for one table's game. Call it to save; the work runs on the writer's thread."""

    def __init__(self, saver: Saver, contest: Contest) -> None:
        self._saver, self._stands = saver, contest
        self._was_shown_unsaved = False
        self._overtaken_at = 0
        """The revision caught up to from another terminal. Changes to earlier ones are dropped."""

    def __call__(self, contest: Contest) -> Future[Contest]:
        return self._saver.writer.submit(partial(self._store, contest, self._saver.games.now()))

    async def is_behind(self) -> bool:
        """Return whether another terminal has played on in this game."""

        def look() -> bool:
            stands, saver = self._stands, self._saver
            with suppress(UnavailableError, NewerDataError):
                is_saved = stands.id not in saver.unsaved_games
                return is_saved and saver.games.revision(stands.id) > stands.revision
            return False

        return await self._saver.writer.run(look)

    def _store(self, contest: Contest, dated: float) -> Contest:
        if contest.revision >= self._overtaken_at:
            saver, game_id = self._saver, self._stands.id
            self._stands = replace(contest, id=game_id, revision=self._stands.revision)
            self._was_shown_unsaved = game_id in saver.unsaved_games
            saver.unsaved_games[game_id] = self._stands
            saver.write_now(GAMES, partial(self._save, dated), game_id)
            self._was_shown_unsaved = True
        return self._stands

    def _save(self, dated: float) -> None:
        contest = self._stands
        try:
            self._stands = self._saver.games.save(contest, dated)
        except BehindError:
            self._stands = self._settle(contest)
        del self._saver.unsaved_games[contest.id]

    def _settle(self, behind: Contest) -> Contest:
        """Return the game to carry on with, when another terminal has played on in it."""
        saver = self._saver
        if self._was_shown_unsaved:  # the player has seen these moves, so they must be kept
            stored = saver.games.save(replace(behind, id=new_id(), began=time(), revision=0))
            saver.tell(
                "Another terminal played on while this one could not save. "
                "Both are kept, as separate games."
            )
            self._overtaken_at = 0
            return stored
        ahead = saver.look_up(partial(saver.games.load, behind.id)) or behind
        if ahead.game != behind.game:
            saver.tell("This game has moved on in another terminal. You are caught up.")
        self._overtaken_at = ahead.revision
        return ahead
