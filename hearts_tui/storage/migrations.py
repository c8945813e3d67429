"""What earlier formats stored, and the steps that bring it up to date."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from itertools import cycle, pairwise
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import structs

from hearts_tui.players.opponents import Opponent
from hearts_tui.rules.house import Rules
from hearts_tui.storage.analyses import analysis_key
from hearts_tui.storage.entries import (
    AgainstPar,
    DamagedError,
    GameEntry,
    SeatResult,
    ShelfEntry,
    unseal,
)
from hearts_tui.storage.moves import replay
from hearts_tui.storage.schema import (
    DAILY_INDEX,
    GAMES,
    HAS_PERSON,
    ORDER_STEP,
    SHELVES,
    put,
    put_results,
)
from hearts_tui.table.contest import OWNER, Conditions, GameKind, Participant, new_id, seat_of

UNKNOWN_GUEST = "unknown"
"""Formats 1 and 2 did not say who sat in the other seats of a game with friends."""
LONGEST_DRAG = 10
"""The gap in seconds beyond which a game's time cannot have come from the previous game's."""
SHORT_GAME = 2.5
"""The coach of format 3 misjudged games whose end score was below this many moons' points."""


class _Game1(msgspec.Struct, kw_only=True):
    """A game as formats 1 and 2 stored it.

    The figures are the owner's. `seat` is the owner's seat, or -1 if they had none.
    """

    id: str
    created: float
    touched: float
    seed: str
    level: str
    edition: str
    rules: dict[str, Any]
    players: tuple[str, ...]
    seat: int = 0
    friends: bool = False
    assisted: bool
    par: float | None = None
    over: bool
    hands: int
    totals: tuple[int, ...]
    points: int | None = None
    queens: int
    moons_shot: int
    moons_allowed: int
    revision: int
    moves: tuple[str, ...]


def _upgraded(old: _Game1) -> GameEntry:
    seats = len(old.totals)
    lineup = cycle(zip(old.level.split(","), cycle(old.edition.split(",")), strict=False))
    other_person = UNKNOWN_GUEST if old.friends else None
    participants = {}
    for seat in ((old.seat + step) % seats for step in range(1, seats + 1)):
        (level, edition), is_own = next(lineup), seat == old.seat
        name, person = old.players[seat], OWNER if is_own else other_person
        opponent = Opponent(level, edition=edition)
        participants[seat] = Participant(name, opponent, person, old.assisted and is_own)
    results = [SeatResult(total) for total in old.totals]
    if old.seat >= 0:
        points = old.totals[old.seat] if old.points is None else old.points
        par = None if old.par is None else AgainstPar(points - old.par, old.hands)
        results[old.seat] = SeatResult(points, old.queens, old.moons_shot, old.moons_allowed, par)
    with_friends = Conditions(GameKind.FRIENDS, hints=False, undo=False, is_hosted=True)
    kept = "id", "created", "touched", "rules", "over", "hands", "totals", "seed", "revision"
    return GameEntry(
        **{name: getattr(old, name) for name in kept},
        participants=tuple(participants[seat] for seat in range(seats)),
        conditions=with_friends if old.friends else Conditions(GameKind.ALONE),
        results=tuple(results) if old.over else (),
        moves=old.moves,
    )


def entry_in(sealed: object) -> GameEntry | ShelfEntry | None:
    """Return the entry in sealed bytes from any table of any format, or `None` if it is damaged."""
    try:
        fields = unseal(sealed, dict)
        if "analysis" in fields:  # an analysis in format 1
            return ShelfEntry("analyses", fields["key"], 1, 0, json.loads(fields["analysis"]))
        if "players" in fields:
            return _upgraded(unseal(sealed, _Game1))
        return unseal(sealed, GameEntry) if "moves" in fields else unseal(sealed, ShelfEntry)
    except (DamagedError, LookupError, ValueError):
        return None


def _from_format_1(connection: Connection) -> None:
    """Move the analyses to a shelf. The next step rebuilds the games, so they are left alone."""
    connection.execute(SHELVES)
    for (sealed,) in connection.execute("SELECT analysis FROM analyses").fetchall():
        if entry := entry_in(sealed):
            put(connection, entry)
    connection.execute("DROP TABLE analyses")


