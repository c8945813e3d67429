"""The player's names and options, in a JSON file that a person may edit."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from hearts_tui.formats.names import DEFAULT_NAMES, Names, clean_name
from hearts_tui.formats.reading import MAX_BYTES, read_object
from hearts_tui.formats.typed import read_lineup
from hearts_tui.players.levels import DEFAULT_LEVEL
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.switches import one_of, true_or_false
from hearts_tui.storage.files import (
    NewerDataError,
    UnavailableError,
    keep_copy,
    spare_name,
    write_whole,
)

FORMAT = 1
SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("lcd", "backlit", "four-colour", "mono", "clear")
MOST_SAVED_RULES = 50
_CHOICES = {"speed": SPEEDS, "theme": THEMES}


@dataclass(frozen=True, slots=True)
class Settings:
    """`rules` and `level` are for the next game; a game keeps those it began with."""

    names: Names = DEFAULT_NAMES[:4]
    rules: Rules = PRESETS["standard"]
    level: str = DEFAULT_LEVEL
    speed: str = "normal"
    theme: str = "lcd"
    grey_cards: bool = True
    motion: bool = True
    keep_small: bool = False
    show_out: bool = False
    show_voids: bool = False
    warn_moon: bool = False
    hints: bool = True
    undo: bool = True
    play_forced: bool = False
    finish_early: bool = False
    analyse: bool = True
    sound_card: bool = True
    sound_queen: bool = True
    sound_moon: bool = True
    sound_game_over: bool = True
    saved_rules: Mapping[str, Rules] = field(default_factory=dict)

    @property
    def named_rules(self) -> dict[str, Rules]:
        """The presets, then the player's own."""
        return {**PRESETS, **self.saved_rules}

    def rules_named(self, name: str) -> Rules:
        for known, rules in self.named_rules.items():
            if _is_same(known, name):
                return rules
        known = ", ".join(self.named_rules)
        raise HeartsError(f"no rules are called {quoted(name)}; there are {known}")

    def saving_rules(self, name: str, rules: Rules | None) -> dict[str, Rules]:
        """`saved_rules` with these under the name, or with `None` without the name."""
        name = clean_name(name)
        if name.lower() in PRESETS:
            raise HeartsError(f"{name} is the name of a preset; choose another")
        others = {n: saved for n, saved in self.saved_rules.items() if not _is_same(n, name)}
        if rules is None:
            return others
        if len(others) >= MOST_SAVED_RULES:
            raise HeartsError(f"there is room for {MOST_SAVED_RULES} sets of rules; forget one")
        return others | {name: rules}


KEYS = tuple(setting.name for setting in fields(Settings))


def _is_same(name: str, other: str) -> bool:
    return name.strip().casefold() == other.strip().casefold()


def checked_option(key: str, value: Any) -> Any:
    """The value of a switch or a choice, or an error that says what it takes."""
    try:
        if key == "level":
            return read_lineup(value)
        return one_of(_CHOICES[key], value) if key in _CHOICES else true_or_false(value)
    except HeartsError as error:
        raise HeartsError(f"{key} {error}") from None


def _whole_settings(data: bytes) -> dict[str, Any]:
    """Every setting that can still be picked out of a file that is not JSON."""
    whole, text = {}, data.replace(b"\0", b"").decode(errors="replace")
    for key in ("format", *KEYS):
        if found := re.search(rf'"{key}"\s*:\s*', text):
            with suppress(ValueError, RecursionError):
                value, end = json.JSONDecoder().raw_decode(text, found.end())
                if "\N{REPLACEMENT CHARACTER}" not in text[found.end() : end]:
                    whole[key] = value
    return whole


