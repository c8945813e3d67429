"""Recovery of what is intact in a damaged file of games, with an account of what is lost."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import Annotated, Any, NamedTuple

import msgspec

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.entries import MARK, GameEntry, ShelfEntry
from hearts_tui.storage.migrations import entry_in, upgrade_entries
from hearts_tui.storage.schema import REPAIRS, category_of, put, rules_from
from hearts_tui.table.contest import GameKind

Read = Callable[[str], tuple[list[tuple[Any, ...]], bool]]
"""A function that returns a query's rows up to any damage, and whether those are all the rows."""
_SEALED = re.compile(re.escape(MARK) + rb"[ -~]*\n")
_GAME_ID = re.compile(rb'\{"id":"([0-9a-f]{16})","version"')
_OUTCOME = r'"[a-z0-9]+":(0\.[05]|1\.0)'
_OUTCOMES = rf"^\{{{_OUTCOME}(,{_OUTCOME})*\}}$"
_DAILY = r'^\["[0-9]{4}-[0-9]{2}-[0-9]{2}", \[(0|[1-9][0-9]?)(, (0|[1-9][0-9]?)){3}\]\]$'
_IN_WORDS = {
    "attempts": "answers to daily puzzles",
    "puzzles": "answers to puzzles",
    "board": "the club's rules and notice",
    "counting": "answers in counting practice",
    "daily": "the secret of the daily deals",
    "hands played": "hands in the measure of skill",
}


class _Result(NamedTuple):
    """A row of the results table. It has no checksum, so it is trusted only in this shape."""

    player: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9/]+$")]
    category: int
    finished: float
    game: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}$")]
    seat: Annotated[int, msgspec.Meta(ge=0, le=4)]
    place: Annotated[int, msgspec.Meta(ge=1, le=5)]
    points: int
    hands: Annotated[int, msgspec.Meta(ge=1)]
    queens: int
    moons_shot: int
    moons_allowed: int
    assisted: int
    over_par: float
    hands_with_par: int | None
    rating: float | None
    doubt: float | None
    dated: float | None = None
    outcomes: Annotated[str, msgspec.Meta(pattern=_OUTCOMES)] | None = None
    daily: Annotated[str, msgspec.Meta(pattern=_DAILY)] | None = None


