"""One stored game against 10,000: python -m tests.benchmarks.growth."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from msgspec import structs

from hearts_tui.storage.database import Database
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
            put(connection, structs.replace(entry, id=f"{n:016x}", seed=str(100 + n), touched=n))

    Database(home, print).write(work)


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def compare(label, measure, repeats):
    pairs = [(measure(0), measure(1)) for _ in range(repeats)]
    one, many = map(median, zip(*pairs, strict=True))
    print(f"{label}: {one:.1f} ms with one game, {many:.1f} ms with 10,000 ({many / one - 1:+.0%})")


def main():
    with tempfile.TemporaryDirectory() as folder:
        homes = Path(folder) / "one", Path(folder) / "many"
        fill(homes[1], 9999)
        profiles = [at_turn(seated(home, 100)) for home in homes]
        compare("First frame", lambda i: first_frame(game(homes[i])), 21)
        compare("A move", lambda i: milliseconds(partial(advance, profiles[i], 1)), 300)
        compare(
            "The list of games",
            lambda i: milliseconds(partial(profiles[i].games.recent, 0, 11)),
            50,
        )
        envs = [{"HEARTS_HOME": str(home)} for home in homes]
        compare("hearts stats", lambda i: milliseconds(partial(hearts, "stats", env=envs[i])), 7)


if __name__ == "__main__":
    main()