def _from_format_2(connection: Connection) -> None:
    games = [entry_in(row[0]) for row in connection.execute("SELECT entry FROM games").fetchall()]
    sound = [game for game in games if isinstance(game, GameEntry)]
    if len(sound) < len(games):
        raise DamagedError("a game does not match its checksum")
    for statement in ("DROP TABLE games", *GAMES):
        connection.execute(statement)
    for game in sorted(sound, key=lambda game: (game.created, game.id)):
        put(connection, game)
    _upgrade_shelves(connection)


def _from_format_3(connection: Connection) -> None:
    _add_columns(connection)
    _date_dragged_games(connection)
    _mark_misjudged_hands(connection)
    _place_members(connection)
    _name_ideas_of_puzzles(connection)


def _from_format_4(connection: Connection) -> None:
    """Work out what a club's games and daily deals so far score in its first season."""
    _add_columns(connection)
    connection.execute(DAILY_INDEX)
    query = f"SELECT entry FROM games WHERE over AND NOT {HAS_PERSON}"
    for (sealed,) in connection.execute(query, {"person": OWNER}):
        put_results(connection, unseal(sealed, GameEntry))


def _add_columns(connection: Connection) -> None:
    """Add any columns that the results lack. Every step stores its games in the current form."""
    present = [column[1] for column in connection.execute("PRAGMA table_info(results)")]
    for name, kind in (("dated", "REAL"), ("outcomes", "TEXT"), ("daily", "TEXT")):
        if name not in present:
            connection.execute(f"ALTER TABLE results ADD COLUMN {name} {kind}")


MIGRATIONS: Mapping[int, Callable[[Connection], None]] = {
    1: _from_format_1,
    2: _from_format_2,
    3: _from_format_3,
    4: _from_format_4,
}
"""The function that upgrades each older format to the next."""


def upgrade_entries(connection: Connection) -> None:
    """Upgrade the entries that a repair found, which may be of any format, current or older."""
    _upgrade_shelves(connection)
    _from_format_3(connection)


def _upgrade_shelves(connection: Connection) -> None:
    connection.execute("DELETE FROM shelves WHERE shelf = 'ledger'")
    for plan in _shelved(connection, "hosting"):
        connection.execute("DELETE FROM shelves WHERE shelf = 'hosting'")
        if not _shelved(connection, "hosted table"):
            _split_plan(connection, plan)


def _shelved(connection: Connection, shelf: str) -> list[ShelfEntry]:
    rows = connection.execute("SELECT entry FROM shelves WHERE shelf = ?", [shelf]).fetchall()
    return [unseal(sealed, ShelfEntry) for (sealed,) in rows]


def _stored(connection: Connection, game_id: str) -> GameEntry | None:
    row = connection.execute("SELECT entry FROM games WHERE id = ?", [game_id]).fetchone()
    return unseal(row[0], GameEntry) if row else None


def _place_members(connection: Connection) -> None:
    """Store a place for each member whom a table of format 3 listed as having stepped out."""
    placed = {entry.key for entry in _shelved(connection, "places")}
    tables = [entry for entry in _shelved(connection, "tables") if "stepped_out" in entry.value]
    for person in {person for table in tables for person in table.value["stepped_out"]} - placed:
        at = (
            table.value["number"]
            for table in tables
            if person in table.value["people"] and person not in table.value["stepped_out"]
        )
        put(connection, ShelfEntry("places", person, 1, 0, {"table": min(at, default=None)}))


def _name_ideas_of_puzzles(connection: Connection) -> None:
    """Add the idea to each puzzle answer. Up to format 3, an answer held only the puzzle's key."""
    released = files("hearts_tui.storage").joinpath("released_puzzles.json").read_bytes()
    about = {
        key: {"idea": idea, "was_in_lesson": part == "lesson"}
        for idea, parts in json.loads(released).items()
        for part, keys in parts.items()
        for key in keys.split()
    }
    query = "SELECT entry FROM shelves WHERE shelf LIKE '%attempts'"
    for entry in [unseal(sealed, ShelfEntry) for (sealed,) in connection.execute(query)]:
        if entry.key in about:
            connection.execute(
                "DELETE FROM shelves WHERE shelf = ? AND key = ?", [entry.shelf, entry.key]
            )
            shelf = entry.shelf.removesuffix("attempts") + "puzzles"
            value = about[entry.key] | {"is_right": entry.value}
            put(connection, structs.replace(entry, shelf=shelf, value=value))


