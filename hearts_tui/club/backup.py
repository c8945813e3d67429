"""A club as one file: its database, with the host key inside. Put in a folder, it is the club."""

import time
from pathlib import Path

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import ShelfEntry
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.shelves import Shelf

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
    keys = [key.read_text("ascii", "replace") for key in folder.glob(HOST_KEY)]
    try:
        database.copy_to(target, *(ShelfEntry(_SHELF, HOST_KEY, 1, time.time(), k) for k in keys))
    except UnavailableError as error:
        raise HeartsError(f"{target} cannot be written: {error}") from None


def restored_key(database: Database) -> str | None:
    """The host key that came with a backup, for as long as it has not been taken out."""
    return Shelf(database, _SHELF, str).get(HOST_KEY)


def forget_restored_key(database: Database) -> None:
    Shelf(database, _SHELF, str).remove(HOST_KEY)
