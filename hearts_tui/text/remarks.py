"""A remark by one of the cast, and how it is shown.

The lines are in `voices/`, and `table_talk.py` decides when they are said. Those two are imported
only at a table that seats one of the cast.
"""

from typing import NamedTuple

from hearts_tui.formats.names import Names


class Remark(NamedTuple):
    """A line that is said once `after` tricks of a hand are complete.

    `occasion` is a field of `Voice`. `to` is the seat that is spoken to, if the line has one.
    """

    after: int
    speaker: int
    occasion: str
    line: str
    to: int | None = None

    def told(self, names: Names, reader: int | None) -> str:
        """Return the remark as it is shown. It names whoever is spoken to, unless they read it."""
        to = "" if self.to is None or self.to == reader else f" to {names[self.to]}"
        return f'{names[self.speaker]}{to}: "{self.line}"'
