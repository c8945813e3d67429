"""Backups of a club. Each is one file: the database, with the host key inside.

Putting that file in a data folder restores the club.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from hearts_tui.club.members import MEMBERS
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import ShelfEntry
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.schema import REPAIRS
from hearts_tui.storage.shelves import Shelf
from hearts_tui.text.wording import counted, listed

HOST_KEY = "ssh_host_key"
_SHELF = "backed up"


def back_up(database: Database, target: Path) -> None:
    folder = database.path.parent
    if not database.path.exists():
        raise HeartsError(f"there is no club in {folder} yet")
    if target.is_dir() or not target.parent.is_dir():
        raise HeartsError(f"{target} must be a file in a folder that exists")
    if target.resolve().parent == folder.resolve() and target.exists():
        raise HeartsError(f"{target} is in the club's own folder; choose another name or place")
    database.check(thoroughly=True)
    if target.is_file() and (loss := _possible_loss(database, target)):
        raise HeartsError(
            f"{target} is left as it is, since {loss} Restore that backup, or else move it away "
            "or give another name, to copy the club as it is now"
        )
    keys = [key.read_text("ascii", "replace") for key in folder.glob(HOST_KEY)]
    try:
        database.copy_to(target, *(ShelfEntry(_SHELF, HOST_KEY, 1, time.time(), k) for k in keys))
    except UnavailableError as error:
        raise HeartsError(f"{target} cannot be written: {error}") from None


def _contents(connection: sqlite3.Connection) -> list[set[str]]:
    """Return the ids of the games, the members and the repairs. Only damage loses one."""
    shelved = (f"SELECT key FROM shelves WHERE shelf = '{shelf}'" for shelf in (MEMBERS, REPAIRS))
    queries = "SELECT id FROM games", *shelved
    return [{key for (key,) in connection.execute(query)} for query in queries]


def _possible_loss(database: Database, backup: Path) -> str:
    """Return why an earlier backup may hold more than the club does, or else ""."""
    earlier: list[set[str]] = []
    with (
        suppress(sqlite3.Error),  # a file that SQLite cannot read is not a backup
        closing(sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)) as connection,
    ):
        earlier = _contents(connection)
    if not earlier or not (now := database.read(_contents)):
        return ""
    kinds = zip(("game", "member"), earlier, now, strict=False)
    if missing := [counted(len(had - has), kind) for kind, had, has in kinds if had - has]:
        return f"it has {listed(missing)} that the club has not."
    if repairs := now[-1] - earlier[-1]:
        words = Shelf(database, REPAIRS, str).get(max(repairs))
        return f"the club has been repaired after it was made. {words}"
    return ""


def restored_key(database: Database) -> str | None:
    """Return the host key that came with a backup, until `forget_restored_key` removes it."""
    return Shelf(database, _SHELF, str).get(HOST_KEY)


def forget_restored_key(database: Database) -> None:
    Shelf(database, _SHELF, str).remove(HOST_KEY)
