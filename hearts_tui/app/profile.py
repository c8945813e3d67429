"""The profile, which holds one person's settings, games and progress for a front end."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, TypeVar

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
from hearts_tui.table.contest import OWNER, GameKind

if TYPE_CHECKING:
    from hearts_tui.coach.analysis import Choice
    from hearts_tui.storage.statistics import Statistics

_Value = TypeVar("_Value")


class Profile:
    """One person's settings, games and progress. No part is replaced once it is built.

    Front ends show and clear `notices`. `rules_are_for` says when the rules and the level in the
    settings are used, and is empty if they never are. A host's profile at their own table shares
    the solo games of the profile `at_home`.
    """

    def __init__(
        self,
        person: str,
        preferences: Preferences,
        saver: Saver,
        thinker: Thinker,
        notices: list[str],
        rules_are_for: str = "from the next game",
        at_home: "Profile | None" = None,
    ) -> None:
        self.person: Final = person
        self.preferences: Final = preferences
        self.saver: Final = saver
        self.games: Final = saver.games
        self.thinker: Final = thinker
        self.notices: Final = notices
        self.rules_are_for: Final = rules_are_for
        self.solo: Final[Solo] = at_home.solo if at_home else Solo(person, preferences, saver)
        self.daily: Final = Solo(person, preferences, saver, GameKind.DAILY)
        """The daily deal's own table, which leaves the solo game in play alone."""
        self.judgements: Final[dict[object, tuple[Choice, ...]]] = {}
        """A cache of the coach's latest judgements, so that nothing is worked out twice."""
        self.is_newcomer = False
        """Whether the person is a guest with no finished game, nor a guided hand in this stay."""

    @property
    def is_guest(self) -> bool:
        """Whether the person is connected to someone else's machine."""
        return self.person != OWNER

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def thinks_unasked(self) -> bool:
        """Whether the coach and the opponents may work without being asked."""
        return self.settings.analyse and "HEARTS_NO_ANALYSIS" not in os.environ

    def change(self, **changes: Any) -> None:
        """Change settings and remember them."""
        names = self.settings.names
        self.preferences.change(**changes)
        if self.settings.names != names:
            self.solo.rename()
            self.daily.rename()

    @property
    def when_rules_apply(self) -> str:
        """A sentence for someone who has changed the rules in their settings."""
        if self.is_guest:
            return "A new table has the club's rules. Save yours by name to choose them there."
        return f"This applies {self.rules_are_for}."

    def check_chooses_rules(self) -> None:
        if not self.rules_are_for:
            raise HeartsError("the host chooses the rules and the level at this table")

    def shelf(self, name: str, kind: type[_Value]) -> Shelf[_Value]:
        """Return this person's own shelf of that name."""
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
    """The profile of the person who owns the data folder."""

    def __init__(self, folder: Path, for_this_run: Mapping[str, Any] | None = None) -> None:
        notices, file = list[str](), SettingsFile(folder)
        saver = Saver(GameStore(folder, notices.append), notices.append)
        preferences = Preferences(file, saver, file.load(notices.append), for_this_run or {})
        super().__init__(OWNER, preferences, saver, ThreadThinker(), notices)
