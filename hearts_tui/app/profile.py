"""One person, with the parts that are theirs. Every front end is given one."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from hearts_tui.app.preferences import Preferences
from hearts_tui.app.saving import Saver
from hearts_tui.app.solo import Solo
from hearts_tui.app.thinking import Thinker, ThreadThinker
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.progress import Progress
from hearts_tui.storage.settings import Settings
from hearts_tui.storage.settings_store import SettingsFile
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import OWNER, Occasion

if TYPE_CHECKING:
    from hearts_tui.coach.analysis import Grade
    from hearts_tui.storage.statistics import Statistics

_Value = TypeVar("_Value")


class Profile:
    """Front ends show and clear `notices`."""

    def __init__(
        self,
        person: str,
        preferences: Preferences,
        saver: Saver,
        thinker: Thinker,
        notices: list[str],
    ) -> None:
        self.person, self.preferences, self.notices = person, preferences, notices
        self.saver, self.games, self.thinker = saver, saver.games, thinker
        self.solo = Solo(person, preferences, saver)
        self.daily = Solo(person, preferences, saver, Occasion.DAILY)
        """Its own table, so that a daily deal leaves the game in play alone."""
        self.recent_grades: dict[object, Grade] = {}
        """The coach's latest, so that nothing is worked out twice."""
        self.rules_are_for = "from the next game"
        """Says when the rules and the level in their settings are used. Empty if they never are."""

    @property
    def is_guest(self) -> bool:
        """Whether they are at the far end of a connection to someone else's machine."""
        return self.person != OWNER

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def change(self, **changes: Any) -> None:
        """Change settings and remember them."""
        names = self.settings.names
        self.preferences.change(**changes)
        if self.settings.names != names:
            self.solo.rename()
            self.daily.rename()

    def check_chooses_rules(self) -> None:
        if not self.rules_are_for:
            raise HeartsError("the host chooses the rules and the level at this table")

    def shelf(self, name: str, kind: type[_Value]) -> Shelf[_Value]:
        """One of their own."""
        return Shelf(self.games.database, name, kind, self.person)

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.games.database, self.person)

    def statistics(self) -> "Statistics":
        from hearts_tui.storage.statistics import Statistics
        from hearts_tui.text.house_rules import rules_in_words

        named = self.settings.named_rules
        return Statistics.read(self.games.database, self.person, named, rules_in_words)


class HomeProfile(Profile):
    """That of the person whose data folder it is."""

    def __init__(self, folder: Path, for_this_run: Mapping[str, Any] | None = None) -> None:
        notices, file = list[str](), SettingsFile(folder)
        saver = Saver(GameStore(folder, notices.append), notices.append)
        preferences = Preferences(file, saver, file.load(notices.append), for_this_run or {})
        super().__init__(OWNER, preferences, saver, ThreadThinker(), notices)
