"""The SQLite file: opening it, upgrading it, and rebuilding it from whatever damage leaves.

It uses the rollback journal, so the one file is always the whole of the data, and a connection
lasts for one transaction, so another terminal may replace the file at any time between two.
"""

import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from hearts_tui.storage.files import NewerDataError, UnavailableError, draft_of, keep_copy
from hearts_tui.storage.saved import MARK, DamagedError, Entry, seal, unseal

FORMAT = 1
MIGRATIONS: Mapping[int, Sequence[str]] = {}
"""For each older format, the statements that bring it to the next."""

APPLICATION_ID = int.from_bytes(b"Hrts")
PAGE_SIZE = 16384
"""Large enough that a game of some seventy hands lies unbroken in one page."""
LOCK_WAIT = 0.5

_SCHEMA = f"""
PRAGMA page_size = {PAGE_SIZE};
PRAGMA application_id = {APPLICATION_ID};
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY, touched REAL NOT NULL, over INTEGER NOT NULL, entry BLOB NOT NULL
);
CREATE INDEX games_by_time ON games (over, touched);
CREATE TABLE analyses (key TEXT PRIMARY KEY, analysis BLOB NOT NULL);
"""
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_Result = TypeVar("_Result")
Work = Callable[[sqlite3.Connection], _Result]


def put(connection: sqlite3.Connection, entry: Entry) -> None:
    connection.execute(
        "INSERT INTO games VALUES (:id, :touched, :over, :sealed) "
        "ON CONFLICT (id) DO UPDATE SET touched = :touched, over = :over, entry = :sealed",
        entry | {"sealed": seal(entry)},
    )


class Database:
    """`tell` is given a sentence about any damage that was found."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.path = folder / "games.sqlite3"
        self._tell = tell

    def read(self, work: Work[_Result]) -> _Result | None:
        """Reading makes no file where there is none."""
        return self._run(work, "BEGIN") if os.path.exists(self.path) else None

    def write(self, work: Work[_Result]) -> _Result:
        return self._run(work, "BEGIN IMMEDIATE")

    def _run(self, work: Work[_Result], begin: str) -> _Result:
        try:
            if not self.path.exists():
                self._create()
            try:
                return self._transact(work, begin)
            except DamagedError as damage:
                self._rebuild(damage)
                return self._transact(work, begin)
        except OSError as error:
            raise UnavailableError(error.strerror) from error
        except (sqlite3.Error, DamagedError) as error:
            raise UnavailableError(str(error)) from error

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self.path, LOCK_WAIT, isolation_level=None))

    def _transact(self, work: Work[_Result], begin: str) -> _Result:
        try:
            with self._connect() as connection:
                self._check(connection)
                connection.execute(begin)
                result = work(connection)
                connection.execute("COMMIT")
                return result
        except UnicodeDecodeError as error:
            raise DamagedError("part of it is unreadable") from error
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE_CODES:
                raise DamagedError("part of it is unreadable") from error
            raise

    def _check(self, connection: sqlite3.Connection) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        size = self.path.stat().st_size
        if size == 0:
            raise DamagedError("it was empty")
        if application == APPLICATION_ID and version > FORMAT:
            raise NewerDataError(self.path, version, FORMAT)
        if size % 512 or size < self._claimed_size(connection):
            raise DamagedError("it was cut short")
        if application != APPLICATION_ID or (version < FORMAT and version not in MIGRATIONS):
            raise DamagedError("its header is unreadable")
        if version < FORMAT:
            self._migrate(connection)

    @staticmethod
    def _claimed_size(connection: sqlite3.Connection) -> int:
        (pages,) = connection.execute("PRAGMA page_count").fetchone()
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        return int(pages * page_size)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """All steps or none, after a backup. The lock keeps a second terminal out meanwhile."""
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version < FORMAT:
            keep_copy(self.path, connection.serialize(), f"format{version}")
        try:
            for step in range(version, FORMAT):
                for statement in MIGRATIONS[step]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {step + 1}")
        except sqlite3.Error as error:
            raise UnavailableError(f"the upgrade from format {version} failed: {error}") from error
        connection.execute("COMMIT")

    def _build(self, entries: Iterable[Entry]) -> Path:
        draft = draft_of(self.path)
        try:
            with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
                connection.executescript(f"{_SCHEMA} PRAGMA user_version = {FORMAT};")
                for entry in entries:
                    put(connection, entry)
                connection.execute("COMMIT")
        except sqlite3.Error:
            draft.unlink(missing_ok=True)
            raise
        return draft

    def _create(self) -> None:
        """The file appears whole, so an empty one is always damage. Of two terminals, one wins."""
        draft = self._build(())
        try:
            os.link(draft, self.path)
        except OSError:  # it is there already, or this file system has no links
            if not self.path.exists():
                draft.replace(self.path)
        draft.unlink(missing_ok=True)

    def _rebuild(self, damage: DamagedError) -> None:
        data = self.path.read_bytes()
        newest: dict[str, Entry] = {}
        # A game is found by its mark in the raw bytes; only one that spans pages needs SQLite.
        for sealed in (*re.findall(re.escape(MARK) + rb"[ -~]*\n", data), *self._readable_rows()):
            with suppress(DamagedError):
                entry = unseal(sealed)
                is_game = "moves" in entry
                if is_game and entry["revision"] >= newest.get(entry["id"], entry)["revision"]:
                    newest[entry["id"]] = entry
        draft = self._build(newest.values())
        try:
            kept = keep_copy(self.path, data, "damaged")
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self._tell(
            f"The file of games was damaged: {damage}. Games recovered: {len(newest)}. "
            f"The damaged file is kept as {kept.name}."
        )

    def _readable_rows(self) -> Iterator[object]:
        for order in ("ASC", "DESC"):
            with suppress(sqlite3.Error, UnicodeDecodeError), self._connect() as connection:
                connection.execute("PRAGMA writable_schema = ON")  # reads on in a short file
                for (sealed,) in connection.execute(
                    f"SELECT entry FROM games ORDER BY rowid {order}"
                ):
                    yield sealed
