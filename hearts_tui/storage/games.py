"""The stored games."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import DamagedError, GameEntry, Summary, unseal
from hearts_tui.storage.ledger import Ledger, counted_ledger, recount, store_ledger, stored_ledger
from hearts_tui.storage.saved import SavedGame, entry_of, replay
from hearts_tui.storage.schema import put

_NEWEST = (
    "SELECT touched, entry FROM games WHERE over = {} AND friends <= :friends "
    "ORDER BY touched DESC LIMIT :reach"
)
_NEWEST_OF_ALL = (
    f"SELECT * FROM ({_NEWEST.format(0)}) UNION ALL SELECT * FROM ({_NEWEST.format(1)}) "
    "ORDER BY touched DESC"
)


class BehindError(HeartsError):
    """Another terminal has played on in this game."""


class GameStore:
    """Any method may raise `UnavailableError` or `NewerDataError`."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.database = Database(folder, tell)

    def save(self, saved: SavedGame) -> SavedGame:
        """Store a game, unless another terminal has played on in it first."""

        def work(connection: sqlite3.Connection) -> GameEntry:
            stored = _find(connection, saved.id)
            if stored and stored.revision > saved.revision:
                raise BehindError("another terminal has played on in this game")
            if saved.revision and not stored:
                _check_indexes(connection)
            # The latest game must stay the latest even if the clock is put back.
            newest = connection.execute(_NEWEST_OF_ALL, {"reach": 1, "friends": True}).fetchone()
            after = unseal(newest[1], Summary).touched + 0.001 if newest else 0
            entry = entry_of(saved, max(time.time(), after))
            if stored and stored.assisted:
                entry = structs.replace(entry, assisted=True)
            if not stored or stored.moves != entry.moves:
                entry = structs.replace(entry, revision=entry.revision + 1)
            elif entry.over:  # it keeps its place in the statistics
                entry = structs.replace(entry, touched=stored.touched, par=stored.par)
            _put_and_count(connection, entry, stored)
            return entry

        entry = self.database.write(work)
        return replace(saved, revision=entry.revision, assisted=entry.assisted)

    def load(self, game_id: str) -> SavedGame | None:
        entry = self.database.read(lambda connection: _find(connection, game_id))
        return replay(entry) if entry else None

    def revision(self, game_id: str) -> int:
        entry = self.database.read(lambda connection: _find(connection, game_id))
        return entry.revision if entry else 0

    def latest(self, *, finished: bool = False, friends: bool = True) -> SavedGame | None:
        """The game last played, or the last that was finished; with friends too, or not."""
        entries = self._newest(_NEWEST.format(1) if finished else _NEWEST_OF_ALL, 0, 1, friends)
        return replay(entries[0]) if entries else None

    def recent(self, start: int, count: int, *, unfinished: bool = False) -> list[Summary]:
        """A stretch of the list of games, the last played first.

        The unfinished ones are those to resume alone, so games with friends are not among them.
        """
        query = _NEWEST.format(0) if unfinished else _NEWEST_OF_ALL
        return list(self._newest(query, start, count, not unfinished))

    def _newest(self, query: str, start: int, count: int, friends: bool) -> list[GameEntry]:
        def work(connection: sqlite3.Connection) -> list[GameEntry]:
            _check_indexes(connection)
            asked = {"reach": start + count, "friends": friends}
            rows = connection.execute(query, asked).fetchall()
            return [unseal(sealed, GameEntry) for _, sealed in rows[start : start + count]]

        return self.database.read(work) or []

    def summaries(self) -> list[Summary]:
        """Every game, in the order begun."""

        def work(connection: sqlite3.Connection) -> list[Summary]:
            _check_indexes(connection)
            rows = connection.execute("SELECT entry FROM games")
            return [unseal(sealed, Summary) for (sealed,) in rows]

        return sorted(self.database.read(work) or [], key=lambda summary: summary.created)

    def ledger(self) -> Ledger:
        def work(connection: sqlite3.Connection) -> Ledger:
            _check_indexes(connection)
            return stored_ledger(connection) or counted_ledger(connection)

        return self.database.read(work) or Ledger()

    def set_par(self, game_id: str, par: float) -> None:
        def work(connection: sqlite3.Connection) -> None:
            if (entry := _find(connection, game_id)) and entry.par != par:
                _put_and_count(connection, structs.replace(entry, par=par), entry)

        self.database.write(work)


def _put_and_count(connection: sqlite3.Connection, game: GameEntry, was: GameEntry | None) -> None:
    counted = was if was and was.over else None
    ledger = stored_ledger(connection) if game.over else None
    put(connection, game)
    if not game.over and not counted:
        return
    if ledger is None or (counted and counted.moves != game.moves):
        recount(connection)
        return
    first_on_seed = "SELECT id FROM games WHERE seed = ? ORDER BY created, id LIMIT 1"
    if connection.execute(first_on_seed, [game.seed]).fetchone() == (game.id,):
        for totals in ledger.totals_for(game):
            if counted:
                totals.note(counted, -1)
                totals.note(game, 1)
            else:
                totals.add(game)
    ledger.finished += not counted
    store_ledger(connection, ledger)


def _find(connection: sqlite3.Connection, game_id: str) -> GameEntry | None:
    row = connection.execute("SELECT entry FROM games WHERE id = ?", [game_id]).fetchone()
    return unseal(row[0], GameEntry) if row else None


def _check_indexes(connection: sqlite3.Connection) -> None:
    """Indexes have no checksums, and a bad one hides games without any error.

    The last row's number is a quick count of the games, unless someone has deleted one by hand.
    """
    counts = connection.execute(
        "SELECT (SELECT coalesce(max(rowid), 0) FROM games),"
        " (SELECT count(*) FROM games WHERE over IN (0, 1)),"
        " (SELECT count(*) FROM games WHERE id > '')"
    ).fetchone()
    if len(set(counts)) > 1:
        (rows,) = connection.execute("SELECT count(*) FROM games NOT INDEXED").fetchone()
        if counts[1:] != (rows, rows):
            raise DamagedError("its index is wrong")
