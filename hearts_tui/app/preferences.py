"""A person's settings as they stand in this run, and changes to them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from hearts_tui.app.saving import OPTIONS, Saver
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.storage.settings import MOST_SAVED_RULES, Settings, name_for_rules
from hearts_tui.storage.settings_store import SettingsStore


class Preferences:
    def __init__(
        self,
        store: SettingsStore,
        saver: Saver,
        settings: Settings,
        for_this_run: Mapping[str, Any],
    ) -> None:
        self._store, self._saver = store, saver
        self.settings = replace(settings, **for_this_run)

    def change(self, **changes: Any) -> None:
        if changes := {k: new for k, new in changes.items() if new != getattr(self.settings, k)}:
            self.settings = replace(self.settings, **changes)
            self._saver.keep(OPTIONS, partial(self._store.save, changes))

    async def trouble(self) -> str | None:
        """Wait for the changes so far, and return why they are not saved, if they are not."""
        return await self._saver.writer.run(lambda: self._saver.trouble)

    def save_rules(self, name: str, rules: Rules) -> None:
        name, saved = name_for_rules(name), self.settings.saved_rules
        if name not in saved and len(saved) >= MOST_SAVED_RULES:
            raise HeartsError(f"there is room for {MOST_SAVED_RULES} sets of rules; forget one")
        self.settings = replace(self.settings, saved_rules={**saved, name: rules})
        self._saver.keep(OPTIONS, partial(self._store.save_rules, name, rules))

    def forget_rules(self, name: str) -> None:
        saved = dict(self.settings.saved_rules)
        if not any(known.casefold() == name.strip().casefold() for known in saved):
            raise HeartsError(f"you have saved no rules as {quoted(name)}")
        del saved[name := self.settings.known_name(name)]
        self.settings = replace(self.settings, saved_rules=saved)
        self._saver.keep(OPTIONS, partial(self._store.save_rules, name, None))