def _date_dragged_games(connection: Connection) -> None:
    """Date the games that format 3 stored with a time in the future.

    After one save with the clock ahead, each later save was dated `ORDER_STEP` after the last. Such
    games are a whole number of steps apart, and the time each began is the best date there is.
    """
    in_order = connection.execute("SELECT touched, id FROM games ORDER BY touched").fetchall()
    dragged = set()
    for (earlier, one), (later, other) in pairwise(in_order):
        step = (earlier + ORDER_STEP) - earlier  # as a float of that size rounds it
        if 0 < later - earlier < LONGEST_DRAG and (later - earlier) % step == 0:
            dragged |= {one, other}
    for game_id in dragged:
        if (game := _stored(connection, game_id)) and game.dated is None:
            put(connection, structs.replace(game, dated=min(game.created, game.touched)))


def _mark_misjudged_hands(connection: Connection) -> None:
    query = "SELECT entry FROM shelves WHERE shelf LIKE '%hands played'"
    for entry in [unseal(sealed, ShelfEntry) for (sealed,) in connection.execute(query)]:
        with suppress(DamagedError, ValueError):  # one bad entry must not stop an upgrade
            _, game_id, index = entry.key.split("/")
            game = None if "edition" in entry.value else _stored(connection, game_id)
            person = entry.shelf.rpartition("/")[0] or OWNER
            if game and _was_misjudged(connection, game, int(index), person):
                put(connection, structs.replace(entry, value=entry.value | {"is_misjudged": True}))


def _was_misjudged(connection: Connection, game: GameEntry, index: int, person: str) -> bool:
    """Return whether an earlier coach misjudged a hand.

    It misjudged every daily deal, and every short game that the coach of format 2 had not judged.
    """
    rules, seat = Rules.from_dict(game.rules), seat_of(game.participants, person) or 0
    if game.conditions.day:
        return True
    if not rules.max_hands and rules.end_score >= SHORT_GAME * rules.moon_points:
        return False
    record = replay(game).record
    stood_in = [move.trick for move in record.stand_ins if move[:2] == (index + 1, seat)]
    level = record.level if seat == 0 else None
    query = "SELECT entry FROM shelves WHERE shelf = 'analyses' AND key = ?"
    return any(
        unseal(sealed, ShelfEntry).value.get("edition")
        for hand in record.game.hands[index : index + 1]
        for (sealed,) in connection.execute(query, [analysis_key(hand, seat, level, stood_in)])
    )


def _split_plan(connection: Connection, entry: ShelfEntry) -> None:
    """Split the old entry for a hosted table into guests, a table and an address.

    The table's game is updated with its people, opponents and conditions.
    """

    def shelve(shelf: str, key: str, **value: Any) -> None:
        put(connection, ShelfEntry(shelf, key, 1, entry.touched, value))

    plan = entry.value
    ids = [person and (new_id() if person["code"] else OWNER) for person in plan["people"]]
    for person_id, person in zip(ids, plan["people"], strict=True):
        if person:
            shelve("guests", person_id, id=person_id, **person)
    seed = plan["seed"] if plan["games_begun"] <= 1 else None
    choices = {name: plan[name] for name in ("rules", "level", "timer", "hints", "game_id")}
    shelve("hosted table", "1", number=1, people=ids, seed=seed, **choices)
    shelve("addresses", "host", port=plan["port"], listen=plan["listen"])
    if game := _stored(connection, plan["game_id"]):
        has_come = [person and person["name"] for person in plan["people"]]
        computers_first = sorted(range(len(ids)), key=lambda seat: ids[seat] is not None)
        opponents = {p.opponent.level: p.opponent for p in game.participants}
        levels = dict(zip(computers_first, cycle(plan["level"].split(",")), strict=False))
        participants = tuple(
            replace(
                participant,
                person=ids[seat] if has_come[seat] else None,
                opponent=opponents.get(levels[seat], participant.opponent),
            )
            for seat, participant in enumerate(game.participants)
        )
        conditions = replace(game.conditions, hints=plan["hints"], seed_was_chosen=seed is not None)
        put(connection, structs.replace(game, participants=participants, conditions=conditions))