class Salvage:
    """Everything that can be recovered from a damaged file.

    Entries are found by their mark in the raw bytes, and also read as rows, since one may span
    pages. The indexes are on other pages than the entries, so they show what is missing.
    """

    def __init__(self, data: bytes, read: Read) -> None:
        self._read, self._unsure = read, set[str]()
        (games, has_games), (shelved, has_shelves) = map(self._entries, ("games", "shelves"))
        loose = sorted(filter(None, map(entry_in, _SEALED.findall(data))), key=lambda e: e.touched)
        entries = [*loose, *self._entries("analyses")[0], *games, *shelved]
        versions = [entry for entry in entries if isinstance(entry, GameEntry)]
        versions.sort(key=lambda game: (game.revision, game.touched, _par_count(game)))
        self._games = {game.id: game for game in versions}
        self._shelved = {(e.shelf, e.key): e for e in entries if isinstance(e, ShelfEntry)}
        self._results = list(self._results_without_a_game())
        self._lost_games, self._lost_shelved = set[str](), set[tuple[str, str]]()
        if not has_games:
            known = {str(game_id) for (game_id,) in self._keys("games", "id")}
            known |= {game_id.decode() for game_id in _GAME_ID.findall(data)}
            self._lost_games = known - self._games.keys()
        if not has_shelves:
            keys = {(str(shelf), str(key)) for shelf, key in self._keys("shelves", "shelf", "key")}
            self._lost_shelved = keys - self._shelved.keys()
        self._lost_members = self._members_without_an_entry()
        self.is_whole = has_games and has_shelves

    def _rows(self, table: str, columns: str, *order: str) -> tuple[list[tuple[Any, ...]], bool]:
        """Return a table's rows and whether they are complete. Read a broken one from both ends."""
        rows = []
        for way in ("ASC", "DESC"):
            by = ", ".join(f"{column} {way}" for column in order)
            more, is_whole = self._read(f"SELECT {columns} FROM {table} ORDER BY {by}")
            rows += more
            if is_whole:
                break
        return rows, is_whole

    def _entries(self, table: str) -> tuple[list[GameEntry | ShelfEntry], bool]:
        rows, is_whole = self._rows(table, "*", "rowid")
        entries = [entry for row in rows for entry in map(entry_in, row) if entry]
        return entries, is_whole and len(entries) == len(rows)

    def _keys(self, table: str, *columns: str) -> list[tuple[Any, ...]]:
        rows, is_whole = self._rows(table, ", ".join(columns), *columns)
        if not is_whole:
            self._unsure.add(table)
        return rows

    def _results_without_a_game(self) -> Iterator[tuple[_Result, tuple[str, str, str]]]:
        """Yield the results whose games are lost, which keep standings and statistics right."""
        categories = {row[0]: row[1:] for row in self._rows("categories", "*", "id")[0]}
        for row in self._rows("results", "*", "player", "category", "finished")[0]:
            with suppress(HeartsError, LookupError, TypeError, ValueError, msgspec.ValidationError):
                result = msgspec.convert(row, _Result)
                if not ((game := self._games.get(result.game)) and game.over):
                    kind, level, rules = categories[result.category]
                    if result.place <= rules_from(rules).seats:
                        yield result, (GameKind(kind).value, str(level), rules)

    def _members_without_an_entry(self) -> dict[str, str]:
        """Return the names, by id, of members who appear in the club's games but have no entry."""
        return {
            seat.person: seat.name
            for game in sorted(self._games.values(), key=lambda game: game.touched)
            if game.conditions.with_friends and not game.conditions.is_hosted
            for seat in game.participants
            if seat.person and ("members", seat.person) not in self._shelved
        }

    @property
    def account(self) -> str:
        """A few sentences that say what was recovered and what was lost."""
        sentences = [f"Games recovered: {len(self._games)}."]
        if self._lost_games:
            sentences.append(f"Games lost beyond reading: {len(self._lost_games)}.")
        if counted := self._lost_games & {result.game for result, _ in self._results}:
            sentences.append(f"Those whose results are kept and still count: {len(counted)}.")
        if kinds := Counter(shelf.rpartition("/")[2] for shelf, _ in sorted(self._lost_shelved)):
            listed = ", ".join(f"{_IN_WORDS.get(kind, kind)} ({n})" for kind, n in kinds.items())
            sentences.append(f"Other things lost: {listed}.")
        if names := ", ".join(sorted(self._lost_members.values())):
            sentences.append(f"Invite these again, and they have their records back: {names}.")
        if self._unsure:
            sentences.append("Whether anything else is missing cannot be told.")
        elif self.is_whole:
            sentences.append("Nothing was lost.")
        return " ".join(sentences)

    def put_into(self, connection: Connection, name: str, words: str) -> None:
        """Fill a new database. If anything may be lost, store `words` in it under `name`."""
        for result, facts in self._results:
            row = result._replace(category=category_of(connection, facts))
            connection.execute(f"REPLACE INTO results VALUES ({', '.join('?' * len(row))})", row)
        for game in sorted(self._games.values(), key=lambda game: (game.created, game.id)):
            put(connection, game)
        for entry in self._shelved.values():
            put(connection, entry)
        for person, member in self._lost_members.items():
            removed = {"id": person, "name": member, "is_removed": True}
            put(connection, ShelfEntry("members", person, 1, time.time(), removed))
        if not self.is_whole:
            put(connection, ShelfEntry(REPAIRS, name, 1, time.time(), words))
        upgrade_entries(connection)


def _par_count(game: GameEntry) -> int:
    return sum(result.par is not None for result in game.results)
