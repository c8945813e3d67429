"""Where the data lives, and how its files are kept private and replaced without loss."""

import os
import re
import sqlite3
import stat
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from fnmatch import fnmatch
from glob import escape
from itertools import count
from pathlib import Path

from hearts_tui.rules.errors import HeartsError

_OWN_FILES = "games.*", "settings.*", "ssh_host_key*", "host.lock", "crash.log", "sounds", "guests"
_DRAFT = re.compile(r"(?P<of>.+)\.(?P<process>[0-9]{1,9})\.part(-journal)?")
STALE_SECONDS = 3600
"""The age at which a draft is abandoned, even if its process id is in use.

No write takes this long.
"""


class UnavailableError(HeartsError):
    """The disk cannot be read or written just now. The message is the system's reason."""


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
    """Create a folder and any missing parents, with access for their owner only."""
    if not folder.parent.is_dir():
        make_folder(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)


def make_file(path: Path) -> Path:
    """Create an empty file with access for its owner only, unless it exists already."""
    make_folder(path.parent)
    if not path.exists():  # even to open and close it would drop this process's locks on it
        path.touch(mode=0o600)
    return path


def make_private(folder: Path) -> None:
    """Make the game's files in a folder private, and the folder too unless it holds other files."""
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
    """Hold a lock on a file. SQLite's lock works on every system, and ends with the process."""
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


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Lock a data folder for one server. Deleting a file in it does not release the lock."""
    if sys.platform == "win32":  # Windows does not delete a file that is open
        with locked(folder / "host.lock", wait=0):
            yield
    else:
        import fcntl

        with ExitStack() as stack:
            try:
                make_folder(folder)
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                is_held = isinstance(error, BlockingIOError)
                raise (LockedError if is_held else UnavailableError)(error.strerror) from error
            yield


def remove_abandoned_drafts(folder: Path, names: Sequence[str] = _OWN_FILES) -> None:
    """Delete the drafts that killed processes left behind, for files that match these patterns."""
    for path in folder.glob("*.part*"):
        draft = _DRAFT.fullmatch(path.name)
        if draft and any(fnmatch(draft["of"], name) for name in names):
            with suppress(OSError):
                is_stale = path.stat().st_mtime < time.time() - STALE_SECONDS
                if is_stale or _has_ended(int(draft["process"])):
                    path.unlink()


def _has_ended(process: int) -> bool:
    try:
        if sys.platform != "win32":  # on Windows, os.kill would end the process
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def empty_drive_cache(path: Path) -> None:
    """Flush the drive's own cache on macOS, where an ordinary flush may not outlast a power cut."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError), ExitStack() as stack:  # a network drive has no such flush
            stack.callback(os.close, descriptor := os.open(path, os.O_RDONLY))
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def draft_of(path: Path) -> Path:
    """Create an empty temporary file beside `path`, to be filled and then renamed to it."""
    make_folder(path.parent)
    remove_abandoned_drafts(path.parent, [escape(path.name)])
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    draft.unlink(missing_ok=True)
    return make_file(draft)


def write_whole(path: Path, data: bytes) -> None:
    """Write a file atomically: if the process dies, the file is either unchanged or complete."""
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        empty_drive_cache(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def spare_name(path: Path, label: str) -> Path:
    """Return an unused path beside `path`, with the label, the date and a number in its name."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d')}"
    names = (path.with_name(f"{stem}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())
