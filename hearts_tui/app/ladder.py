"""The ladder of six tables, and a person's record against each of the cast."""

from typing import NamedTuple

from hearts_tui.app.profile import Profile
from hearts_tui.players.cast import CAST, LADDER
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.ladder import attempts
from hearts_tui.storage.schema import cast_player
from hearts_tui.storage.statistics import HeadToHead, head_to_head
from hearts_tui.table.contest import GameKind
from hearts_tui.table.ladder import rung_of
from hearts_tui.table.seat import Seat
from hearts_tui.text import cast as words


class LadderTable(NamedTuple):
    number: int
    name: str
    characters: tuple[str, ...]
    is_open: bool
    state: str


def records(profile: Profile) -> dict[str, HeadToHead]:
    """Return the person's record against each of the cast. This blocks on the disk."""
    against = {}
    for name in CAST:  # a character has far fewer results to search than the person
        theirs = head_to_head(profile.games.database, cast_player(name))
        behind, ahead, level = theirs.get(profile.person, (0, 0, 0))
        against[name] = HeadToHead(ahead, behind, level)
    return against


class Ladder:
    """A person's progress on the ladder. Creating it blocks on the disk."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self.records = profile, records(profile)
        tried = attempts(profile.games.database, profile.person)
        unfinished = profile.games.recent(profile.person, 0, 50, over=False, kinds=[GameKind.ALONE])
        self._unfinished = {
            rung_of(Rules.from_dict(game.rules), game.participants): game.id
            for game in reversed(unfinished)
        }
        self.tables = []
        for number, (rung, own) in enumerate(zip(LADDER, tried, strict=True), 1):
            is_open = all(earlier.wins for earlier in tried[: number - 1])
            state = words.table_state(own, is_open=is_open, is_begun=number in self._unfinished)
            self.tables.append(LadderTable(number, rung.name, rung.characters, is_open, state))

    @property
    def highest_open(self) -> LadderTable:
        return [table for table in self.tables if table.is_open][-1]

    def sit(self, table: LadderTable) -> tuple[Seat, bool]:
        """Resume or start a game at the table. Return the seat, and whether it was resumed."""
        if not table.is_open:
            raise HeartsError(f"finish first at table {self.highest_open.number} to go higher")
        solo, game_id = self._profile.solo, self._unfinished.get(table.number)
        if game_id and (seat := solo.resume(game_id)):
            return seat, True
        return solo.new_game(None, Rules(), Lineup(table.characters)), False
