"""One stored game against 100,000: python -m tests.benchmarks.growth."""

import os
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from msgspec import structs

from hearts_tui.engine.deal import new_seed
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.players.opponents import Opponent
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import AgainstPar
from hearts_tui.storage.moves import entry_of
from hearts_tui.storage.schema import put
from hearts_tui.table.contest import OWNER
from tests.benchmarks.feel import first_frame, game
from tests.helpers import advance, hearts, seated, submit
from tests.screens import at_turn


def fill(home, count):
    """Copies of one finished game, each under an id and a seed of its own."""
    entry = entry_of(seated(home.with_name("model"), 5000).saved, 0)
    results = [structs.replace(result, par=AgainstPar(4.5, 9)) for result in entry.results]
    tables = [
        (
            entry.participants[0],
            *(replace(p, opponent=Opponent(level)) for p in entry.participants[1:]),
        )
        for level in LEVELS
    ]

    def work(connection):
        for n in range(count):
            own = {"id": os.urandom(8).hex(), "seed": str(new_seed()), "created": n, "touched": n}
            rules = {"preset": "psion" if n % 3 else "standard"}
            totals = tuple(Random(n).sample(entry.totals, 4))
            kind = {"participants": tables[n % 4], "rules": rules, "totals": totals}
            put(connection, structs.replace(entry, **own, **kind, results=tuple(results)))

    Database(home, print).write(work)


def a_move(home, hand):
    """The median over a hand, of a game that has no end in sight."""
    profile = seated(home, 56 * (hand - 1) + 1, rules=Rules(end_score=1000), level="easy")
    times = []
    while profile.game.hand.due:
        cards = choose((turn := profile.next_turn()).view)
        times.append(milliseconds(partial(submit, profile.table, turn, cards)))
    return median(times)


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def compare(label, measure, repeats):
    pairs = [(measure(0), measure(1)) for _ in range(repeats)]
    one, many = map(median, zip(*pairs, strict=True))
    print(
        f"{label}: {one:.1f} ms with one game, {many:.1f} ms with 100,000 ({many / one - 1:+.0%})"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        homes = Path(folder) / "one", Path(folder) / "many"
        fill(homes[1], 99_999)
        profiles = [at_turn(seated(home, 100)) for home in homes]
        compare("First frame", lambda i: first_frame(game(homes[i])), 21)
        compare("A move", lambda i: milliseconds(partial(advance, profiles[i], 1)), 300)
        compare(
            "The list of games",
            lambda i: milliseconds(partial(profiles[i].games.recent, OWNER, 0, 11)),
            50,
        )
        compare("The statistics page", lambda i: milliseconds(profiles[i].statistics), 7)
        first, sixtieth = (
            median(a_move(Path(folder) / f"{n}-{hand}", hand) for n in range(3)) for hand in (1, 60)
        )
        print(f"A move: {first:.2f} ms in hand 1, {sixtieth:.2f} ms in hand 60")
        envs = [{"HEARTS_HOME": str(home)} for home in homes]
        compare("hearts stats", lambda i: milliseconds(partial(hearts, "stats", env=envs[i])), 7)


if __name__ == "__main__":
    main()