class SettingsFile:
    """`tell` is given a sentence about anything that was found wrong."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.path = folder / "settings.json"
        self._tell = tell
        self._known: dict[str, Any] = {}
        """The file as last read or written, to fall back on if it is damaged meanwhile."""
        self._was_reset: set[str] = set()
        self._unusable: dict[str, Any] = {}
        """Saved rules with a slip in them, which stay in the file to be put right."""

    def load(self, last_names: Callable[[], Names] = lambda: Settings().names) -> Settings:
        """`last_names` are used if the file is damaged and its names are beyond reading."""
        try:
            written = self._read(lambda: {"names": last_names()})
        except OSError as error:
            self._tell(f"The settings cannot be read ({error.strerror}), so the defaults apply.")
            return Settings()
        settings, self._known = Settings(), written
        for key in filter(written.__contains__, KEYS):
            try:
                settings = replace(settings, **{key: self._checked(key, written[key])})
            except HeartsError as error:
                self._reset(key, error)
        if self._was_reset:
            with suppress(UnavailableError):
                self.save({key: getattr(settings, key) for key in self._was_reset})
        return settings

    def save(self, changes: Mapping[str, Any]) -> None:
        """Write only these keys, so that another terminal's changes stand."""
        if "saved_rules" in changes:
            changes = {**changes, "saved_rules": {**self._unusable, **changes["saved_rules"]}}
        try:
            self._write(self._read(self._known.copy) | dict(changes))
        except OSError as error:
            raise UnavailableError(error.strerror) from error

    def _write(self, written: Mapping[str, Any]) -> None:
        lines = [
            f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False, default=Rules.to_dict)}"
            for key, value in ({"format": FORMAT} | dict(written)).items()
        ]
        text = "{\n" + ",\n".join(lines) + "\n}\n"
        write_whole(self.path, text.encode(errors="backslashreplace"))
        self._known = json.loads(text)

    def _read(self, fallback: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        try:
            written = read_object(data)
        except HeartsError as error:
            return self._recover(data, error, fallback())
        return self._unless_newer(written)

    def _unless_newer(self, written: dict[str, Any]) -> dict[str, Any]:
        if isinstance(version := written.get("format"), int) and version > FORMAT:
            raise NewerDataError(self.path, version, FORMAT)
        return written

    def _recover(self, data: bytes, error: HeartsError, known: dict[str, Any]) -> dict[str, Any]:
        written, kept = known | self._unless_newer(_whole_settings(data)), ""
        with suppress(OSError):
            if len(data) > MAX_BYTES:
                copy = self.path.rename(spare_name(self.path, "damaged"))
            else:
                copy = keep_copy(self.path, data, "damaged")
            kept = f" The file is kept as {copy.name}."
            self._write(written)
        self._tell(f"The settings were damaged ({error}); what could be read is in use.{kept}")
        return written

    def _reset(self, key: str, error: HeartsError, part: str = "") -> None:
        self._was_reset.add(key)
        self._tell(f"The setting {key}{part and f' ({part})'} is back at its default: {error}.")

    def _checked(self, key: str, value: Any) -> Any:
        if key == "names":
            if not isinstance(value, list | tuple) or not 3 <= len(value) <= len(DEFAULT_NAMES):
                raise HeartsError("it must be a list of three to five names")
            return tuple(map(self._name, value, DEFAULT_NAMES))
        if key == "rules":
            return self._rules({"preset": value} if isinstance(value, str) else value)
        if key == "saved_rules":
            return self._saved_rules(value)
        return checked_option(key, value)

    def _name(self, name: object, default: str) -> str:
        try:
            if not isinstance(name, str):
                raise HeartsError(f"{quoted(name)} is not text")
            return clean_name(name)
        except HeartsError as error:
            self._reset("names", error, default)
            return default

    def _saved_rules(self, written: object) -> Mapping[str, Rules]:
        if not isinstance(written, dict):
            raise HeartsError('it must be like {"Ours": {"preset": "standard", "sun": true}}')
        settings = Settings()
        for name, switches in list(written.items())[: 2 * MOST_SAVED_RULES]:
            try:
                switches = {"preset": switches} if isinstance(switches, str) else switches
                if not isinstance(switches, dict):
                    raise HeartsError('they must be like {"preset": "standard"}')
                rules = _playable(Rules.from_dict(switches))
                settings = Settings(saved_rules=settings.saving_rules(name, rules))
            except HeartsError as error:
                self._unusable[name] = switches
                self._tell(f"The saved rules {quoted(name)} cannot be used: {error}.")
        return settings.saved_rules

    def _rules(self, written: object) -> Rules:
        if not isinstance(written, dict):
            raise HeartsError('it must be like {"preset": "standard"}')
        with suppress(HeartsError):
            return _playable(Rules.from_dict(written))
        rules, first = Rules(), {"preset": 0, "seats": 1, "max_hands": 2}  # others depend on these
        for name in sorted(written, key=lambda name: first.get(name, 3))[:30]:
            try:
                value = written[name]
                rules = _playable(Rules(value) if name == "preset" else rules.switched(name, value))
            except HeartsError as error:
                self._reset("rules", error, quoted(name))
        return rules


def _playable(rules: Rules) -> Rules:
    rules.check_ending()
    return rules
