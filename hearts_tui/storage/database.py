"""The SQLite file: opening it, upgrading it, and rebuilding it from whatever damage leaves.

It uses the rollback journal, so the one file is always the whole of the data. Another terminal may
replace the file at any time between two transactions.
"""

import filecmp
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar
from weakref import WeakSet

from hearts_tui.storage.entries import DamagedError, ShelfEntry, checked_body
from hearts_tui.storage.files import (
    NewerDataError,
    UnavailableError,
    draft_of,
    empty_drive_cache,
    locked,
    make_private,
    remove_abandoned_drafts,
    spare_name,
    write_whole,
)
from hearts_tui.storage.schema import COLUMNS, FORMAT, GAMES, SHELVES, put
from hearts_tui.storage.writer import Writer

APPLICATION_ID = int.from_bytes(b"Hrts")
PAGE_SIZE = 16384
"""The page size in bytes. A game of about seventy hands fits in one page."""
WAITS = {"BEGIN": 4.0, "BEGIN IMMEDIATE": 0.5}
"""Seconds to wait for a lock. A write can be put off, but a failed read would hide a game."""
SYNCHRONOUS = "EXTRA"
"""SQLite commits by removing the journal, and only EXTRA waits until that is on the disk."""
_Result = TypeVar("_Result")
Work = Callable[[sqlite3.Connection], _Result]


class _Connection(sqlite3.Connection):
    """A connection that closes its cursors when it closes.

    An open cursor holds the file, and Windows will not replace a file that is held.
    """

    def __init__(self, path: Path | str, wait: float) -> None:
        super().__init__(path, timeout=wait, isolation_level=None, check_same_thread=False)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()
        self.execute("PRAGMA fullfsync = ON")  # only macOS makes use of this

    def execute(self, statement: str, parameters: Any = (), /) -> sqlite3.Cursor:
        self._cursors.add(cursor := self.cursor())
        return cursor.execute(statement, parameters)

    def close_cursors(self) -> None:
        for cursor in self._cursors:
            cursor.close()

    def close(self) -> None:
        self.close_cursors()
        super().close()


def _connect(path: Path | str, wait: float = WAITS["BEGIN"]) -> closing[_Connection]:
    return closing(_Connection(path, wait))


def _code(error: Exception) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def _described(error: Exception) -> str:
    is_refusal = _code(error) == sqlite3.SQLITE_ERROR
    return f"SQLite {sqlite3.sqlite_version} says: {error}" if is_refusal else str(error)


def _upgrade(connection: sqlite3.Connection) -> None:
    from hearts_tui.storage.migrations import MIGRATIONS

    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for step in range(version, FORMAT):
        MIGRATIONS[step](connection)
        connection.execute(f"PRAGMA user_version = {step + 1}")


def _read_upgraded_copy(source: sqlite3.Connection, work: Work[_Result]) -> _Result:
    """Run `work` on an upgraded copy in memory, for an old file on a full or read-only disk."""
    with _connect(":memory:") as copy:
        source.backup(copy)
        _upgrade(copy)
        return work(copy)


