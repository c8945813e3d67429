"""What has been said in the room, or at one table."""

from collections import deque
from collections.abc import Callable
from itertools import count, takewhile
from typing import NamedTuple

from hearts_tui.club.limits import LONGEST_REMARK, REMARKS_KEPT
from hearts_tui.text import club as words

_numbers = count(1)


def why_too_long(text: str) -> str:
    """Return why a remark is too long, or "" if it is not."""
    letters = len(text.strip())
    limit = f"a remark has room for {LONGEST_REMARK} letters, and this has {letters:,}"
    return limit if letters > LONGEST_REMARK else ""


class Remark(NamedTuple):
    """A line of talk or, with no speaker, of news. Later ones have higher numbers."""

    number: int
    speaker: str | None
    text: str
    about: str | None = None
    """The person whose coming or going this is news of. It is not shown to them."""
    by: str | None = None
    """The person who said or caused it. It is not shown to those who have muted them."""

    def __str__(self) -> str:
        return words.remark(self.speaker, self.text)


class Talk:
    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self.remarks: deque[Remark] = deque(maxlen=REMARKS_KEPT)

    def add(self, text: str, speaker: str | None = None, *, by: str | None = None) -> None:
        self.remarks.append(Remark(next(_numbers), speaker, text, by=by))
        self._changed()

    def add_news_of(self, person: str, text: str) -> None:
        """Add news of a person's coming or going, replacing the last line if it was such news."""
        if self.remarks and self.remarks[-1].about == person:
            self.remarks.pop()
        self.remarks.append(Remark(next(_numbers), None, text, person))
        self._changed()

    def after(self, number: int, reader: str) -> list[Remark]:
        later = takewhile(lambda remark: remark.number > number, reversed(self.remarks))
        return [remark for remark in later if remark.about != reader][::-1]

    @property
    def last_number(self) -> int:
        return self.remarks[-1].number if self.remarks else 0
