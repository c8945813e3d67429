"""Typed values stored by key beside the games.

A new shelf needs no migration, and a repair keeps it.
"""

import time
from collections.abc import Callable, Mapping
from sqlite3 import Connection
from typing import Generic, TypeVar

import msgspec

from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import ShelfEntry, unseal
from hearts_tui.storage.schema import put
from hearts_tui.table.contest import OWNER

_LAST = "ORDER BY key DESC LIMIT ?"
_Value = TypeVar("_Value")


class Shelf(Generic[_Value]):
    """A named collection of values of one type. Each person has their own shelf of each name.

    A field with a default can be added to `kind` freely. Any other change needs a migration.
    """

    def __init__(
        self, database: Database, name: str, kind: type[_Value], person: str = OWNER
    ) -> None:
        self._database, self._kind = database, kind
        self._name = name if person == OWNER else f"{person}/{name}"

    def _select(self, connection: Connection, clause: str, value: object) -> dict[str, _Value]:
        query = f"SELECT entry FROM shelves WHERE shelf = ? {clause}"
        rows = connection.execute(query, (self._name, value)).fetchall()
        entries = (unseal(sealed, ShelfEntry) for (sealed,) in reversed(rows))
        return {entry.key: msgspec.convert(entry.value, self._kind) for entry in entries}

    def _put(self, connection: Connection, key: str, value: _Value) -> None:
        put(connection, ShelfEntry(self._name, key, 1, time.time(), value))

    def get(self, key: str) -> _Value | None:
        found = self._database.read(lambda db: self._select(db, "AND key = ?", key))
        return found.get(key) if found else None

    def latest(self, most: int = -1) -> dict[str, _Value]:
        """Return the values in the order of their keys: all of them, or only the last `most`."""
        return self._database.read(lambda db: self._select(db, _LAST, most)) or {}

    def add(self, key: str, value: _Value) -> None:
        """Store a value, unless this terminal or another has already stored one for the key."""

        def work(connection: Connection) -> None:
            if not self._select(connection, "AND key = ?", key):
                self._put(connection, key, value)

        self._database.write(work)

    def put(self, key: str, value: _Value) -> None:
        self._database.write(lambda db: self._put(db, key, value))

    def remove(self, key: str) -> None:
        query = "DELETE FROM shelves WHERE shelf = ? AND key = ?"
        self._database.write(lambda db: db.execute(query, (self._name, key)))

    def update(
        self, change: Callable[[dict[str, _Value]], Mapping[str, _Value]]
    ) -> dict[str, _Value]:
        """Store the changes that `change` returns, in one transaction, and return all the values.

        `change` is called with all the current values.
        """

        def work(connection: Connection) -> dict[str, _Value]:
            values = self._select(connection, _LAST, -1)
            for key, value in (changes := change(values)).items():
                self._put(connection, key, value)
            return values | dict(changes)

        return self._database.write(work)
