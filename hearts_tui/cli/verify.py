"""The `hearts verify` command, which checks that a game's seed gives its deals."""

import re
from argparse import Namespace

from hearts_tui.cli.records import record_from
from hearts_tui.cli.streams import complain
from hearts_tui.engine.deal import deal, fingerprint
from hearts_tui.formats.record import Record
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.storage.files import home
from hearts_tui.storage.games import GameStore
from hearts_tui.table.contest import OWNER
from hearts_tui.text.wording import SHORT_FINGERPRINT, counted


def run(options: Namespace) -> int:
    record = record_from(options.file) if options.file else _latest_finished()
    if record.seed is None:
        when = "its day is over" if record.daily and record.game.is_over else "it is over"
        raise HeartsError(f"this record has no seed; a game shows its seed once {when}")
    true_print = fingerprint(record.seed)
    if record.fingerprint is not None and not true_print.startswith(_digits(record.fingerprint)):
        raise HeartsError("the seed does not match the fingerprint")
    for number, hand in enumerate(record.game.hands, 1):
        if hand.deal != deal(hand.rules, record.seed, number):
            raise HeartsError(f"hand {number} is not the deal that the seed gives")
    print(f"Seed {record.seed} gives the deals of {counted(len(record.game.hands), 'hand')}.")
    print(f"Its fingerprint is {true_print}.")
    shown = true_print[:SHORT_FINGERPRINT]
    print(f"If the table showed #{shown} at the start, the deals were fixed by then.")
    return 0


def _digits(written: str) -> str:
    """Return the digits of a fingerprint, as the game shows it or as `sha256sum` prints it."""
    digits = written.strip().removeprefix("#").lower()
    if not re.fullmatch(f"[0-9a-f]{{{SHORT_FINGERPRINT},}}", digits):
        raise HeartsError(
            f"{quoted(written)} is not a fingerprint, "
            f"which has {SHORT_FINGERPRINT} or more of the digits 0-9 and a-f"
        )
    return digits[: len(fingerprint(0))]


def _latest_finished() -> Record:
    if contest := GameStore(home(), complain).latest(OWNER, over=True):
        return contest.record
    raise HeartsError("there is no finished game to verify yet")
