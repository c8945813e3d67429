"""Running totals of the finished games, so that statistics open at once however many there are.

They change in the same transaction as a game does, and can always be counted again from the games.
"""

import json
from collections.abc import Iterable
from functools import cache
from sqlite3 import Connection
from typing import Any, Self

import msgspec

from hearts_tui.rules.house import Rules
from hearts_tui.rules.scoring import places
from hearts_tui.storage.entries import ShelfEntry, Summary, seal, unseal

TREND_GAMES = 30
SHELF = "ledger"


class Totals(msgspec.Struct):
    """`rules` are those of the first game."""

    rules: dict[str, Any]
    places: list[int] = []
    assisted: int = 0
    hands: int = 0
    points: int = 0
    queens: int = 0
    moons_shot: int = 0
    moons_allowed: int = 0
    streak: int = 0
    best_streak: int = 0
    games_with_par: int = 0
    hands_with_par: int = 0
    over_par: float = 0.0
    trend: list[float] = []

    def add(self, game: Summary) -> None:
        place = places(game.totals)[game.seat]
        self.places += [0] * (len(game.totals) - len(self.places))
        self.places[place - 1] += 1
        self.hands += game.hands
        self.points += _points(game)
        self.queens += game.queens
        self.moons_shot += game.moons_shot
        self.moons_allowed += game.moons_allowed
        self.streak = self.streak + 1 if place == 1 else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.trend = [*self.trend[1 - TREND_GAMES :], _points(game) / game.hands]
        self.note(game, 1)

    def note(self, game: Summary, times: int) -> None:
        """What can still change once a game is over; -1 takes it back."""
        self.assisted += times * game.assisted
        if game.par is not None:
            self.games_with_par += times
            self.hands_with_par += times * game.hands
            self.over_par += times * (_points(game) - game.par)


class Ledger(msgspec.Struct):
    """`totals` are by kind and name. `finished` is how many games it has seen, counted or not."""

    totals: dict[str, dict[str, Totals]] = {}
    finished: int = 0

    @classmethod
    def of(cls, summaries: Iterable[Summary]) -> Self:
        """Only the first game begun on a seed counts, once it is finished."""
        games = sorted(summaries, key=lambda game: (game.created, game.id))
        first_on_seed = {game.seed: game for game in reversed(games)}
        ledger = cls(finished=sum(game.over for game in games))
        for game in sorted(first_on_seed.values(), key=lambda game: game.touched):
            for totals in ledger.totals_for(game):
                totals.add(game)
        return ledger

    def totals_for(self, game: Summary) -> list[Totals]:
        if not game.over or game.seat < 0:
            return []
        switches = _all_switches(msgspec.json.encode(game.rules))
        alone = {"all": "", "level": game.level, "preset": game.rules["preset"], "rules": switches}
        alone[f"level {switches}"] = game.level
        with_friends = {"friends": "", "friends' rules": switches}
        return [
            self.totals.setdefault(kind, {}).setdefault(name, Totals(game.rules))
            for kind, name in (with_friends if game.friends else alone).items()
        ]


def _points(game: Summary) -> int:
    return game.totals[game.seat] if game.points is None else game.points


@cache
def _all_switches(written: bytes) -> str:
    """The same for rules that play alike, whichever preset they started from."""
    played, usual = Rules.from_dict(json.loads(written)).as_played, Rules().as_played
    return json.dumps({name: value for name, value in played.items() if value != usual[name]})


def stored_ledger(connection: Connection) -> Ledger | None:
    """`None` if there is none, or games have been added or deleted behind its back."""
    row = connection.execute("SELECT entry FROM shelves WHERE shelf = ?", [SHELF]).fetchone()
    ledger = msgspec.convert(unseal(row[0], ShelfEntry).value, Ledger) if row else None
    (finished,) = connection.execute("SELECT count(*) FROM games WHERE over = 1").fetchone()
    return ledger if ledger and ledger.finished == finished else None


def counted_ledger(connection: Connection) -> Ledger:
    rows = connection.execute("SELECT entry FROM games")
    return Ledger.of(unseal(sealed, Summary) for (sealed,) in rows)


def recount(connection: Connection) -> None:
    store_ledger(connection, counted_ledger(connection))


def store_ledger(connection: Connection, ledger: Ledger) -> None:
    sealed = seal(ShelfEntry(SHELF, "", 1, 0, ledger))
    connection.execute("REPLACE INTO shelves VALUES (?, '', ?)", (SHELF, sealed))
