"""The store that saves, loads and lists games."""

import sqlite3
import time
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import AgainstPar, DamagedError, GameEntry, Summary, unseal
from hearts_tui.storage.moves import entry_of, replay
from hearts_tui.storage.schema import HAS_PERSON, ORDER_STEP, put
from hearts_tui.table.contest import OWNER, Contest, GameKind

_LISTED = frozenset(GameKind) - {GameKind.REMOVED}


class BehindError(HeartsError):
    """Another terminal has played on in this game."""


class GameStore:
    """The games in a data folder. Any method may raise `UnavailableError` or `NewerDataError`."""

    def __init__(
        self, folder: Path, tell: Callable[[str], object], *, stays_open: bool = False
    ) -> None:
        self.database = Database(folder, tell, stays_open=stays_open)

    @staticmethod
    def now() -> float:
        return time.time()

    def save(self, contest: Contest, dated: float | None = None) -> Contest:
        """Store a game, or raise `BehindError` if another terminal has played on in it.

        `dated` is the time of the last move, which may have had to wait for the disk.
        """
        when = self.now() if dated is None else dated

        def work(connection: sqlite3.Connection) -> GameEntry:
            if stored := _find(connection, contest.id):
                entry = _after(stored, contest, _next_in_order(connection), when)
            else:
                if contest.revision:
                    _check_indexes(connection)
                first = replace(contest, revision=contest.revision + 1)
                entry = entry_of(first, _next_in_order(connection), dated=when)
            put(connection, entry)
            return entry

        entry = self.database.write(work)
        return replace(contest, revision=entry.revision, participants=entry.participants)

    def load(self, game_id: str) -> Contest | None:
        entry = self.database.read(lambda connection: _find(connection, game_id))
        return replay(entry) if entry else None

    def revision(self, game_id: str) -> int:
        entry = self.database.read(lambda connection: _find(connection, game_id))
        return entry.revision if entry else 0

    def recent(
        self,
        person: str,
        start: int = 0,
        count: int = 1,
        *,
        over: bool | None = None,
        kinds: Collection[GameKind] = _LISTED,
    ) -> list[Summary]:
        """Return `count` of a person's games from position `start`, the most recent first."""
        return self._summaries(HAS_PERSON, person, start, count, over, kinds)

    def club_results(self, start: int, count: int) -> list[Summary]:
        """Return a club's finished games at its tables, as `recent` does a person's."""
        return self._summaries(f"NOT {HAS_PERSON}", OWNER, start, count, True, [GameKind.FRIENDS])

    def _summaries(
        self, condition: str, person: str, start: int, count: int, over: bool | None,
        kinds: Collection[GameKind],
    ) -> list[Summary]:  # fmt: skip
        listed = ", ".join(f"'{kind}'" for kind in kinds)
        halves = (
            f"SELECT * FROM (SELECT touched, rowid FROM games WHERE over = {is_over} AND"
            f" occasion IN ({listed}) AND {condition} ORDER BY touched DESC LIMIT :reach)"
            for is_over in ((0, 1) if over is None else (int(over),))
        )
        query = f"{' UNION ALL '.join(halves)} ORDER BY touched DESC"

        def work(connection: sqlite3.Connection) -> list[Summary]:
            _check_indexes(connection)
            rows = connection.execute(query, {"person": person, "reach": start + count}).fetchall()
            entry = "SELECT (SELECT entry FROM games WHERE rowid = ?)"
            found = (
                connection.execute(entry, [row]).fetchone()[0] for _, row in rows[start:][:count]
            )
            return [unseal(sealed, Summary) for sealed in found]

        return self.database.read(work) or []

    def latest(
        self,
        person: str,
        *,
        over: bool | None = None,
        kinds: Collection[GameKind] = _LISTED,
    ) -> Contest | None:
        games = self.recent(person, over=over, kinds=kinds)
        return self.load(games[0].id) if games else None

    def finished_on(self, seed: int) -> list[GameEntry]:
        """Return everyone's finished daily deals with this seed, in the order they finished."""
        query = (
            "SELECT entry FROM games WHERE seed = ? AND +over AND occasion = ? ORDER BY +touched"
        )
        asked = str(seed), GameKind.DAILY.value
        found = self.database.read(
            lambda db: [
                unseal(sealed, GameEntry) for (sealed,) in db.execute(query, asked).fetchall()
            ]
        )
        return found or []

    def remove(self, game_id: str) -> None:
        def work(connection: sqlite3.Connection) -> None:
            entry = _find(connection, game_id)
            if not entry or entry.over or entry.conditions.counts_as is not GameKind.ALONE:
                raise HeartsError("only an unfinished game that you played alone can be removed")
            removed = replace(entry.conditions, counts_as=GameKind.REMOVED)
            put(connection, structs.replace(entry, conditions=removed))

        self.database.write(work)

    def set_par(self, game_id: str, seat: int, par: AgainstPar) -> None:
        def work(connection: sqlite3.Connection) -> None:
            entry = _find(connection, game_id)
            if entry and entry.over and entry.results[seat].par != par:
                results = list(entry.results)
                results[seat] = structs.replace(results[seat], par=par)
                put(connection, structs.replace(entry, results=tuple(results)))

        self.database.write(work)


def _after(stored: GameEntry, contest: Contest, touched: float, dated: float) -> GameEntry:
    """Return the entry that replaces `stored`, or raise `BehindError` if `stored` is ahead.

    A seat that was assisted stays assisted, and a finished game keeps its time.
    """
    if stored.revision > contest.revision:
        raise BehindError("another terminal has played on in this game")
    for seat, (was, now_is) in enumerate(
        zip(stored.participants, contest.participants, strict=True)
    ):
        if was.assisted and was.person == now_is.person:
            contest = contest.with_participant(seat, assisted=True)
    is_its_own = stored.revision == contest.revision
    entry = entry_of(contest, touched, stored.moves[:-1] if is_its_own else (), dated)
    if entry.moves != stored.moves:
        return structs.replace(entry, revision=entry.revision + 1)
    if entry.over:
        return structs.replace(
            entry, touched=stored.touched, dated=stored.dated, results=stored.results
        )
    return entry


def _next_in_order(connection: sqlite3.Connection) -> float:
    """Return a `touched` time later than any stored one, even if the clock has been put back."""
    latest = "(SELECT coalesce(max(touched), 0) FROM games WHERE over = {})"
    (touched,) = connection.execute(
        f"SELECT max({latest.format(0)}, {latest.format(1)})"
    ).fetchone()
    if not isinstance(touched, float | int):
        raise DamagedError("its index is wrong")
    return max(time.time(), touched + ORDER_STEP)


def _find(connection: sqlite3.Connection, game_id: str) -> GameEntry | None:
    row = connection.execute("SELECT entry FROM games WHERE id = ?", [game_id]).fetchone()
    return unseal(row[0], GameEntry) if row else None


def _check_indexes(connection: sqlite3.Connection) -> None:
    """Raise `DamagedError` if an index does not list every game.

    Indexes have no checksums, and a bad one hides games without any error. The highest rowid is a
    quick count of the games, unless one has been deleted.
    """
    counts = connection.execute(
        "SELECT (SELECT coalesce(max(rowid), 0) FROM games),"
        " (SELECT count(*) FROM games WHERE over IN (0, 1)),"
        " (SELECT count(*) FROM games WHERE id > '')"
    ).fetchone()
    if len(set(counts)) > 1:
        (rows,) = connection.execute("SELECT count(*) FROM games NOT INDEXED").fetchone()
        if counts[1:] != (rows, rows):
            raise DamagedError("its index is wrong")
