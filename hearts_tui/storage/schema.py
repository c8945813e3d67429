"""The tables of the database, and how an entry goes into them.

The `games` and `shelves` tables hold sealed entries. Everything else is derived from those.
"""

import json
from functools import cache
from sqlite3 import Connection

import msgspec

from hearts_tui.rules.house import Rules
from hearts_tui.storage.entries import AgainstPar, GameEntry, ShelfEntry, seal
from hearts_tui.storage.moves import played_out
from hearts_tui.table.contest import OWNER, GameKind, lineup_against
from hearts_tui.table.credit import credits_of, outcomes

FORMAT = 5
ORDER_STEP = 0.001
"""The least gap, in seconds, between the `touched` times of two saves."""
SHELVES = (
    "CREATE TABLE shelves (shelf TEXT, key TEXT, entry BLOB NOT NULL, PRIMARY KEY (shelf, key))"
)
DAILY_INDEX = (
    "CREATE INDEX IF NOT EXISTS daily_results ON results (finished, daily) WHERE daily NOT NULL"
)
GAMES = (
    "CREATE TABLE games (id TEXT PRIMARY KEY, touched REAL NOT NULL, over INTEGER NOT NULL,"
    " occasion TEXT, people TEXT, created REAL, seed TEXT, entry BLOB NOT NULL)",
    "CREATE INDEX games_by_time ON games (over, touched, occasion, people)",
    "CREATE INDEX games_by_seed ON games (seed, created)",
    "CREATE TABLE categories (id INTEGER PRIMARY KEY, occasion TEXT, level TEXT, rules TEXT,"
    " UNIQUE (occasion, level, rules))",
    "CREATE TABLE results (player TEXT, category INTEGER, finished REAL, game TEXT, seat INTEGER,"
    " place INTEGER, points INTEGER, hands INTEGER, queens INTEGER, moons_shot INTEGER,"
    " moons_allowed INTEGER, assisted INTEGER, over_par REAL, hands_with_par INTEGER,"
    " rating REAL, doubt REAL, dated REAL, outcomes TEXT, daily TEXT,"
    " PRIMARY KEY (player, category, finished, game, seat)) WITHOUT ROWID",
    "CREATE INDEX results_by_time ON results (player, finished, category, place)",
    "CREATE INDEX results_by_game ON results (game, place)",
    DAILY_INDEX,
    "CREATE TRIGGER game_deleted AFTER DELETE ON games"
    " BEGIN DELETE FROM results WHERE game = old.id; END",
)
COLUMNS = {
    1: {"games": "id touched over entry", "analyses": "key analysis"},
    2: {"games": "id touched over entry friends created seed", "shelves": "shelf key entry"},
    3: {
        "games": "id touched over occasion people created seed entry",
        "shelves": "shelf key entry",
        "categories": "id occasion level rules",
        "results": "player category finished game seat place points hands queens moons_shot"
        " moons_allowed assisted over_par hands_with_par rating doubt",
    },
}
"""The tables and columns that an undamaged file of each format has."""
COLUMNS[4] = COLUMNS[3] | {"results": f"{COLUMNS[3]['results']} dated"}
COLUMNS[5] = COLUMNS[4] | {"results": f"{COLUMNS[4]['results']} outcomes daily"}
IN_PERIOD = "own.finished >= :since AND coalesce(own.dated, own.finished) BETWEEN :since AND :until"
"""An SQL condition that selects the results aliased as `own` by date.

`finished` is never earlier than the date and has an index, so it narrows the search first.
"""
REPAIRS = "repairs"
"""The shelf that says what each repair may have lost, by the name of the damaged file."""
_NO_PAR = AgainstPar(0, 0)
HAS_PERSON = "instr(people, ' ' || :person || ' ')"


@cache
def rules_from(written: str) -> Rules:
    """Parse the rules that are stored with a category."""
    return Rules.from_dict(json.loads(written))


def cast_player(character: str) -> str:
    """Return the id that one of the cast has in the results table."""
    return f"cast/{character}"


