"""The player's names and options, in a JSON file that a person may edit."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from hearts_tui.ai.levels import DEFAULT_LEVEL, LEVELS
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import PRESETS, Rules, preset
from hearts_tui.rules.names import DEFAULT_NAMES, Names, clean_name
from hearts_tui.rules.reading import MAX_BYTES, read_object
from hearts_tui.storage.files import NewerDataError, UnavailableError, keep_copy, write_whole

FORMAT = 1
SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("lcd", "backlit", "four-colour", "mono")
_CHOICES = {"level": LEVELS, "speed": SPEEDS, "theme": THEMES}


@dataclass(frozen=True, slots=True)
class Settings:
    """`rules` and `level` are for the next game; a game keeps those it began with."""

    names: Names = DEFAULT_NAMES
    rules: Rules = PRESETS["standard"]
    level: str = DEFAULT_LEVEL
    speed: str = "normal"
    theme: str = "lcd"
    grey_cards: bool = True
    motion: bool = True
    play_forced: bool = False
    finish_early: bool = False
    sound_card: bool = True
    sound_queen: bool = True
    sound_moon: bool = True
    sound_game_over: bool = True


KEYS = tuple(field.name for field in fields(Settings))


def checked_option(key: str, value: Any) -> Any:
    """The value of a switch or a choice, or an error that says what it takes."""
    word = value.strip().lower() if isinstance(value, str) else value
    if key in _CHOICES:
        if word not in _CHOICES[key]:
            raise HeartsError(f"{quoted(value)} is not one of {', '.join(_CHOICES[key])}")
        return word
    if word not in (True, False, "true", "false"):
        raise HeartsError(f"{quoted(value)} is not true or false")
    return word in (True, "true")


class SettingsFile:
    """`tell` is given a sentence about anything that was found wrong."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.path = folder / "settings.json"
        self._tell = tell

    def load(self, last_names: Callable[[], Names] = lambda: DEFAULT_NAMES) -> Settings:
        """`last_names` are used if the file is damaged and its names are beyond reading."""
        try:
            written = self._read(last_names)
        except OSError as error:
            self._tell(f"The settings cannot be read ({error.strerror}), so the defaults apply.")
            return Settings()
        settings = Settings()
        for key in filter(written.__contains__, KEYS):
            try:
                settings = replace(settings, **{key: self._checked(key, written[key])})
            except HeartsError as error:
                self._reset(key, error)
        return settings

    def save(self, changes: Mapping[str, Any]) -> None:
        """Write only these keys, so that another terminal's changes stand."""
        plain = {k: v.to_dict() if isinstance(v, Rules) else v for k, v in changes.items()}
        try:
            self._write(self._read(lambda: DEFAULT_NAMES) | plain)
        except OSError as error:
            raise UnavailableError(error.strerror) from error

    def _write(self, written: Mapping[str, Any]) -> None:
        lines = [
            f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
            for key, value in ({"format": FORMAT} | dict(written)).items()
        ]
        text = "{\n" + ",\n".join(lines) + "\n}\n"
        write_whole(self.path, text.encode(errors="backslashreplace"))

    def _read(self, last_names: Callable[[], Names]) -> dict[str, Any]:
        try:
            data = self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return {}
        try:
            written = read_object(data)
        except HeartsError as error:
            return self._recover(data, error, last_names())
        if isinstance(version := written.get("format"), int) and version > FORMAT:
            raise NewerDataError(self.path, version, FORMAT)
        return written

    def _recover(self, data: bytes, error: HeartsError, names: Names) -> dict[str, Any]:
        """Pick out every setting that is still whole."""
        written: dict[str, Any] = {"names": names}
        text = data[:MAX_BYTES].replace(b"\0", b"").decode(errors="replace")
        for key in KEYS:
            if found := re.search(rf'"{key}"\s*:\s*', text):
                with suppress(ValueError, RecursionError):
                    written[key] = json.JSONDecoder().raw_decode(text, found.end())[0]
        kept = ""
        with suppress(OSError):
            kept = f" The file is kept as {keep_copy(self.path, data, 'damaged').name}."
            self._write(written)
        self._tell(f"The settings were damaged ({error}); what could be read is in use.{kept}")
        return written

    def _reset(self, key: str, error: HeartsError) -> None:
        self._tell(f"The setting {key} is back at its default: {error}.")

    def _checked(self, key: str, value: Any) -> Any:
        if key == "names":
            if not isinstance(value, list | tuple) or len(value) != len(DEFAULT_NAMES):
                raise HeartsError("it must be a list of four names")
            return tuple(map(self._name, value, DEFAULT_NAMES))
        if key == "rules":
            return self._rules({"preset": value} if isinstance(value, str) else value)
        return checked_option(key, value)

    def _name(self, name: object, default: str) -> str:
        try:
            if not isinstance(name, str):
                raise HeartsError(f"{quoted(name)} is not text")
            return clean_name(name)
        except HeartsError as error:
            self._reset(f"names ({default})", error)
            return default

    def _rules(self, written: object) -> Rules:
        if not isinstance(written, dict):
            raise HeartsError('it must be like {"preset": "standard"}')
        rules = Rules()
        for name, value in sorted(written.items(), key=lambda item: item[0] != "preset")[:20]:
            try:
                rules = preset(value) if name == "preset" else rules.switched(name, value)
            except HeartsError as error:
                self._reset(f"rules ({quoted(name)})", error)
        return rules