class Database:
    """The SQLite file of one data folder.

    Any thread may call its methods, and waits while `writer` does the work on its own thread.
    `tell` is called with a sentence about any damage that was found.

    A server sets `stays_open` to keep the file open between transactions. Otherwise the file is
    closed after each one, so that another terminal can repair it even on Windows. If `patience` is
    given, it is the number of seconds to wait for any lock.
    """

    def __init__(
        self,
        folder: Path,
        tell: Callable[[str], object],
        *,
        stays_open: bool = False,
        patience: float = 0,
    ) -> None:
        self.path, self._patience = folder / "games.sqlite3", patience
        self._tell, self._stays_open, self.writer = tell, stays_open, Writer()
        self._open: tuple[_Connection, int] | None = None
        """The connection, and the inode that it was opened on."""
        self._locked_since: dict[str, float] = {}
        """When the wait for a lock began, for each kind of BEGIN that has not had its lock yet."""
        self._version_seen: tuple[sqlite3.Connection, int] | None = None
        make_private(folder)
        remove_abandoned_drafts(folder)

    def close(self) -> None:
        def let_go() -> None:
            if self._open:
                self._open[0].close()
            self._open = None

        self.writer.call(let_go)

    @contextmanager
    def _connection(self, wait: float) -> Iterator[_Connection]:
        inode, keeps = self.path.stat().st_ino, False
        if self._open is None or self._open[1] != inode:
            self.close()
            self._open = _Connection(self.path, wait), inode
        connection = self._open[0]
        try:
            connection.execute(f"PRAGMA busy_timeout = {1000 * wait:.0f}")
            yield connection
            keeps = self._stays_open
        finally:
            connection.close_cursors() if keeps else self.close()

    def has_changed_elsewhere(self) -> bool:
        """Return whether another process may have written since the last call."""
        before = self._version_seen
        self._version_seen = self.read(
            lambda db: (db, db.execute("PRAGMA data_version").fetchone()[0])
        )
        return self._version_seen != before

    def check(self, *, thoroughly: bool = False) -> None:
        """Look for damage and repair it. A thorough check reads every entry and index."""

        def work(connection: sqlite3.Connection) -> None:
            look = "integrity_check" if thoroughly else "quick_check"
            if connection.execute(f"PRAGMA {look}(1)").fetchone() != ("ok",):
                raise DamagedError("part of it is unreadable")
            for table in ("games", "shelves") if thoroughly else ():
                for (sealed,) in connection.execute(f"SELECT entry FROM {table}"):
                    checked_body(sealed)

        self.read(work)

    def copy_to(self, path: Path, *more: ShelfEntry) -> None:
        """Copy a snapshot of the database to `path`, and add the entries in `more` to the copy.

        The copy appears complete or not at all.
        """

        def copy(source: sqlite3.Connection) -> None:
            draft = draft_of(path)
            try:
                with _connect(draft) as target:
                    source.backup(target)
                    for entry in more:
                        put(target, entry)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

        self.read(copy)

    def read(self, work: Work[_Result]) -> _Result | None:
        """Run `work` in a read transaction. If there is no file, return `None` and create none."""
        return self.writer.call(
            lambda: self._run(work, "BEGIN") if os.path.exists(self.path) else None
        )

    def write(self, work: Work[_Result]) -> _Result:
        return self.writer.call(lambda: self._run(work, "BEGIN IMMEDIATE"))

    def _run(self, work: Work[_Result], begin: str) -> _Result:
        try:
            if not self.path.exists():
                self._create()
            with suppress(DamagedError):
                return self._transact(work, begin)
            return self._repair_and_transact(work, begin)
        except OSError as error:
            raise UnavailableError(error.strerror) from error
        except (sqlite3.Error, DamagedError) as error:
            raise UnavailableError(_described(error)) from error

    def _repair_and_transact(self, work: Work[_Result], begin: str) -> _Result:
        """Repair the file under a lock, unless another terminal already has, and run `work`."""
        with locked(self.path.with_suffix(".lock")):
            try:
                return self._transact(work, begin)
            except DamagedError as damage:
                self._rebuild(damage)
                return self._transact(work, begin)

    @contextmanager
    def _waiting_once(self, begin: str) -> Iterator[float]:
        """Yield the seconds to wait for a lock.

        Time that earlier jobs spent waiting counts, so that one long lock does not delay every job.
        """
        since = self._locked_since.pop(begin, now := monotonic())
        try:
            yield self._patience or max(since + WAITS[begin] - now, 0)
        except sqlite3.OperationalError as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                self._locked_since[begin] = since
            raise

    def _transact(self, work: Work[_Result], begin: str) -> _Result:
        doing = ""
        try:
            with self._waiting_once(begin) as wait, self._connection(wait) as connection:
                connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
                connection.execute(begin)
                if (version := self._checked_format(connection)) < FORMAT:
                    doing = f"the upgrade from format {version}"
                    connection.execute("ROLLBACK")
                    try:
                        self._migrate(connection)
                    except (OSError, sqlite3.OperationalError):
                        if begin != "BEGIN":
                            raise
                        connection.rollback()
                        return _read_upgraded_copy(connection, work)
                    connection.execute(begin)
                result = work(connection)
                connection.execute("COMMIT")
                if begin != "BEGIN":  # SQLite does not fully flush the journal's removal
                    empty_drive_cache(self.path.parent)
                return result
        except UnicodeDecodeError as error:
            raise DamagedError("part of it is unreadable") from error
        except sqlite3.DatabaseError as error:
            if self._is_damage(error):
                raise DamagedError("part of it is unreadable") from error
            if doing:
                raise UnavailableError(f"{doing} failed: {_described(error)}") from error
            raise

    def _is_damage(self, error: sqlite3.DatabaseError) -> bool:
        """Return whether the error means damage. If it could have another cause, check the file."""
        match _code(error):
            case None:  # Python raises this for stored text that is not UTF-8
                return isinstance(error, sqlite3.OperationalError)
            case sqlite3.SQLITE_ERROR | sqlite3.SQLITE_READONLY:
                return self._has_unknown_versions() or self._lacks_columns()
            case code:
                return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

    def _has_unknown_versions(self) -> bool:
        """Return whether the header has a version that SQLite refuses.

        SQLite will not write a file past write version 2, or read one past schema format 4.
        """
        with self.path.open("rb") as file:
            header = file.read(48)
        return header[18:19] > b"\2" or header[47:48] > b"\4"

    def _lacks_columns(self) -> bool:
        with _connect(self.path) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            return any(
                set(names.split())
                - {row[1] for row in connection.execute(f"PRAGMA table_info({table})")}
                for table, names in COLUMNS.get(version, {}).items()
            )

    def _checked_format(self, connection: sqlite3.Connection) -> int:
        """Return the format of the file, or raise an error if it is damaged or too new.

        The first read takes a lock, so the file's size cannot change during the checks.
        """
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        size = self.path.stat().st_size
        if size == 0:
            raise DamagedError("it was empty")
        if application == APPLICATION_ID and version > FORMAT:
            raise NewerDataError(self.path, version, FORMAT)
        if size % 512 or size < self._claimed_size(connection):
            raise DamagedError("it was cut short")
        if application != APPLICATION_ID or version not in COLUMNS:
            raise DamagedError("its header is unreadable")
        return int(version)

    @staticmethod
    def _claimed_size(connection: sqlite3.Connection) -> int:
        (pages,) = connection.execute("PRAGMA page_count").fetchone()
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        return int(pages * page_size)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """Back up the file and upgrade it in one transaction, which keeps other terminals out."""
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version < FORMAT:
            self._back_up(f"format{version}")
        _upgrade(connection)
        connection.execute("COMMIT")

    def _back_up(self, label: str) -> None:
        """Copy the file, unless an earlier attempt at the upgrade left an identical copy."""
        draft = draft_of(self.path)
        try:
            with _connect(self.path) as source, _connect(draft) as copy:
                source.backup(copy)
            earlier = self.path.parent.glob(f"{self.path.stem}.{label}-*")
            if not any(filecmp.cmp(draft, other, shallow=False) for other in earlier):
                draft.replace(spare_name(self.path, label))
        finally:
            draft.unlink(missing_ok=True)

    def _build(self, fill: Work[None] = lambda connection: None) -> Path:
        draft = draft_of(self.path)
        try:
            with _connect(draft) as connection:
                connection.executescript(
                    f"PRAGMA page_size = {PAGE_SIZE}; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA synchronous = {SYNCHRONOUS}; BEGIN; {';'.join((*GAMES, SHELVES))};"
                    f"PRAGMA user_version = {FORMAT};"
                )
                fill(connection)
                connection.execute("COMMIT")
        except (sqlite3.Error, DamagedError):
            draft.unlink(missing_ok=True)
            raise
        return draft

    def _create(self) -> None:
        """Create the file, unless another terminal does so first.

        The file appears complete or not at all, so an empty file always means damage.
        """
        draft = self._build()
        try:
            os.link(draft, self.path)
        except OSError:  # it is there already, or this file system has no links
            if not self.path.exists():
                draft.replace(self.path)
        draft.unlink(missing_ok=True)

    def _rebuild(self, damage: DamagedError) -> None:
        from hearts_tui.storage.salvage import Salvage

        data, kept = self.path.read_bytes(), spare_name(self.path, "damaged")
        found = Salvage(data, self._readable_rows)
        words = (
            f"The file of games was damaged: {damage}. {found.account} "
            f"The damaged file is kept as {kept}."
        )
        draft = self._build(lambda connection: found.put_into(connection, kept.name, words))
        try:
            write_whole(kept, data)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self._tell(words)
        self.writer.signal_news()

    def _readable_rows(self, query: str) -> tuple[list[tuple[Any, ...]], bool]:
        """Return the rows that come before any damage, and whether those are all the rows."""
        rows = []
        with suppress(sqlite3.Error, UnicodeDecodeError), _connect(self.path) as connection:
            connection.execute("PRAGMA writable_schema = ON")  # lets SQLite read a truncated file
            for row in connection.execute(query):
                rows.append(row)
            return rows, True
        return rows, False
