"""The `hearts bot` command, which answers the bot protocol."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import BinaryIO

from hearts_tui.formats.protocol import read_request
from hearts_tui.formats.reading import MAX_BYTES
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.errors import HeartsError


def run(options: Namespace) -> int:
    for line in _lines(sys.stdin.buffer):
        try:
            reply = {"cards": write_cards(choose(read_request(line), options.level, options.seed))}
        except WeightsError:
            raise
        except HeartsError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)
    return 0


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yield the lines that are not blank. A line over the limit is cut just past the limit."""
    while line := stream.readline(MAX_BYTES + 1):
        if line.strip():
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_BYTES)
