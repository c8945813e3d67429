"""Storage for settings: a JSON file that the owner may edit, or a shelf for a member.

An invalid setting is never guessed at or overwritten. It is reported, and left to be mended.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hearts_tui.formats.names import DEFAULT_NAMES, Names, clean_name
from hearts_tui.formats.reading import MAX_BYTES, read_object
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.files import NewerDataError, UnavailableError, locked, write_whole
from hearts_tui.storage.settings import (
    KEYS,
    MOST_SAVED_RULES,
    Settings,
    checked_option,
    name_for_rules,
)
from hearts_tui.storage.shelves import Shelf

FORMAT = 1
Written = dict[str, Any]
Tell = Callable[[str], object]


class SettingsStore(ABC):
    """A place where settings are kept.

    Each change reads what is stored first, so that another terminal's changes are not lost.
    """

    @abstractmethod
    def _read(self) -> Written: ...
    @abstractmethod
    def _update(self, change: Callable[[Written], Written]) -> None: ...

    def load(self, tell: Tell) -> Settings:
        """Read the settings, and call `tell` with a sentence about anything that is wrong."""
        try:
            written = self._read()
        except UnavailableError as error:
            tell(f"The settings cannot be read, so the defaults apply: {error}.")
            return Settings()
        if unknown := [quoted(key) for key in written if key not in ("format", *KEYS)]:
            tell(f"These are not settings, and do nothing: {', '.join(unknown[:10])}.")
        values = {}
        for key in KEYS:
            with _noting(tell, f"The setting {key} is at its default for now"):
                if key in written:
                    values[key] = _checked(key, written[key], tell)
        return Settings(**values)

    def save(self, changes: Mapping[str, Any]) -> None:
        written = json.loads(json.dumps(changes, default=_as_written))
        self._update(lambda stored: written)

    def save_rules(self, name: str, rules: Rules | None) -> None:
        """Store rules under a name, or forget that name if `rules` is `None`."""

        def change(stored: Written) -> Written:
            if not isinstance(saved := stored.get("saved_rules", {}), dict):
                raise UnavailableError("saved_rules in the settings needs mending first")
            others = {other: kept for other, kept in saved.items() if other.strip() != name}
            return {"saved_rules": others | ({name: rules.to_dict()} if rules else {})}

        self._update(change)


class SettingsFile(SettingsStore):
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"

    def _read(self) -> Written:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            written = read_object(data) if data.strip() else {}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            raise UnavailableError(error.strerror) from error
        except HeartsError as error:
            raise UnavailableError(
                f"{self.path} is left as it is, to be mended ({error})"
            ) from None
        if isinstance(version := written.get("format"), int) and version > FORMAT:
            raise NewerDataError(self.path, version, FORMAT)
        return written

    def _update(self, change: Callable[[Written], Written]) -> None:
        with locked(self.path.with_name("games.lock")):
            stored = self._read()
            whole = {"format": FORMAT} | stored | change(stored)
            lines = (
                f"  {json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in whole.items()
            )
            text = "{\n" + ",\n".join(lines) + "\n}\n"
            try:
                write_whole(self.path, text.encode(errors="backslashreplace"))
            except OSError as error:
                raise UnavailableError(error.strerror) from error


class SettingsShelf(SettingsStore):
    def __init__(self, database: Database, person: str) -> None:
        self._shelf = Shelf(database, "settings", object, person)

    def _read(self) -> Written:
        return self._shelf.latest()

    def _update(self, change: Callable[[Written], Written]) -> None:
        self._shelf.update(change)


def _as_written(value: Rules | Lineup) -> object:
    return value.to_dict() if isinstance(value, Rules) else str(value)


@contextmanager
def _noting(tell: Tell, what: str) -> Iterator[None]:
    try:
        yield
    except HeartsError as error:
        tell(f"{what}: {error}.")


def _checked(key: str, value: Any, tell: Tell) -> Any:
    match key:
        case "names":
            return _names(value, tell)
        case "rules":
            return _rules(value)
        case "saved_rules":
            return _saved_rules(value, tell)
    return checked_option(key, value)


def _names(written: object, tell: Tell) -> Names:
    if not isinstance(written, list) or not 3 <= len(written) <= len(DEFAULT_NAMES):
        raise HeartsError("it must be a list of three to five names")
    names = list(DEFAULT_NAMES[: len(written)])
    for seat, name in enumerate(written):
        with _noting(tell, f"Name {seat + 1} in the setting names is {names[seat]} for now"):
            if not isinstance(name, str):
                raise HeartsError(f"{quoted(name)} is not text")
            names[seat] = clean_name(name)
    return tuple(names)


def _rules(written: object) -> Rules:
    switches = {"preset": written} if isinstance(written, str) else written
    if not isinstance(switches, dict):
        raise HeartsError('rules must be like {"preset": "standard"}')
    rules = Rules.from_dict(switches)
    rules.check_ending()
    return rules


def _saved_rules(written: object, tell: Tell) -> dict[str, Rules]:
    if not isinstance(written, dict):
        raise HeartsError('it must be like {"Ours": {"preset": "standard", "sun": true}}')
    if len(written) > 2 * MOST_SAVED_RULES:
        tell(f"Only the first {2 * MOST_SAVED_RULES} sets of saved rules are in use.")
    saved = {}
    for name, switches in list(written.items())[: 2 * MOST_SAVED_RULES]:
        with _noting(tell, f"The saved rules {quoted(name)} cannot be used"):
            saved[name_for_rules(name)] = _rules(switches)
    return saved
