"""Where the data lives, and how a file is replaced or set aside without loss."""

import os
import time
from itertools import count
from pathlib import Path

from hearts_tui.rules.errors import HeartsError


class UnavailableError(HeartsError):
    """The disk will not read or write just now. The message is the system's reason."""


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


def draft_of(path: Path) -> Path:
    """A place to build a file before it takes its name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    draft.unlink(missing_ok=True)
    return draft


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
