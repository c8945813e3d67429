"""The stored games, and the analyses of their hands."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database, put, put_analysis
from hearts_tui.storage.saved import (
    DamagedError,
    Entry,
    SavedGame,
    Summary,
    entry_of,
    replay,
    summary_of,
    unseal,
)

_NEWEST = "SELECT touched, entry FROM games WHERE over = {} ORDER BY touched DESC LIMIT :reach"
_NEWEST_OF_ALL = (
    f"SELECT * FROM ({_NEWEST.format(0)}) UNION ALL SELECT * FROM ({_NEWEST.format(1)}) "
    "ORDER BY touched DESC"
)


class BehindError(HeartsError):
    """Another terminal has played on in this game."""


class GameStore:
    """Any method may raise `UnavailableError` or `NewerDataError`."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._database = Database(folder, tell)

    def save(self, saved: SavedGame) -> SavedGame:
        """Store a game, unless another terminal has played on in it first."""

        def work(connection: sqlite3.Connection) -> Entry:
            stored = _find(connection, saved.id)
            if stored and stored["revision"] > saved.revision:
                raise BehindError("another terminal has played on in this game")
            if saved.revision and not stored:
                _check_indexes(connection)
            # The latest game must stay the latest even if the clock is put back.
            newest = connection.execute(_NEWEST_OF_ALL, {"reach": 1}).fetchone()
            after = unseal(newest[1])["touched"] + 0.001 if newest else 0
            entry = entry_of(saved, max(time.time(), after))
            entry["assisted"] |= bool(stored and stored["assisted"])
            if not stored or stored["moves"] != entry["moves"]:
                entry["revision"] += 1
            elif entry["over"]:  # it keeps its place in the statistics
                entry |= {"touched": stored["touched"], "par": stored["par"]}
            put(connection, entry)
            return entry

        entry = self._database.write(work)
        return replace(saved, revision=entry["revision"], assisted=entry["assisted"])

    def load(self, game_id: str) -> SavedGame | None:
        entry = self._database.read(lambda connection: _find(connection, game_id))
        return replay(entry) if entry else None

    def revision(self, game_id: str) -> int:
        entry = self._database.read(lambda connection: _find(connection, game_id))
        return int(entry["revision"]) if entry else 0

    def latest(self, *, finished: bool = False) -> SavedGame | None:
        """The game last played, or the last that was finished."""
        entries = self._newest(_NEWEST.format(1) if finished else _NEWEST_OF_ALL, 0, 1)
        return replay(entries[0]) if entries else None

    def recent(self, start: int, count: int, *, unfinished: bool = False) -> list[Summary]:
        """A stretch of the list of games, the last played first."""
        query = _NEWEST.format(0) if unfinished else _NEWEST_OF_ALL
        return list(map(summary_of, self._newest(query, start, count)))

    def _newest(self, query: str, start: int, count: int) -> list[Entry]:
        def work(connection: sqlite3.Connection) -> list[Entry]:
            _check_indexes(connection)
            rows = connection.execute(query, {"reach": start + count}).fetchall()
            return [unseal(sealed) for _, sealed in rows[start : start + count]]

        return self._database.read(work) or []

    def summaries(self) -> list[Summary]:
        """Every game, in the order begun."""

        def work(connection: sqlite3.Connection) -> list[Summary]:
            _check_indexes(connection)
            rows = connection.execute("SELECT entry FROM games")
            return [summary_of(unseal(sealed)) for (sealed,) in rows]

        return sorted(self._database.read(work) or [], key=lambda summary: summary.created)

    def set_par(self, game_id: str, par: float) -> None:
        def work(connection: sqlite3.Connection) -> None:
            if (entry := _find(connection, game_id)) and entry["par"] != par:
                put(connection, entry | {"par": par})

        self._database.write(work)

    def analysis(self, key: str) -> str | None:
        def work(connection: sqlite3.Connection) -> str | None:
            row = connection.execute(
                "SELECT analysis FROM analyses WHERE key = ?", [key]
            ).fetchone()
            return str(unseal(row[0])["analysis"]) if row else None

        return self._database.read(work)

    def keep_analysis(self, key: str, analysis: str) -> None:
        entry = {"key": key, "analysis": analysis}
        self._database.write(lambda connection: put_analysis(connection, entry))


def _find(connection: sqlite3.Connection, game_id: str) -> Entry | None:
    row = connection.execute("SELECT entry FROM games WHERE id = ?", [game_id]).fetchone()
    return unseal(row[0]) if row else None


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
