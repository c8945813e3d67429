"""Typed values by key, beside the games. A new shelf needs no migration, and repair keeps it."""

import time
from typing import Generic, TypeVar

import msgspec

from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import ShelfEntry, unseal
from hearts_tui.storage.schema import put

_Value = TypeVar("_Value")


class Shelf(Generic[_Value]):
    """A field with a default can be added to `kind` freely. Any other change needs a migration."""

    def __init__(self, database: Database, name: str, kind: type[_Value], version: int = 1) -> None:
        self._database, self._name, self._kind, self._version = database, name, kind, version

    def get(self, key: str) -> _Value | None:
        query, place = "SELECT entry FROM shelves WHERE shelf = ? AND key = ?", (self._name, key)
        found = self._database.read(
            lambda db: [unseal(row, ShelfEntry) for (row,) in db.execute(query, place).fetchall()]
        )
        return msgspec.convert(found[0].value, self._kind) if found else None

    def latest(self, most: int = -1) -> dict[str, _Value]:
        """All, or those whose keys sort last; in the order of their keys."""
        query = "SELECT entry FROM shelves WHERE shelf = ? ORDER BY key DESC LIMIT ?"
        found = self._database.read(
            lambda db: [unseal(row, ShelfEntry) for (row,) in db.execute(query, (self._name, most))]
        )
        return {e.key: msgspec.convert(e.value, self._kind) for e in reversed(found or [])}

    def add(self, key: str, value: _Value) -> None:
        """Unless the key has a value already, from this terminal or another."""
        entry = ShelfEntry(self._name, key, self._version, time.time(), value)
        query, place = "SELECT 1 FROM shelves WHERE shelf = ? AND key = ?", (self._name, key)
        self._database.write(
            lambda db: None if db.execute(query, place).fetchone() else put(db, entry)
        )

    def put(self, key: str, value: _Value) -> None:
        entry = ShelfEntry(self._name, key, self._version, time.time(), value)
        self._database.write(lambda connection: put(connection, entry))
