"""Fuzzes a reader: python -m tests.benchmarks.fuzz cards|record|request [SECONDS].

It needs `pip install atheris`. The only outcomes allowed are a result and `HeartsError`.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hearts_tui"]):
    from hearts_tui.formats.protocol import read_request
    from hearts_tui.formats.record import read_record, write_record
    from hearts_tui.formats.spoken import parse_spoken_cards
    from hearts_tui.players.levels import choose
    from hearts_tui.rules.cards import parse_cards
    from hearts_tui.rules.errors import HeartsError

from tests.helpers import cases


def cards(data):
    text = data.decode(errors="replace")
    with suppress(HeartsError):
        parse_spoken_cards(text)
    parse_cards(text)


def record(data):
    result = read_record(data)
    assert read_record(write_record(result)) == result


def request(data):
    view = read_request(data)
    assert set(choose(view, "normal") + choose(view, "easy")) <= set(view.legal)


def main(name, seconds="600"):
    read, seeds = {
        "cards": (cards, ["QS 10h, 2♣\ufe0f", "the queen of spades and 2 of clubs"]),
        "record": (record, [json.dumps(case["record"]) for case in cases("rules")]),
        "request": (request, [json.dumps(case["request"]) for case in cases("tactics")]),
    }[name]

    def attempt(data):
        try:
            read(data)
        except HeartsError as error:
            message = str(error)
        else:
            return
        assert message.isprintable()

    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            (Path(corpus) / str(number)).write_bytes(seed.encode())
        atheris.Setup([name, corpus, f"-max_total_time={seconds}"], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
