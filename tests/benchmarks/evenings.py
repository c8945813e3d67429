"""Many random evenings with no sockets: python -m tests.benchmarks.evenings [COUNT] [FIRST]."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from hearts_tui.storage import database
from tests.evening import evening

STEPS = 400


def main(count=200, first=100):
    database.SYNCHRONOUS, counts = "OFF", Counter()
    for seed in range(first, first + count):
        with tempfile.TemporaryDirectory() as folder:
            try:
                counts += evening(Path(folder), seed, STEPS, is_hosted=seed % 3 == 0)
            except AssertionError as error:
                raise AssertionError(f"evening {seed}") from error
    print(f"{count} evenings of {STEPS} steps: {dict(counts)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
