"""The club's notice board: its own rules, and the notice that is pinned in its room."""

from typing import Any

from msgspec import Struct, structs

from hearts_tui.formats.names import clean_text
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.shelves import Shelf

LONGEST_NOTICE = 200
_KEY = "board"


class _Posted(Struct, frozen=True):
    rules: dict[str, Any] = {}
    notice: str = ""


class Board:
    """The board as it was last read. Every method blocks on the disk."""

    def __init__(self, database: Database) -> None:
        self._shelf = Shelf(database, _KEY, _Posted)
        self._adopt(None)

    def _adopt(self, posted: _Posted | None) -> None:
        posted = posted or _Posted()
        self.rules, self.notice = Rules.from_dict(posted.rules), posted.notice

    def refresh(self) -> None:
        self._adopt(self._shelf.get(_KEY))

    def _change(self, **changes: object) -> None:
        changed = self._shelf.update(
            lambda stored: {_KEY: structs.replace(stored.get(_KEY, _Posted()), **changes)}
        )
        self._adopt(changed[_KEY])

    def set_rules(self, rules: Rules) -> None:
        rules.check_ending()
        self._change(rules=rules.to_dict())

    def pin(self, notice: str) -> None:
        """Pin a notice in place of the last. An empty one only takes that down."""
        self._change(notice=clean_text(notice, "a notice", LONGEST_NOTICE))
