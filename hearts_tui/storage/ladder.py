"""Queries for a person's results at each table of the ladder."""

from sqlite3 import Connection
from typing import NamedTuple

from hearts_tui.players.cast import LADDER, Rung
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.schema import cast_player, rules_from
from hearts_tui.table.contest import GameKind

_AT_A_TABLE = (
    "SELECT rules, own.place, own.assisted FROM results first"
    " CROSS JOIN results own USING (game) JOIN categories ON categories.id = own.category"
    " WHERE first.player = :first AND own.player = :person AND occasion = :alone AND 2 ="
    " (SELECT count(*) FROM results WHERE game = first.game AND +player IN (:second, :third))"
)


class Attempts(NamedTuple):
    """The finished games at one table. A shared first place is a win."""

    games: int = 0
    wins: int = 0
    unassisted_wins: int = 0


def attempts(database: Database, person: str) -> list[Attempts]:
    """Return a person's results at each table, from the lowest up.

    Any game against a table's three characters under the standard rules counts.
    """

    def at(connection: Connection, rung: Rung) -> Attempts:
        rows = []
        for first, second, third in (map(cast_player, company) for company in rung.companies):
            players = {"person": person, "first": first, "second": second, "third": third}
            rows += connection.execute(
                _AT_A_TABLE, players | {"alone": GameKind.ALONE.value}
            ).fetchall()
        games = [game for rules, *game in rows if rules_from(rules).plays_like(Rules())]
        wins = [assisted for place, assisted in games if place == 1]
        return Attempts(len(games), len(wins), wins.count(False))

    return database.read(lambda db: [at(db, rung) for rung in LADDER]) or [Attempts()] * len(LADDER)
