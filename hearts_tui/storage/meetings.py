"""The query for a person's last finished game with each of the cast."""

from collections.abc import Collection
from contextlib import suppress
from enum import Enum, auto
from sqlite3 import Connection
from typing import NamedTuple

from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import Summary, unseal
from hearts_tui.storage.files import NewerDataError, UnavailableError
from hearts_tui.storage.schema import HAS_PERSON, cast_player
from hearts_tui.table.contest import seat_of

# A person has no result for deals that they played again, so this goes by the character's results.
_TOGETHER = (
    "SELECT finished, seat, entry FROM results INDEXED BY results_by_time"
    " CROSS JOIN games ON games.id = game"
    f" WHERE player = :character AND game != :game AND {HAS_PERSON} ORDER BY finished DESC"
)
_GAMES_UNTIL = "SELECT count(*) FROM results WHERE player = ? AND finished <= ?"


class Outcome(Enum):
    """Where a person finished against one character."""

    NOT_MET = auto()
    AHEAD = auto()
    BEHIND = auto()
    LEVEL = auto()
    PARTNERS = auto()
    UNKNOWN = auto()


class Meeting(NamedTuple):
    """How a person's last game with a character ended, and how many they had finished by then."""

    outcome: Outcome
    games: int = 0


def last_meetings(
    database: Database, person: str | None, characters: Collection[str], game_id: str
) -> dict[str, Meeting]:
    """Return the person's last game with each character, apart from the game with this id.

    The outcomes are unknown if there is no person, or if the games cannot be read.
    """
    if person is not None:
        with suppress(UnavailableError, NewerDataError):
            found = database.read(lambda db: {c: _last(db, person, c, game_id) for c in characters})
            return found or dict.fromkeys(characters, Meeting(Outcome.NOT_MET))
    return dict.fromkeys(characters, Meeting(Outcome.UNKNOWN))


def _last(connection: Connection, person: str, character: str, game_id: str) -> Meeting:
    asked = {"person": person, "character": cast_player(character), "game": game_id}
    for finished, theirs, sealed in connection.execute(_TOGETHER, asked):
        game = unseal(sealed, Summary)
        if (own := seat_of(game.participants, person)) is not None:  # a host may only have watched
            (games,) = connection.execute(_GAMES_UNTIL, (person, finished)).fetchone()
            return Meeting(_outcome(game, own, theirs), games)
    return Meeting(Outcome.NOT_MET)


def _outcome(game: Summary, own: int, theirs: int) -> Outcome:
    if theirs in Rules.from_dict(game.rules).side(own):
        return Outcome.PARTNERS
    if game.totals[own] == game.totals[theirs]:
        return Outcome.LEVEL
    return Outcome.AHEAD if game.totals[own] < game.totals[theirs] else Outcome.BEHIND
