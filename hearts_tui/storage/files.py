"""Where the data lives, and how its files are kept private and replaced without loss."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from fnmatch import fnmatch
from itertools import count
from pathlib import Path

from hearts_tui.rules.errors import HeartsError

_OWN_FILES = "games.*", "settings.*", "ssh_host_key*", "host.lock", "crash.log", "sounds", "guests"


class UnavailableError(HeartsError):
    """The disk will not read or write just now. The message is the system's reason."""


class LockedError(UnavailableError):
    """Another process holds a lock."""


class NewerDataError(HeartsError):
    """A file was written by a later release, and must be left alone."""

    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__(
            f"{path} is in format {found}, from a newer version (this one reads {known}); "
            "it was left untouched: upgrade hearts to use it"
        )


def home() -> Path:
    if chosen := os.environ.get("HEARTS_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()
    from platformdirs import user_data_path

    return user_data_path("hearts-tui", appauthor=False)


def make_folder(folder: Path) -> None:
    """It, and any that it needs above it, are for their owner alone."""
    if not folder.parent.is_dir():
        make_folder(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)


def make_file(path: Path) -> Path:
    """An empty one for its owner alone, unless it is there already."""
    make_folder(path.parent)
    if not path.exists():  # even to open and close it would drop this process's locks on it
        path.touch(mode=0o600)
    return path


def make_private(folder: Path) -> None:
    """The game's files in a folder, and the folder too unless it holds someone else's."""
    with suppress(OSError):
        found = list(folder.iterdir())
        own = [path for path in found if any(fnmatch(path.name, name) for name in _OWN_FILES)]
        others = [path for path in found if path not in own and not path.name.startswith(".")]
        for path in own if others else [folder, *own]:
            with suppress(OSError):
                if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
                    path.chmod(mode & ~0o077)


@contextmanager
def locked(path: Path, wait: float = 4.0) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process."""
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(make_file(path), timeout=wait)))
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        except OSError as error:
            raise UnavailableError(error.strerror) from error
        except sqlite3.Error as error:
            is_held = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise (LockedError if is_held else UnavailableError)(f"{path.name}: {error}") from error
        yield


def draft_of(path: Path) -> Path:
    """An empty file in which to build one before it takes its name."""
    make_folder(path.parent)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    draft.unlink(missing_ok=True)
    return make_file(draft)


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards the file is either as it was or complete, whenever the process dies."""
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def spare_name(path: Path, label: str) -> Path:
    """A name beside a file that nothing else has."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d')}"
    names = (path.with_name(f"{stem}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def keep_copy(path: Path, data: bytes, label: str) -> Path:
    write_whole(copy := spare_name(path, label), data)
    return copy