def put(connection: Connection, entry: GameEntry | ShelfEntry) -> None:
    if isinstance(entry, ShelfEntry):
        shelved = entry.shelf, entry.key, seal(entry)
        connection.execute("REPLACE INTO shelves VALUES (?, ?, ?)", shelved)
        return
    people, kind = f" {' '.join(sorted(entry.people))} ", entry.conditions.counts_as.value
    connection.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " (touched, over, occasion, people, entry)"
        " = (excluded.touched, excluded.over, excluded.occasion, excluded.people, excluded.entry)",
        (
            entry.id,
            entry.touched,
            entry.over,
            kind,
            people,
            entry.created,
            entry.seed,
            seal(entry),
        ),
    )
    if entry.over:
        put_results(connection, entry)


def put_results(connection: Connection, game: GameEntry) -> None:
    connection.execute("DELETE FROM results WHERE game = ?", [game.id])
    for seat, credit in enumerate(credits_of(game.participants, game.totals)):
        if credit.has_result:
            _put_result(connection, game, seat, credit.place)


def _put_result(connection: Connection, game: GameEntry, seat: int, place: int) -> None:
    """Store the result of a seat held by a person or one of the cast.

    Only the first game that a person began on a seed counts.
    """
    participant, result = game.participants[seat], game.results[seat]
    if person := participant.person:
        first = f"SELECT id FROM games WHERE seed = :seed AND {HAS_PERSON} ORDER BY +rowid"
        if (
            connection.execute(first, {"seed": game.seed, "person": person}).fetchone()[0]
            != game.id
        ):
            return
    elif not participant.opponent.character:
        return
    player, par = person or cast_player(participant.opponent.character), result.par or _NO_PAR
    row = (
        *(player, _category(connection, game, seat), game.touched, game.id, seat),
        *(place, result.points, game.hands, result.queens),
        *(result.moons_shot, result.moons_allowed, participant.assisted, par.points),
        *(par.hands or None, *(participant.rating or (None, None)), game.dated),
        *(_for_the_season(game, seat), _for_the_league(game, seat)),
    )
    connection.execute(f"INSERT INTO results VALUES ({', '.join('?' * len(row))})", row)


def _for_the_season(game: GameEntry, seat: int) -> str | None:
    """Return a member's `Outcomes` as JSON, if the game scores in a club's season."""
    if not game.participants[seat].rating or game.conditions.is_hosted:
        return None
    against = outcomes(game.participants, game.totals, rules_from(json.dumps(game.rules)), seat)
    return msgspec.json.encode(against).decode() if against else None


def _for_the_league(game: GameEntry, seat: int) -> str | None:
    """Return the day and each hand's points as JSON, for a member's daily deal that was on time."""
    if not game.conditions.day or game.is_late or game.participants[seat].person == OWNER:
        return None
    hands = played_out(Rules.from_dict(game.rules), int(game.seed), game.moves).hands
    return json.dumps([str(game.conditions.day), [hand.scores[seat] for hand in hands]])


def _category(connection: Connection, game: GameEntry, seat: int) -> int:
    """Return the id of a result's category. A member with only computers has played alone."""
    kind = game.conditions.counts_as
    if kind is GameKind.FRIENDS and not game.conditions.is_hosted and len(game.people) == 1:
        kind = GameKind.ALONE
    is_alone = kind is GameKind.ALONE and game.participants[seat].person
    level = str(lineup_against(game.participants, seat)) if is_alone else ""
    return category_of(connection, (kind.value, level, json.dumps(game.rules)))


def category_of(connection: Connection, facts: tuple[str, str, str]) -> int:
    """Return the id for a kind of game, a level and a set of rules, and add it if it is new."""
    connection.execute("INSERT OR IGNORE INTO categories VALUES (NULL, ?, ?, ?)", facts)
    known = "SELECT id FROM categories WHERE (occasion, level, rules) = (?, ?, ?)"
    return int(connection.execute(known, facts).fetchone()[0])
