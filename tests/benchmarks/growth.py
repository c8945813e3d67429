"""One stored game against 100,000: python -m tests.benchmarks.growth."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from msgspec import structs

from hearts_tui.engine.deal import new_seed
from hearts_tui.players.levels import LEVELS
from hearts_tui.storage.database import Database
from hearts_tui.storage.ledger import recount
from hearts_tui.storage.saved import entry_of
from hearts_tui.storage.schema import put
from tests.benchmarks.feel import first_frame, game
from tests.helpers import advance, hearts, seated
from tests.screens import at_turn


def fill(home, count):
    """Copies of one finished game, each under an id and a seed of its own."""
    entry = entry_of(seated(home.with_name("model"), 5000).saved, 0)

    def work(connection):
        for n in range(count):
            own = {"id": os.urandom(8).hex(), "seed": str(new_seed()), "created": n, "touched": n}
            kind = {"level": LEVELS[n % 4], "rules": {"preset": ("standard", "psion")[n % 3 > 0]}}
            put(connection, structs.replace(entry, **own, **kind, par=40.5))
        recount(connection)

    Database(home, print).write(work)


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
            lambda i: milliseconds(partial(profiles[i].games.recent, 0, 11)),
            50,
        )
        compare("The statistics page", lambda i: milliseconds(profiles[i].statistics), 7)
        envs = [{"HEARTS_HOME": str(home)} for home in homes]
        compare("hearts stats", lambda i: milliseconds(partial(hearts, "stats", env=envs[i])), 7)


if __name__ == "__main__":
    main()
