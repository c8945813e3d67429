"""The stored games, and the analyses of their hands."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database, put
from hearts_tui.storage.saved import (
    Entry,
    SavedGame,
    Summary,
    entry_of,
    replay,
    seal,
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
        """Store the next revision of a game, unless another terminal has stored one first."""
        revised = replace(saved, revision=saved.revision + 1)

        def work(connection: sqlite3.Connection) -> None:
            stored = _find(connection, saved.id)
            if stored and stored["revision"] > saved.revision:
                raise BehindError("another terminal has played on in this game")
            # The latest game must stay the latest even if the clock is put back.
            newest = connection.execute(_NEWEST_OF_ALL, {"reach": 1}).fetchone()
            after = unseal(newest[1])["touched"] + 0.001 if newest else 0
            put(connection, entry_of(revised, max(time.time(), after)))

        self._database.write(work)
        return revised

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
            rows = connection.execute(query, {"reach": start + count}).fetchall()
            return [unseal(sealed) for _, sealed in rows[start : start + count]]

        return self._database.read(work) or []

    def summaries(self) -> list[Summary]:
        """Every game, in the order begun."""

        def work(connection: sqlite3.Connection) -> list[Summary]:
            rows = connection.execute("SELECT entry FROM games")
            return [summary_of(unseal(sealed)) for (sealed,) in rows]

        return sorted(self._database.read(work) or [], key=lambda summary: summary.created)

    def set_par(self, game_id: str, par: float) -> None:
        def work(connection: sqlite3.Connection) -> None:
            if (entry := _find(connection, game_id)) and entry["par"] != par:
                put(connection, entry | {"par": par, "revision": entry["revision"] + 1})

        self._database.write(work)

    def analysis(self, key: str) -> str | None:
        def work(connection: sqlite3.Connection) -> str | None:
            row = connection.execute(
                "SELECT analysis FROM analyses WHERE key = ?", [key]
            ).fetchone()
            return str(unseal(row[0])["analysis"]) if row else None

        return self._database.read(work)

    def keep_analysis(self, key: str, analysis: str) -> None:
        row = key, seal({"analysis": analysis})
        self._database.write(lambda c: c.execute("REPLACE INTO analyses VALUES (?, ?)", row))


def _find(connection: sqlite3.Connection, game_id: str) -> Entry | None:
    row = connection.execute("SELECT entry FROM games WHERE id = ?", [game_id]).fetchone()
    return unseal(row[0]) if row else None
