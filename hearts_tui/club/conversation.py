"""One person's part in the club's talk: what they say and hear, and whom they have muted."""

from collections.abc import Callable

from hearts_tui.club.club import Club
from hearts_tui.club.talk import Remark, Talk, why_too_long
from hearts_tui.formats.names import printable
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.club import QUICK_REMARKS


class Conversation:
    """`check_inside` raises a `HeartsError` once the person's visit is over."""

    def __init__(self, club: Club, person: str, check_inside: Callable[[], object]) -> None:
        self._club, self._person, self._check_inside = club, person, check_inside

    @property
    def talk(self) -> Talk:
        """The talk of the person's table, or else of the room."""
        return (self._club.table_at(self._person) or self._club).talk

    @property
    def _muted(self) -> frozenset[str]:
        return self._club.attendance.place(self._person).muted

    def after(self, number: int, talk: Talk | None = None) -> list[Remark]:
        """Return what the person has not heard yet, by default where they are now."""
        later = (talk or self.talk).after(number, self._person)
        return [remark for remark in later if remark.by not in self._muted]

    @property
    def remarks(self) -> list[Remark]:
        """All that has been said where the person is, except by those whom they have muted."""
        muted = self._muted
        return [remark for remark in self.talk.remarks if remark.by not in muted]

    @property
    def last_words(self) -> str:
        """The latest remark that a person made, or "" if there is none."""
        return next((str(remark) for remark in reversed(self.remarks) if remark.speaker), "")

    def say(self, text: str) -> None:
        self._check_inside()
        if why := why_too_long(text := printable(text).strip()):
            raise HeartsError(why)
        if text and (name := self._club.roster.everyone[self._person].name):
            self._club.let_speak(self._person)
            self.talk.add(QUICK_REMARKS.get(text, text), name, by=self._person)

    def ring(self, other: str, words: str) -> None:
        """Ring for someone, unless they have muted this person."""
        club = self._club
        if other in club.visits and self._person not in club.attendance.place(other).muted:
            club.visits[other].call(words)

    def mute(self, other: str, is_muted: bool) -> None:
        self._check_inside()
        if other == self._person:
            raise HeartsError("you cannot mute yourself")
        muted = self._muted | {other} if is_muted else self._muted - {other}
        self._club.attendance.move(self._person, muted=muted)
