"""`hard` with other weights, as a bot for the arena: python -m tests.benchmarks.rival WEIGHTS."""

import sys
from pathlib import Path

from hearts_tui.cli import main
from hearts_tui.players.neural import network

if __name__ == "__main__":
    network.WEIGHTS_FILE = network.HOUSE_WEIGHTS_FILE = Path(sys.argv[1])
    sys.exit(main(["bot", "--level", "hard"]))
